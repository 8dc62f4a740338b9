"""Climb, the smallest game that uses every seam. docs/developing.md follows it.

Each player holds a few numbered cards and lays one a turn. A card that beats the last one scores its number.
"""

from contextlib import contextmanager

from trimato.installed import GAMES, Parts

CLIMB = Parts("third_game.rules", "third_game.bots", "third_game.interface", "third_game.daily")


@contextmanager
def installed():
    GAMES["climb"] = CLIMB
    try:
        yield
    finally:
        del GAMES["climb"]
