"""Puzzles, as a reader plays them."""

from random import Random

import trimato
from support import records
from support.host import FakeHost
from support.lessons import answered, hexagon, plain_move, route_to, thief
from support.matches import disguised, play_randomly
from trimato.lesson import Goal, Lesson, attach
from trimato.triominos.notation import read_placement
from trimato_ui.base.markup import link
from trimato_ui.watch.modes import screen_for


def place(host, move):
    placement = read_placement(move)
    return host.tap("tile", placement.tile).tap("place", placement.cell)


def through_the_showdown(host):
    headlines = []
    while not host.having("solved") and not host.having("missed"):
        headlines.append(next(node.text for node in host.nodes if node.tag == "h2"))
        host.having("onward")[0].attrs["on-click"]()
        host.wait()
    return headlines


def test_the_goal_is_recognised_and_the_way_on_is_offered_only_then():
    host = FakeHost()
    after = link("Next lesson", "next.html")
    host.show(screen_for(host, host.app.settings, hexagon(success="Well done"), "try", after=after))
    assert "Complete a hexagon." in host.text
    assert "Next lesson" not in host.text
    place(host, "123@1,0")
    for words in ("Solved!", "You scored +56 (tile +6 · hexagon +50).", "Well done", "Next lesson"):
        assert words in host.text


def test_an_illegal_move_is_explained_by_the_rules_and_costs_nothing():
    host = place(FakeHost(route_to(hexagon())), "022@1,0")
    assert "do not match" in host.text
    assert "Solved!" in place(host, "123@1,0").text


def test_a_legal_move_that_misses_is_held_against_the_goal_and_can_be_tried_again():
    match = hexagon(Goal("points", 50))
    host = FakeHost(route_to(match))
    at_first = host.text, host.scenes()
    place(host, plain_move())
    for words in ("Not quite", "You scored +14 (tile +14).", "Your goal: Score at least 50 points."):
        assert words in host.text
    host.click("Try again")
    assert (host.text, host.scenes()) == at_first


def test_the_button_that_leaves_the_outcome_is_deliberate():
    host = FakeHost(route_to(hexagon())).tap("tile", "123").tap("place", (1, 0))
    assert "data-deliberate" in host.buttons("Play it again")[0].attrs


def test_nothing_gives_the_move_away_until_the_second_hint():
    host = FakeHost(route_to(hexagon(hint="Mind the gap"))).tap("tile", "123")
    assert "+56" not in repr(host.everything())
    assert "Mind the gap" in host.click("Hint").text
    assert "+56" not in repr(host.everything())
    assert "1-2-3 for +56" in host.click("Hint").text


def test_without_a_recorded_move_the_coach_gives_the_hint():
    host = FakeHost(route_to(hexagon(moves=""))).click("Hint").answer(seed=1, iterations=4)
    assert host.having("lines")[0].text.endswith("It completes a hexagon, for a bonus of 50.")


def test_the_reader_finds_the_opening_tile():
    match = records.triominos("013 444|333 344", moves="444@0,0")
    host = place(FakeHost(route_to(attach(match, Lesson(mode="try")))), "013@0,0")
    assert "Another tile must open" in host.text
    assert "Solved!" in place(host, "444@0,0").text


def test_a_comment_waits_to_be_read_and_follows_only_the_record():
    match = answered()
    route = route_to(attach(match, Lesson(mode="try", goal=Goal("points", 10), comments={1: "As planned"})))
    host = place(FakeHost(route), "434@1,0")
    assert [node.text for node in host.having("comment")] == ["As planned"]
    assert "P2 placed" not in host.wait(9).text
    assert "P2 placed 2-3-4." in host.click("Go on").text
    assert not place(FakeHost(route), "424@1,0").having("comment")


def test_reset_and_leaving_drop_a_reply_that_was_on_its_way():
    match = answered()
    host = place(FakeHost(route_to(attach(match, Lesson(mode="try")))), "434@1,0").press("r").wait(9)
    assert "placed" not in host.text
    place(host, "434@1,0").screen.leave()
    assert not host.timers


def test_a_showdown_is_shown_and_then_tells_how_the_slot_went():
    host = FakeHost(route_to(thief())).press("2", "1", "c")
    assert through_the_showdown(host) == [
        "P1 laid 1 card at\xa0I and 1 at\xa0II.",
        "All cards are laid",
        "The cards at I are turned over.",
        "The red coins count double.",
        "P2 wins 1 star at I.",
        "The cards at II are turned over.",
        "A thief finds no red coins.",
        "A tie at II: the machine stays for the next round.",
        "The cards at III are turned over.",
        "The green coins count double.",
        "P2 wins 3 stars at III.",
        "The decks move on",
    ]
    assert "P2 wins 1 star at I.\nYour goal: Win slot I." in host.text
    assert host.scenes()[0].description[0].startswith("Slot I:")
    through_the_showdown(host.click("Try again").press("1", "3", "c"))
    assert "Solved!\nA thief takes all red coins. P1 wins 1 star at I." in host.text


def test_a_missed_score_is_explained_at_a_slot_where_the_reader_laid_and_lost():
    host = FakeHost(route_to(thief(Goal("points", 4)))).press("1", "3", "c")
    through_the_showdown(host)
    assert "P2 wins 3 stars at III. You won 1 star." in host.text
    assert host.scenes()[0].description[0].startswith("Slot III:")


def test_a_puzzle_shows_only_what_its_seat_knows():
    for game in ("triominos", "tomatomat"):
        match = play_randomly(trimato.new(game, seed=2), Random(2), 12)
        twin = disguised(match, match.to_move, Random(1))

        def shown(match, eyes):
            lesson = Lesson(mode="try", start=12, goal=Goal("points", 1), eyes=eyes)
            return FakeHost(route_to(attach(match, lesson))).everything()

        assert shown(match, None) == shown(twin, None) == shown(twin, 1 - match.to_move)
        assert shown(match, "open") != shown(twin, "open")
