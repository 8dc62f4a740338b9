"""What the editor tells and keeps for the author of an article."""

import json

import trimato
from support import fixtures, records
from support.host import FakeHost
from trimato import lesson, link
from trimato.lesson import Goal, Lesson, attach
from trimato.puzzle import Outcome, Puzzle


def editor(game):
    return FakeHost("edit").click(game)


def stored(host):
    return host.draft


def published(host):
    return trimato.load(link.unpack(host.click("Publish").click("Copy the link").copied[-1]))


def test_the_position_shows_hand_sums_and_what_places_score():
    host = editor("Tri-Ominos")
    assert "In hand: 2 + 9 + 14 = 25" in host.text
    assert "row 0, column 1, pointing down scores +59." in host.scenes()[0].description


def test_cards_that_are_not_turned_down_are_kept_and_told_of():
    host = editor("Tomatomat").click("Moves").tap("slot", 0).tap("slot", 3).click("Next: Words")
    assert "not turned face down yet" in host.text
    host.click("Back to the moves").click("Turn face down").click("Next: Words")
    assert len(stored(host)["moves"]) == 2 and "not turned face down" not in host.text


def test_an_empty_replay_is_pointed_out():
    assert (
        "No moves are recorded"
        in editor("Tri-Ominos").click("Words").enter("Replay", "on").click("Publish").text
    )


def test_bots_leave_when_a_game_becomes_a_puzzle_again():
    host = editor("Tri-Ominos").click("Words").enter("Readers play on", "on")
    assert stored(host)["players"][1]["bot"] == "club"
    assert stored(host.reloaded().enter("Puzzle", "on"))["players"] == [{"name": "Ada"}, {"name": "Bo"}]


def test_equal_moves_are_pointed_out_and_accepted_unless_the_author_objects():
    match = records.triominos("344 244 001|234", "", "444@0,0", "434@1,0")
    host = FakeHost(f"edit/r={link.pack(match.dumps())}").click("Show them").click("Words")
    assert "2 other moves score just as much" in host.enter("Puzzle", "on").text
    puzzle = Puzzle(published(host))
    other = puzzle.equal_moves[:1]
    assert puzzle.judge(puzzle.attempt(other)) is Outcome.SOLVED
    assert puzzle.judge(puzzle.attempt(["424@1,0"])) is Outcome.MISSED
    strict = Puzzle(published(host.click("Words").enter("just as much", False)))
    assert strict.judge(strict.attempt(other)) is Outcome.MISSED


def test_each_step_has_an_address():
    host = editor("Tri-Ominos").click("Moves").click("Words")
    assert host.route == "edit/words" and "What should readers do?" in host.reloaded().text
    screen = host.screen
    host.go("edit/moves")
    assert host.screen is screen and "Comment before the first move" in host.text


def test_any_step_of_a_showdown_takes_a_comment():
    host = editor("Tomatomat").click("Moves").tap("slot", 0).tap("slot", 3).click("Turn face down")
    host.enter("Comment", "The turn").enter("Step of the round's end", "2. All cards are laid")
    words = lesson.read(published(host.enter("Comment", "Gather round")))
    assert (words.comments, words.step_comments) == ({2: "The turn"}, {2: {0: "Gather round"}})


def test_a_refused_move_becomes_a_diagram():
    host = editor("Tri-Ominos").click("Moves").click("Show a misfit").tap("tile", "011").tap("place", (1, 0))
    words = lesson.read(published(host))
    assert (words.mode, sorted(words.misfit[:3]), words.misfit[3:]) == ("diagram", ["0", "1", "1"], "@1,0")
    assert "misfit" not in stored(host.click("Moves").click("Remove the misfit"))["lesson"]


def test_drafts_are_named_listed_deleted_and_brought_back():
    host = editor("Tri-Ominos").click("Drafts").enter("Name of this draft", "<b>Chapter 1").click("Close")
    host = host.click("New").click("Tomatomat").reloaded().click("Drafts").click("Delete the draft")
    assert not host.buttons("Chapter 1") and not host.reloaded().click("Drafts").buttons("Chapter 1")
    host = host.click("Bring it back").reloaded().click("Drafts").click("<b>Chapter 1")
    assert stored(host)["game"] == "triominos"


def test_a_draft_from_version_1_joins_the_list():
    host = FakeHost("edit")
    host.storage.items["draft"] = old = fixtures.STORAGE["draft"]
    title = json.loads(old)["record"]["lesson"]["title"]
    host = host.reloaded().click("New").click("Tomatomat").click("Drafts").click(title)
    assert stored(host) == json.loads(old)["record"]


def test_the_author_hears_when_readers_will_wait_for_python():
    wide = attach(trimato.new("tomatomat", 2, seed=1), Lesson(mode="try", goal=Goal("slot", 1)))
    assert "wait for Python" in FakeHost(f"edit/r={link.pack(wide.dumps())}&step=publish").wait().text
    host = editor("Tri-Ominos").click("Moves").tap("tile", "234").tap("place", (1, 0)).click("Publish")
    assert "wait for Python" not in host.text and "Custom HTML" in host.text
    assert ' story="1.' in host.click("Copy the snippet").copied[0]
    assert "Medium and Substack" in host.enter("only pictures", "on").text
