"""From Home to the first cover."""

import json

import pytest

from support.host import FakeHost, FakeStorage
from trimato.game import GAMES, game_named
from trimato.record import Player
from trimato_ui.base.seating import seat_players
from trimato_ui.games import ui_for


def started(host):
    return host.click("Start the game").screen.table


def rules_of(host):
    return json.loads(started(host).match.dumps())["rules"]


@pytest.mark.parametrize("game", GAMES)
def test_the_defaults_start_a_game_and_every_option_has_a_field(game):
    assert rules_of(FakeHost(f"new/{game}")) == {"preset": "classic"}
    book, ui = game_named(game).rule_book, ui_for(game)
    assert {field.option for field in ui.choices.fields} == set(book.options)
    assert list(ui.choices.presets) == list(book.presets)


def test_names_are_remembered_for_either_game():
    host = FakeHost("new/triominos")
    for seat, name in enumerate(["Ada", "Bo", "Cleo", "Dag", "Eva"], 1):
        if seat > 2:
            host.click("Add a player")
        host.enter(f"Name of player {seat}", name)
    started(host.enter("Who plays seat 2", "Club bot"))
    players = started(FakeHost("new/tomatomat", host.storage)).match.players
    assert [player[:2] for player in players] == [
        ("Ada", None),
        ("Bo", "club"),
        ("Cleo", None),
        ("Dag", None),
    ]


@pytest.mark.parametrize("stored", ["{", "[1]", '{"players": [1, {"name": 2}, {"name": "A", "bot": []}]}'])
def test_damaged_settings_give_the_defaults(stored):
    storage = FakeStorage()
    storage.set("settings", stored)
    assert len(started(FakeHost("new/triominos", storage)).match.players) == 2


def test_with_children():
    host = FakeHost("new/triominos").enter("With children", True).enter("Open hands", True)
    assert rules_of(host) == {"preset": "junior"} and host.hits("tile")
    host = FakeHost("new/tomatomat").enter("With children", True)
    assert rules_of(host) == {"preset": "classic", "rounds": 3, "peek": True}


def test_house_rules_reach_the_record():
    host = FakeHost("new/triominos").enter("Standard", "on").enter("Target score", "")
    host.enter("Cost of each draw", " 9", 2).enter("blocked round", "nothing")
    assert rules_of(host) == {
        "preset": "standard",
        "draw_costs": [5, 5, 9],
        "blocked": "none",
        "target": None,
    }
    host = FakeHost("new/tomatomat").enter("thieves", "3").enter("Cards of each colour", "1", 3)
    assert rules_of(host)["cards"] == {"1": 4, "2": 4, "T": 3, "P": 1}


@pytest.mark.parametrize(
    ("game", "label", "typed", "told"),
    [
        (
            "triominos",
            "Bonus for a bridge",
            "-1",
            "“Bonus for a bridge” must be a whole number from 0 to 1000",
        ),
        ("triominos", "Target score", "lots", 'not "lots"'),
        ("tomatomat", "thieves", "5", "must add up to 12, not 15"),
        ("tomatomat", "Machines", "r1, b2", "need at least 16 machines"),
    ],
)
def test_a_bad_house_rule_is_named_and_kept(game, label, typed, told):
    host = FakeHost(f"new/{game}").enter(label, typed)
    assert told in host.text and "disabled" in host.buttons("Start the game")[0].attrs
    assert any(node.attrs.get("value") == typed for node in host.nodes)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Ada", "ada", "Bo"], ["Ada (1)", "ada (2)", "Bo"]),
        ([" \u200b", "Zoe\u0308"], ["Player 1", "Zoë"]),
        (["<b>&amp;", "🍅"], ["<b>&amp;", "🍅"]),
        (["שרה", "a\u202eb"], ["\u2068שרה\u2069", "a b"]),
    ],
)
def test_names_as_the_table_shows_them(given, shown):
    assert [seat.name for seat in seat_players([Player(name) for name in given])] == shown


@pytest.mark.parametrize("route", ["new/chess", "game/none", "import", "nonsense"])
def test_a_wrong_address_says_so_and_leads_home(route):
    host = FakeHost(route)
    assert "could not be opened" in host.text and host.buttons("Home")
