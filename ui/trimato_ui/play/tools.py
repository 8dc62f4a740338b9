"""The small buttons of a turn, around the game's own."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from trimato_ui.base.text import _
from trimato_ui.play import menu
from trimato_ui.widgets.buttons import Control

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen


def tools(play: PlayScreen) -> list[Control]:
    first = Control(_("Hide"), play.hide, "h", "hide")
    if play.table.open_views:
        first = Control(_("Hands"), partial(play.open, menu.open_hands), "h", "hands")
    hint = [] if play.turn.planning else [Control(_("Hint"), play.hint, "i", "hint")]
    return [first, *play.turn.tools(), *hint]


def read_aloud(play: PlayScreen) -> Control:
    reminded = play.view.seat in play.reminded or not play.table.shared
    action = play.listen if reminded else partial(play.open, menu.headphones)
    return Control(_("Read my hand aloud"), action, "a")
