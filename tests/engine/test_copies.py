"""How two copies of a game stand: the same, one continues the other, or they went different ways."""

from copy import copy
from random import Random

import pytest

import trimato
from support.by_link import after_a_turn, by_link
from support.matches import play_randomly
from trimato.copies import Standing, agreed_moves, standing
from trimato.game import GAMES

SAME, AHEAD, BEHIND, DIVERGED = Standing


def both_ways(one, other):
    return standing(one, other), standing(other, one)


def with_moves(match, moves):
    match = copy(match)
    for move in moves:
        match.play(move)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_ahead_of_each_of_its_earlier_moments(game):
    whole = play_randomly(trimato.new(game, seed=1), Random(1))
    assert both_ways(whole, trimato.load(whole.dumps())) == (SAME, SAME)
    for moves in range(len(whole.moves)):
        assert both_ways(whole, whole.after(moves)) == (AHEAD, BEHIND)
        assert agreed_moves(whole, whole.after(moves)) == moves


def test_a_turns_cards_in_another_order_are_the_same_turn():
    start = by_link("tomatomat")
    one = after_a_turn(start)
    other = with_moves(start, reversed(one.moves))
    assert one.moves != other.moves and agreed_moves(one, other) == 4
    assert both_ways(one, other) == (SAME, SAME)
    assert both_ways(after_a_turn(other), one) == (AHEAD, BEHIND)
    assert both_ways(one, other.after(2)) == (AHEAD, BEHIND)
    assert both_ways(one.after(2), other.after(2)) == (DIVERGED, DIVERGED)


def test_the_same_cards_in_other_turns_are_another_history():
    start = trimato.new("tomatomat", seed=1, cards_per_turn=1)
    first, second = (f"{card}@1" for card in sorted(set(start.view(0).hand))[:2])
    reply = f"{start.view(1).hand[0]}@1"
    one, other = with_moves(start, [first, reply, second]), with_moves(start, [second, reply, first])
    assert both_ways(one, other) == (DIVERGED, DIVERGED) and agreed_moves(one, other) == 0


def test_copies_agree_up_to_the_turn_where_they_part():
    first = after_a_turn(by_link("tomatomat"))
    one, other = after_a_turn(first, 1), after_a_turn(first, 2)
    assert agreed_moves(one, other) == len(first.moves)
    assert both_ways(after_a_turn(one), other) == (DIVERGED, DIVERGED)


@pytest.mark.parametrize("game, options", [("tomatomat", {}), ("triominos", {"preset": "standard"})])
def test_the_same_moves_with_another_next_deal_have_diverged(game, options):
    start = trimato.new(game, seed=1, **options)
    one, other = trimato.Match(start.record, seed=2), trimato.Match(start.record, seed=3)
    while one.view(None).round == 1:
        move = one.legal_moves()[0]
        one.play(move)
        other.play(move)
    assert both_ways(one, other) == (DIVERGED, DIVERGED)
    assert both_ways(one, start) == (AHEAD, BEHIND)


@pytest.mark.parametrize(
    "other",
    [
        by_link("tomatomat"),
        by_link("triominos", 3),
        by_link("triominos", bridge=1),
        by_link("triominos", post_id="f" * 16),
        by_link("triominos", [None, "club"]),
    ],
)
def test_another_game_is_refused(other):
    with pytest.raises(trimato.RecordError, match="other players, rules or hands"):
        standing(by_link("triominos"), other)
