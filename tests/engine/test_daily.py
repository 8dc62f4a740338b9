"""The bank of daily puzzles, proved again by `Match.play` alone and not by the miner's search."""

import hashlib
import json
from copy import copy
from datetime import date, datetime, timedelta
from itertools import product
from pathlib import Path
from random import Random

import pytest

import trimato
from trimato import lesson, puzzle
from trimato.daily import answers, bank
from trimato.game import GAMES
from trimato.puzzle import Outcome, Puzzle

RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/puzzles-v1/bank.json").read_text("utf-8"))
each_game = pytest.mark.parametrize("game", GAMES)


def every_day(game):
    return [bank.of_day(game, bank.FIRST_DAY + timedelta(days)) for days in range(len(bank.lines_of(game)))]


def sample(game, each):
    return [
        daily
        for theme in bank.themes_of(game)
        for daily in Random(1).sample(bank.for_practice(game, theme), each)
    ]


def played(match, *moves):
    match = copy(match)
    for move in moves:
        match.play(move)
    return match


def reached(match, goal):
    parts = [part for event in match.view(None).events for part in event.parts if part.seat == 0]
    if goal.kind == "points":
        return sum(part.points for part in parts) >= goal.value
    return match.winners == [0] if goal.kind == "win" else goal.value in [part.kind for part in parts]


def is_sure(match, goal, turns):
    """Whether seat 0 reaches the goal within its turns, whatever the other plays."""
    if reached(match, goal) or not turns or match.over or match.view(None).round > 1:
        return reached(match, goal)
    own = match.to_move == 0
    ways = (is_sure(played(match, move), goal, turns - own) for move in match.legal_moves())
    return any(ways) if own else all(ways)


@pytest.mark.parametrize("daily", sample("triominos", 12), ids=lambda daily: str(daily.day))
def test_a_triominos_answer_holds_against_every_reply(daily):
    match, turns = daily.match(), daily.entry.turns
    start, words = match.after(0), lesson.read(match)
    sure = [move for move in start.legal_moves() if is_sure(played(start, move), words.goal, turns - 1)]
    assert match.moves[0] in sure and len(sure) <= min(turns, 2) and len(start.legal_moves()) >= 4
    assert not is_sure(start, words.goal, turns - 1)
    assert start.view(None).pile_size == 0 and (turns == 1 or words.eyes == lesson.OPEN)
    judged = Puzzle(match)
    assert [move for move in start.legal_moves() if judged.holds(played(start, move))] == sure


@pytest.mark.parametrize("daily", sample("tomatomat", 4), ids=lambda daily: str(daily.day))
def test_every_tomatomat_placing_that_reaches_the_goal_solves_it_and_few_do(daily):
    match = daily.match()
    start, words, judged = match.after(0), lesson.read(match), Puzzle(match)
    ends = [
        played(start, *(f"{card}@{slot}" for card, slot in zip(start.view(0).hand, slots, strict=True)))
        for slots in product("1234", repeat=4)
    ]
    reaching = [reached(end, words.goal) for end in ends]
    assert 0 < sum(reaching) <= 0.03 * len(ends)
    assert [judged.judge(end) is Outcome.SOLVED for end in ends] == reaching
    assert words.eyes == lesson.OPEN and all(end.over for end in ends)


@each_game
def test_the_bank_has_two_years_of_different_puzzles_that_their_moves_solve(game):
    days = every_day(game)
    assert len(days) >= 731 and len(days) % 7 == 0
    assert len({json.dumps(daily.entry.deal) for daily in days}) == len(days)
    assert {daily.theme for daily in days} == set(bank.themes_of(game))
    for match in map(bank.Daily.match, days):
        assert Puzzle(match).judge(match) is Outcome.SOLVED
        assert list(json.loads(match.dumps())["rules"]) == ["preset"]


@each_game
def test_a_released_day_keeps_its_puzzle(game):
    released = RELEASED[game]
    lines = "\n".join(bank.lines_of(game)[: released["days"]])
    assert hashlib.sha256(lines.encode()).hexdigest() == released["sha256"]
    for day, known in released["examples"].items():
        match = trimato.daily_puzzle(game, date.fromisoformat(day))
        record = json.loads(match.dumps())
        assert bank.of_day(game, date.fromisoformat(day)).line == known["line"]
        assert [record["deals"], record["moves"], record["lesson"]["goal"]] == known["puzzle"]


@each_game
def test_outside_its_days_the_bank_repeats_in_whole_weeks(game):
    span, day = timedelta(len(bank.lines_of(game))), date(2026, 12, 6)
    same = [day, day - span, day + 3 * span, datetime(2026, 12, 6, 23, 59)]
    assert len({trimato.daily_puzzle(game, each).dumps() for each in same}) == 1
    assert lesson.read(trimato.daily_puzzle(game, day)).extra["difficulty"] == 7
    assert all(trimato.daily_puzzle(game, far).moves for far in (date.min, date.max))


def test_triominos_puzzles_take_more_turns_as_the_week_goes_on():
    turns = [sum(d.entry.turns for d in every_day("triominos") if d.difficulty == n) for n in range(1, 8)]
    assert turns == sorted(turns) and turns[-1] > 3 * turns[0]


@pytest.mark.parametrize(
    ("game", "day", "message"),
    [
        ("chess", date.min, 'no puzzles for "chess"'),
        (None, date.min, "no puzzles"),
        ("triominos", "today", "date"),
    ],
)
def test_a_bad_argument_is_named(game, day, message):
    with pytest.raises(ValueError, match=message):
        trimato.daily_puzzle(game, day)


@pytest.mark.parametrize("daily", bank.for_practice("triominos", "going-out")[:6], ids=lambda d: str(d.day))
def test_a_wrong_first_move_is_refuted_however_well_the_reader_goes_on(daily):
    judged = Puzzle(daily.match())
    for first in set(judged.begin().legal_moves()) - {judged.solution[0]}:
        match = judged.attempt([first])
        assert not is_sure(match, judged.goal, daily.entry.turns - 1)
        assert answers.way_on(judged, match) == ()
        while judged.judge(match) is Outcome.OPEN:
            match.play(judged.reply(match) or match.legal_moves()[0])
        assert answers.slip(judged, match).move == first


@pytest.mark.parametrize("limit", ["DEEPEST", "MOST_POSITIONS"])
def test_best_replies_give_up_on_a_position_too_large_to_search(limit, monkeypatch):
    monkeypatch.setattr(puzzle, limit, 3)
    words = lesson.Lesson(mode="try", goal=lesson.Goal("win"), best_replies=True)
    judged = Puzzle(lesson.attach(trimato.new("triominos", seed=1), words))
    match = played(judged.begin(), judged.begin().legal_moves()[0])
    assert judged.reply(match) == match.legal_moves()[0] and not judged.holds(match)
