"""The games that come with Trimato, in the order in which they are offered. No other shared code names one.

See docs/developing.md.
"""

from typing import NamedTuple


class Parts(NamedTuple):
    """All that a game can do, as the names of modules. Start-up pays only for those that are used."""

    # With a `GAME`, as trimato.game describes.
    rules: str
    # With a `STRATEGY`, as trimato.bots.strategy describes.
    bots: str
    # With a `UI`, as trimato_ui.games describes. The engine never imports it.
    interface: str
    # A `Reader` of daily puzzles, as trimato.daily.entry describes.
    puzzles: str | None = None
    # With a `history`, as trimato.guessing describes.
    guessing: str | None = None


GAMES = {
    "triominos": Parts(
        rules="trimato.triominos",
        bots="trimato.bots.triominos",
        interface="trimato_ui.games.triominos",
        puzzles="trimato.daily.triominos",
        guessing="trimato.guessing.triominos",
    ),
    "tomatomat": Parts(
        rules="trimato.tomatomat",
        bots="trimato.bots.tomatomat",
        interface="trimato_ui.games.tomatomat",
        puzzles="trimato.daily.tomatomat",
        guessing="trimato.guessing.tomatomat",
    ),
}
