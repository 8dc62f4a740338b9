"""The daily puzzles as someone meets them, day after day."""

import json
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

import trimato
from support.host import FakeHost, FakeStorage, name_of
from support.publishing import published
from support.puzzles import miss, play, solve
from trimato import lesson
from trimato.daily import bank
from trimato.game import GAMES
from trimato_ui.base import days

TODAY, KEY = "puzzles/tomatomat", "puzzles:tomatomat"
STORED = (Path(__file__).parents[1] / "fixtures/puzzles-v1/progress.json").read_text("utf-8")
THEMES = [(game, theme) for game in GAMES for theme in bank.themes_of(game)]


class Clock:
    now = datetime(2027, 1, 13, 12)

    def run(self, **time):
        self.now += timedelta(**time)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(days, "now", lambda: clock.now)
    return clock


def storage_with(text):
    storage = FakeStorage()
    storage.items[KEY] = text
    return storage


def overview(storage):
    return FakeHost(f"{TODAY}/all", storage)


def verdict(host):
    return host.having("lines")[0].text.replace("\u2060", "")


@pytest.mark.parametrize("game", GAMES)
def test_todays_puzzle_is_that_of_the_local_date(game):
    host = FakeHost(f"puzzles/{game}")
    assert (
        host.screen.puzzle.recorded.record.deals == trimato.daily_puzzle(game, date(2027, 1, 13)).record.deals
    )
    assert "13 January" in host.text and "Difficulty 3 of 7, by our estimate." in host.text
    assert "Solved!" in solve(host).text and "1 day in a row" in host.text
    assert "Solved!" in (host := host.reloaded()).text and host.buttons("Share")
    assert "You have solved this one." in host.click("Reset").text


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_hints_come_in_steps_and_lead_to_the_answer(game, theme):
    host = FakeHost(f"puzzles/{game}/{theme}/7")
    assert verdict(host.click("Hint")) == bank.themes_of(game)[theme].idea
    assert not any("Highlighted" in line for scene in host.scenes() for line in scene.description)
    assert any("Highlighted" in line for scene in host.click("Hint").scenes() for line in scene.description)
    while host.screen.attempt.turn:
        host.click("Hint").click("Hint")
        if suggested := [hit for hit in host.hits("place") if hit.secret_label]:
            host.tap(*suggested[0].intent).wait(3)
        else:
            host.click("Turn face down")
    assert "Solved!" in host.text


def test_a_solved_showdown_counts_its_stars_on_the_seats():
    host = solve(FakeHost(TODAY))
    assert list(host.screen.sight.scores) == host.screen.puzzle.recorded.scores != [0, 0]


def test_a_wrong_tomatomat_try_names_the_card_that_the_nearest_answer_moves():
    host = play(FakeHost(f"{TODAY}/2026-12-24"), ["R1@3", "B2@2", "G1@3", "G2@4"])
    assert verdict(host).splitlines() == [
        "You end with 4 stars, and Bo with 9. You have to move 1 card.",
        "Your red coin 1 is wasted at III: you win there without it.",
    ]


def test_the_hint_that_shows_an_answer_is_said_only_over_that_answer():
    host = FakeHost(f"{TODAY}/2026-12-24").tap("slot", 0).tap("slot", 0)
    for _ in range(4):
        host.click("Hint")
    assert "This is an answer" in host.text and "This is an answer" not in host.click("Mine").text
    assert "This is an answer" in host.click("Coach").text
    assert "This is an answer" not in host.press("Escape").text


@pytest.mark.parametrize(
    ("day", "moves", "reason"),
    [
        ("2026-12-29", ["011@4,1"], "so it is no bridge. Try another tile instead of 0-1-1."),
        ("2027-01-03", ["022@4,-1"], "You still hold 0-0-0. Your 0-2-2 let Bo spoil it with 0-0-1."),
        ("2026-12-27", ["441@0,-2", "341@-1,-3"], "Bo went out first. You still hold 0-1-4 and 0-2-2."),
    ],
)
def test_a_wrong_triominos_try_is_told_why_it_fails(day, moves, reason):
    host, moves = FakeHost(f"puzzles/triominos/{day}"), iter(moves)
    while host.screen.attempt.turn:
        play(host, [next(moves, host.screen.attempt.match.legal_moves()[0])])
    assert "Not quite" in host.text and reason in verdict(host)


def test_a_double_tap_gives_one_step_of_a_hint():
    host = FakeHost(TODAY)
    before = host.buttons("Hint")[0].attrs["data-deliberate"]
    assert host.click("Hint").buttons("Hint")[0].attrs["data-deliberate"] != before


def test_a_puzzle_of_one_turn_shows_no_other_hand():
    assert not FakeHost("puzzles/triominos/2026-12-07").having("hands")
    assert FakeHost("puzzles/triominos/2026-12-06").having("hands")


def test_the_result_to_share_counts_tries_and_hints_and_spoils_nothing():
    host = miss(FakeHost(TODAY).click("Hint")).click("Try again").click("Hint")
    solve(host.reloaded()).click("Reset")
    host = miss(host.reloaded().click("Reset").click("Hint").click("Hint")).click("More puzzles")
    assert host.click("Share").click("Copy").copied == [
        "Trimato · Tomatomat · 13 January\n🟥💡🟩 Solved at try 2, with 1 hint.\n1 day in a row\n"
        "https://example.org/trimato/#puzzles/tomatomat/2027-01-13"
    ]


def test_a_streak_grows_day_by_day_and_a_missed_day_ends_it(clock):
    storage = FakeStorage()
    for _ in range(3):
        solve(FakeHost(TODAY, storage))
        clock.run(days=1)
    assert "3 days in a row" in overview(storage).text
    clock.run(days=1)
    assert "in a row" not in overview(storage).text
    solve(overview(storage).click("16 January"))
    assert overview(storage).buttons("16 January: solved later")
    assert "1 day in a row" in solve(FakeHost(TODAY, storage)).text


def test_a_puzzle_begun_before_midnight_stays_and_counts_for_its_day(clock):
    host = miss(FakeHost(TODAY)).click("Try again")
    clock.run(hours=13)
    host.screen.shown()
    assert "13 January" in solve(host).text and "1 day in a row" in host.text
    host.screen.shown()
    assert "14 January" in host.text and "2 days in a row" in solve(host).text


def test_the_calendar_opens_a_new_day_at_midnight(clock):
    host = overview(None).wait()
    assert not host.buttons("14 January") and host.timers[0][0] == 12 * 3600 + 1
    clock.run(hours=12, seconds=1)
    assert host.wait(12 * 3600 + 1).buttons("14 January")


def test_the_calendar_reaches_from_the_first_month_to_this_one():
    host = overview(None).click("Earlier month").click("Earlier month")
    assert "December 2026" in host.reloaded().text and len(host.buttons("December 2026")) == 31
    assert "January 2027" in host.click("Later month").click("Later month").text


def test_practice_goes_on_where_it_stopped_and_leaves_the_streak_alone():
    host = solve(overview(None).click("Thief")).click("Next puzzle")
    assert (
        "Thief 2" in host.text and host.screen.daily.theme == "thief" and host.screen.daily.day.year == 2028
    )
    assert "in a row" not in host.click("More puzzles").text
    assert "Thief 2" in host.reloaded().click("Thief 1 of").text


def test_progress_of_version_1_opens_whole():
    host = overview(storage_with(STORED))
    assert "2 days in a row" in host.text and host.buttons("Police 4 of")
    told = [name_of(day) for day in host.having("day") if "solved" in name_of(day)]
    assert told == ["9 January: solved later", "11 January: solved", "12 January: solved"]
    assert "Solved at try 3, with 1 hint." in solve(host.click("Solve it")).click("More puzzles").text
    days_known = json.loads(STORED)["days"] | {"2027-01-13": [2, 1, True, True]}
    assert json.loads(json.loads(host.storage.get("progress:tomatomat"))["record"])["days"] == days_known
    assert host.storage.get(KEY) is None


def test_practice_counts_the_puzzles_that_were_solved_also_when_the_bank_grows(monkeypatch):
    host = solve(FakeHost(f"{TODAY}/tie/50"))
    solved, lines = host.screen.daily, bank.lines_of("tomatomat")
    assert overview(host.storage).buttons("Tie 1 of 183")
    monkeypatch.setattr(bank, "lines_of", lambda game: lines + lines[:70])
    assert bank.for_practice("tomatomat", "tie")[49] == solved and overview(host.storage).buttons("Tie 1 of")


def test_hints_and_a_try_outlast_a_reload():
    host = FakeHost("puzzles/triominos/2027-01-10").click("Hint").click("Hint")
    told = verdict(host)
    host = host.reloaded()
    assert verdict(host) == told and verdict(host.click("Hint")) != told
    play(host, host.screen.puzzle.advice(host.screen.attempt.match))
    moves, host = host.screen.attempt.match.moves, host.reloaded()
    assert moves and host.screen.attempt.match.moves == moves and host.screen.attempt.turn
    assert solve(host.click("Hint").click("Hint")).screen.progress.of(date(2027, 1, 10)).hints == 5


@pytest.mark.parametrize(
    "damaged",
    [
        "{",
        "[]",
        "[" * 9999,
        '{"version": 1, "days": [], "practice": 3}',
        '{"version": 1, "days": {"soon": [0, 0, true, true], "2027-01-12": [-1]}, "practice": {"tie": "x"}}',
    ],
    ids=range(5),
)
def test_damaged_progress_is_named_and_set_aside(damaged):
    host = overview(storage_with(damaged))
    assert "damaged" in host.text and damaged in host.storage.items.values()
    assert "1 day in a row" in overview(solve(host.click("Solve it")).storage).text
    assert damaged in host.storage.items.values()


def test_progress_that_is_damaged_twice_is_kept_twice():
    storage = FakeStorage()
    for damaged in "{first", "{second":
        solve(FakeHost(TODAY, storage))
        storage.items[max(storage.items)] = damaged
    assert "1 day in a row" in solve(FakeHost(TODAY, storage)).text
    assert {"{first", "{second"} < set(storage.items.values())


def test_the_sound_days_of_damaged_progress_still_count():
    host = overview(storage_with(STORED.replace("2027-01-09", "2027-01-99")))
    assert "damaged" in host.text and "2 days in a row" in host.text


def test_what_storage_refuses_lasts_for_the_page_and_is_saved_once_there_is_room():
    host = FakeHost(TODAY)
    host.storage.full = True
    assert "could not save" in solve(host).text and "1 day in a row" in host.click("More puzzles").text
    host.storage.full = False
    assert "could not save" not in solve(host.click("12 January")).text
    assert "1 day in a row" in overview(host.storage).text


def test_progress_of_a_newer_version_is_never_overwritten():
    storage = FakeStorage()
    storage.items["progress:tomatomat"] = '{"version": 2}'
    assert "1 day in a row" in overview(solve(FakeHost(TODAY, storage)).storage).text
    assert storage.get("progress:tomatomat") == '{"version": 2}'


def test_two_tabs_keep_each_others_results():
    first = FakeHost(TODAY).wait()
    solve(FakeHost(f"{TODAY}/2027-01-05", first.storage))
    assert len(overview(solve(first).storage).buttons(": solved")) == 2


@pytest.mark.parametrize("game", GAMES)
def test_an_article_gets_the_same_puzzle_with_its_replies(game):
    host = FakeHost(f"puzzles/{game}").click("Menu").click("Use in your article")
    own = trimato.daily_puzzle(game, date(2027, 1, 13))
    assert published(host).record == own.record
    assert lesson.read(own).text in FakeHost(host.copied[0].partition("#")[2]).text


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("", "Today's Tomatomat"),
        ("chess", 'no puzzles for "chess"'),
        ("tomatomat/2027-01-14", "14 January"),
        ("tomatomat/2027-01-15", "has not come yet"),
        ("tomatomat/2026-11-30", "began on 1 December 2026"),
        ("tomatomat/2027-02-30", "nothing at this address"),
        ("tomatomat/0000-01", "nothing at this address"),
        ("tomatomat/9999-12", "January 2027"),
        ("tomatomat/bridge/1", "nothing at this address"),
        ("tomatomat/tie/0", "This theme has"),
    ],
)
def test_an_address_is_answered(page, words):
    assert words in FakeHost(f"puzzles/{page}").text
