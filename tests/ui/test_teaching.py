"""Diagrams that write out the arithmetic, and comments that belong to one step."""

import pytest

from sitebuilder import gallery
from sitebuilder.lessons import diagrams, tomatomat
from support import lessons, records
from support.host import FakeHost, plain
from trimato import RecordError, lesson
from trimato.lesson import OPEN, Lesson, attach
from trimato.puzzle import Puzzle
from trimato_ui.scenes.shapes import Text
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.captions import caption_at
from trimato_ui.showing.stills import still
from trimato_ui.showing.timeline import Timeline

EXAMPLES = gallery.examples()
DIAGRAMS = diagrams.triominos() | {"counts": diagrams.tomatomat()["aim"]}


def written(match):
    shapes = [shape for piece in still(match, 560, 400)[0].pieces for shape in piece.art.shapes]
    return " ".join(shape.text for shape in shapes if isinstance(shape, Text))


def steps(match):
    host, found = FakeHost(lessons.route_to(match)), []
    for _stop in host.screen.timeline.stops:
        found.append(plain("|".join(node.text for node in host.having("said")[0].children)))
        host.press("ArrowRight")
    return found


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("bridge", "Ada: 4 + 3 + 4 + 40 for the bridge = 51"),
        ("draws", "Ada: −5 for a draw − 5 for a draw + 2 + 4 + 5 = 1"),
        ("hands", "Bo holds 1 + 8 = 9. Ada: 9 − 6 = 3"),
        ("misfit", "the tile shows 5 where it meets 3"),
        ("counts", "I: Ada 2×2 = 4, Bo 2 + 1 = 3."),
        ("counts", "Bo 0 (1 stolen) + 0 (2 stolen) = 0. A thief takes all red coins."),
        ("counts", "The police stop 1 thief (red)."),
    ],
)
def test_the_picture_its_text_and_the_app_show_the_sum(name, line):
    match = DIAGRAMS[name]
    assert line in written(match) and line in still(match, 560, 400)[1]
    assert line in FakeHost(lessons.route_to(match)).text.replace("\n", " ")


def test_a_misfit_is_ringed_and_open_hands_have_their_sums():
    assert any(piece.id.startswith("clash") for piece in still(DIAGRAMS["misfit"], 560, 400)[0].pieces)
    assert "= 13" in written(DIAGRAMS["out"]) and "= 30" in written(DIAGRAMS["out"])


def test_a_tile_that_counts_one_is_not_written_as_its_corners():
    match = records.triominos("344 001|234", "", "444@0,0", "434@1,0", preset="junior")
    assert "P1: tile 1 = 1" in written(attach(match, Lesson(mode="diagram", start=1, sums=True)))


def test_a_round_ends_step_by_step_from_its_last_move():
    *_, last_move, out, hands = steps(DIAGRAMS["out"])
    assert last_move == "Ada placed 1-3-4. (+8)|Ada: 1 + 3 + 4 = 8"
    assert out.startswith("Ada has no tiles left!")
    assert hands.endswith("Ada: 25 for going out + 23 from another hand = 48")


def test_the_full_table_is_seen_open_before_the_showdown():
    host = FakeHost(lessons.route_to(attach(lessons.thief(), Lesson(eyes=OPEN)))).press("ArrowRight")
    assert sum(piece.id.startswith("face:") for piece in host.scenes()[0].pieces) == 6


def test_a_comment_belongs_to_one_step():
    words = Lesson(comments={2: "On the turn"}, step_comments={2: {1: "On the cards"}})
    found = steps(attach(lessons.thief(), words))
    assert [index for index, text in enumerate(found) if "On the turn" in text] == [1]
    assert [text for text in found if "On the cards" in text] == [
        "The cards at I are turned over.|On the cards"
    ]


@pytest.mark.parametrize("words", [{"sums": "yes"}, {"step": 100}, {"step_comments": {9: {0: "Late"}}}])
def test_a_faulty_field_is_named(words):
    with pytest.raises(RecordError, match=f"lesson.{next(iter(words))}"):
        attach(lessons.thief(), Lesson(**words))


def test_a_solved_puzzle_shows_the_comment_and_the_words_for_success():
    host = FakeHost(lessons.route_to(lessons.hexagon(comments={1: "Neat"}, success="Well done")))
    assert "Neat\nWell done" in host.tap("tile", "123").tap("place", (1, 0)).text


def test_the_tie_lesson_has_one_verdict():
    match = tomatomat.lessons()["ties"]
    host = FakeHost(lessons.route_to(match)).press("2", "c")
    while host.screen.attempt.watching:
        host.screen.attempt.go_on()
    assert [node.text for node in host.having("said")[0].children] == [
        "Solved!",
        "Ada wins!",
        lesson.read(match).success,
    ]


def test_draws_are_added_up_in_their_order():
    match = records.triominos("013|055", "033 111 114 000", "555@0,0", "draw draw draw pass")
    line = "P1: −5 for a draw − 5 for a draw − 15 for a draw + 0 for passing = −25"
    assert line in still(attach(match, Lesson(mode="diagram", start=4, sums=True)), 560, 400)[1]


def test_each_sum_of_a_rounds_end_has_its_own_line():
    match = records.triominos("015 045|224 001|002 334", "", "055@0,0 555@0,1 535@1,1", "045@1,0")
    timeline = Timeline(match, Lesson(sums=True))
    stop = timeline.stops[-1] if match.over else timeline.stops[-2]
    assert caption_at(timeline, stop, timeline.sight(stop, OPEN)).remarks.splitlines()[-4:] == [
        "P1 holds 6.",
        "P2 holds 1 + 8 = 9.",
        "P3 holds 2 + 10 = 12.",
        "P1: (9 − 6) + (12 − 6) = 9",
    ]


@pytest.mark.parametrize(
    "name", [name for name, match in EXAMPLES.items() if lesson.read(match).mode == "try"]
)
def test_no_button_of_a_lesson_invites_a_refused_move(name):
    offered = Attempt(Puzzle(EXAMPLES[name])).turn.commands()
    for index in (index for index, command in enumerate(offered) if command.action):
        attempt = Attempt(Puzzle(EXAMPLES[name]))
        attempt.turn.commands()[index].action()
        assert len(attempt.match.moves) > attempt.lesson.start
