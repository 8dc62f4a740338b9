import json
from random import Random
from unittest import mock

import pytest

import trimato
from support.host import FakeHost, FakeStorage
from support.matches import play_randomly
from support.publishing import copied_link, published
from trimato import lesson, link
from trimato.lesson import Goal, Lesson
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base import days
from trimato_ui.editor.saves import SavedDrafts


def editor(title, storage=None):
    return FakeHost("edit", storage).click(title)


def stored(host):
    return host.draft


def deal(host):
    return stored(host)["deals"][0]


def close_the_hexagon(host):
    return host.click("Moves").tap("tile", "234").tap("place", (1, 0))


def lay_the_thief(host):
    return host.click("Moves").tap("slot", 0).tap("slot", 3).click("Turn face down")


def offered(host):
    return [", ".join(part.text for part in node.children[1:]) for node in host.having("option")]


def route_to(match, rest=""):
    return f"edit/r={link.pack(match.dumps())}{rest}"


@pytest.mark.parametrize(
    ("title", "record", "choice", "goal"),
    [
        ("Tri-Ominos", close_the_hexagon, "Earn a bonus", Goal("bonus", "hexagon")),
        ("Tri-Ominos", close_the_hexagon, "Gain so many points", Goal("points", 59)),
        ("Tomatomat", lay_the_thief, "Win a machine", Goal("slot", 1)),
        ("Tomatomat", lay_the_thief, "Win the game", Goal("win")),
    ],
)
def test_a_starter_becomes_a_puzzle_whose_goal_follows_the_solution(title, record, choice, goal):
    host = record(editor(title)).enter("Comment", "Well done").click("Next: Words")
    host.enter("Title", "<b>Mine</b>").enter("Goal", choice)
    assert "The recorded moves reach this goal." in host.text
    assert "<b>Mine</b>" in host.click("Next: Preview").text
    puzzle = Puzzle(published(host))
    assert (puzzle.goal, puzzle.lesson.title, puzzle.lesson.mode) == (goal, "<b>Mine</b>", "try")
    assert list(puzzle.lesson.comments.values()) == ["Well done"]
    assert puzzle.judge(puzzle.attempt(puzzle.solution)) is Outcome.SOLVED


def test_a_cell_offers_only_what_fits_and_takes_it_from_where_it_was():
    host = editor("Tri-Ominos").tap("place", (1, 0))
    assert offered(host) == ["3-4-2, +59 Ada"]
    host.click("3-4-2")
    assert "342@1,0" in deal(host)["board"]
    assert deal(host)["hands"][0] == ["011", "455"]
    assert not offered(host)
    host.tap("place", (1, 0)).click("Take the tile away")
    assert "342@1,0" not in deal(host)["board"]


def test_a_tile_that_does_not_fit_says_why():
    host = editor("Tri-Ominos").tap("place", (1, 0)).click("Why not")
    before = deal(host)
    assert "3-4-4: A corner differs: the tile shows 4 where it meets 2." in host.click("3-4-4").text
    assert any(piece.id.startswith("clash") for piece in host.scenes()[0].pieces)
    assert "It lies on the board already" in host.click("0-1-2").text
    assert "mirror image" in host.click("Done").tap("place", (3, 0)).click("Why not").click("1-4-5").text
    assert deal(host) == before


def test_hands_and_pile_are_filled_by_tapping():
    host = editor("Tri-Ominos").click("Tiles of Bo")
    assert offered(host)[0] == "2-3-4, +59 Ada"
    host.click("2-3-4").click("0-0-5").click("Done")
    assert deal(host)["hands"] == [["011", "455"], ["113", "344", "234"]]
    host.click("Pile").click("Empty the pile").click("5-5-5").click("0-0-0").click("Add all free tiles")
    assert deal(host)["pile"][:2] == ["555", "000"]
    assert len(deal(host)["pile"]) == 56 - 5 - 5


def test_an_empty_board_is_an_opening_and_takes_any_tile():
    host = editor("Tri-Ominos").click("Clear the board")
    assert "you open" in host.click("Moves").text
    assert len(offered(host.click("Position").tap("place", (0, 0)))) == 56


def test_machines_stacks_cards_and_stars_are_set_by_tapping():
    host = editor("Tomatomat").tap("machine", 1).click("red and green, 2 stars")
    host.tap("machine", 1).click("left by ties").click("green and yellow, 3 stars").click("Done")
    host.tap("laid", (1, 0)).click("red police")
    host.buttons("red coin 1")[0].attrs["on-click"]()
    host.click("Done")
    host.click("Cards that Bo").click("green thief").click("Done")
    host.enter("Stars of Bo", "9 ★").enter("Round", "round 2 of 4").enter("Bo: to move", "on")
    view = trimato.load(json.dumps(stored(host))).open_view()
    assert view.stacks[1] == ("GY3", "RG2")
    assert view.secrets.laid[1][0] == ("R2", "RP")
    assert (view.to_move, view.hand, view.scores, view.round) == (1, ("GT",), (5, 9), 2)


@pytest.mark.parametrize(
    ("title", "taps", "words"),
    [
        ("Tri-Ominos", ["Tiles of Bo", "0-0-5", "1-1-3", "3-4-4"], "at least one tile in hand"),
        ("Tomatomat", ["Cards that Bo", *["red thief"] * 2], "The card (red thief) is used more often"),
        ("Tomatomat", ["Cards that Bo", *["blue coin 1"] * 10], "Bo has 13 cards"),
    ],
)
def test_an_impossible_position_is_explained_kept_and_undone(title, taps, words):
    host = editor(title)
    for tap in taps:
        host.click(tap)
    assert words in host.text
    again = host.reloaded()
    assert words in again.text
    assert "cannot be played yet" in again.click("Publish").text
    assert words not in host.click("Undo").text
    assert words in host.press("Redo").text


def test_rules_change_only_when_they_can_be_read():
    host = editor("Tri-Ominos").click("Rules").enter("Standard", "on")
    host.enter("Target score", "lots")
    assert "disabled" in host.buttons("Use these rules")[0].attrs
    host.enter("Target score", "300").click("Use these rules")
    assert stored(host)["rules"] == {"preset": "standard", "target": 300}


def test_moves_outlive_a_position_they_do_not_suit():
    host = close_the_hexagon(editor("Tri-Ominos")).enter("Comment", "Fifty!")
    host.click("Position").click("Tiles of Ada").click("2-3-4").click("Done")
    assert "Move 1 no longer suits the position. The tile 2-3-4 is not in" in host.click("Preview").text
    host.click("Position").click("Tiles of Ada").click("2-3-4").click("Done")
    assert lesson.read(published(host)).comments == {1: "Fifty!"}
    host.click("Undo").click("Delete it and those after it")
    assert (stored(host)["moves"], stored(host)["lesson"]) == ([], {"mode": "try", "accept_equal": True})


def test_the_same_move_keeps_what_follows_and_another_replaces_it():
    host = close_the_hexagon(editor("Tri-Ominos")).tap("tile", "344")
    host.tap(*host.hits("place")[0].intent).enter("Comment", "Reply")
    host.click("Previous move").click("Previous move").tap("tile", "234").tap("place", (1, 0))
    assert len(stored(host)["moves"]) == 2
    host.click("Previous move").tap("tile", "455").tap("place", (3, 0))
    assert len(stored(host)["moves"]) == 1
    assert "comments" not in stored(host)["lesson"]
    assert "That replaced the later moves." in host.text
    assert stored(host.click("Undo"))["lesson"]["comments"] == {"2": "Reply"}


@pytest.mark.parametrize(
    ("title", "mark", "thing", "marks"),
    [("Tri-Ominos", "1,0", "2-3-4", ["1,0", "234"]), ("Tomatomat", "1", "red thief", ["1", "RT"])],
)
def test_highlights_are_tapped_on_and_off(title, mark, thing, marks):
    host = editor(title).click("Moves").click("Highlight")
    plain = host.scenes()[0].pieces
    host.tap("mark", mark).click(thing)
    assert stored(host)["lesson"]["highlights"] == {"0": marks}
    assert host.scenes()[0].pieces != plain
    assert "highlights" not in stored(host.tap("mark", mark).click(thing))["lesson"]


def test_a_goal_that_the_solution_misses_is_told_up_to_publishing():
    host = close_the_hexagon(editor("Tri-Ominos")).click("Words").enter("Goal", "Gain so many points")
    assert "Enter a whole number" in host.enter("At least", "").text
    assert "do not reach this goal" in host.enter("At least", "60").text
    assert "do not reach this goal" in host.click("Publish").text


def test_coming_back_to_the_moves_goes_on_from_the_last():
    host = close_the_hexagon(editor("Tri-Ominos")).click("Words").click("Moves").tap("tile", "344")
    assert len(stored(host.tap(*host.hits("place")[0].intent))["moves"]) == 2


def test_a_diagram_shows_the_chosen_moment_and_a_game_gets_an_opponent():
    host = close_the_hexagon(editor("Tri-Ominos")).click("Words").enter("Diagram", "on")
    host.enter("The picture shows", "1. Ada placed 2-3-4. (+59)")
    assert lesson.read(published(host)).start == 1
    host.click("Words").enter("Game", "on").enter("Title", "Carry on")
    assert [player.bot for player in published(host).players] == ["club", None]
    assert "Carry on" in host.click("Preview").text


def test_every_replaced_draft_can_be_brought_back_by_its_title():
    host = editor("Tri-Ominos")
    for title in ("First", "Second", "Third"):
        host.click("Words").enter("Title", title).click("New").click("Tomatomat")
    host = host.reloaded().click("New").click("First")
    assert stored(host)["lesson"]["title"] == "First"
    host.click("New")
    assert [bool(host.buttons(title)) for title in ("First", "Second", "Third")] == [False, True, True]


def test_a_puzzle_needs_a_solution_and_a_diagram_does_not():
    host = editor("Tomatomat").click("Publish")
    assert host.buttons("Record the solution")
    host.click("Change the goal").enter("Diagram", "on")
    assert lesson.read(published(host)).mode == "diagram"


@pytest.mark.parametrize("game", ["triominos", "tomatomat"])
def test_a_moment_of_a_played_game_opens_without_losing_the_draft(game):
    match = trimato.new(game, 2, seed=3)
    play_randomly(match, Random(3), 40)
    host = close_the_hexagon(editor("Tri-Ominos"))
    mine = stored(host)
    host.go(route_to(match, "&at=28"))
    assert "Your earlier draft has been set aside." in host.text
    assert (host.route, stored(host)["lesson"]) == ("edit/moves", {"start": 28})
    if not match.over:
        host.click("Show them")
    for step in ("Words", "Preview", "Publish", "Position"):
        assert "One thing first" not in host.click(step).text
    host.click("Edit that position")
    assert stored(host)["moves"] == match.moves[28:]
    assert stored(host.click("Undo").click("Undo")) == mine
    assert stored(host.click("Redo").reloaded().click("New").click("Tri-Ominos, untitled")) == mine


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda r: r[:-9], "cut off"), (lambda r: r + "&at=9", "does not have")]
)
def test_a_bad_address_leaves_the_draft_alone(spoil, cause):
    host = close_the_hexagon(editor("Tri-Ominos"))
    mine = stored(host)
    host.go(spoil(route_to(trimato.new("tomatomat"))))
    assert cause in host.text
    assert stored(host) == mine


def test_a_pasted_link_opens_with_its_lesson():
    match = lesson.attach(trimato.new("tomatomat"), Lesson(title="Theirs"))
    host = FakeHost("edit").enter("paste", "nothing").click("Open it")
    assert "no Trimato link" in host.text
    host.enter("paste", f"https://example.org/#r={link.pack(match.dumps())}").click("Open it")
    assert stored(host)["lesson"] == {"title": "Theirs"}


@pytest.mark.parametrize("place", ["On my own site", "allows iframes"])
def test_a_snippet_reopens_as_the_draft_it_came_from(place):
    host = lay_the_thief(editor("Tomatomat")).click("Words").enter("Title", 'r=1.x record="1.y"')
    host.click("Publish").enter(place, "on").wait().click("Copy the snippet")
    again = FakeHost("edit").enter("paste", host.copied[-1]).click("Open it")
    assert stored(again)["lesson"] == stored(host)["lesson"]
    assert stored(again)["moves"] == ["RT@1", "Y1@4"]


def test_blocked_storage_is_told_and_the_draft_lasts_while_the_page_does():
    storage = FakeStorage()
    storage.full = True
    host = close_the_hexagon(editor("Tri-Ominos", storage))
    assert "this is not saved" in host.text
    host.go("")
    host.wait().go("edit")
    assert published(host).moves == ["342@1,0"]


def test_a_damaged_draft_is_told_and_can_be_exported():
    storage = FakeStorage()
    storage.items["draft"] = '{"version": 2}'
    host = FakeHost("edit", storage).click("Damaged draft")
    assert [text for _name, text in host.downloads] == ['{"version": 2}']
    assert host.click("Tomatomat").hits("machine")


def test_each_tab_keeps_its_draft():
    first = editor("Tri-Ominos").click("Words").enter("Title", "Fir")
    second = (
        FakeHost("edit", first.storage)
        .click("New")
        .click("Tomatomat")
        .click("Words")
        .enter("Title", "Second")
    )
    first.screen.storage_changed()
    first.enter("Title", "First")
    assert [host.reloaded().draft["lesson"]["title"] for host in (first, second)] == ["First", "Second"]


def test_two_tabs_with_one_draft_follow_each_other():
    first = editor("Tri-Ominos").click("Words").enter("Title", "One")
    FakeHost("edit/words", first.storage).enter("Title", "Two")
    first.screen.storage_changed()
    assert first.app.history.draft.lesson.title == "Two"
    assert first.click("Undo").draft["lesson"]["title"] == "One" and titles_in_storage(first) == ["One"]


def test_an_authors_own_link_offers_its_draft():
    host = (
        close_the_hexagon(editor("Tri-Ominos"))
        .click("Drafts")
        .enter("Name of this draft", "Gap")
        .click("Close")
    )
    address = copied_link(host)
    host = FakeHost(f"edit/{address.partition('#')[2]}", host.storage).click("Open that draft")
    assert host.app.history.draft.name == "Gap" and titles_in_storage(host) == [""]


def test_earlier_drafts_have_a_date_and_a_picture_and_typing_reads_none_of_them():
    host = editor("Tri-Ominos")
    for title in "ABC":
        host.click("Words").enter("Title", title).click("New").click("Tomatomat")
    rows = host.click("Drafts").having("draft-picture")
    assert len(rows) == 3 and all(row.children for row in rows) and days.day_name(days.today()) in host.text
    with mock.patch.object(SavedDrafts, "listed", side_effect=AssertionError):
        assert "Mine" in repr(host.enter("Name of this draft", "Mine").everything())


def in_sight(host):
    return bool(host.pictures or host.having("art"))


def editing_a_live_game():
    return FakeHost().start(trimato.new("triominos", seed=1)).click("Menu").click("Replay").click("Edit")


def test_a_game_in_play_is_asked_about_once_on_the_way_to_the_editor():
    host = editing_a_live_game().click("Show them")
    assert host.route == "edit" and in_sight(host)


def by_way_of_another_draft(host):
    return host.click("New").click("Tomatomat").click("New").click("Mine")


def after_looking_away(host):
    host.screen.hidden()
    return host


def as_stored_by_version_1(host):
    old = FakeStorage()
    old.items["draft"] = json.dumps({"version": 1, "record": host.click("Undo").draft})
    return FakeHost("edit", old)


@pytest.mark.parametrize(
    "coming_back", [FakeHost.reloaded, by_way_of_another_draft, after_looking_away, as_stored_by_version_1]
)
def test_a_draft_of_a_game_in_play_warns_again(coming_back):
    host = editing_a_live_game().click("Show them").click("Words").enter("Title", "Mine")
    host = coming_back(host)
    for step in ("Position", "Moves", "Words", "Preview", "Publish"):
        assert "This game is not over" in host.click(step).text and not in_sight(host)
    assert in_sight(host.click("Position").click("Show them"))


def titles_in_storage(host):
    records = [
        json.loads(text)["record"] for key, text in host.storage.items.items() if key.startswith("draft:")
    ]
    return sorted(json.loads(each)["lesson"].get("title", "") for each in records)


@pytest.mark.parametrize("way_back", ["Bring it back", "Undo"])
def test_going_back_from_an_earlier_draft_keeps_both(way_back):
    host = editor("Tri-Ominos").click("Words").enter("Title", "First")
    host.click("New").click("Tomatomat").click("Words").enter("Title", "Second").click("New").click("First")
    assert stored(host.click(way_back))["lesson"]["title"] == "Second"
    assert titles_in_storage(host) == ["First", "Second"]
    assert titles_in_storage(host.click("Redo")) == ["First", "Second"]


def test_no_number_of_drafts_pushes_an_earlier_one_out():
    host, titles = editor("Tri-Ominos"), [f"Draft {letter}" for letter in "ABCDEFGHIJKL"]
    for title in titles:
        host.click("Words").enter("Title", title).click("New").click("Tomatomat")
    assert titles_in_storage(host) == titles


def test_a_draft_that_has_no_room_does_not_take_that_of_another():
    host = editor("Tri-Ominos").click("Words").enter("Title", "Mine")
    host.storage.full = True
    assert (
        "this is not saved" in host.click("New").click("Tomatomat").click("Words").enter("Title", "More").text
    )
    assert titles_in_storage(host) == ["Mine"]
