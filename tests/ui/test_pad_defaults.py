"""The pad is right by default, and follows an untidy evening."""

from random import Random

import pytest

import trimato
from support.host import FakeHost, name_of
from support.matches import play_randomly
from support.pads import entries_of, saved, started, tap, totals
from trimato.triominos.pad.entries import Adjust, Draw, EndRound, Pass, Place
from trimato_ui.base import days
from trimato_ui.pad.words import BONUSES

NAMES = ["Ada", "Bo", "Cy", "Dag"]


def rule(host, bonus, tile):
    """Settle a dispute with the referee's example of this bonus."""
    host.click("Bonus?")
    (shape,) = [each for each in host.having("pad-shape") if each.text.startswith(f"{BONUSES[bonus]} ")]
    shape.attrs["on-click"]()
    return host.click(f"Count it for {tile}")


def enter(host, entry, random):
    if isinstance(entry, EndRound):
        host.click("End round")
        for seat, hand in enumerate(entry.hands):
            if seat != entry.out and host.having("pad-hand"):
                tap(host, "Sum" if isinstance(hand, int) else "Tiles")
                host.press(*(str(hand) if isinstance(hand, int) else "".join(hand)))
                host.press("=") if host.buttons("Next hand") else None
        host.click("Score the round")
        return
    if "Who opens" in host.text:
        tap(host, NAMES[entry.seat])
    if not isinstance(entry, Place):
        host.click("Draw" if isinstance(entry, Draw) else "Pass")
    elif entry.bonus and random.random() < 0.5:
        rule(host, entry.bonus, f"{NAMES[entry.seat]}'s next tile").press(*entry.tile)
    elif host.press(*entry.tile) and entry.bonus:
        rule(host, entry.bonus, f"{NAMES[entry.seat]}'s {'-'.join(sorted(entry.tile))}")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("edition", ["Classic", "Standard", "Boxed", "Junior"])
def test_whole_games_through_the_defaults_alone_get_the_matchs_scores(edition, seed):
    random, names = Random(seed), NAMES[: 2 + seed % 3]
    match, host = trimato.new("triominos", names, edition.lower(), seed=seed), started(edition, names)
    while not match.over and match.view(None).round <= 2:
        play_randomly(match, random, 1)
    for entry, _event in entries_of(match):
        enter(host, entry, random)
    assert saved(host).scores == match.scores and not saved(host).warnings


def test_a_ruling_before_the_tile_leaves_the_last_tile_alone():
    host = started(names=NAMES[:3]).press("n", *"555455", "h")
    host.click("Bonus?").click("bottom side").click("Count it for Cy's next tile")
    assert saved(host).entries[-1] == Place(1, "455", "hexagon")
    assert "Bonus for Cy's next tile" in rule(host, "bridge", "Cy's next").click("Draw").text
    assert saved(host.press(*"345")).entries[1:] == [
        Place(1, "455", "hexagon"),
        Draw(2),
        Place(2, "345", "bridge"),
    ]


def test_each_button_that_changes_a_score_names_its_player_and_tile():
    host = started().press("n", *"555455")
    assert all(name_of(key).endswith("Bo's 4-5-5") for key in host.having("pad-bonus"))
    assert [name_of(key) for key in host.having("pad-move")] == ["Draw −5, Ada", "Pass −10, Ada"]


@pytest.mark.parametrize("key", ["Draw", "Pass", "Bridge"])
def test_a_double_tap_counts_once(key):
    host = started().press("n", *"555455")
    before = host.buttons(key)[-1].attrs["data-deliberate"]
    assert host.click(key).buttons(key)[-1].attrs["data-deliberate"] != before


def test_a_rounds_end_opens_as_it_was_left_until_play_goes_on():
    host = tap(started().press("n", *"555e"), "Bo").press(*"s23").click("Cancel")
    assert "Bo +48" in host.reloaded().click("End round").text
    host.click("End round").click("Score the round").click("Undo").press("d").click("End round")
    assert [hand.text for hand in host.having("pad-hands")] == ["Ada8 tilesBo10 tiles"]


def test_after_a_reload_undo_takes_no_other_entry():
    host = started().press("n", *"555455").click("Ada opened").press(*"444=").reloaded()
    assert "disabled" in host.buttons("Undo")[0].attrs


def test_back_leads_from_the_sheet_and_a_form_to_the_pad():
    host = started().press("n", *"555")
    for key in "le":
        host.press(key).having("closable")[0].attrs["on-close"]()
        assert host.having("pad-main")


def test_the_printed_sheet_has_the_date_the_game_and_the_edition():
    (paper,) = started().press("n", *"555l").click("Print").printed
    assert f"Tri-Ominos · Standard · {days.day_name(days.today(), year=True)}" in paper


def test_a_game_is_taken_over_from_paper():
    host = FakeHost("pad").enter("Score of Player 1", "12o")
    assert "whole number" in host.text and "disabled" in host.buttons("Start scoring")[0].attrs
    host.enter("Score of Player 1", " 120").enter("Score of Player 2", "−15").click("Start scoring")
    host.press("n", *"555").click("Menu").click("Add or take off").click("Take off").press(*"10=")
    assert saved(host).entries == [Adjust(0, 120), Adjust(1, -15), Place(0, "555"), Adjust(1, -10)]
    assert "Player 2 to play" in host.text and not saved(host).warnings


def test_a_score_from_paper_stays_with_its_player_and_out_of_the_first_round():
    host = FakeHost("pad").click("Add a player")
    for number in 1, 2, 3:
        host.enter(f"Score of Player {number}", f"{number}00")
    host.click("Remove player 2").click("Start scoring").press("n", *"123l")
    assert saved(host).scores == [106, 300]
    assert host.click("Copy").copied[-1].splitlines()[1:3] == [
        "So far: Player 1 100, Player 2 300",
        "Round 1: Player 1 +6, Player 2 0",
    ]


def test_in_a_round_that_is_under_way_the_first_tile_is_no_opening():
    host = FakeHost("pad").enter("A round is under way", True).click("Start scoring")
    assert "Whose turn is it?" in host.text and "9 tiles" not in host.text
    host = host.reloaded().press("n", *"333h")
    pad = saved(host)
    assert pad.scores == [59, 0] and not pad.warnings and not pad.blank().under_way
    pad.end_round([0, 0], out=0)
    pad.place(1, "333")
    assert pad.lines[-1].opening


def test_a_ruling_that_waits_for_its_tile_outlasts_a_reload():
    host = started().press("n", *"555q").click("Hexagon").click("Count it for Bo's next tile")
    assert saved(host.reloaded().press(*"234")).entries[-1] == Place(1, "234", "hexagon")


def test_names_edition_and_box_change_and_the_totals_follow():
    host = started("Classic").press("n", *"555123123", "p")
    assert "entered before" in host.text
    host.click("Menu").click("Players and rules").enter("Name of player 2", "Bob").enter("Standard", "on")
    host.enter("The large box", True).click("Save")
    assert (
        totals(host.reloaded()) == ["Ada 31 7 tiles", "Bob −4 8 tiles"] and "entered before" not in host.text
    )
    assert saved(host.click("Undo")).rules.preset == "classic" and saved(host).entries[-1] == Pass(1)
