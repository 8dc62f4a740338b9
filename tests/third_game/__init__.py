"""Climb, the smallest game that uses every seam. docs/adding-a-game.md follows it.

Each player holds a few numbered cards and lays one a turn. A card that beats the last one scores its number.
"""

from contextlib import contextmanager
from pathlib import Path

import trimato.bots
import trimato_ui.games
from trimato.installed import GAMES

# As if the three folders here were copied into the three packages.
for package, folder in ((trimato, "engine"), (trimato.bots, "bots"), (trimato_ui.games, "interface")):
    package.__path__.append(str(Path(__file__).with_name(folder)))


@contextmanager
def installed():
    GAMES.append("climb")
    try:
        yield
    finally:
        GAMES.remove("climb")
