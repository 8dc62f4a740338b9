"""Tri-Ominos and Tomatomat: rules, matches, records and bots.

Only the names in `__all__`, and the fields that docs/python.md lists, are promised.
"""

from typing import TYPE_CHECKING

from trimato.errors import IllegalMove, RecordError
from trimato.match import Match, load, new

if TYPE_CHECKING:
    from datetime import date

    from trimato.bots import Bot
    from trimato.game import View
    from trimato.triominos.pad.score_pad import ScorePad

__all__ = ["IllegalMove", "Match", "RecordError", "ScorePad", "bot", "daily_puzzle", "guess", "load", "new"]


def bot(
    name: str, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> "Bot":
    """An opponent for any game: `easy`, `club` or `expert`. Raises ValueError for a bad argument.

    The expert thinks for up to `seconds` a turn (one by default), or repeatably for `iterations` samples.
    """
    # Imported late: start-up in the browser pays for every module.
    from trimato.bots import make

    return make(name, seed, seconds, iterations)


def guess(view: "View", seed: int | None = None) -> Match:
    """A match with this very view, in which all that the seat cannot know is dealt afresh.

    Equal views and seeds give equal guesses. Raises ValueError for a bad argument.
    """
    from trimato import guessing

    return guessing.guess(view, seed)


def daily_puzzle(game: str, date: "date") -> Match:
    """That day's puzzle, as a match with a lesson. Its moves are an answer. Raises ValueError."""
    from trimato.daily.bank import of_day

    return of_day(game, date).match()


def __getattr__(name: str) -> "type[ScorePad]":
    """`ScorePad` is imported late too."""
    if name != "ScorePad":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from trimato.triominos.pad.score_pad import ScorePad

    return ScorePad
