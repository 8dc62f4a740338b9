"""Which moment decided a game."""

from random import Random

import pytest

import trimato
from support.matches import play_randomly
from trimato.bots.coach import Decision, Verdict
from trimato.bots.course import Finding, PlayedTurn, Swing, deciding, turns_of
from trimato.game import GAMES

TURNS = [PlayedTurn(place, place, place + 1, place % 2, 1, place // 2 + 1) for place in range(6)]
# The first seat leads, trails before the third turn, leaps ahead in the fifth, and wins.
CHANCES = [(chance, 1 - chance) for chance in (0.5, 0.95, 0.4, 0.55, 0.6, 0.9, 1.0)]


def finding(place, loss=0.0, gain=0.0):
    verdict = Verdict(("a",), ("b",), 0.1, 0.1 + loss, 0.03, gain=gain)
    return Finding(TURNS[place], Decision(place, place % 2, ("a",)), verdict)


@pytest.mark.parametrize("game", GAMES)
def test_turns_cover_the_game_and_are_counted_by_seat_and_round(game):
    match = play_randomly(trimato.new(game, seed=1, rounds=3), Random(1))
    turns = turns_of(match)
    assert [turn.start for turn in turns] + [len(match.moves)] == [0] + [turn.end for turn in turns]
    assert all(match.after(turn.start).to_move == turn.seat for turn in turns)
    numbers = [turn.number for turn in turns if (turn.seat, turn.round) == (1, 2)]
    assert len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))


@pytest.mark.parametrize("cause", [finding(3, loss=0.2), finding(4, gain=0.2)])
def test_the_losers_mistake_or_the_winners_find_decides(cause):
    assert deciding(TURNS, CHANCES, [finding(5, loss=0.16), cause]) == cause


@pytest.mark.parametrize(
    "beside_the_point",
    [finding(1, loss=0.8), finding(4, loss=0.8), finding(3, gain=0.8), finding(3, loss=0.05)],
    ids=["undone again", "the winner's mistake", "the loser's find", "too small"],
)
def test_otherwise_the_winners_largest_lasting_gain_does(beside_the_point):
    assert deciding(TURNS, CHANCES, [beside_the_point]) == Swing(TURNS[4], 0, 0.6, 0.9)
