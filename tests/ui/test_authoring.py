"""What the editor tells and keeps for the author of an article."""

import json

import trimato
from support import fixtures, records
from support.host import FakeHost
from support.publishing import published
from trimato import lesson, link
from trimato.lesson import Goal, Lesson, attach
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.editor import draft as drafts
from trimato_ui.showing.captions import caption_at
from trimato_ui.showing.timeline import Timeline


def editor(game):
    return FakeHost("edit").click(game)


def stored(host):
    return host.draft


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
    host = FakeHost(f"edit/r={link.pack(wide.dumps())}&step=publish")
    assert "wait for Python" in host.enter("my own site", "on").wait().text
    host = editor("Tri-Ominos").click("Moves").tap("tile", "234").tap("place", (1, 0)).click("Publish")
    assert "wait for Python" not in host.enter("my own site", "on").wait().text
    assert ' story="1.' in host.click("Copy the snippet").copied[0]


def close_the_ring():
    return editor("Tri-Ominos").click("Moves").tap("tile", "234").tap("place", (1, 0))


def test_a_puzzle_whose_solution_misses_its_goal_is_not_published():
    host = (
        close_the_ring()
        .click("Words")
        .enter("Goal", "Gain so many points")
        .enter("At least", "60")
        .click("Publish")
    )
    assert "do not reach this goal" in host.text and "Where do you write?" not in host.text
    assert lesson.read(published(host.click("Change the goal").enter("At least", "59"))).goal.value == 59


def test_a_misfit_says_that_it_makes_a_diagram_and_leaves_the_puzzle_when_it_goes():
    host = close_the_ring()
    before = stored(host)
    assert "diagram" in host.click("Previous move").click("Show a misfit").text
    assert stored(host.tap("tile", "011").tap("place", (1, 0)))["lesson"]["mode"] == "diagram"
    assert stored(host.reloaded().click("Remove the misfit")) == before


def test_a_diagram_shows_where_the_moves_lead_and_a_puzzle_starts_before_them():
    host = close_the_ring().click("Words")
    before = stored(host)
    assert stored(host.enter("A still picture", "on"))["lesson"]["start"] == 1
    assert stored(host.enter("Readers find the move", "on")) == before


def test_a_reload_stays_at_the_move():
    host = close_the_ring().enter("Comment", "Well done").reloaded()
    assert "Comment on this move" in host.text


def test_a_puzzle_offers_only_the_eyes_that_it_can_have():
    host = close_the_ring().click("Words")
    assert "What Bo sees" not in host.text
    assert "What Bo sees" in host.enter("Readers step through", "on").text
    assert (
        "What the player to move sees"
        in host.enter("Readers see", "What Bo sees").enter("find the move", "on").text
    )


def test_a_position_holds_scores_and_the_draws_of_its_turn():
    match = records.triominos("555 013 114|255 055 334", "033 245 111", "", "555@0,0 525@1,0 draw")
    host = FakeHost(f"edit/r={link.pack(attach(match, Lesson(title='A', start=3)).dumps())}")
    taken = published(
        host.click("Position").click("Edit that position").click("Words").enter("step through", "on")
    )
    assert (taken.moves, taken.scores, taken.view(0).draws) == ([], match.scores, 1)
    assert taken.legal_moves() == match.legal_moves()
    host.click("Position").enter("Points of P2", "-20").enter(
        "Draws in this turn", "2 draws in this turn"
    ).click("Add a player")
    (deal,) = stored(host)["deals"]
    assert (deal["scores"], deal["draws"], stored(host)["version"]) == ([match.scores[0], -20, 0], 2, 2)


def test_a_comment_on_a_showdown_stays_with_its_event():
    def events(host):
        timeline = Timeline(host.app.history.finished, host.app.history.draft.lesson)
        captions = (caption_at(timeline, stop, timeline.sight(stop, "open")) for stop in timeline.stops)
        return {caption.comment: caption.headline for caption in captions if caption.comment}

    def relaid(host, cards):
        draft = host.app.history.draft
        written = drafts.written(draft)
        written["deals"][0]["laid"][1][0] = cards
        host.app.history.change(draft._replace(record=drafts.read(written).record))
        return host.click("Moves").click("Words")

    host = editor("Tomatomat").click("Moves").tap("slot", 0).tap("slot", 3).click("Turn face down")
    names = [node.text for node in host.nodes if node.tag == "option"]
    for word, comment in [("thief", "Theft"), ("cards at IV", "Last")]:
        host.enter("Step of the round's end", next(name for name in names if word in name)).enter(
            "Comment", comment
        )
    cards, before = stored(host)["deals"][0]["laid"][1][0], events(host.click("Words"))
    assert len(before) == 2

    assert events(relaid(host, [*cards, "RP"])) == {"Last": before["Last"]}
    host = host.reloaded()
    assert "readers will not see: “Theft”" in host.text
    relaid(host, ["RT"] * 5)
    assert events(relaid(host, cards)) == before and "readers will not see" not in host.text
    assert (
        events(host.click("Position").enter("Name of player 1", "Zoe").click("Words")).keys() == before.keys()
    )

    assert "Theft" not in events(relaid(host, [*cards, "RP", "BT"]))
    assert "blue" in events(host.click("It still holds"))["Theft"]


def test_the_arrows_walk_through_a_showdown():
    host = editor("Tomatomat").click("Moves").tap("slot", 0).tap("slot", 3).click("Turn face down")
    host.click("Next move").click("Next move").click("Previous move").enter("Comment", "Gather round")
    assert stored(host)["lesson"]["step_comments"] == {"2": {"0": "Gather round"}}
