"""The table says why, and lets a player change their mind."""

from random import Random

import pytest

import trimato
from support.host import FakeHost, plain
from support.matches import play_randomly
from support.records import load, tomatomat, triominos, triominos_record
from trimato_ui.games.triominos import words
from trimato_ui.holder.bot_seats import PACE
from trimato_ui.widgets.log import PAGE


def on_turn(match):
    return FakeHost().start(match).click("I am")


def moves(host):
    return host.table.match.moves


def said(host, part="prompt"):
    return plain(host.having(part)[0].text)


def laid(host):
    """By the cards' places in the hand, the numerals of the slots where they lie."""
    marks = [piece for piece in host.scenes()[1].pieces if piece.id.startswith("at:")]
    return {int(piece.id[3:]): piece.art.shapes[1].text for piece in marks}


def test_with_help_a_wrong_place_still_says_why():
    host = on_turn(triominos("124 122|005", "001", "123@0,0"))
    assert "mirror image" in said(host.drag(("tile", "124"), ("place", (1, 0))))
    assert "do not match" in said(host.drag(("tile", "122"), ("place", (0, 1))))
    assert any(piece.id.startswith("clash") for piece in host.scenes()[0].pieces)
    assert [hit.intent.what for hit in host.hits("place")] == [(1, 0)] and moves(host) == []


def test_a_finger_on_a_wrong_place_is_not_drawn_to_the_right_one_beside_it():
    scene = on_turn(triominos("122|005", "001", "123@0,0")).tap("tile", "122").scenes()[0]
    assert all(scene.hit_at(area.box.centre, 200) == area for area in (*scene.hits, *scene.spots))


def test_reordering_a_tile_that_fits_nowhere_is_no_fault():
    host = on_turn(triominos("001 455|155", "", "555@0,0"))
    assert not host.drag(("tile", "001"), ("tile", "455")).having("answer")
    assert host.press("2").having("answer") and not host.press("[").having("answer")


def against_a_bot(hands="455 001|155 002 004"):
    record = triominos_record(hands, "003 145 245", "555@0,0")
    record["players"][1]["bot"] = "club"
    return FakeHost().start(load(record)).tap("tile", "455").tap("place", (1, 0)).wait(PACE)


def test_against_bots_a_move_can_be_taken_back_until_the_next():
    host = against_a_bot()
    assert len(moves(host)) == 2
    assert moves(host.reloaded().click("Hide").click("I am").click("take back")) == []
    assert not against_a_bot().click("Draw").buttons("take back")


def test_no_move_is_taken_back_across_a_rounds_end():
    assert not against_a_bot("455 001|155").buttons("take back")


def test_a_laid_card_moves_before_all_are_laid():
    host = on_turn(tomatomat("R1 R2 BT GP|G1")).tap("slot", 0).tap("slot", 1).tap("card", 0)
    assert "move it" in said(host)
    assert laid(host.tap("slot", 2)) == {0: "III", 1: "II"}


def test_a_hint_keeps_the_players_own_cards_to_switch_back_to():
    host = on_turn(tomatomat("R1 R2 BT GP|G1")).tap("slot", 3).tap("slot", 3)
    advised = laid(host.click("Hint").answer())
    assert len(advised) == 4
    host = host.click("Hint").answer().reloaded().click("I am")
    advised = laid(host)
    assert laid(host.click("Mine")) == {0: "IV", 1: "IV"}
    assert laid(host.click("Coach")) == advised


def test_a_hint_does_not_take_the_cards_from_under_a_busy_player():
    host = on_turn(tomatomat("R1 R2 BT GP|G1")).click("Hint").tap("slot", 3).answer()
    assert laid(host) == {0: "IV"} and "hint is ready" in said(host)
    assert len(laid(host.click("Coach"))) == 4 and host.having("hint")


@pytest.mark.parametrize(
    ("hands", "why"),
    [
        ("444 012|333", "The highest triple opens."),
        ("000 012|555", "0-0-0 opens before any other tile."),
        ("455 012|344", "Nobody has a triple, so the highest sum opens."),
    ],
)
def test_the_opening_says_why_this_player_and_tile(hands, why):
    host = FakeHost().start(triominos(hands, "145 004"))
    assert "The best triple opens" in said(host, "happened")
    assert why in said(host.click("I am"))
    assert why in said(host.tap("place", (0, 0)), "log")


def test_another_tile_than_the_opener_is_refused_in_plain_words():
    host = on_turn(triominos("444 012|333", "144")).drag(("tile", "012"), ("place", (0, 0)))
    assert "Another tile must open" in said(host) and moves(host) == []


def test_a_free_opening_lets_the_player_pick():
    host = on_turn(triominos("444 012|555", "112", opening="free"))
    assert "pick any tile" in said(host) and not host.hits("place")
    assert moves(host.tap("tile", "012").tap("place", (0, 0))) == ["012@0,0"]


def closing(hands, **rules):
    match = triominos(hands, "", "555@0,0", "545@1,0", **rules)
    return FakeHost().start(match, rounds_shown=0, step=1)


@pytest.mark.parametrize(
    ("rules", "headline", "line", "logged"),
    [
        ({"preset": "junior"}, "Nobody scores", "brings no points", "nobody scores"),
        ({"blocked": "own"}, "Everyone loses", "P1 −1, P2 −2 and P3 −6", "P3 loses their own hand"),
        ({}, "P1 +6", "P2's hand 2 − 1 = 1 · P3's hand 6 − 1 = 5 · together +6", "P1 had the lowest hand"),
        ({"blocked": "totals"}, "P1 +7", "P2's hand +2 · P3's hand +6 · own hand −1 = +7", "lowest hand"),
    ],
)
def test_a_blocked_round_says_who_scores_what(rules, headline, line, logged):
    host = closing("455 001|002|123", **rules)
    assert headline in said(host) and line in said(host, "happened") and logged in said(host, "log")


def test_going_out_names_each_hand_and_the_sum():
    assert said(closing("455|002|123"), "happened") == "going out +25 · P2's hand +2 · P3's hand +6 = +33"


@pytest.mark.parametrize(
    ("rules", "told"), [({"rounds": 3}, "round 1 of 3"), ({"rounds": 3, "target": 90}, "round 1 of 3, to 90")]
)
def test_the_bar_counts_a_set_number_of_rounds(rules, told):
    assert said(FakeHost().start(trimato.new("triominos", **rules)), "subtitle") == told


def test_the_draws_follow_the_house_rule():
    host = on_turn(triominos("001|155", "002 003", "555@0,0", max_draws=1)).click("Draw")
    assert "you must pass" in said(host) and host.buttons("Pass")


@pytest.mark.parametrize(
    ("cards", "told"), [("YT YT", "Thieves find no yellow"), ("YT YT Y1", "Thieves take all yellow")]
)
def test_two_thieves_of_one_colour_are_plural(cards, told):
    match = tomatomat(f"{cards}|", " ".join(f"{card}@1" for card in cards.split()))
    assert told in said(FakeHost().start(match, rounds_shown=0, step=2))


def test_a_long_game_words_only_what_it_shows_and_pages_through_the_rest(monkeypatch):
    match = trimato.new("triominos", 6, seed=1, rounds=12)
    while match.view(None).round < 12:
        play_randomly(match, Random(1), 20)
    host = FakeHost().start(match)
    whole = words.log(match.view(None).events, match.rules, host.screen.seating)
    worded, log = [], words.log
    monkeypatch.setattr(words, "log", lambda events, *rest: worded.append(events) or log(events, *rest))
    host.click("Menu").click("Log")
    assert len({events[0].round for events in worded}) <= 2

    def page():
        return [line.attrs["key"] for line in host.having("log")[-1].children]

    read = page()
    assert len(read) == PAGE
    while "on-click" in host.buttons("Earlier")[0].attrs:
        host.click("Earlier")
        read += page()
    assert read == whole[::-1]
