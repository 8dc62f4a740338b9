"""From Home to the first cover."""

import json

import pytest

from support.host import FakeHost, FakeStorage
from trimato.game import GAMES, game_named
from trimato.record import Player
from trimato_ui.base.seating import seat_players
from trimato_ui.games import ui_for
from trimato_ui.play.game_form import GameForm
from trimato_ui.play.setup import EARLY_FORMAT


def started(host):
    return host.click("Start the game").table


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


def names(host):
    return [node.attrs["value"] for node in host.nodes if "placeholder" in node.attrs]


def chosen(host):
    labels = [node for node in host.nodes if node.tag == "label"]
    return [label.text for label in labels if any("checked" in node.attrs for node in label.walk())]


def test_one_tap_makes_it_a_game_against_a_bot_and_so_it_stays():
    host = FakeHost("new/triominos").enter("Name of player 1", "Ada").enter("Name of player 2", "Bo")
    assert "you can beat it" in host.enter("Against a bot", "on").text
    assert [player[:2] for player in started(host).match.players] == [("Ada", None), ("Robo", "club")]
    host = FakeHost("new/tomatomat", host.storage)
    assert chosen(host)[0] == "Against a bot" and names(host) == ["Ada", ""]
    assert names(host.enter("Round this device", "on")) == ["Ada", "Bo"]


def test_changing_the_way_pushes_no_remembered_name_out():
    host = FakeHost("new/triominos").enter("Name of player 1", "Ada").enter("Name of player 2", "Bo")
    started(host.enter("Against a bot", "on").enter("Name of player 1", "Cleo"))
    assert names(FakeHost("new/triominos", host.storage).enter("Round this device", "on")) == ["Ada", "Bo"]


def test_bots_have_names_of_their_own():
    host = FakeHost("new/triominos").enter("Against a bot", "on").enter("Name of player 1", "pixel")
    for _ in range(4):
        host.click("Add a player")
    players = started(host).match.players
    assert [player.bot for player in players] == [None, *["club"] * 5]
    assert len({player.name.casefold() for player in players}) == 6


@pytest.mark.parametrize(
    ("game", "edition", "label", "typed", "rules"),
    [
        ("triominos", "Standard", "Bonus for a bridge", "77", {"preset": "standard", "bridge": 77}),
        ("tomatomat", "Classic", "A police card stops", "one thief", {"preset": "classic", "police": "one"}),
    ],
)
def test_house_rules_outlast_the_children_and_are_remembered(game, edition, label, typed, rules):
    host = FakeHost(f"new/{game}").enter(edition, "on").enter(label, typed).enter("With children", True)
    assert rules_of(host) == dict(ui_for(game).choices.children)
    host = FakeHost(f"new/{game}", host.storage).enter("With children", False)
    assert "1 house rule" in host.text and rules_of(host) == rules
    assert rules_of(FakeHost(f"new/{game}", host.storage)) == rules


def test_leaving_halfway_or_clearing_loses_no_house_rule():
    host = FakeHost("new/triominos").enter("Bonus for going out", "9").click("Trimato: Home")
    host = FakeHost("new/triominos", host.storage).click("Clear the house rules")
    assert "1 house rule" not in host.text
    assert rules_of(host.click("Bring the house rules back")) == {"preset": "classic", "going_out": 9}


@pytest.mark.parametrize(
    "remembered",
    [
        {"chosen": [], "typed": 3},
        {
            "chosen": "gone",
            "typed": {"classic": {"hexagons": ["1"], "blocked": [], "bridge": 4, "gone": "1"}},
        },
    ],
)
def test_remembered_rules_that_make_no_sense_are_ignored(remembered):
    storage = FakeStorage()
    storage.set("settings", json.dumps({"way": "pigeon", "rules:triominos": remembered}))
    assert rules_of(FakeHost("new/triominos", storage)) == {"preset": "classic"}


def test_an_edition_says_what_is_in_force():
    host = FakeHost("new/triominos").enter("Standard", "on")
    assert "400 points" in chosen(host)[1]
    assert "250 points" in chosen(host.enter("Target score", "250"))[1]
    assert "one round" in chosen(host.enter("Target score", ""))[1] and "400" not in chosen(host)[1]
    assert "3 rounds" in chosen(FakeHost("new/tomatomat").enter("With children", True))[2]


def test_the_house_rules_of_other_editions():
    host = FakeHost("new/triominos").enter("Limit on rounds", "3").enter("Limit on draws", "")
    host.enter("is opened by", "each player in turn, with any tile")
    host.enter("blocked round", "nothing, and everyone loses their own hand")
    assert "A game of 3 rounds" in chosen(host)[1]
    wanted = {"rounds": 3, "max_draws": None, "opening": "free", "blocked": "own"}
    assert rules_of(host) == {"preset": "classic", **wanted}


def test_the_form_serves_people_alone():
    host = FakeHost("new/triominos").enter("Name of player 2", "Bo").enter("Against a bot", "on")
    started(host)
    form = GameForm(host.app.settings, "triominos", bots=False)
    assert [player[:2] for player in form.players] == [("Player 1", None), ("Bo", None)]
    assert not [node for node in form.who().walk() if node.tag == "select"]
    form.remember()
    assert host.app.settings.get("way", "") == "bot"


def opened_after(handed, storage=None):
    host = FakeHost("new/triominos", storage)
    host.imported = (
        handed if isinstance(handed, bytes) else json.dumps({"format": EARLY_FORMAT, **handed}).encode()
    )
    return host


def test_names_typed_before_python_go_before_remembered_ones():
    last = FakeHost("new/triominos").enter("Name of player 1", "Ada").enter("Against a bot", "on")
    started(last.enter("Standard", "on"))
    early = {"way": "device", "players": [{"name": "Cle"}, {"name": ""}, {"name": "Dag"}], "focused": True}
    host = opened_after(early, last.storage)
    assert names(host) == ["Cle", "", "Dag"] and not any("focus" in node.attrs for node in host.nodes)
    assert names(host.enter("Against a bot", "on")) == ["Cle", ""]

    match = opened_after(early | {"started": True}, last.storage).table.match
    assert [player.name for player in match.players] == ["Cle", "Player 2", "Dag"]
    assert match.record.rules.preset == "standard"


def test_an_early_start_waits_at_a_faulty_house_rule():
    last = FakeHost("new/triominos").enter("Target score", "lots").click("Trimato: Home")
    host = opened_after({"players": [{"name": "Ada"}], "started": True}, last.storage)
    assert 'not "lots"' in host.text and names(host) == ["Ada", ""]


@pytest.mark.parametrize("handed", [b"\xff{", b'{"format": "trimato", "players": [{"name": "Eve"}]}'])
def test_an_abandoned_import_is_not_taken_for_names(handed):
    assert names(opened_after(handed)) == ["", ""]
