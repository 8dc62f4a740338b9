"""The end of Climb, in one step."""

from functools import partial

from third_game.interface.turn import row
from trimato_ui.games.table import Reveal
from trimato_ui.session.table_view import RevealStep


def steps(event):
    return [RevealStep(event.scores)]


def reveal(event, step, seating):
    return Reveal("the end", partial(row, (), None), "All cards are laid", [], "")
