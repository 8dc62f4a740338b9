"""The games that come with Trimato, in the order in which they are offered. No other shared code names one.

Each is a package here, in `trimato.bots` and in `trimato_ui.games`. See docs/adding-a-game.md.
"""

GAMES = ["triominos", "tomatomat"]
