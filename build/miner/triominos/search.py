"""Exact search of a Tri-Ominos position with open hands and no pile. The reader has seat 0 and is to move."""

from collections.abc import Iterator
from typing import NamedTuple

from trimato.bots.triominos.round import Lay, Round

# None passes.
Move = Lay | None


def moves_of(world: Round) -> list[Move]:
    return [*world.lays()] or [None]


def after(world: Round, move: Move) -> Round:
    played = world.copy()
    played.place(*move) if move else played.pass_turn()
    return played


class Search(NamedTuple):
    """Whether the reader can be sure of `points`. Any goal is that, under rules that pay enough for it."""

    points: int

    def answers(self, world: Round, turns: int) -> Iterator[Move]:
        """The reader's moves that reach the goal within so many turns, against every reply."""
        return (move for move in moves_of(world) if self.holds(after(world, move), turns - 1))

    def holds(self, world: Round, turns: int) -> bool:
        """`turns` are those that the reader still has."""
        if world.scores[0] >= self.points:
            return True
        if world.ended or not turns:
            return False
        if world.seat == 0:
            return any(self.holds(after(world, move), turns - 1) for move in moves_of(world))
        return all(self.holds(after(world, reply), turns) for reply in moves_of(world))

    def tempts(self, world: Round, move: Move, turns: int) -> bool:
        """Whether a move would reach the goal if the opponent did nothing about it."""
        played = after(world, move)
        played.seat = 0
        if played.scores[0] >= self.points:
            return True
        return (
            turns > 1 and not played.ended and any(self.tempts(played, m, turns - 1) for m in played.lays())
        )

    def main_line(self, world: Round, turns: int) -> list[Move]:
        """An answer. Each reply is the one that leaves the fewest ways on, and of those scores the most."""
        move = next(self.answers(world, turns))
        played = after(world, move)
        if played.scores[0] >= self.points:
            return [move]

        def mildness(reply: Move) -> tuple[int, int]:
            replied = after(played, reply)
            return len([*self.answers(replied, turns - 1)]), -replied.scores[1]

        reply = min(moves_of(played), key=mildness)
        return [move, reply, *self.main_line(after(played, reply), turns - 1)]
