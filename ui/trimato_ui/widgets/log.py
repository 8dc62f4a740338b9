"""The log of a game's moves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seating, keeping_names
from trimato_ui.base.text import _, signed


class Entry(NamedTuple):
    """One line of the log. `seat` is None for what the table itself did."""

    seat: int | None
    text: str
    detail: str = ""
    points: int | None = None


def log_list(entries: Sequence[Entry], seating: Seating, most: int | None = None) -> Node:
    """The log, newest first."""
    numbered = list(enumerate(entries, 1))[::-1][:most]
    return el("ol.log", [_log_line(key, entry, seating) for key, entry in numbered], aria_label=_("Log"))


@lru_cache(32)
def _log_line(key: int, entry: Entry, seating: Seating) -> Node:
    return el(
        "li",
        entry.seat is not None and emblem(seating[entry.seat]),
        el(
            "span.log-text",
            keeping_names(entry.text, seating),
            entry.detail and el("small", keeping_names(entry.detail, seating)),
        ),
        entry.points is not None and el("strong", signed(entry.points)),
        key=key,
    )
