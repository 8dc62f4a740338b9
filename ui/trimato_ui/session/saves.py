"""Saved games: one storage key each. See docs/saves.md."""

from collections.abc import Callable
from enum import Enum, auto
from random import SystemRandom
from typing import NamedTuple

from trimato.errors import N_, RecordError
from trimato_ui.session.envelope import Envelope, unwrap, wrap
from trimato_ui.session.host import Storage, StorageError
from trimato_ui.session.table import Bookmark, RevealSteps, Table


class Trouble(Enum):
    NOT_SAVED = auto()
    # Something else had taken the game's key, so this game went on under a new one.
    COPIED = auto()


class Stamp(NamedTuple):
    """Tells one writing of a save from another. A later one is greater."""

    updated: int
    revision: int

    def __str__(self) -> str:
        return f"{self.updated}/{self.revision}"


class Save:
    """One game's place in storage. It never writes over a record that it has not read."""

    def __init__(self, storage: Storage, table: Table, name: str | None = None) -> None:
        self.name = name or _fresh_name()
        self.table = table
        self.trouble: Trouble | None = None
        self._storage = storage
        self._known = storage.get(_key(self.name))
        known = _sound(self._known)
        self._revision = known.revision if known else 0

    @property
    def overtaken(self) -> bool:
        """Whether another tab has played on, and nothing would be lost by following it."""
        stored = self._storage.get(_key(self.name))
        return self.trouble is not Trouble.NOT_SAVED and stored != self._known and bool(_sound(stored))

    @property
    def is_current(self) -> bool:
        """Whether storage holds this very table."""
        return self.trouble is not Trouble.NOT_SAVED and self._storage.get(_key(self.name)) == self._known

    def write(self) -> None:
        stored = self._storage.get(_key(self.name))
        copied, revision = False, self._revision + 1
        if stored not in (None, self._known):
            theirs, ours = _sound(stored), _sound(self._known)
            copied = not (theirs and ours and theirs.record == ours.record)
            revision = max(revision, theirs.revision + 1 if theirs else 0)
        name = _fresh_name() if copied else self.name
        text = wrap(self.table, revision)
        try:
            self._storage.set(_key(name), text)
        except StorageError:
            self.trouble = Trouble.NOT_SAVED
            return
        self.name, self._known, self._revision = name, text, revision
        if copied or self.trouble is Trouble.NOT_SAVED:
            self.trouble = Trouble.COPIED if copied else None


class Saves:
    """All the saves. Those that storage refused stay here until the page closes."""

    def __init__(self, storage: Storage, steps_for: Callable[[str], RevealSteps]) -> None:
        self._storage = storage
        self.steps_for = steps_for
        self._opened: list[Save] = []

    def add(self, bookmark: Bookmark) -> Save:
        return self.put(self.table_at(bookmark))

    def put(self, table: Table, name: str | None = None) -> Save:
        """Save a table under a fresh name, or in place of the game that has this one."""
        save = Save(self._storage, table, name)
        save.write()
        return self._hold(save)

    def open(self, name: str) -> Save:
        """The save of this name. Raises RecordError, and leaves what it cannot read as it is."""
        if save := self._unsaved(name):
            save.table.cover()
            return save
        return self._hold(Save(self._storage, self.table_at(self.read(name)), name))

    def has(self, name: str) -> bool:
        return bool(self._unsaved(name)) or self._storage.get(_key(name)) is not None

    def read(self, name: str) -> Bookmark:
        """Raises RecordError."""
        if save := self._unsaved(name):
            return Bookmark(save.table.match, save.table.dump())
        stored = self._storage.get(_key(name))
        if stored is None:
            raise RecordError(N_("That game is not saved in this browser."))
        envelope = _sound(stored)
        if not envelope:
            raise RecordError(
                N_("This saved game is damaged or needs a newer Trimato. It is kept, and Home can export it.")
            )
        return envelope.bookmark

    def remove(self, name: str) -> None:
        self._storage.remove(_key(name))

    def stamp(self, name: str) -> Stamp | None:
        """None unless a sound game of this name is stored."""
        envelope = _sound(self._storage.get(_key(name)))
        return Stamp(envelope.updated, envelope.revision) if envelope else None

    def table_at(self, bookmark: Bookmark) -> Table:
        return Table.at(bookmark, self.steps_for(bookmark.match.game))

    def _unsaved(self, name: str) -> Save | None:
        return next(
            (save for save in self._opened if save.name == name and save.trouble is Trouble.NOT_SAVED), None
        )

    def _hold(self, save: Save) -> Save:
        others = (held for held in self._opened if held.name != save.name)
        self._opened = [*(held for held in others if held.trouble is Trouble.NOT_SAVED), save]
        return save


def _key(name: str) -> str:
    return f"game:{name}"


def _fresh_name() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def _sound(stored: str | None) -> Envelope | None:
    envelope = unwrap(stored)
    return envelope if envelope and envelope.sound else None
