"""The versioned envelope around every kept thing.

Home reads the same envelopes without Python. tests/cases/saves.json holds both to one idea of a sound one.
"""

import json
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from trimato import jsontext
from trimato.errors import RecordError
from trimato_ui.library.history import Corrections, read_corrections

VERSION = 1
# The latest that JavaScript's dates reach, in milliseconds.
LAST_DATE = 8.64e15


class Envelope(NamedTuple):
    # All that Home shows of it.
    summary: Mapping[str, Any]
    # The thing itself, as a file of it would be.
    record: str
    # Where its people are in it.
    table: Mapping[str, Any]
    revision: int = 0
    updated: int = 0
    # None where it was written without them.
    corrections: Corrections | None = None

    def dumps(self) -> str:
        head = {"version": VERSION, "revision": self.revision, "updated": self.updated}
        known = {} if self.corrections is None else {"corrections": self.corrections}
        return json.dumps(
            head | {"summary": self.summary, "record": self.record, "table": self.table} | known
        )

    @property
    def first_deal(self) -> str | None:
        """What a game has in common with its copies, and with whatever was played on from its replay."""
        match _parsed(self.record):
            case {"game": game, "players": players, "deals": [deal, *_]}:
                return json.dumps([game, players, deal])
        return None


def now() -> int:
    return int(time.time() * 1000)


def unwrap(stored: str | None) -> Envelope | None:
    """The envelope, unless it is damaged or of another version."""
    match found := _parsed(stored):
        case {"version": version, "record": str(record), "summary": dict(summary)} if (
            _whole(version) == VERSION
        ):
            revision, updated = _whole(found.get("revision")), _whole(found.get("updated"))
            if revision is not None and updated is not None and abs(updated) <= LAST_DATE:
                corrections = read_corrections(found.get("corrections"))
                return Envelope(summary, record, _table_in(found), revision, updated, corrections)
    return None


def rescued(file: str | bytes) -> Envelope | None:
    """What can be had from a whole envelope, which is how Home exports one that it cannot list."""
    match found := _parsed(file):
        case {"version": version, "record": str(record)} if _whole(version) == VERSION:
            return Envelope({}, record, _table_in(found))
    return None


def has_scores(summary: Mapping[str, object]) -> bool:
    """Whether it is shaped like the summary of a game or a pad."""
    match summary:
        case {
            "game": str(),
            "players": [*players],
            "scores": [*scores],
            "round": round_,
            "over": bool(),
            "winners": [*winners],
        }:
            return (
                all(isinstance(player, dict) and isinstance(player.get("name"), str) for player in players)
                and len(scores) == len(players)
                and None not in map(_whole, [*scores, round_])
                and all(_whole(seat) in range(len(players)) for seat in winners)
            )
    return False


def _parsed(text: str | bytes | None) -> Any:
    try:
        return jsontext.read(text or "")
    except RecordError:
        return None


def _table_in(found: Mapping[str, object]) -> Mapping[str, Any]:
    table = found.get("table")
    return table if isinstance(table, dict) else {}


def _whole(value: object) -> int | None:
    """As JavaScript has it, 1.0 is a whole number and true is not."""
    return (
        int(value)
        if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0
        else None
    )
