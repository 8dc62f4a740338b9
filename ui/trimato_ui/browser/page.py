"""The browser as a host: it draws a screen into a root element and hands it the page's events."""

from collections.abc import Callable
from typing import Any

from pyscript import document, web, window
from pyscript.ffi import create_proxy

from trimato_ui.base.keys import KeyPress, shortcut
from trimato_ui.base.markup import Action
from trimato_ui.base.text import set_language
from trimato_ui.browser import device, painter
from trimato_ui.browser.dom import Dom, Mounted
from trimato_ui.browser.drag import Drag
from trimato_ui.browser.events import NextFrame, after, always, guarded
from trimato_ui.browser.history import History
from trimato_ui.browser.pointer import Pointer
from trimato_ui.browser.stage import Stage
from trimato_ui.library.library import Library
from trimato_ui.library.storage import Storage
from trimato_ui.scenes.shapes import Scene
from trimato_ui.session.connection import Address, Connection, Listener
from trimato_ui.session.host import Cancel, Device
from trimato_ui.session.routes import Route
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.bar import page_title

# The size of text, in pixels, that scenes are drawn for.
USUAL_TEXT = 16
ALONG = {"ArrowLeft": -1, "ArrowRight": 1}


class Page:
    def __init__(self, root: web.Element, library: Library, tab: Storage, *, guest: bool = False) -> None:
        self.root = root
        self.library, self.tab = library, tab
        self.guest = guest
        self.address: str = window.trimato.base
        self.language: str = web.page.html.lang
        self.motion = True
        self.large_print = False
        self.print_scale = 1.0
        self.shares_files = device.shares_files()
        self.has_mouse: bool = window.matchMedia("(pointer: fine)").matches
        self.stages: list[Stage] = []
        self.dom = Dom(self._stage_on)
        self.next_frame = NextFrame()
        self._screen: Callable[[], Screen] = Screen
        self._mounted = Mounted("", document.getElementById(root.id))
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._roomy = window.matchMedia("(min-width: 600px) and (min-height: 528px)")
        self._touched = window.matchMedia("(pointer: coarse)")
        # A guest's history is that of the article around it.
        self._history = None if guest else History(self._close_dialog)
        self._look: object = None
        self._title = ""
        self._speaker = device.Speaker()
        self._wake_lock = device.WakeLock()
        self._worker: Any = None
        # From an error until `recover`, nothing is drawn.
        self.failed = False
        always("trimato:fault", window, self._stop)

    def run(self, screen: Callable[[], Screen]) -> None:
        """Show whichever screen is current, from now on."""
        self._screen = lambda: Screen() if self.failed else screen()
        always("click", self.root, self._click)
        always("input", self.root, self._input)
        always("cancel", self.root, self._close, capture=True)
        always("close", self.root, self._close, capture=True)
        always("keydown", document, self._key)
        for kind in ("pointerdown", "keydown"):
            always(kind, document, lambda _: self._each_stage(Stage.skip_motion), capture=True)
        always("visibilitychange", document, lambda _: self._set_sight(hidden=document.hidden))
        always("pagehide", window, lambda _: self._set_sight(hidden=True))
        always("pageshow", window, lambda _: self._set_sight(hidden=False))
        always("storage", window, lambda _: self.and_draw(self._storage_changed)())
        always("resize", window, self._resized)
        self._roomy.addEventListener("change", create_proxy(guarded(lambda _: self.draw())))
        always("loadingdone", document.fonts, lambda _: self._each_stage(Stage.repaint))
        always("contextrestored", self.root, lambda _: self._each_stage(Stage.repaint), capture=True)
        guarded(self.draw)()
        web.page.html.dataset.ready = "true"

    def recover(self) -> None:
        self.failed = False
        web.page.html.removeAttribute("data-fault")

    def draw(self) -> None:
        if self._look != (look := (self.motion, self.large_print)):
            self._look = look
            self.root.classList.toggle("calm", not self.motion)
            web.page.html.classList.toggle("large-print", self.large_print)
            self._measure_print()
        drawn = self._screen().draw()
        self.dom.patch(self._mounted, [drawn])
        if self._title != (title := page_title(drawn)):
            self._title = document.title = title
        # A guest never takes the focus from the article around it, nor scrolls it.
        self.dom.settle(may_focus=not self.guest or document.hasFocus(), may_scroll=not self.guest)
        if self._history:
            self._history.follow(dialog_open=bool(self._open_dialog()))

    def and_draw(self, action: Callable[..., object]) -> Callable[..., None]:
        def call(*arguments: object) -> None:
            action(*arguments)
            self.draw()

        return call

    @property
    def calm(self) -> bool:
        return not self.motion or bool(self._reduced_motion.matches)

    @property
    def device(self) -> Device:
        if not self._roomy.matches:
            return "phone"
        return "tablet" if self._touched.matches else "desktop"

    def go(self, route: Route, *, replace: bool = False) -> None:
        if self._history:
            self._history.go(f"#{route}", replace=replace)

    def rename(self, route: Route) -> None:
        if self._history:
            self._history.rename(f"#{route}")

    def back(self, route: Route) -> None:
        if self._history:
            self._history.back()

    def reload(self) -> None:
        window.location.reload()

    def later(self, seconds: float, action: Action) -> Cancel:
        return after(seconds, self.and_draw(action))

    def think(self, task: Callable[[], Any], answered: Callable[[Any], object], failed: Action) -> Cancel:
        from trimato_ui.browser.worker import EngineWorker

        self._worker = self._worker or EngineWorker()
        cancel: Cancel = self._worker.think(task, self.and_draw(answered), self.and_draw(failed))
        return cancel

    def speak(self) -> None:
        """Take up the page's language, whose catalogue came in a wheel of its own."""
        set_language(self.language, "trimato_words")

    def sound(self, name: str) -> None:
        self._speaker.play(name)

    def vibrate(self) -> None:
        device.vibrate()

    def connect(self, listener: Listener, offer: Address | None = None) -> Connection:
        from trimato_ui.browser.webrtc import DataChannel

        ready, changed, received = listener
        return DataChannel(
            Listener(self.and_draw(ready), self.and_draw(changed), self.and_draw(received)), offer
        )

    def keep_awake(self, wanted: bool) -> None:
        self._wake_lock.want(wanted and not self.guest)

    def export(self, key: str) -> None:
        window.trimato.export(key)

    def download(self, name: str, content: str | bytes, kind: str) -> None:
        device.download(name, content, kind)

    def share_file(self, name: str, content: bytes, kind: str) -> None:
        device.share_file(name, content, kind)

    def png(self, scene: Scene, width: float, height: float, background: str) -> bytes:
        return painter.png(scene, width, height, background)

    def copy(self, text: str, done: Callable[[bool], object]) -> None:
        device.copy(text, self.and_draw(done))

    def share_text(self, text: str, shared: Action, unable: Action) -> None:
        device.share_text(text, self.and_draw(shared), self.and_draw(unable))

    def print_page(self) -> None:
        window.print()

    def take_import(self) -> bytes | None:
        imported = getattr(window.trimato, "imported", None)
        window.trimato.imported = None
        return bytes(imported.to_bytes()) if imported else None

    def _storage_changed(self) -> None:
        self.library.retry()
        self._screen().storage_changed()

    def _stop(self, _event: object) -> None:
        """Clear the failed screen away: its open dialog would block the message, and its bots play on."""
        if self.failed:
            return
        screen, self.failed = self._screen(), True
        for stage in [*self.stages]:
            stage.remove()
        self.dom.reset(self._mounted)
        self.draw()
        screen.leave()

    def _stage_on(self, element: Any) -> Stage:
        stage = Stage(self, element, Drag)
        Pointer(stage)
        return stage

    def _each_stage(self, action: Callable[[Stage], None]) -> None:
        for stage in self.stages:
            action(stage)

    def _measure_print(self) -> None:
        size = window.getComputedStyle(document.documentElement).fontSize
        # A frame that is not displayed has no computed style in Firefox.
        self.print_scale = float(size.removesuffix("px") or USUAL_TEXT) / USUAL_TEXT

    def _resized(self, _event: object) -> None:
        self._measure_print()
        self._each_stage(Stage.follow_window)

    def _open_dialog(self) -> Any:
        """Or a page that lies over its screen. Back closes either."""
        root = self._mounted.element
        return root.querySelector("dialog[open]") or root.querySelector(".closable")

    def _close_dialog(self) -> None:
        if handler := self.dom.handler(self._open_dialog(), "close"):
            self.and_draw(handler)()

    def _set_sight(self, *, hidden: bool) -> None:
        self.and_draw(self._screen().hidden if hidden else self._screen().shown)()

    def _click(self, event: Any) -> None:
        self._speaker.revive()
        self._wake_lock.revive()
        target = event.target
        # Only a click on the backdrop has the dialog itself as its target.
        if handler := self.dom.handler(target, "close" if target.tagName == "DIALOG" else "click"):
            self.and_draw(handler)()

    def _input(self, event: Any) -> None:
        control = event.target
        if handler := self.dom.handler(control, "input"):
            self.and_draw(handler)(control.checked if control.type == "checkbox" else control.value)

    def _close(self, event: Any) -> None:
        if event.target.tagName == "DIALOG" and (handler := self.dom.handler(event.target, "close")):
            self.and_draw(handler)()

    def _key(self, event: Any) -> None:
        # A browser that fills a form in sends events without a key.
        if (
            event.defaultPrevented
            or not hasattr(event, "key")
            or event.target.closest("input, select, textarea, dialog")
        ):
            return
        key = shortcut(
            KeyPress(event.key, event.code, event.shiftKey, event.altKey, event.ctrlKey, event.metaKey)
        )
        if not key or (event.repeat and not key.startswith("Arrow")) or self._button_waits(key):
            return
        if self._screen().press(key):
            event.preventDefault()
            self.draw()
        elif key in ALONG and (bar := event.target.closest('[role="toolbar"]')):
            buttons = list(bar.querySelectorAll("button:enabled"))
            at = buttons.index(event.target) + ALONG[key] if event.target in buttons else 0
            buttons[at % len(buttons)].focus()

    def _button_waits(self, key: str) -> bool:
        """A shortcut is no quicker than the deliberate button that it stands for."""
        waiting = self.root.find("[aria-keyshortcuts][data-waiting]")
        return any(button.getAttribute("aria-keyshortcuts") == key.upper() for button in waiting)
