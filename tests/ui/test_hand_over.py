"""Whose eyes are on the screen, and what they may see."""

import json
from unittest import mock

import pytest
from hypothesis import given

import trimato
from support.host import FakeHost
from support.matches import disguised, matches, randoms, seeded
from support.records import tomatomat, triominos
from trimato_ui.holder.local import STEP
from trimato_ui.library import slot
from trimato_ui.play import menu


def at_table(match=None, **options):
    """Every game is saved under one name, so that two tables' links are alike."""
    with mock.patch.object(slot, "fresh_name", lambda: "it"):
        return FakeHost().start(match or triominos("344 001|244 005", "011 012", "444@0,0"), **options)


def saved(host):
    return json.loads(host.storage.get(host.route.replace("/", ":")))


def all_views_of(host):
    """The screen, and the screen with each dialog."""
    seen = [host.everything()]
    for dialog in (menu.main, menu.log, menu.aid, menu.scores):
        host.screen.open(dialog)
        seen.append(host.everything())
    return seen


@seeded(30)
@given(matches(), randoms)
def test_a_cover_is_the_same_whatever_anyone_holds(match, random):
    assert all_views_of(at_table(match)) == all_views_of(at_table(disguised(match, None, random)))


@seeded(30)
@given(matches().filter(lambda match: not match.over), randoms)
def test_a_turn_is_the_same_whatever_the_others_hold(match, random):
    tables = [at_table(each).click("I am") for each in (match, disguised(match, match.to_move, random))]
    for host in tables:
        host.screen.listen()
        host.press("1")
    assert all_views_of(tables[0]) == all_views_of(tables[1])


def test_a_turn_differs_with_the_players_own_hand():
    one, other = (triominos(f"{hand}|244", "011", "444@0,0") for hand in ("344 001", "344 002"))
    assert at_table(one).everything() == at_table(other).everything()
    assert at_table(one).click("I am").everything() != at_table(other).click("I am").everything()


@pytest.mark.parametrize("peek", [False, True])
def test_own_laid_cards_show_only_with_peek(peek):
    def after_laying(cards):
        match = tomatomat(f"{cards} B1|G1", peek=peek)
        for move in [f"{card}@1" for card in cards.split()]:
            match.play(move)
        match.play("G1@2")
        host = at_table(match).click("I am")
        host.screen.listen()
        return all_views_of(host)

    assert (after_laying("R1 R1 R2 RT") != after_laying("Y1 Y2 Y2 YP")) is peek


def test_the_buttons_that_end_a_turn_and_open_the_next_are_deliberate():
    host = at_table(triominos("001|155", "002", "555@0,0"))
    first = host.buttons("I am P1")[0].attrs
    draw = host.click("I am P1").buttons("Draw")[0].attrs
    passing = host.click("Draw").buttons("Pass")[0].attrs
    second = host.click("Pass").buttons("I am P2")[0].attrs
    assert "data-secret" in first and "data-secret" in second
    assert first["data-deliberate"] != second["data-deliberate"]
    assert draw["data-deliberate"] != passing["data-deliberate"]


@pytest.mark.parametrize("way", ["hide", "reload", "other tab", "back"])
def test_an_interruption_covers_and_keeps_the_arrangement(way):
    host = at_table(trimato.new("tomatomat", 2, seed=1)).click("I am").tap("slot", 2).tap("slot", 0)
    arranged = host.scenes()
    if way == "hide":
        host.click("Hide")
    elif way == "reload":
        host = host.reloaded()
    elif way == "other tab":
        host.screen.hidden()
        host.screen.shown()
    else:
        route = host.route
        host.go("")
        host.wait().go(route)
    assert "Pass the device to Player 1" in host.wait().text
    assert len(host.pictures) == 1 and not host.scenes()[0].hits
    assert host.click("I am").scenes() == arranged


def test_hiding_closes_a_dialog_that_tells_the_hand():
    host = at_table().click("I am").click("Menu").click("Tiles not yet seen")
    assert host.having("pieces")
    host.screen.hidden()
    assert not host.having("dialog")


def test_take_back_leads_to_the_movers_cover_and_only_once():
    host = at_table().click("I am P1").tap("tile", "344").tap("place", (1, 0))
    host = host.reloaded().click("P1: take back")
    assert "Pass the device to P1" in host.text and not host.hits("tile")
    assert json.loads(saved(host)["record"])["moves"] == []
    assert not host.buttons("take back")


def test_take_back_ends_when_the_next_player_has_looked():
    host = at_table().click("I am P1").tap("tile", "344").tap("place", (1, 0)).click("I am P2").click("Hide")
    assert not host.buttons("take back")
    assert not host.reloaded().buttons("take back")


def test_no_take_back_after_a_draw_a_last_tile_or_confirmed_cards():
    drawn = at_table(triominos("001|155", "002 003", "555@0,0")).click("I am").click("Draw")
    out = at_table(triominos("455|155", "", "555@0,0")).click("I am").tap("tile", "455").tap("place", (1, 0))
    laid = at_table(tomatomat("R1|G1")).click("I am").tap("slot", 0).click("Turn face down")
    assert [len(host.table.match.moves) for host in (drawn, out, laid)] == [1, 1, 1]
    assert not any(host.buttons("take back") for host in (drawn, out, laid))


def test_a_draw_is_saved_before_it_shows_and_the_log_never_names_it():
    host = at_table(triominos("001|155", "234 003", "555@0,0")).click("I am")
    host.buttons("Draw −5")[0].attrs["on-click"]()
    host = host.reloaded()
    assert "P1 drew 1 tile." in host.text and "2-3-4" not in str(host.everything())
    assert [hit.intent.what for hit in host.click("I am").hits("tile")] == ["001", "234"]


def test_open_hands_need_no_cover_and_show_every_hand():
    host = at_table(open_hands=True).tap("tile", "344").tap("place", (1, 0))
    assert [hit.intent.what for hit in host.reloaded().hits("tile")] == ["005", "244"]
    shown = {node.attrs["aria-label"] for node in host.click("Hands").having("art")}
    assert shown == {"0-0-1", "0-0-5", "2-4-4"}


def test_a_shared_hand_is_spoken_only_on_request_after_a_reminder():
    host = at_table().click("I am P1")
    assert not any(picture.speaks_secrets for picture in host.pictures)
    assert "headphones" in host.press("a").text and "3-4-4" not in host.text
    assert "3-4-4, fits" in host.click("Read my hand aloud").text
    assert all(picture.speaks_secrets for picture in host.pictures)
    assert "3-4-4" not in host.click("Hide").click("I am P1").text
    assert "3-4-4" in host.press("a").text


def test_a_round_end_holds_back_the_scores_also_on_home():
    host = at_table(triominos("455|155", "", "555@0,0")).click("I am").tap("tile", "455").tap("place", (1, 0))
    assert saved(host)["summary"] | {"players": []} == {
        "game": "triominos",
        "players": [],
        "scores": [14, 0],
        "round": 1,
        "over": False,
        "winners": [],
    }
    assert "50" not in host.text and "+36" not in host.text
    assert "going out +25 · P2's hand +11 = +36" in host.click("Show the hands").text
    assert "P1 wins!" in host.click("See the result").text
    assert saved(host)["summary"]["scores"] == [50, 0] and saved(host)["summary"]["winners"] == [0]


def showdown():
    host = at_table(tomatomat("R2 GT BT|GP B1", "R2@1 GT@1 BT@1"))
    return host.click("I am").tap("slot", 0).tap("slot", 0).click("Turn face down")


def test_a_showdown_steps_through_a_slot_and_resumes_where_it_was():
    host = showdown().click("Start the showdown")
    stages = [
        "are turned over",
        "police stop 1 thief (green)",
        "takes all blue coins",
        "red coins count double",
    ]
    for stage in stages:
        host = host.reloaded()
        assert stage in host.having("prompt")[0].text
        assert host.table.scores == (0, 0) and "wins 1 star" not in host.text
        host.wait(STEP)
    assert "P1 wins 1 star at I." in host.wait(60).having("prompt")[0].text
    assert host.table.scores == (1, 0)
    assert "A tie at II" in host.click("On to II").click("Skip to").text


def test_without_motion_a_slot_has_the_same_steps_on_a_tap():
    host = showdown()
    host.calm = True
    host.click("Start the showdown")
    for stage in "are turned over", "police stop", "takes all blue", "count double":
        assert stage in host.wait(60).having("prompt")[0].text
        host.click("Go on")
    assert "P1 wins 1 star" in host.text


def test_a_showdown_waits_while_the_tab_is_hidden():
    host = showdown().click("Start the showdown")
    host.screen.hidden()
    assert "are turned over" in host.wait(60).text and not host.awake
    host.screen.shown()
    assert "P1 wins" in host.wait(60).text and host.awake
