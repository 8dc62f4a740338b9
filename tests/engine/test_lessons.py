"""Reading and writing a record's lesson, and judging attempts at its goal."""

import json
from random import Random

import pytest
from hypothesis import given

import trimato
from support import records
from support.lessons import answered, hexagon, plain_move, thief
from support.matches import matches, play_randomly, randoms, seeded
from trimato import IllegalMove, RecordError, lesson
from trimato.lesson import Goal, Lesson
from trimato.puzzle import Outcome, Puzzle

SOLVED, MISSED, OPEN = Outcome.SOLVED, Outcome.MISSED, Outcome.OPEN


def with_lesson(written):
    return records.load(json.loads(hexagon().dumps()) | {"lesson": written})


def outcome(match, moves):
    puzzle = Puzzle(match)
    return puzzle.judge(puzzle.attempt(moves.split()))


def puzzle_of(match, goal, start=0):
    return lesson.attach(match, Lesson(goal=goal, start=start))


def test_a_lesson_comes_back_as_it_was_written():
    written = {
        **{key: f"<b>{key}</b>" for key in lesson.TEXTS},
        "mode": "try",
        "start": 1,
        "eyes": 1,
        "comments": {"0": "Before", "1": "After"},
        "highlights": {"1": ["-1,0", "123"]},
        "goal": {"kind": "points", "points": 50, "later": True},
        "future": [1],
    }
    match = with_lesson(written)
    found = lesson.read(match)
    assert (found.comments, found.goal.value, found.eyes) == ({0: "Before", 1: "After"}, 50, 1)
    assert json.loads(lesson.attach(match, found).dumps())["lesson"] == written


def test_an_empty_lesson_leaves_no_key_and_the_original_alone():
    match = hexagon(title="Ring")
    assert "lesson" not in json.loads(lesson.attach(match, Lesson()).dumps())
    assert lesson.read(match).title == "Ring"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ([], "lesson must be an object"),
        ({"title": 3}, "lesson.title must be text"),
        ({"text": "x" * 2_001}, "lesson.text is longer than the limit of 2000"),
        ({"mode": "quiz"}, "lesson.mode must be one of"),
        ({"start": 2}, "lesson.start must be a whole number from 0 to 1"),
        ({"eyes": 2}, "lesson.eyes must be one of"),
        ({"eyes": True}, "lesson.eyes must be one of"),
        ({"comments": {"2": ""}}, '"2" in lesson.comments is not a number of moves from 0 to 1'),
        ({"comments": {"01": ""}}, "not a number of moves"),
        ({"highlights": {"0": ["R2"]}}, '"R2" in lesson.highlights.0 is not a highlight'),
        ({"highlights": {"0": ["421"]}}, "is not a highlight"),
        ({"highlights": {"0": ["123"] * 101}}, "limit of 100"),
        ({"goal": {"kind": "slot", "slot": 1}}, "lesson.goal.kind must be one of"),
        ({"goal": {"kind": "points"}}, '"points" is missing'),
        ({"goal": {"kind": "bonus", "bonus": "tile"}}, "lesson.goal.bonus must be one of"),
    ],
)
def test_a_faulty_lesson_loads_untouched_and_names_its_fault_when_read(written, cause):
    match = with_lesson(written)
    assert json.loads(match.dumps())["lesson"] == written
    with pytest.raises(RecordError, match=cause):
        lesson.read(match)


@pytest.mark.parametrize(
    ("goal", "moves", "expected"),
    [
        (Goal("moves"), "123@1,0", SOLVED),
        (Goal("moves"), plain_move(), MISSED),
        (Goal("moves"), "draw", MISSED),
        (Goal("bonus", "hexagon"), "123@1,0", SOLVED),
        (Goal("bonus", "hexagon"), plain_move(), MISSED),
        (Goal("bonus", "hexagon"), "draw", OPEN),
        (Goal("points", 56), "123@1,0", SOLVED),
        (Goal("points", 57), "123@1,0", MISSED),
        (Goal("points", 56), "draw 123@1,0", MISSED),
    ],
)
def test_triominos_goals(goal, moves, expected):
    assert outcome(hexagon(goal, rules={"draw_by_choice": True}), moves) is expected


@pytest.mark.parametrize(
    ("goal", "moves", "expected"),
    [
        (Goal("moves"), "G1@3 RT@1", SOLVED),
        (Goal("moves"), "G1@3", OPEN),
        (Goal("moves"), "RT@1 G1@2", MISSED),
        (Goal("slot", 1), "RT@1 G1@2", SOLVED),
        (Goal("slot", 1), "RT@2 G1@1", MISSED),
        (Goal("points", 3), "RT@1 G1@2", SOLVED),
        (Goal("points", 3), "RT@1 G1@3", MISSED),
    ],
)
def test_tomatomat_goals(goal, moves, expected):
    assert outcome(thief(goal), moves) is expected


def test_an_illegal_move_is_refused_by_the_rules():
    with pytest.raises(IllegalMove, match="corner differs"):
        outcome(hexagon(), "022@1,0")


def test_another_seat_keeps_to_the_record_while_it_can_and_then_plays_like_the_club_bot():
    match = answered()
    puzzle = Puzzle(puzzle_of(match, Goal("points", 11)))
    assert puzzle.attempt(["434@1,0"]).moves == match.moves
    strayed = puzzle.attempt(["424@1,0"])
    assert strayed.moves[1] == trimato.bot("club", 1).choose(strayed.after(1).view(1)) != match.moves[1]
    assert puzzle.judge(strayed.after(1)) is OPEN
    assert puzzle.judge(strayed) is MISSED


def test_a_goal_reached_early_ends_the_attempt():
    match = play_randomly(hexagon(), Random(1), 8)
    puzzle = Puzzle(match)
    assert len(puzzle.solution) > 1
    assert puzzle.attempt(puzzle.solution).moves == ["123@1,0"]


def test_a_goal_that_the_record_leaves_undecided_is_played_out():
    match = records.tomatomat("R2 R2 R1 R1 B2|B1 B1", set_up={"to_move": 0})
    puzzle = puzzle_of(match, Goal("slot", 1))
    assert outcome(puzzle, "R2@1 R2@1 R1@1 R1@1") is OPEN
    assert outcome(puzzle, "R2@1 R2@1 R1@1 R1@1 B2@2") is SOLVED


def test_a_win_must_come_as_soon_as_in_the_record():
    match = records.triominos("344|244 001", "002", "444@0,0", "434@1,0", draw_by_choice=True)
    assert outcome(puzzle_of(match, Goal("win")), "434@1,0") is SOLVED
    assert outcome(puzzle_of(match, Goal("win")), "draw 434@1,0") is MISSED


def test_advice_is_the_rest_of_the_recorded_turn():
    puzzle = Puzzle(thief())
    assert puzzle.advice(puzzle.begin()) == ("RT@1", "G1@3")
    assert puzzle.advice(puzzle.attempt(["G1@3"])) == ("RT@1",)
    assert puzzle.advice(puzzle.attempt(["G1@2"])) == ()


def test_a_puzzle_needs_something_to_solve():
    with pytest.raises(RecordError, match="no recorded move"):
        Puzzle(hexagon(Goal("moves"), moves=""))
    ended = records.triominos("344|244", "", "444@0,0", "434@1,0")
    with pytest.raises(RecordError, match="over where this puzzle starts"):
        Puzzle(puzzle_of(ended, Goal("win"), start=1))


@seeded(60)
@given(matches(), randoms)
def test_any_record_solves_its_own_moves(match, random):
    if match.moves:
        start = random.randrange(max(len(match.moves) - 25, 0), len(match.moves))
        puzzle = Puzzle(puzzle_of(match, Goal("moves"), start))
        attempt = puzzle.attempt(puzzle.solution)
        assert puzzle.judge(attempt) is SOLVED
        shared = min(len(attempt.moves), len(match.moves))
        assert attempt.moves[:shared] == match.moves[:shared]


@seeded(60)
@given(matches(), randoms)
def test_every_attempt_comes_to_an_end(match, random):
    if match.moves:
        start = random.randrange(max(len(match.moves) - 12, 0), len(match.moves))
        kinds = lesson.goal_choices(match.record.game)
        kind = random.choice([kind for kind in kinds if kind != "win"])
        goal = Goal(kind, 9 if kind == "points" else random.choice(kinds[kind] or [""]))
        puzzle = Puzzle(puzzle_of(match, goal, start))
        attempt = puzzle.begin()
        while puzzle.judge(attempt) is OPEN:
            attempt.play(puzzle.reply(attempt) or random.choice(attempt.legal_moves()))
        assert start < len(attempt.moves) <= start + 100
