"""What replays, puzzles and reviews need from a game: its `replays` module."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from trimato.errors import IllegalMove
from trimato.game import Event, RoundEnded, View
from trimato.lesson import Goal
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _
from trimato_ui.games.table import E_contra
from trimato_ui.games.turn import PlayMoves, Turn, V
from trimato_ui.scenes.shapes import Art, Layout, Scene


class Replays(Protocol[V, E_contra]):
    @property
    def LEAST_SHOWN(self) -> float:
        """How much of each tile or card must stay in sight in a crowded hand."""

    def puzzle_turn(self, view: V, seating: Seating, play: PlayMoves | None) -> Turn[V]:
        """A turn that leaves the finding to the reader."""

    def piece_art(self, piece: str) -> Art:
        """The picture of a tile or a card."""

    def piece_name(self, piece: str) -> str: ...

    def highlighted(self, scene: Scene, marks: Sequence[str]) -> Scene: ...

    def recalled(self, view: V) -> V:
        """A seat's view, with all that the seat could remember on show."""

    def undrawn(self, view: V, seating: Seating) -> Mapping[str, Sequence[str]]:
        """The pieces still to be drawn in an open view, under headings."""

    def before_reveal(
        self, end: E_contra, events: Sequence[Event], shown: Sequence[Seat], seating: Seating
    ) -> tuple[Layout, Mapping[Seat, Sequence[str]]]:
        """The table and the hands after a round's last move, with only the `shown` seats' secrets."""

    def misfit(self, view: V, move: str, refusal: IllegalMove) -> Layout | None:
        """The table with a refused move tried on it, if there is something to see."""

    def sums(self, events: Sequence[Event], seating: Seating) -> list[str]:
        """The arithmetic of the latest of these public events, written out line by line."""

    def hand_sum(self, hand: Sequence[str]) -> str:
        """What a hand adds up to, or "" in a game where that means nothing."""

    def shown_steps(self, event: E_contra) -> Sequence[int]:
        """The steps of a round's end that are worth showing."""

    def step_keys(self, event: E_contra) -> Sequence[str]:
        """A name for each step of a round's end, which stays when other steps come or go."""

    def marked_steps(self, event: E_contra, marks: Sequence[str]) -> Sequence[int]:
        """The steps of a round's end that show these highlights, the best first."""

    def summary_step(self, event: E_contra) -> int:
        """The step that stands for the whole of a round's end in one picture."""

    def task(self, goal: Goal) -> str:
        """A goal as a task, or "" for one that every game words alike."""

    def account(self, events: Sequence[Event], seat: int, goal: Goal, seating: Seating) -> list[str]:
        """Sentences on how the reader's attempt went, from its public events."""

    def decisive(self, events: Sequence[Event], seat: int, goal: Goal) -> Sequence[str]:
        """The highlights for where the reader's attempt was decided."""

    def told(self, view: V, moves: Sequence[str]) -> list[str]:
        """A decision in a few short lines."""

    def laid_out(self, view: V, moves: Sequence[str], seating: Seating) -> Layout:
        """A decision as it would lie on the table."""


GameReplays = Replays[View, RoundEnded]


def task_for(replays: GameReplays, goal: Goal) -> str:
    """The goal as a sentence that tells the reader what to do."""
    return replays.task(goal) or (_("Win the game.") if goal.kind == "win" else _("Find the best move."))
