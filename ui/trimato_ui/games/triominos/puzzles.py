"""Tri-Ominos in the daily puzzles: hints, and why a try fails."""

from collections.abc import Sequence

from trimato.daily.entry import Slip
from trimato.game import Event
from trimato.lesson import Goal
from trimato.scores import gained
from trimato.triominos.board import Board
from trimato.triominos.events import HandsShown, Passed, Placed
from trimato.triominos.notation import read_placement
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, listing, number
from trimato_ui.games.puzzles import Clue
from trimato_ui.games.triominos import replays
from trimato_ui.games.triominos.words import tile_name


def clues(view: TriominosView, answer: Sequence[str], solved: Sequence[Event]) -> list[Clue]:
    placement = read_placement(answer[0])
    if not placement:
        return [Clue(_("None of your tiles fits."))]
    values = {"tile": _unbroken(placement.tile)}
    return [
        Clue(_("Find a place for %(tile)s.") % values, [placement.tile]),
        Clue(_("Put %(tile)s on the marked place.") % values, moves=answer),
    ]


def how_it_ended(view: TriominosView, goal: Goal, seating: Seating) -> list[str]:
    return replays.account(view.events, view.seat or 0, goal, seating)


def why_not(view: TriominosView, goal: Goal, slip: Slip | None, seating: Seating) -> Clue:
    wrong = slip and read_placement(slip.move)
    if not slip or not wrong:
        return Clue(_shortfall(view, goal))
    spoiler = read_placement(slip.spoiler)
    values = {"tile": _unbroken(wrong.tile), "name": seating[1].name}
    if slip.last:
        cause = _("Until this move, there was still a way.")
    elif spoiler:
        cause = _("Your %(tile)s let %(name)s spoil it with %(reply)s.")
        values["reply"] = _unbroken(spoiler.tile)
    else:
        cause = _("After your %(tile)s, there was no sure way left.")
    return Clue(
        f"{_shortfall(view, goal)} {cause % values}", [each.tile for each in (wrong, spoiler) if each]
    )


def last_table(view: TriominosView, seating: Seating) -> None:
    """The board tells all."""


def _shortfall(view: TriominosView, goal: Goal) -> str:
    if goal.kind == "points":
        values = {"points": number(gained(view.events, view.seat or 0)), "goal": goal.value}
        return _("You have %(points)s of the %(goal)s points.") % values
    if goal.value == "going_out":
        return _("You still hold %(tiles)s.") % {"tiles": listing([*map(_unbroken, view.hand)])}
    if any(isinstance(event, HandsShown) for event in view.events):
        return _("The round ended first.")
    *_earlier, last = (event for event in view.events if isinstance(event, Placed | Passed))
    if isinstance(last, Passed):
        return _("None of your tiles fits.")
    if goal.value == "hexagon":
        text = _("%(tile)s closes no ring of six tiles.")
    elif Board(view.board[:-1]).contact(last.placement.cell).sides > 1:
        text = _("%(tile)s shares more than one side, and a bridge shares only one.")
    else:
        text = _("The far corner of %(tile)s touches no tile, so it is no bridge.")
    return text % {"tile": _unbroken(last.placement.tile)}


def _unbroken(tile: str) -> str:
    return tile_name(tile).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")
