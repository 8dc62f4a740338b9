"""Climb in replays, puzzles and reviews."""

from functools import partial

from third_game.interface.turn import ClimbTurn, row
from trimato_ui.games.highlights import HIGHLIGHT, ringed, with_highlights
from trimato_ui.scenes.drawing import badge
from trimato_ui.scenes.shapes import Scene

LEAST_SHOWN = 1
piece_art, piece_name = badge, str


def puzzle_turn(view, seating, play):
    return ClimbTurn(view, seating, {}, play)


def highlighted(scene, marks):
    marked = [piece for piece in scene.pieces if piece.id in marks]
    rings = [ringed(piece, badge(piece.id, HIGHLIGHT)) for piece in marked]
    return with_highlights(scene, [*scene.pieces, *rings], [piece.id for piece in marked])


def recalled(view):
    return view


def undrawn(view, seating):
    return {}


def before_reveal(end, events, shown, seating):
    return lambda width, height: Scene(()), {}


def misfit(view, move, refusal):
    return None


def sums(events, seating):
    return []


def hand_sum(hand):
    return ""


def shown_steps(event):
    return [0]


def step_keys(event):
    return ["end"]


def summary_step(event):
    return 0


def task(goal):
    return f"Lay the {goal.value}." if goal.kind == "card" else ""


def told(view, moves):
    return list(moves)


def laid_out(view, moves, seating):
    return partial(row, (*view.laid, *moves), None)


def _none(*arguments):
    return []


marked_steps = account = decisive = _none
