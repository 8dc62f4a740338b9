"""The table does not fight its players."""

from random import Random

import trimato
from support.host import FakeHost
from support.matches import play_randomly
from support.records import triominos
from trimato_ui.games.triominos import art
from trimato_ui.scenes.camera import Viewport
from trimato_ui.scenes.fitting import enlarged
from trimato_ui.scenes.gestures import Gestures
from trimato_ui.scenes.shapes import Intent


def at_table(match, **state):
    return FakeHost().start(match, **state).click("I am")


def long_game(moves=20):
    return play_randomly(trimato.new("triominos", seed=3), Random(3), moves)


def test_a_view_that_was_set_by_hand_stays_when_the_prompt_wraps():
    framing, viewport = at_table(long_game()).scenes()[0].framing, Viewport()
    viewport.frame(framing, (380, 400))
    viewport.zoom(1.5)
    chosen = viewport.camera
    viewport.frame(framing._replace(focus=framing.bounds), (380, 378))
    assert viewport.camera == chosen


def test_large_print_makes_tiles_and_cards_larger():
    rack = at_table(long_game()).pictures[1].scene
    usual, large = (
        enlarged(rack, 380, height, scale).hits[0].box.width for height, scale in ((122, 1), (152, 1.25))
    )
    assert large > usual
    board = at_table(long_game(40)).pictures[0].scene
    scales = []
    for scale in 1, 1.25:
        viewport = Viewport()
        viewport.frame(enlarged(board, 380, 400, scale).framing, (380, 400))
        scales.append(viewport.camera.scale)
    assert scales[1] > 1.2 * scales[0]


def test_a_swipe_along_a_long_rack_scrolls_and_a_pull_upwards_lifts():
    hand = "001 002 003 004 005 011 012 013 014 015 022 023 024 025 033"
    scene = at_table(triominos(f"{hand}|155", "", "555@0,0")).pictures[1].scene(380, 70)
    for (x, y), lifts in ((140, 42), False), ((195, 10), True):
        viewport, lifted = Viewport(), []
        viewport.frame(scene.framing, (380, 70))
        gestures = Gestures(viewport, type("Hand", (), {"lift": lifted.append, "carry": print})())
        gestures.down(1, (200, 40), scene.hits[3])
        gestures.move(1, (x, y))
        assert (bool(lifted), viewport.camera.x == 0) == (lifts, lifts)


def test_a_drop_on_a_tile_or_tip_to_tip_is_told_why_not():
    host, answers = at_table(triominos("344 001|244", "", "444@0,0")), set()
    for cell in (0, 0), (0, -1):
        host.pictures[1].lift(Intent("tile", "344"))
        host.pictures[1].drop(Intent("tile", "344"), Intent("point", art.middle(cell)))
        answers.add(host.having("answer")[0].text)
    assert len(answers) == 2 and not host.table.match.moves


def test_four_taps_on_one_box_lay_four_cards():
    host = at_table(trimato.new("tomatomat", seed=1)).tap("slot", 1)
    for _ in range(3):
        host.tap("laid", 0)
    assert "disabled" not in host.buttons("Turn face down")[0].attrs


def test_with_one_card_a_turn_the_prompt_says_how_to_swap():
    host = at_table(trimato.new("tomatomat", seed=1, cards_per_turn=1)).tap("slot", 1).tap("card", 1)
    assert "lay this card instead" in host.text


def test_help_stays_off_in_a_rematch():
    host = FakeHost().start(long_game(900), notes=[{"help": False}, {}]).click("Rematch")
    assert host.table.notes == [{"help": False}, {}]


def test_the_tile_that_ends_a_round_is_named_and_marked():
    host = at_table(triominos("344|244", "", "444@0,0")).tap("tile", "344").tap("place", (1, 0))
    assert "P1 placed 3-4-4. (+11)" in host.text
    assert any(piece.id.startswith("by:") for piece in host.scenes()[0].pieces)


def test_a_blocked_round_shows_its_subtraction():
    host = at_table(triominos("344 000 123|122 233", "", "444@0,0")).tap("tile", "344").tap("place", (1, 0))
    assert "P2's hand 13 − 6 = 7" in host.click("Show the hands").text


def test_sound_is_offered_once_where_it_would_first_be_heard():
    host = at_table(triominos("001|155", "002 003 004", "555@0,0"))
    assert not host.buttons("Play sounds") and host.click("Draw").buttons("Play sounds")
    assert not host.reloaded().click("I am").click("Draw").buttons("Play sounds")
    assert host.click("Play sounds").sounds == ["draw"] and not host.buttons("Play sounds")


def test_the_far_player_has_a_rounds_end_the_right_way_up():
    host = FakeHost()
    host.device = "tablet"
    host.start(triominos("344|244", "", "444@0,0"), open_hands=True).tap("tile", "344").tap("place", (1, 0))
    assert [picture.turned for picture in host.pictures] == [True, False] and len(
        host.buttons("Show the hands")
    ) == 2
