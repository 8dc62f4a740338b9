"""Climb in the coach's words."""

from third_game.interface import replays

RULES_OF_THUMB = {"POINTS": "Beat the last card."}
piece_name = str


def instruction(view, moves):
    return f"Lay the {moves[0]}."


def contrasted(view, moves, other):
    return list(moves)


def laid_out(view, moves, other, seating, why):
    return replays.laid_out(view, moves, seating)


def at_stake(explanation):
    return ""
