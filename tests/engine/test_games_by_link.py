"""Games by link: every device deals alike, and copies of a game can be compared."""

import json
from random import Random

import pytest

import trimato
from support.by_link import after_a_turn, by_link
from support.matches import play_randomly
from trimato import post
from trimato.game import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_same_moves_give_the_same_deals_on_every_device(game):
    one, other = (play_randomly(by_link(game, 3), Random(1)) for _ in range(2))
    assert one.dumps() == other.dumps()
    assert by_link(game, 3, "f" * 16).record.deals[0] != one.record.deals[0]


def test_later_rounds_are_dealt_alike_from_a_record_that_lists_no_deal():
    whole = play_randomly(by_link("triominos", preset="standard"), Random(1))
    assert len(set(map(repr, whole.record.deals))) == len(whole.record.deals) > 1
    assert trimato.Match(whole.record._replace(deals=())).dumps() == whole.dumps()


def test_each_new_game_has_an_id_of_its_own():
    record = trimato.new("tomatomat", players=2).record._replace(deals=())
    assert len({post.start(record).record.post_id for _ in range(20)} - {None}) == 20


@pytest.mark.parametrize("found", [None, "0123456789abcdef", {}, {"id": 5}, {"id": "abc"}, {"id": "g" * 16}])
def test_a_post_without_a_proper_id_is_an_unknown_key(found):
    document = json.loads(trimato.new("triominos", players=2).dumps()) | {"post": found}
    match = trimato.load(json.dumps(document))
    assert match.record.post_id is None and json.loads(match.dumps())["post"] == found


@pytest.mark.parametrize("game", GAMES)
def test_hands_are_disclosed_only_at_the_end(game):
    match = by_link(game)
    with pytest.raises(trimato.RecordError, match="until it is over"):
        post.disclosed(match)
    ordinary = post.disclosed(play_randomly(match, Random(1)))
    assert ordinary.record.post_id is None and ordinary.scores == match.scores


def test_a_turns_cards_in_another_order_are_the_same_turn():
    one, other = after_a_turn(by_link("tomatomat")), by_link("tomatomat")
    for move in reversed(one.moves):
        other.play(move)
    assert one.moves != other.moves
    assert post.extends(one, other) and post.extends(after_a_turn(other), one)


def test_copies_agree_up_to_the_turn_where_they_part():
    first = after_a_turn(by_link("tomatomat"))
    one, other = after_a_turn(first, 1), after_a_turn(first, 2)
    assert post.agreed_moves(one, other) == len(first.moves)
    assert post.extends(one, first) and not post.extends(first, one) and not post.extends(one, other)


@pytest.mark.parametrize(
    "other", [by_link("tomatomat"), by_link("triominos", 3), by_link("triominos", bridge=1)]
)
def test_another_game_with_the_same_id_is_refused(other):
    with pytest.raises(trimato.RecordError, match="other players, rules or hands"):
        post.agreed_moves(by_link("triominos"), other)
