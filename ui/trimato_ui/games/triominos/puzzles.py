"""Tri-Ominos in the daily puzzles: hints, and why a try fails."""

from collections.abc import Sequence
from itertools import accumulate

from trimato.daily.entry import Slip
from trimato.game import Event
from trimato.lesson import Goal
from trimato.scores import gained
from trimato.triominos.board import Board, Placement
from trimato.triominos.events import HandsShown, Passed, Placed
from trimato.triominos.notation import read_placement
from trimato.triominos.scoring import points_for
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, listing, number
from trimato_ui.games.puzzles import Clue
from trimato_ui.games.triominos import replays
from trimato_ui.games.triominos.coaching import piece_name


def clues(view: TriominosView, answer: Sequence[str], solved: Sequence[Event]) -> list[Clue]:
    placement = read_placement(answer[0])
    if not placement:
        return [Clue(_("None of your tiles fits."))]
    values = {"tile": piece_name(placement.tile)}
    return [
        Clue(_("Find a place for %(tile)s.") % values, [placement.tile]),
        Clue(_("Put %(tile)s on the marked place.") % values, moves=answer),
    ]


def how_it_ended(view: TriominosView, goal: Goal, seating: Seating) -> list[str]:
    return replays.account(view.events, view.seat or 0, goal, seating)


def idea(view: TriominosView, theme: str, seating: Seating) -> str:
    laid = [event for event in view.events if isinstance(event, Placed)]
    own = [event for event in laid if event.seat == view.seat]
    first, last = own[0], own[-1]
    values = {"first": piece_name(first.placement.tile), "name": seating[1].name}
    if first is last:
        return _one_move(last) % {"tile": values["first"]}
    start = Board(view.board[: -len(laid)])
    # Going out turns on a tile that had no place, and the other themes on the last.
    stuck = [each for each in own if theme == "going-out" and not start.takes_any([each.placement.tile])]
    key = (stuck or own)[-1]
    maker = _maker(view, start, laid[: laid.index(key)], key.placement)
    if not maker:
        text = _("The idea: your %(tile)s keeps its place, so there is time for %(first)s first.")
    elif maker.seat == view.seat:
        text = _("The idea: your %(maker)s makes the place that your %(tile)s needs.")
    else:
        text = _("The idea: start with %(first)s, and use the place that %(name)s makes for your %(tile)s.")
    return text % {
        **values,
        "tile": piece_name(key.placement.tile),
        "maker": maker and piece_name(maker.placement.tile),
    }


def why_not(view: TriominosView, goal: Goal, slip: Slip | None, seating: Seating) -> Clue:
    lines, wrong = [_round_end(view, seating), _shortfall(view, goal)], slip and read_placement(slip.move)
    if not slip or not wrong:
        return Clue(" ".join(filter(None, lines)))
    spoiler = read_placement(slip.spoiler)
    values = {"tile": piece_name(wrong.tile), "name": seating[1].name}
    if spoiler:
        text = _("Your %(tile)s let %(name)s spoil it with %(reply)s.")
        lines.append(text % {**values, "reply": piece_name(spoiler.tile)})
    answers = [*filter(None, map(read_placement, slip.instead))]
    if any(answer.tile == wrong.tile for answer in answers):
        text = _("%(tile)s was the right tile, in the wrong place.")
    elif any(answer.cell == wrong.cell for answer in answers):
        text = _("%(tile)s was the wrong tile, in the right place.")
    else:
        text = _("Try another tile instead of %(tile)s.")
    marks = [each.tile for each in (wrong, spoiler) if each]
    return Clue(" ".join(filter(None, [*lines, text % values])), marks)


def last_table(view: TriominosView, seating: Seating) -> None:
    """The board tells all."""


def _one_move(laid: Placed) -> str:
    if laid.hexagons:
        return _("The idea: five tiles round one point leave a gap, and %(tile)s matches its three corners.")
    return _("The idea: %(tile)s shares one side, and its far corner matches a tile across the gap.")


def _maker(view: TriominosView, board: Board, laid: Sequence[Placed], key: Placement) -> Placed | None:
    """The tile from which on `key` fitted, for its full points. None if it did from the start."""
    boards = list(accumulate((each.placement for each in laid), Board.with_tile, initial=board))
    worth = [points_for(view.rules, each, key) if key in each.fits([key.tile]) else None for each in boards]
    ready = worth.index(worth[-1])
    return laid[ready - 1] if ready else None


def _round_end(view: TriominosView, seating: Seating) -> str:
    end = next((event for event in view.events if isinstance(event, HandsShown)), None)
    if not end:
        return ""
    if end.went_out is None:
        return _("No tile fitted any more, so the round ended.")
    if end.went_out == view.seat:
        return _("The round ended first.")
    return _("%(name)s went out first.") % {"name": seating[1].name}


def _shortfall(view: TriominosView, goal: Goal) -> str:
    if goal.kind == "points":
        values = {"points": number(gained(view.events, view.seat or 0)), "goal": goal.value}
        return _("You have %(points)s of the %(goal)s points.") % values
    if goal.value == "going_out":
        return _("You still hold %(tiles)s.") % {"tiles": listing([*map(piece_name, view.hand)])}
    if any(isinstance(event, HandsShown) for event in view.events):
        return ""
    *_earlier, last = (event for event in view.events if isinstance(event, Placed | Passed))
    if isinstance(last, Passed):
        return _("None of your tiles fits.")
    if goal.value == "hexagon":
        text = _("%(tile)s closes no ring of six tiles.")
    elif Board(view.board[:-1]).contact(last.placement.cell).sides > 1:
        text = _("%(tile)s shares more than one side, and a bridge shares only one.")
    else:
        text = _("The far corner of %(tile)s touches no tile, so it is no bridge.")
    return text % {"tile": piece_name(last.placement.tile)}
