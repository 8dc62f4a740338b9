"""The gallery: a ready example for each rule of each game."""

from gettext import NullTranslations

from sitebuilder.lessons import diagrams, tomatomat, triominos
from sitebuilder.lessons.page import card
from trimato import Match
from trimato_ui.games import ui_for


def examples() -> dict[str, Match]:
    """By the name of each one's page. Blogs link to these names, so they stay."""
    games = {
        "triominos": diagrams.triominos() | triominos.lessons(),
        "tomatomat": diagrams.tomatomat() | tomatomat.lessons(),
    }
    return {
        f"examples/{game}-{name}": match for game, found in games.items() for name, match in found.items()
    }


def context(_translations: NullTranslations) -> dict[str, object]:
    games: dict[str, dict[str, object]] = {}
    for name, match in examples().items():
        games.setdefault(ui_for(match.game).title, {})[name] = card(match)
    return {"games": games}
