"""What the daily puzzles need from a game that has some: its `puzzles` module."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from trimato.daily.entry import Slip
from trimato.game import Event, View
from trimato.lesson import Goal
from trimato_ui.base.seating import Seating
from trimato_ui.scenes.shapes import Layout

V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class Clue(NamedTuple):
    """One step of a hint: words, with highlights or with moves to suggest."""

    text: str
    marks: Sequence[str] = ()
    moves: Sequence[str] = ()


class Puzzles(Protocol[V_contra]):
    """Every view is the reader's."""

    def clues(self, view: V_contra, answer: Sequence[str], solved: Sequence[Event]) -> list[Clue]:
        """Steps that end with the whole `answer` for this turn. `solved` are the record's public events."""

    def how_it_ended(self, view: V_contra, goal: Goal, seating: Seating) -> list[str]:
        """What an attempt achieved."""

    def idea(self, view: V_contra, theme: str, seating: Seating) -> str:
        """In one sentence, what made this solved attempt work."""

    def why_not(self, view: V_contra, goal: Goal, slip: Slip | None, seating: Seating) -> Clue:
        """What sets a missed attempt apart from the nearest answer, which it does not give away."""

    def last_table(self, view: V_contra, seating: Seating) -> Layout | None:
        """One picture of how an attempt ended, where the table after its last move does not tell."""
