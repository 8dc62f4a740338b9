"""What a line of a bank says and how a try at it can fail, whatever the game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from trimato.lesson import Goal

# The reader is the first of them, and is to move.
PLAYERS = ("Ada", "Bo")


class Theme(NamedTuple):
    """Both texts are marked. The `idea` is the first hint."""

    name: str
    idea: str


class Entry(NamedTuple):
    preset: str
    # A set-up position, as a record has it.
    deal: Mapping[str, object]
    # The answer, with the toughest replies.
    moves: Sequence[str]
    goal: Goal
    # A marked sentence, which may name the `goal`'s value, the reader's `turns` and the opponent's `name`.
    task: str
    turns: int = 1
    open_hands: bool = True


class Slip(NamedTuple):
    """The reader's move that gave the goal away."""

    move: str
    # The moves that would have made sure of it.
    instead: Sequence[str]
    # The reply that spoilt it, if a kinder one would have left a sure way.
    spoiler: str = ""


class Reader(Protocol):
    """The module that a game names as its `puzzles`."""

    @property
    def BANK(self) -> str:
        """The name of the file beside it."""

    @property
    def THEMES(self) -> Mapping[str, Theme]:
        """By the word that a line begins with."""

    def read(self, line: str) -> Entry: ...
