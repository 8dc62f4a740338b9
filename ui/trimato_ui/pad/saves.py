"""A pad in storage: the key `pad:<name>`, in the same envelope as a game. See docs/score-pad.md."""

import json
import time
import zlib
from itertools import count
from random import SystemRandom

from trimato import ScorePad
from trimato.errors import N_, RecordError
from trimato.triominos import GAME
from trimato_ui.session.envelope import VERSION, unwrap
from trimato_ui.session.host import Storage, StorageError
from trimato_ui.session.saves import Trouble


class PadSave:
    """One pad's place in storage. It never writes over a pad that it has not read."""

    def __init__(self, storage: Storage, pad: ScorePad, name: str | None = None) -> None:
        self.pad = pad
        self.name = name or _fresh_name()
        self.trouble: Trouble | None = None
        self._storage = storage
        self._known = storage.get(_key(self.name))
        self._revision = _revision_of(self._known)

    @classmethod
    def open(cls, storage: Storage, name: str) -> "PadSave":
        """Raises RecordError, and leaves what it cannot read as it is."""
        stored = storage.get(_key(name))
        if stored is None:
            raise RecordError(N_("That score pad is not saved in this browser."))
        if not (pad := _pad_in(stored)):
            raise RecordError(
                N_("This score pad is damaged or needs a newer Trimato. It is kept, and Home can export it.")
            )
        return cls(storage, pad, name)

    @classmethod
    def imported(cls, storage: Storage, pad: ScorePad) -> "PadSave":
        """The pad's own save if it is here already. A pad that went two ways is kept twice."""
        own = pad.extra.get("id")
        fits = isinstance(own, str) and own.isascii() and own.replace("-", "").isalnum() and len(own) <= 40
        first = str(own) if fits else f"{zlib.crc32(pad.dumps().encode()):08x}"
        copies = count(2)
        name = first
        while (stored := storage.get(_key(name))) is not None:
            here = _pad_in(stored)
            if here and _continues(here, pad):
                return cls(storage, here, name)
            if here and _continues(pad, here):
                break
            name = f"{first}-{next(copies)}"
        save = cls(storage, pad, name)
        save.write()
        return save

    @property
    def deleted(self) -> bool:
        return self.trouble is not Trouble.NOT_SAVED and self._storage.get(_key(self.name)) is None

    def write(self) -> None:
        copied = self._storage.get(_key(self.name)) not in (None, self._known)
        name = _fresh_name() if copied else self.name
        # An export carries the name, so that it finds its own save again.
        self.pad.extra["id"] = name
        text = _wrap(self.pad, self._revision + 1)
        try:
            self._storage.set(_key(name), text)
        except StorageError:
            self.trouble = Trouble.NOT_SAVED
            return
        self.name, self._known, self._revision = name, text, self._revision + 1
        if copied or self.trouble is Trouble.NOT_SAVED:
            self.trouble = Trouble.COPIED if copied else None

    def catch_up(self) -> None:
        """Follow what another tab has entered, unless something would be lost by that."""
        stored = self._storage.get(_key(self.name))
        if stored == self._known or self.trouble is Trouble.NOT_SAVED:
            return
        if (pad := _pad_in(stored)) and _same_game(pad, self.pad):
            self.pad, self._known, self._revision = pad, stored, _revision_of(stored)


def read_file(file: bytes) -> ScorePad:
    """A pad's file, or a whole save, which is how Home exports one that it cannot list."""
    envelope = unwrap(file)
    return ScorePad.loads(envelope.record if envelope else file)


def _wrap(pad: ScorePad, revision: int) -> str:
    summary = {
        "game": GAME.name,
        "players": [{"name": player.name} for player in pad.players],
        "scores": pad.scores,
        "round": pad.round,
        "over": pad.over,
        "winners": pad.winners,
    }
    head = {"version": VERSION, "revision": revision, "updated": int(time.time() * 1000)}
    return json.dumps(head | {"summary": summary, "record": pad.dumps()})


def _pad_in(stored: str | None) -> ScorePad | None:
    envelope = unwrap(stored)
    try:
        return ScorePad.loads(envelope.record) if envelope and envelope.sound else None
    except RecordError:
        return None


def _revision_of(stored: str | None) -> int:
    envelope = unwrap(stored)
    return envelope.revision if envelope else 0


def _same_game(one: ScorePad, other: ScorePad) -> bool:
    return (one.players, one.rules) == (other.players, other.rules)


def _continues(later: ScorePad, earlier: ScorePad) -> bool:
    return _same_game(later, earlier) and later.entries[: len(earlier.lines)] == earlier.entries


def _key(name: str) -> str:
    return f"pad:{name}"


def _fresh_name() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"
