"""Rules tells what is in force, and the set-up's labels tell what the engine does."""

import re

import pytest

import trimato
from support.host import FakeHost, FakeStorage
from trimato.game import game_named
from trimato_ui.games import ui_for
from trimato_ui.showing.house_rules import edition_line

HOUSE_RULES = {
    "triominos": {
        "zero_opens": (False, "0-0-0 is the lowest triple"),
        "triple_bonus": (17, "+17"),
        "zero_bonus": (0, "Opening with 0-0-0"),
        "tile_points": ("one", "You score one point"),
        "hexagons": ([7, 8, 9], "+7 / +8 / +9"),
        "two_sides": (33, "+33"),
        "bridge": (21, "+21"),
        "draw_costs": ([1, 2, 3], "−1 / −2 / −3"),
        "draw_by_choice": (True, "even if a tile fits"),
        "pass_after_draws": (11, "−11"),
        "pass_on_empty": (12, "−12"),
        "going_out": (99, "+99"),
        "collect_hands": (False, "count for nothing"),
        "blocked": ("totals", "minus its own"),
        "target": (250, "at 250 or more"),
        "max_draws": (None, "as long as the pile lasts"),
        "rounds": (4, "The game is 4 rounds"),
        "opening": ("free", "opens with any tile"),
    },
    "tomatomat": {
        "rounds": (3, "after 3 rounds"),
        "cards_per_turn": (1, "lay one each turn"),
        "police": ("one", "stops one thief"),
        "peek": (True, "You may look"),
        "cards": ({"1": 6, "2": 3, "T": 2, "P": 1}, "6 / 3 / 2 / 1"),
        "machines": (["R1"] * 17, "17"),
    },
}


def rules_of(game, storage=None, **options):
    return FakeHost(storage=storage).start(trimato.new(game, seed=1, **options)).press("r")


def marks(host):
    return [node.text for node in host.nodes if node.tag == "mark"]


@pytest.mark.parametrize(
    ("game", "option"),
    [(game, option) for game in HOUSE_RULES for option in game_named(game).rule_book.options],
)
def test_each_house_rule_is_told_and_marked(game, option):
    value, told = HOUSE_RULES[game][option]
    host = rules_of(game, **{option: value})
    assert told in host.text
    [mark] = marks(host)
    assert mark.endswith("house rule")


def test_a_preset_is_no_house_rule_and_what_it_lacks_is_left_out():
    classic, standard = (rules_of("triominos", preset=preset) for preset in ("classic", "standard"))
    assert marks(classic) == marks(standard) == []
    assert "A bridge" in standard.text
    assert "A bridge" not in classic.text


def test_a_game_that_cannot_be_saved_is_never_left():
    storage = FakeStorage()
    storage.full = True
    host = rules_of("tomatomat", storage)
    [link] = host.buttons("Pictures and lessons")
    assert link.attrs["href"] == "https://example.org/trimato/rules-tomatomat.html?lang=en#playing"
    assert link.attrs["target"] == "_blank"
    assert host.click("Close").buttons("show my cards")


def test_a_guest_gets_the_address_in_case_it_may_not_open_tabs():
    host = rules_of("triominos")
    assert "rules-triominos.html" not in host.text
    host.guest = True
    assert "https://example.org/trimato/rules-triominos.html" in host.text


CLAIMS = {
    r"a short game of one round": lambda rules: rules.last_round == 1,
    r"play until someone has (\d+) points": lambda rules, target: rules.target == int(target),
    r"bridges earn a bonus": lambda rules: rules.bridge > 0,
    r"you may draw even when a tile fits": lambda rules: rules.draw_by_choice,
    r"a point a tile|every tile scores one point": lambda rules: rules.tile_points == "one",
    r"drawing is free": lambda rules: not any(rules.draw_costs),
    r"a game of (\d) rounds": lambda rules, rounds: rules.rounds == int(rounds),
    r"three rounds": lambda rules: rules.rounds == 3,
    r"laid cards stay face down": lambda rules: not rules.peek,
    r"you may look at your own laid cards": lambda rules: rules.peek,
}


def holds(claim, rules):
    for pattern, check in CLAIMS.items():
        if found := re.fullmatch(pattern, claim):
            return check(rules, *found.groups())
    pytest.fail(f"No check for the claim {claim!r}")


@pytest.mark.parametrize("game", HOUSE_RULES)
def test_all_that_a_label_claims_of_its_preset_is_true(game):
    book, ui = game_named(game).rule_book, ui_for(game)
    assert list(ui.choices.presets) == list(book.presets)
    described = [(ui.choices.children_label, book.read(dict(ui.choices.children)))]
    for preset, rules in book.presets.items():
        name, claims = edition_line(game, rules).split(": ")
        assert name.lower() == preset
        described.append((claims, rules))
    for claims, rules in described:
        for claim in re.split(r"[,.] (?:and )?", claims.lower().rstrip(".")):
            assert holds(claim, rules), f"{rules.preset}: {claim}"
