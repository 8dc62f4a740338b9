"""Climb in the coach's words."""

from third_game.interface import replays

piece_name = str


def instruction(view, moves, rival):
    return f"Lay the {moves[0]}."


def contrasted(view, moves, other):
    return list(moves)


def laid_out(view, moves, other, seating, later):
    return replays.laid_out(view, moves, seating)
