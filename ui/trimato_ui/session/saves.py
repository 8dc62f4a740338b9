"""Saved games: one key and one versioned envelope each. See docs/saves.md."""

import json
import time
from enum import Enum, auto
from random import SystemRandom
from typing import Any

import trimato
from trimato import jsontext
from trimato.errors import N_, RecordError
from trimato_ui.games import ui_for
from trimato_ui.session.host import Storage, StorageError
from trimato_ui.session.table import Bookmark, Phase, Table

VERSION = 1


class Trouble(Enum):
    NOT_SAVED = auto()
    # Something else had taken the game's key, so this game went on under a new one.
    COPIED = auto()


class Save:
    """One game's place in storage. It never writes over a record that it has not read."""

    def __init__(self, storage: Storage, table: Table, name: str | None = None) -> None:
        self.name = name or _fresh_name()
        self.table = table
        self.trouble: Trouble | None = None
        self._storage = storage
        self._known = storage.get(_key(self.name))
        self._revision: int = _envelope(self._known).get("revision", 0)
        table.keep = self.write

    @property
    def overtaken(self) -> bool:
        """Whether another tab has played on, and nothing would be lost by following it."""
        stored = self._storage.get(_key(self.name))
        return self.trouble is not Trouble.NOT_SAVED and stored != self._known and bool(_envelope(stored))

    def write(self) -> None:
        stored = self._storage.get(_key(self.name))
        copied, revision = False, self._revision + 1
        if stored not in (None, self._known):
            theirs = _envelope(stored)
            copied = not theirs or theirs["record"] != _envelope(self._known).get("record")
            revision = max(revision, theirs.get("revision", 0) + 1)
        name = _fresh_name() if copied else self.name
        text = json.dumps(self._wrapped(revision))
        try:
            self._storage.set(_key(name), text)
        except StorageError:
            self.trouble = Trouble.NOT_SAVED
            return
        self.name, self._known, self._revision = name, text, revision
        if copied or self.trouble is Trouble.NOT_SAVED:
            self.trouble = Trouble.COPIED if copied else None

    def _wrapped(self, revision: int) -> dict[str, Any]:
        table, match = self.table, self.table.match
        # Home must not tell how a showdown ends before the table has shown it.
        over = table.phase is Phase.RESULT
        return {
            "version": VERSION,
            "revision": revision,
            "updated": int(time.time() * 1000),
            "summary": {
                "game": match.game,
                "players": [{"name": p.name} | ({"bot": p.bot} if p.bot else {}) for p in match.players],
                "scores": table.scores,
                "round": (table.round_end or table.view).round,
                "over": over,
                "winners": match.winners if over else [],
            },
            "record": match.dumps(),
            "table": table.dump(),
        }


class Shelf:
    """All the saves. Those that storage refused stay here until the page closes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._opened: list[Save] = []

    def add(self, bookmark: Bookmark) -> Save:
        save = Save(self._storage, table_at(bookmark))
        save.write()
        return self._hold(save)

    def open(self, name: str) -> Save:
        """Raises RecordError, and leaves what it cannot read as it is."""
        for save in self._opened:
            if save.name == name and save.trouble is Trouble.NOT_SAVED:
                save.table.cover()
                return save
        stored = self._storage.get(_key(name))
        if stored is None:
            raise RecordError(N_("That game is not saved in this browser."))
        envelope = _envelope(stored)
        if not envelope:
            raise RecordError(
                N_("This saved game is damaged or needs a newer Trimato. It is kept, and Home can export it.")
            )
        return self._hold(Save(self._storage, table_at(_bookmark_in(envelope)), name))

    def _hold(self, save: Save) -> Save:
        self._opened = [*(held for held in self._opened if held.trouble is Trouble.NOT_SAVED), save]
        return save


def table_at(bookmark: Bookmark) -> Table:
    return Table.at(bookmark, ui_for(bookmark.match.game).steps)


def read_export(file: str | bytes) -> Bookmark:
    """A record, or a whole save, which is how Home exports one that it cannot read. Raises RecordError."""
    envelope = _envelope(file)
    return _bookmark_in(envelope) if envelope else Bookmark.read(trimato.load(file))


def _bookmark_in(envelope: dict[str, Any]) -> Bookmark:
    state = envelope.get("table")
    return Bookmark(
        Bookmark.read(trimato.load(envelope["record"])).match, state if isinstance(state, dict) else {}
    )


def _key(name: str) -> str:
    return f"game:{name}"


def _fresh_name() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


def _envelope(stored: str | bytes | None) -> dict[str, Any]:
    """Empty unless it is one that this version can read."""
    try:
        found = jsontext.read(stored or "")
    except RecordError:
        return {}
    if not isinstance(found, dict) or found.get("version") != VERSION:
        return {}
    return found if isinstance(found.get("record"), str) and type(found.get("revision")) is int else {}
