"""Handling tiles and cards."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trimato
from support.host import FakeHost
from support.matches import seeded
from support.records import tomatomat, triominos


def on_turn(match):
    return FakeHost().start(match).click("I am")


def moves(host):
    return host.table.match.moves


def rack(host):
    return [hit.intent.what for hit in host.hits("tile")]


def pieces(host, kind):
    return [piece for scene in host.scenes() for piece in scene.pieces if piece.id.startswith(kind)]


def unhelped(match):
    return on_turn(match).click("Menu").enter("P1", False).click("Close")


def test_a_picked_tile_shows_its_places_and_scores_and_turns_itself():
    host = on_turn(triominos("115 222|333 011", "000", "514@0,1 111@1,0")).tap("tile", "115")
    assert any("for +57: tile\xa0+7 · two\xa0sides\xa0+50" in hit.secret_label for hit in host.hits("place"))
    assert moves(host.tap("place", (0, 0))) == ["115@0,0"]
    assert "P1 placed 1-1-5.\ntile +7 · two sides +50\n+57" in host.text


def test_each_draw_shows_its_cost():
    host = on_turn(triominos("001|155", "002 003 004", "555@0,0"))
    host.click("Draw −5").click("Draw −5").click("Draw −15").click("Pass")
    assert "P1 drew 3 tiles and passed.\ndraw −5 · draw −5 · draw −15\n−25" in host.text


def test_without_help_nothing_tells_which_tile_fits():
    host = unhelped(triominos("124 344|005", "001", "123@0,0"))
    blind = unhelped(triominos("122 344|005", "001", "123@0,0"))
    assert host.text == blind.text and host.buttons("Draw")
    assert not pieces(blind, "fits") and not pieces(blind.tap("tile", "122"), "ghost")
    assert "must be placed" in blind.click("Draw").text and moves(blind) == []
    assert moves(blind.tap("place", (1, 0))) == ["122@1,0"]


def test_a_wrong_attempt_shows_the_corner_or_the_mirror():
    host = unhelped(triominos("124 145|005", "001", "123@0,0"))
    assert "mirror image" in host.tap("tile", "124").tap("place", (1, 0)).text
    assert "do not match" in host.tap("tile", "145").tap("place", (1, 0)).text
    assert [piece.id for piece in pieces(host, "clash")] == ["clash:(1, 1)"]
    assert moves(host) == []


def test_help_is_chosen_for_each_seat():
    host = unhelped(triominos("455 001|155 002", "", "555@0,0")).tap("tile", "455").tap("place", (1, 0))
    assert pieces(host.reloaded().click("I am P2"), "fits")


def test_a_tile_turns_by_hand():
    host = on_turn(triominos("124|005", "001", "123@0,0")).tap("tile", "124")
    assert "4-1-2" in host.click("Turn").hits("tile")[0].secret_label
    assert "2-4-1" in host.tap("tile", "124").hits("tile")[0].secret_label


def test_the_rack_keeps_its_order_and_a_drawn_tile_joins_at_the_end():
    host = on_turn(triominos("012 123 234|155", "001 002", "555@0,0")).drag(("tile", "234"), ("tile", "012"))
    assert rack(host.click("Draw").reloaded().click("I am")) == ["234", "012", "123", "001"]
    assert rack(host.click("Sort")) == ["001", "012", "123", "234"]


@seeded(20)
@given(st.lists(st.sampled_from("123456789[]ts"), max_size=12))
def test_reordering_the_rack_neither_doubles_nor_loses_a_tile(keys):
    match = trimato.new("triominos", 2, seed=5)
    assert tuple(sorted(rack(on_turn(match).press(*keys)))) == match.view(match.to_move).hand


def test_no_old_hand_survives_into_a_rematch():
    host = (
        on_turn(triominos("455|155 002", "", "555@0,0")).click("Sort").tap("tile", "455").tap("place", (1, 0))
    )
    host.click("Show the hands").click("See the result").click("Rematch").click("I am")
    match = host.table.match
    assert [player.name for player in match.players] == ["P1", "P2"] and match.scores == [0, 0]
    assert tuple(rack(host)) == match.view(match.to_move).hand and len(rack(host)) == 9


def test_the_cover_tells_what_happened_since_the_last_turn():
    match = triominos("455 001|155 002|355 003", "145", "555@0,0", "545@1,0 155@-1,0 553@0,1")
    host = FakeHost().start(match)
    assert [line.text[:2] for line in host.having("happened")[0].children] == ["P2", "P3"]
    assert len(pieces(host, "by:")) == 2


@pytest.mark.parametrize(
    ("target", "told"), [(100, None), (16, "P1 is 2 short of 16"), (14, "P1 has reached 14")]
)
def test_a_target_in_reach_is_announced(target, told):
    host = FakeHost().start(triominos("455 001|155", "", "555@0,0", "545@1,0", target=target))
    status = next(node.text for node in host.nodes if node.attrs.get("role") == "status")
    assert told in status if told else str(target) not in status


def test_cards_are_arranged_freely_and_played_only_when_confirmed():
    host = on_turn(tomatomat("R1 R2 BT GP|G1")).tap("slot", 0).tap("slot", 0).tap("slot", 1)
    assert "disabled" in host.buttons("Turn face down")[0].attrs
    host.tap("slot", 3).tap("card", 0).tap("slot", 2).drag(("laid", 2), ("slot", 3))
    assert moves(host) == []
    assert sorted(moves(host.click("Turn face down"))) == ["BT@4", "GP@4", "R1@3", "R2@1"]


def test_with_one_card_a_turn_another_card_takes_its_place():
    host = on_turn(tomatomat("R1 R2 BT GP|G1", cards_per_turn=1)).tap("slot", 0).tap("card", 2).tap("slot", 1)
    assert moves(host.click("Turn face down")) == ["BT@2"]


def test_the_decks_aid_lists_only_what_was_shown():
    match = trimato.new("tomatomat", 2, seed=1)
    for _ in range(24):
        match.play(match.legal_moves()[0])
    host = FakeHost().start(match).click("Menu").click("What the decks have shown")
    assert "Deck A: Player 2" in host.text and "Deck D: Player 1\nNot shown yet." in host.text
    assert len(host.having("art")) == 24


def test_sounds_are_optional_and_the_same_for_any_drawn_tile():
    def heard(pile, sound):
        host = on_turn(triominos("001|155", pile, "555@0,0")).click("Menu").enter("Play sounds", sound)
        return host.click("Close").click("Draw").sounds

    assert heard("455", False) == []
    assert heard("455", True) == heard("002", True) == ["draw"]


def test_shortcuts_can_be_switched_off():
    host = (
        on_turn(triominos("001|155", "002 003", "555@0,0"))
        .press("?")
        .enter("single-key", False)
        .click("Close")
    )
    assert moves(host.press("d")) == []


@pytest.mark.parametrize(("preset", "shown"), [("classic", True), ("junior", False)])
def test_hands_are_added_up_only_where_they_score(preset, shown):
    host = on_turn(triominos("455|011 144", "", "555@0,0", preset=preset)).tap("tile", "455")
    host.tap(*host.hits("place")[0].intent).click("Show the hands")
    assert ("worth:1" in [piece.id for piece in host.scenes()[0].pieces]) is shown
