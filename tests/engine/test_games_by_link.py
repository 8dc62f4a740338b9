"""Games by link: every device deals alike, and hands stay hidden."""

import json
from random import Random

import pytest

import trimato
from support.by_link import by_link
from support.fixtures import DEALT_FROM_ID
from support.matches import play_randomly
from trimato import link
from trimato.by_link import disclosed, packed, start
from trimato.game import GAMES, game_named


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
    assert len({start(record).record.post_id for _ in range(20)} - {None}) == 20


@pytest.mark.parametrize("found", [None, "0123456789abcdef", {}, {"id": 5}, {"id": "abc"}, {"id": "g" * 16}])
def test_a_post_without_a_proper_id_is_an_unknown_key(found):
    document = json.loads(trimato.new("triominos", players=2).dumps()) | {"post": found}
    match = trimato.load(json.dumps(document))
    assert match.record.post_id is None and json.loads(match.dumps())["post"] == found


@pytest.mark.parametrize("game", GAMES)
def test_hands_are_disclosed_only_at_the_end(game):
    match = by_link(game)
    with pytest.raises(trimato.RecordError, match="until it is over"):
        disclosed(match)
    ordinary = disclosed(play_randomly(match, Random(1)))
    assert ordinary.record.post_id is None and ordinary.scores == match.scores


@pytest.mark.parametrize("game", DEALT_FROM_ID, ids=range(len(DEALT_FROM_ID)))
def test_an_id_deals_what_it_has_always_dealt(game):
    match = trimato.load(game["link"])
    assert (json.loads(match.dumps())["deals"], match.scores) == (game["deals"], game["scores"])


@pytest.mark.parametrize("game", GAMES)
def test_a_default_games_link_leaves_200_of_900_characters_for_address_and_words(game):
    for seed in range(20):
        match = play_randomly(by_link(game, game_named(game).seats[-1], f"{seed:016x}"), Random(seed))
        assert len(packed(match)) < 700
        assert trimato.load(packed(match)).dumps() == match.dumps()


@pytest.mark.parametrize("first_deal", [{"note": "kept"}, {"machines": ["R1", "B1", "G1", "Y1"]}])
def test_a_link_keeps_a_deal_that_its_id_does_not_give(first_deal):
    document = json.loads(by_link("tomatomat").dumps())
    document["deals"][0] |= first_deal
    match = play_randomly(trimato.load(json.dumps(document)), Random(1))
    assert json.loads(link.unpack(packed(match)))["deals"] == document["deals"]
    assert trimato.load(packed(match)).dumps() == match.dumps()
