"""The small buttons of a turn, around the game's own."""

from functools import partial

from trimato_ui.base.text import _
from trimato_ui.play import menu
from trimato_ui.play.flow import Play
from trimato_ui.widgets.buttons import Control


def tools(play: Play) -> list[Control]:
    first = Control(_("Hide"), play.hide, "h", "hide")
    if play.table.open_hands:
        first = Control(_("Hands"), partial(play.open, menu.open_hands), "h", "hands")
    return [first, *play.turn.tools(), Control(_("Hint"), play.hint, "i", "hint")]


def read_aloud(play: Play) -> Control:
    reminded = play.view.seat in play.reminded or not play.table.shared
    action = play.listen if reminded else partial(play.open, menu.headphones)
    return Control(_("Read my hand aloud"), action, "a")
