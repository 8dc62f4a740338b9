"""Hints at the table."""

import pickle

import pytest

from support import lessons
from support.host import FakeHost, plain
from support.records import tomatomat, triominos


def on_turn(match):
    return FakeHost().start(match).click("I am")


def beside_a_triple():
    """The 4-5-5 fits at each side of the triple."""
    return triominos("455 001|155 002", "003 145 245", "555@0,0")


def said(host):
    return plain(host.having("answer")[0].text)


@pytest.mark.parametrize("failing", [False, True])
def test_a_hint_names_each_card_its_slot_and_a_reason_but_plays_nothing(failing):
    host = on_turn(tomatomat("R1 R2 BT GP|G1")).click("Hint").answer(failing=failing)
    where, why = said(host).split(". ", 1)
    assert all(card in where for card in ("red coin 1", "red coin 2", "blue thief", "green police"))
    assert where.startswith("I") and why.endswith(".") and not host.table.match.moves
    assert len(host.click("Turn face down").table.match.moves) == 4


def test_a_hint_names_the_tile_and_the_place_and_takes_the_focus_there():
    host = on_turn(lessons.last_tile()).click("Hint").answer()
    assert said(host) == "Lay 1-2-3 beside 0-1-3. It completes a hexagon, for a bonus of 50."
    best = max(host.screen.view.fits, key=lambda fit: fit.points)
    assert len(host.hits("place")) > 1 and host.pictures[0].focus[0].what == best.placement.cell


def test_ten_taps_make_one_search_whose_answer_is_kept_for_the_turn():
    host = on_turn(beside_a_triple())
    for _ in range(10):
        host.click("Hint", wait=False)
    assert len(host.tasks) == 1
    first = said(host.answer())
    host.tap("tile", "001").click("Hint")
    assert not host.tasks and said(host) == first


def test_the_search_gets_the_seats_view_and_no_clock():
    host = on_turn(beside_a_triple()).click("Hint")
    task = pickle.loads(host.tasks[0][0])
    assert (task.args, task.keywords) == ((host.table.match.view(0),), {})


def test_a_hint_that_comes_after_hiding_is_dropped():
    host = on_turn(beside_a_triple()).click("Hint").click("Hide").answer().click("I am")
    assert not host.having("answer") and not host.hits("place")
