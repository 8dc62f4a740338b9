"""Keeping the score of a real game on the pad's pages."""

import json

import pytest

from support.host import FakeHost, FakeStorage
from support.pads import FIXTURES, saved, started, tap, totals
from trimato import ScorePad
from trimato.triominos.pad.entries import Draw, EndRound, Pass, Place
from trimato_ui.pad.main_page import NEWEST


def imported(file, host=None):
    return (host or FakeHost()).importing(file)


def pad_keys(host):
    return [key for key in host.storage.items if key.startswith("pad:")]


def test_a_tile_is_three_taps_and_a_bonus_amends_it():
    host = started()
    assert "Who opens round 1?" in host.text and host.awake
    tap(host, "Bo", *"333")
    assert "3 + 3 + 3 = 9 · triple +10" in host.text and "Ada to play" in host.text
    assert "disabled" in host.buttons("Bridge")[0].attrs
    tap(host, *"433").click("Bridge")
    assert "3 + 3 + 4 = 10 · bridge +40" in host.text and "0 → 50" in host.text
    host.click("Two hexagons").click("Draw").click("Pass")
    assert saved(host).entries == [Place(1, "333"), Place(0, "334", "hexagon2"), Draw(1), Pass(1)]
    assert totals(host.reloaded()) == ["Ada 110 8 tiles", "Bo 4 9 tiles"]


def test_a_bonus_comes_off_again_and_waits_while_a_tile_is_typed():
    host = started().press("n", *"555455", "h", "h")
    assert saved(host).entries[-1].bonus == "hexagon2"
    host.click("Two hexagons").press("1", "b")
    assert saved(host).entries[-1] == Place(1, "455")


@pytest.mark.parametrize(
    ("edition", "keys"),
    [
        ("Classic", ["Two sides +50", "Hexagon +50"]),
        ("Junior", ["Bridge +1", "Hexagon +1", "× 2 +2", "× 3 +3"]),
    ],
)
def test_only_bonuses_that_pay_have_a_key(edition, keys):
    assert [key.text for key in started(edition).press("n").having("pad-bonus")] == keys


def test_undo_takes_back_half_a_tile_then_a_choice_then_entries_and_redo_returns_them():
    host = started().press("n", *"555", "n", *"12", "Backspace")
    for prompt, entries in (("Ada to play", 1), ("Bo to play", 1), ("Who opens", 0)):
        assert prompt in host.click("Undo").having("pad-prompt")[0].text
        assert len(saved(host).entries) == entries
    assert saved(host.click("Redo")).scores == [25, 0]


def test_slips_are_pointed_out_and_play_goes_on():
    host = started().press("n", *"123321", *"dddd").click("Bo 6").press(*"444")
    for warning in (
        "1-2-3 has been entered before",
        "more draws than a turn allows",
        "another player's turn",
    ):
        assert warning in host.text
    assert saved(host).scores == [-14, 18]


def test_a_round_ends_with_hands_as_tiles_or_sums():
    host = started(names=("Ada", "Bo", "Cleo")).press("n", *"555").click("End round")
    tap(host, "Ada", *"12345").click("Next hand").click("Sum")
    tap(host, *"179", "Take the last number back")
    assert not host.buttons("Score the round")
    tap(host.click("Next hand"), "5")
    assert "Ada +62: going out +25 · hand of Bo +20 · hand of Cleo +17" in host.text
    host.click("Cancel").click("End round").click("Score the round")
    assert saved(host).entries[-1] == EndRound((0, ("123", "455"), 17), 0)
    assert "Who opens round 2?" in host.text


def test_a_blocked_round_names_the_winner_and_the_same_players_play_again():
    host = started("Classic").press("n", *"111", "e").click("Nobody: blocked").press("s", *"15=23=")
    assert "Ada +8: lead over Bo +8" in host.text and "Ada wins!" in host.text and not host.awake
    summary = json.loads(host.storage.items[pad_keys(host)[0]])["summary"]
    players = [{"name": "Ada"}, {"name": "Bo"}]
    assert summary == {
        "game": "triominos",
        "players": players,
        "scores": [21, 0],
        "round": 1,
        "over": True,
        "winners": [0],
    }
    assert totals(host.click("Play again")) == ["Ada 0 9 tiles", "Bo 0 9 tiles"]
    assert len(pad_keys(host)) == 2


def test_after_a_pass_a_block_is_proposed():
    assert saved(started().press("n", *"111p", *"es4=9=")).entries[-1] == EndRound((4, 9), None)


def test_hands_are_not_asked_for_where_they_do_not_count():
    host = started("Junior").press("n", *"111", "e").click("Ada")
    assert not host.having("pad-hand")
    assert saved(host.click("Score the round")).scores == [6, 0]


def test_the_pad_notices_that_someone_has_gone_out():
    host = started().press("n", *"123p" * 8, *"124").click("Ada has no tiles left")
    assert host.having("pad-hands")[0].text == "Bo9 tiles"


def test_any_entry_is_corrected_inserted_or_removed_and_totals_follow():
    host = started().press("n", *"555455345")
    tap(host.click("Bo placed 4-5-5"), *"255").click("Two sides").click("Save")
    assert saved(host).scores == [37, 52]
    tap(host.click("Ada placed 3-4-5").click("Insert before"), "Draw", "Insert")
    assert saved(host).scores == [32, 52]
    host.click("Ada opened").click("Remove")
    assert "Bo opened with 2-5-5" in host.text and saved(host).scores == [7, 12]
    assert saved(host.click("Undo")).scores == [32, 52]


def test_a_correction_on_the_sheet_can_end_the_game_sooner():
    host = tap(started().press("n", *"555e"), "Ada").press(*"s30=", "n", *"444e")
    host = tap(host, "Ada").press(*"s9=", "l").click("Round 1")
    host.click("Round 1: Ada went out").press("Backspace", "Backspace", *"400=")
    assert "Ada wins!" in host.text and "Round 2 (not counted)" in host.text
    assert len(saved(host).entries) == 4
    assert host.click("Send the scores").copied == [
        "Tri-Ominos · Ada wins!\nRound 1: Ada +450, Bo 0\n"
        "Round 2 (not counted): Ada +56, Bo 0\nTotal: Ada 450, Bo 0"
    ]
    assert "Ada opened with 5-5-5" in host.click("Print").printed[0]


def test_a_form_outlasts_a_visit_to_home():
    host = tap(started().press("n", *"555e"), "Ada").press(*"123")
    route = host.route
    host.click("Trimato: Home").go(route)
    assert saved(host.click("Score the round")).scores == [56, 0]


def test_the_page_does_not_grow_with_the_game():
    host = imported((FIXTURES / "standard.json").read_bytes())
    assert len(host.having("pad-line")) == NEWEST
    assert "Score sheet" in host.click("Earlier entries").text


def test_the_referee_rules_on_a_sketch_and_can_award_the_bonus():
    host = started("Boxed").press("n", *"555455").click("Bonus?")
    assert [shape.text for shape in host.having("pad-shape")][2:] == [
        "Hexagon +50",
        "Two hexagons +60",
        "Three hexagons +70",
    ]
    for place, ruling in (
        ("top corner, place 2", "Not allowed"),
        ("bottom side", "Bridge: +40"),
        ("left side", "Two sides: +40"),
    ):
        assert host.click(place).having("pad-ruling")[0].text.startswith(ruling)
    assert saved(host.click("Count it for Bo's 4-5-5")).entries[-1].bonus == "two_sides"
    assert "Bridge: no bonus in these rules" in started("Classic").press("q").click("Bridge").text


def test_full_storage_loses_nothing():
    storage = FakeStorage()
    storage.full = True
    host = started(storage=storage).press("n", *"555")
    route = host.route
    assert "this is not saved" in host.text
    assert ScorePad.loads(host.click("Export").downloads[0][1]).scores == [25, 0]
    imported(ScorePad().dumps(), host).go(route)
    storage.full = False
    assert saved(host.press("d")).scores == [25, -5] and "not saved" not in host.text


def test_a_second_tab_is_followed_and_a_clash_keeps_both():
    one = started().press("n", *"555")
    two = one.reloaded().press("d")
    one.screen.storage_changed()
    assert totals(one) == totals(two)
    one.click("Ada opened")
    two.click("Ada opened").click("Remove")
    one.screen.storage_changed()
    one.press(*"444=")
    assert "saved as a copy" in one.text
    assert (saved(one).scores, saved(two).scores) == ([22, -5], [0, -5])


@pytest.mark.parametrize("stored", ["{", json.dumps({"version": 2}), None])
def test_what_cannot_be_opened_is_named_and_left_alone(stored):
    storage = FakeStorage()
    storage.items |= {"pad:x": stored} if stored else {}
    assert ("damaged" if stored else "not saved") in FakeHost("pad/x", storage).text
    assert storage.get("pad:x") == stored


def test_a_stored_pad_of_version_1_opens():
    storage = FakeStorage()
    storage.items |= json.loads((FIXTURES / "storage.json").read_text("utf-8"))
    assert "Jürgen wins!" in FakeHost(next(iter(storage.items)).replace(":", "/"), storage).text


@pytest.mark.parametrize("name", ["standard", "slips"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_importing_twice_makes_one_pad(name, encoding):
    file = (FIXTURES / f"{name}.json").read_text("utf-8").encode(encoding)
    host = imported(file, imported(file))
    assert len(pad_keys(host)) == 1 and saved(host).entries == ScorePad.loads(file).entries


def test_an_export_finds_its_own_pad_and_one_that_went_another_way_is_kept_beside_it():
    here = started().press("n", *"555")
    early = saved(here).dumps()
    there = imported(early).press("d")
    assert saved(imported(saved(there).dumps(), here)).scores == [25, -5]
    assert saved(imported(early, here)).scores == [25, -5] and len(pad_keys(here)) == 1
    here.press("d")
    other = saved(there.press("p")).dumps()
    assert len(pad_keys(imported(other, imported(other, here)))) == 2


def test_a_whole_save_is_imported_too_and_a_faulty_file_is_refused():
    host = started().press("n", *"555")
    assert saved(imported(host.storage.items[pad_keys(host)[0]])).scores == [25, 0]
    refused = imported(saved(host).dumps().replace('"555"', '"556"'))
    assert 'In entry 1: "556" is not a tile' in refused.text and not pad_keys(refused)
