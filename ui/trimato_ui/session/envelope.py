"""The versioned envelope around a saved game. See docs/saves.md.

Home reads the same envelopes without Python. tests/cases/saves.json holds both to one idea of a sound one.
"""

import json
import time
from typing import NamedTuple

import trimato
from trimato import jsontext
from trimato.errors import RecordError
from trimato_ui.session.table import Bookmark, Phase, Table, TableState

VERSION = 1
# The latest that JavaScript's dates reach, in milliseconds.
LAST_DATE = 8.64e15


class Envelope(NamedTuple):
    record: str
    state: TableState
    revision: int
    updated: int
    # Whether Home can list it. If not, its record can still be imported.
    sound: bool

    @property
    def bookmark(self) -> Bookmark:
        """The saved game. Raises RecordError."""
        return Bookmark(Bookmark.read(trimato.load(self.record)).match, self.state)


def wrap(table: Table, revision: int) -> str:
    match = table.match
    # Home must not tell how a showdown ends before the table has shown it.
    over = table.phase is Phase.RESULT
    summary = {
        "game": match.game,
        "players": [{"name": p.name} | ({"bot": p.bot} if p.bot else {}) for p in match.players],
        "scores": table.scores,
        "round": (table.round_end or table.view).round,
        "over": over,
        "winners": match.winners if over else [],
        **table.for_home(),
    }
    head = {"version": VERSION, "revision": revision, "updated": int(time.time() * 1000), "summary": summary}
    return json.dumps(head | {"record": match.dumps(), "table": table.dump()})


def unwrap(stored: str | bytes | None) -> Envelope | None:
    """The envelope, unless it is of another version or has no record."""
    try:
        found = jsontext.read(stored or "")
    except RecordError:
        return None
    if not isinstance(found, dict) or _whole(found.get("version")) != VERSION:
        return None
    record, state = found.get("record"), found.get("table")
    if not isinstance(record, str):
        return None
    revision, updated = _whole(found.get("revision")), _whole(found.get("updated"))
    dated = updated is not None and abs(updated) <= LAST_DATE
    sound = revision is not None and dated and _is_summary(found.get("summary"))
    return Envelope(record, state if isinstance(state, dict) else {}, revision or 0, updated or 0, sound)


def read_export(file: str | bytes) -> Bookmark:
    """A record, or a whole save, which is how Home exports one that it cannot list. Raises RecordError."""
    envelope = unwrap(file)
    return envelope.bookmark if envelope else Bookmark.read(trimato.load(file))


def _is_summary(summary: object) -> bool:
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


def _whole(value: object) -> int | None:
    """As JavaScript has it, 1.0 is a whole number and true is not."""
    return (
        int(value)
        if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0
        else None
    )
