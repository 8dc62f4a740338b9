"""The place in the library of one thing that is open. It does all the writing."""

from contextlib import suppress
from enum import Enum, auto
from random import SystemRandom
from typing import Generic, Self, TypeVar

from trimato.errors import RecordError
from trimato_ui.library.envelope import Envelope, now
from trimato_ui.library.history import History, joined
from trimato_ui.library.kind import Kind
from trimato_ui.library.library import Library, copies

T = TypeVar("T")


class Trouble(Enum):
    NOT_SAVED = auto()
    # Something else had taken its key, so it went on as a copy.
    COPIED = auto()


class Slot(Generic[T]):
    """It never writes over a record that it has not read."""

    content: T
    _envelope: Envelope | None
    # The text that it last read or wrote.
    _known: str | None
    _history: History

    def __init__(self, library: Library, kind: Kind[T], content: T, name: str | None = None) -> None:
        """For new content, under a fresh name or in place of what has this one."""
        self._library, self._kind = library, kind
        self.key = f"{kind.name}:{name or fresh_name()}"
        self._copied = False
        self._take(content, library.get(self.key))

    @classmethod
    def open(cls, library: Library, kind: Kind[T], name: str) -> Self:
        """Raises RecordError, and leaves what it cannot read as it is."""
        return cls(library, kind, kind.read(kind.envelope(library, name)), name)

    @property
    def name(self) -> str:
        return self.key.partition(":")[2]

    @property
    def trouble(self) -> Trouble | None:
        if not self._library.is_stored(self.key):
            return Trouble.NOT_SAVED
        return Trouble.COPIED if self._copied else None

    @property
    def overtaken(self) -> bool:
        """Whether another tab has changed it."""
        stored = self._library.get(self.key)
        return stored != self._known and bool(self._kind.sound(stored))

    @property
    def deleted(self) -> bool:
        return self._library.get(self.key) is None

    @property
    def updated(self) -> int:
        return self._envelope.updated if self._envelope else now()

    @property
    def stamp(self) -> str | None:
        """Tells this writing from every other. None unless storage holds this very content."""
        if not self._envelope or self._library.storage.get(self.key) != self._known:
            return None
        return f"{self._envelope.updated}/{self._envelope.revision}"

    def write(self) -> None:
        library, kind, last = self._library, self._kind, self._envelope
        if (stored := library.get(self.key)) not in (None, self._known):
            theirs = kind.sound(stored)
            if theirs and last and theirs.record == last.record:
                last, known = theirs, joined(self._history.corrections, theirs.corrections or {})
                self._history = self._history._replace(corrections=known)
            else:
                self.key = next(key for key in copies(self.key) if library.get(key) in (None, self._known))
                self._copied = True
        envelope, history = kind.wrap(self.content), self._history
        if not (kind.remembers_each_change and last and last.record == envelope.record):
            history = history.then(kind.steps(self.content))
        if kind.remembers_each_change:
            self._history = history
        self._envelope = envelope._replace(
            revision=last.revision + 1 if last else 1, updated=now(), corrections=history.corrections
        )
        self._known = self._envelope.dumps()
        library.set(self.key, self._known)
        if kind.is_played:
            library.played(self.key)

    def remember(self) -> None:
        """A copy of the present state may have left the device, so a later state has to know of it."""
        self._history = self._history.then(self._kind.steps(self.content))

    def catch_up(self) -> bool:
        """Take up what another tab has written. True if there was something that can be read."""
        stored = self._library.get(self.key)
        if stored != self._known and (envelope := self._kind.sound(stored)):
            with suppress(RecordError):
                self._take(self._kind.read(envelope), stored)
                return True
        return False

    def _take(self, content: T, stored: str | None) -> None:
        self.content = content
        self._envelope = self._kind.sound(stored)
        self._known = stored if self._envelope else None
        self._history = self._kind.history(content, self._envelope)


def fresh_name() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"
