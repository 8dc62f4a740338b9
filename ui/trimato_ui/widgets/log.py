"""The log of a game's moves."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import Seating, keeping_names
from trimato_ui.base.text import _, signed

PAGE = 30


class Entry(NamedTuple):
    """One line of the log. `seat` is None for what the table itself did."""

    seat: int | None
    text: str
    detail: str = ""
    points: int | None = None
    # It tells of no turn, but of the players: a new name, say.
    aside: bool = False


def log_list(entries: Sequence[Entry], seating: Seating, most: int | None = None) -> Node:
    """The log, newest first."""
    return el("ol.log", [log_line(entry, seating) for entry in entries[::-1][:most]], aria_label=_("Log"))


class LogPages:
    """A log of any length, a page at a time. `newest_first` is read only as far as the page on show."""

    def __init__(self, newest_first: Callable[[], Iterable[Entry]], seating: Seating) -> None:
        self._newest_first = newest_first
        self._seating = seating
        self._page = 0

    def draw(self) -> Child:
        start = self._page * PAGE
        entries = list(islice(self._newest_first(), start, start + PAGE + 1))
        if not entries:
            return el("p", _("Nothing has happened yet."))
        turners = [
            button(
                label,
                partial(setattr, self, "_page", self._page + step) if open_ else None,
                aria_disabled=not open_,
            )
            for label, step, open_ in (
                (_("Later"), -1, self._page > 0),
                (_("Earlier"), 1, len(entries) > PAGE),
            )
        ]
        paged = self._page > 0 or len(entries) > PAGE
        return [paged and el("div.menu.pages", turners), log_list(entries[:PAGE][::-1], self._seating)]


@lru_cache(32)
def log_line(entry: Entry, seating: Seating) -> Node:
    return el(
        "li",
        entry.seat is not None and emblem(seating[entry.seat]),
        el(
            "span.log-text",
            keeping_names(entry.text, seating),
            entry.detail and el("small", keeping_names(entry.detail, seating)),
        ),
        entry.points is not None and el("strong", signed(entry.points)),
        key=entry,
    )
