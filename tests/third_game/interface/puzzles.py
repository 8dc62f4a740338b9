"""Climb's daily puzzles in words."""

from trimato_ui.games.puzzles import Clue


def clues(view, answer, solved):
    return [Clue(f"Lay the {answer[0]}.", moves=answer)]


def how_it_ended(view, goal, seating):
    return [f"You laid the {view.laid[-1]}."]


def idea(view, theme, seating):
    return "The highest card climbs furthest."


def why_not(view, goal, slip, seating):
    return Clue(f"The {view.laid[-1]} is not your highest.")


def last_table(view, seating):
    return None
