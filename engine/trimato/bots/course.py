"""The course of a finished game: its turns, and the one that decided it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from trimato.bots.coach import Decision, Verdict
from trimato.match import Match

# Every seat's winning chance.
Chances = tuple[float, ...]
# Luck moves the chances further than a decision does, but only a decision can be learned from.
LEAST_SHARE_OF_SWING = 0.5


class PlayedTurn(NamedTuple):
    # Its place among all turns, and the counts of moves before and after it.
    place: int
    start: int
    end: int
    seat: int
    round: int
    # As players count: by their own turns in the round.
    number: int


class Finding(NamedTuple):
    turn: PlayedTurn
    decision: Decision
    verdict: Verdict

    @property
    def weight(self) -> float:
        return self.verdict.weight


class Swing(NamedTuple):
    """A turn in which a winner's chance rose."""

    turn: PlayedTurn
    seat: int
    before: float
    after: float


def turns_of(match: Match) -> list[PlayedTurn]:
    moments, start = match.moments, 0
    turns: list[PlayedTurn] = []
    counts: dict[tuple[int, int], int] = {}
    for end, moment in enumerate(moments):
        if end and (moment.state.over or any(event.ends_turn for event in moment.events)):
            seat, round = key = moments[start].state.to_move or 0, moments[start].state.round
            counts[key] = counts.get(key, 0) + 1
            turns.append(PlayedTurn(len(turns), start, end, seat, round, counts[key]))
            start = end
    return turns


def deciding(
    turns: Sequence[PlayedTurn], chances: Sequence[Chances], findings: Iterable[Finding]
) -> Finding | Swing | None:
    """`chances` are those before each turn, and then the result.

    What came before the winner last trailed was undone again, so it decided nothing.
    """
    if not turns:
        return None
    winners = [seat for seat, share in enumerate(chances[-1]) if share]
    course = [chance[winners[0]] for chance in chances]
    behind = max((turn.place for turn in turns if course[turn.place] <= 1 / len(chances[0])), default=0)
    swings = [Swing(turn, winners[0], *step) for turn, step in zip(turns, pairwise(course), strict=True)]
    swing = max(swings[behind:], key=lambda each: each.after - each.before)
    rise = swing.after - swing.before
    if behind + 1 == len(turns) or turns[behind + 1].round > turns[behind].round:
        # A round's end shows what the whole round's decisions were worth.
        behind = next(turn.place for turn in turns if turn.round == turns[behind].round)
    causes = [
        each
        for each in findings
        if each.turn.place >= behind
        and each.verdict.is_mistake != (each.turn.seat in winners)
        and each.weight >= LEAST_SHARE_OF_SWING * rise
    ]
    return max(causes, key=lambda each: each.weight) if causes else swing if rise > 0 else None
