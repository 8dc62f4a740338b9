"""The device beyond its screen: sound, vibration, wake lock, files, clipboard and share sheet."""

from collections.abc import Callable
from typing import Any

from pyscript import web, window
from pyscript.ffi import to_js

from trimato_ui.base.markup import Action
from trimato_ui.browser.events import guarded, options, settled

# Each note is a pitch in hertz and a start in seconds. A sound depends on public events alone.
TUNES = {
    "place": ((392, 0),),
    "draw": ((262, 0),),
    "bonus": ((523, 0), (659, 0.08), (784, 0.16)),
    "flip": ((330, 0), (440, 0.06)),
    "turn": ((784, 0.25), (1047, 0.4)),
    "win": ((523, 0), (659, 0.11), (784, 0.22), (1047, 0.33)),
}
VOLUME = 0.07
NOTE_SECONDS = 0.22


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, name: str) -> None:
        if not hasattr(window, "AudioContext"):
            return
        self._context = context = self._context or window.AudioContext.new()
        self.revive()
        for pitch, delay in TUNES[name]:
            start = context.currentTime + delay
            tone, fade = context.createOscillator(), context.createGain()
            tone.type, tone.frequency.value = "triangle", pitch
            fade.gain.setValueAtTime(VOLUME, start)
            fade.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS)
            tone.connect(fade).connect(context.destination)
            tone.start(start)
            tone.stop(start + NOTE_SECONDS)

    def revive(self) -> None:
        """Safari calls it "interrupted" after a lock screen, and lets it go on only within a tap."""
        if self._context and self._context.state != "running":
            settled(self._context.resume(), lambda _: None, lambda: None)


class WakeLock:
    """It keeps the screen on. A browser may lack it or refuse it, and ends it whenever the tab is hidden."""

    def __init__(self) -> None:
        self._wanted = False
        self._asking = False
        self._lock: Any = None

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted and hasattr(window.navigator, "wakeLock"):
            self._wanted = wanted
            self.revive()
            self._release_if_unwanted()

    def revive(self) -> None:
        """Safari refuses the first lock unless the player has just tapped."""
        if self._wanted and not self._asking and (not self._lock or self._lock.released):
            self._asking = True
            settled(window.navigator.wakeLock.request("screen"), self._hold, lambda: self._hold(None))

    def _hold(self, lock: Any) -> None:
        self._asking, self._lock = False, lock
        self._release_if_unwanted()

    def _release_if_unwanted(self) -> None:
        if self._lock and not self._wanted:
            self._lock.release()
            self._lock = None


def vibrate() -> None:
    """Safari and Firefox cannot."""
    if hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(to_js([120, 80, 120]))


def download(name: str, content: str | bytes, kind: str) -> None:
    address = window.URL.createObjectURL(window.Blob.new(to_js([content]), options(type=kind)))
    web.a(href=address, download=name).click()
    # Safari reads the address only after the click has returned.
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL), 60_000, address)


def shares_files() -> bool:
    return hasattr(window.navigator, "canShare") and bool(
        window.navigator.canShare(_file("a.png", b"", "image/png"))
    )


def share_file(name: str, content: bytes, kind: str) -> None:
    """The promise is also rejected when the player closes the system's sheet, which needs no answer."""
    settled(window.navigator.share(_file(name, content, kind)), lambda _: None, lambda: None)


def _file(name: str, content: bytes, kind: str) -> Any:
    return options(files=[window.File.new(to_js([content]), name, options(type=kind))])


def copy(text: str, done: Callable[[bool], object]) -> None:
    if hasattr(window.navigator, "clipboard"):
        settled(window.navigator.clipboard.writeText(text), lambda _: done(True), lambda: done(False))
    else:
        done(False)


def share_text(text: str, shared: Action, unable: Action) -> None:
    def refused(error: Any) -> None:
        # The player closed the sheet, or it is still open from a first tap.
        if error.name not in ("AbortError", "InvalidStateError"):
            unable()

    if hasattr(window.navigator, "share"):
        window.navigator.share(options(text=text)).then(guarded(lambda _: shared()), guarded(refused))
    else:
        unable()
