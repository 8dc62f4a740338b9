"""Where the players are travels with a game's export and its link."""

import json
from random import Random

import pytest

import trimato
from support.host import FakeHost
from support.lessons import route_to
from support.matches import play_randomly
from support.records import triominos


def exported(host):
    friend = FakeHost()
    friend.imported = host.click("Menu").click("Export").downloads[-1][1].encode()
    host.click("Close")
    friend.go("import")
    return friend.wait()


def shared(host):
    host.click("Menu").click("Share")
    if host.buttons("Share anyway"):
        host.click("Share anyway")
    host.click("Copy").click("Close")
    return FakeHost(host.copied[-1].partition("#")[2]).wait()


def played_on(host):
    friend = shared(host).click("Play on from here")
    return friend.click("Show them") if friend.buttons("Show them") else friend


each_way = pytest.mark.parametrize("travelled", [exported, played_on])


def at_showdown(rounds):
    """At the second machine's verdict."""
    match = play_randomly(trimato.new("tomatomat", seed=1), Random(1), 24 * rounds)
    host = FakeHost().start(match, rounds_shown=rounds - 1)
    return host.click("Start the showdown").wait(60).click("On to II").wait(60)


@each_way
@pytest.mark.parametrize("rounds", [1, 4])
def test_a_showdown_goes_on_at_the_same_step_with_the_same_scores(travelled, rounds):
    host = at_showdown(rounds)
    table, friend = host.table, travelled(host)
    assert friend.having("prompt")[0].text == host.having("prompt")[0].text
    assert (friend.table.step, friend.table.scores) == (table.step, table.scores)
    assert friend.table.match.dumps() == table.match.dumps()


@pytest.mark.parametrize("rounds", [1, 4])
def test_a_link_shows_the_step_of_the_showdown_that_was_shared(rounds):
    host = at_showdown(rounds)
    friend = shared(host)
    assert friend.screen.sight.reveal.headline == host.screen.reveal.headline
    assert friend.screen.sight.scores == host.table.scores
    friend.click("Step back").click("Share")
    if friend.buttons("Share anyway"):
        friend.click("Share anyway")
    friend.enter("Open at this position", True).click("Copy")
    assert FakeHost(friend.copied[-1].partition("#")[2]).screen.stop == friend.screen.stop


def test_a_link_from_after_a_showdown_does_not_go_back_into_it():
    match = play_randomly(trimato.new("tomatomat", seed=1), Random(1), 24)
    assert shared(FakeHost().start(match)).screen.sight.reveal is None


@each_way
def test_arranged_cards_stay_arranged_and_covered(travelled):
    host = FakeHost().start(trimato.new("tomatomat", seed=1)).click("I am").tap("slot", 2).tap("slot", 0)
    friend = travelled(host)
    assert not friend.hits("card")
    assert friend.click("I am").scenes() == host.scenes()


@each_way
def test_open_hands_stay_open(travelled):
    host = FakeHost().start(triominos("344 001|244 005", "011", "444@0,0"), open_hands=True)
    assert [hit.intent.what for hit in travelled(host).hits("tile")] == ["001", "344"]


@pytest.mark.parametrize("state", [7, [], {"step": "x", "rounds_shown": -1, "notes": [3, 4]}])
def test_a_state_that_makes_no_sense_is_ignored(state):
    match = trimato.load(json.dumps(json.loads(trimato.new("tomatomat").dumps()) | {"table_state": state}))
    assert "Pass the device" in FakeHost(route_to(match)).click("Play on from here").text


@pytest.mark.parametrize("ending", ["?utm_source=news", "&fbclid=abc", "%E2%80%9D", ")."])
def test_every_address_survives_a_messenger(ending):
    match = play_randomly(trimato.new("tomatomat", seed=1), Random(1))
    route = route_to(match)
    assert "Who is playing?" in FakeHost(f"new/tomatomat{ending}").text
    assert "Make a puzzle" in FakeHost(f"edit{ending}").text
    assert FakeHost(route.replace("=", "%3D") + ending).buttons("Step forward")
    editor = FakeHost(f"edit/{route}&at=4{ending}")
    assert editor.draft["lesson"] == {"start": 4}
