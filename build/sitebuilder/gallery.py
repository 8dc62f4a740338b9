"""The gallery: a ready example for each rule of each game."""

from gettext import NullTranslations

from sitebuilder.lessons import diagrams, tomatomat, triominos
from sitebuilder.lessons.page import card
from trimato_ui.games import ui_for


def context(_translations: NullTranslations) -> dict[str, object]:
    games = {
        "triominos": diagrams.triominos() | triominos.lessons(),
        "tomatomat": diagrams.tomatomat() | tomatomat.lessons(),
    }
    return {"games": {ui_for(game).title: [*map(card, found.values())] for game, found in games.items()}}
