"""The table's seats and its score sheet."""

from random import Random

import trimato
from support.host import FakeHost
from support.matches import play_randomly
from support.records import tomatomat, triominos
from trimato_ui.games import ui_for
from trimato_ui.holder.local import LocalHolder
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.table import Phase, Table


def sheet_of(host):
    if host.buttons("Menu"):
        host.click("Menu").click("Score sheet")
    return [[cell.text for cell in row.children] for row in host.nodes if row.tag == "tr"]


def test_the_sheet_tells_a_positions_earlier_score_from_the_rounds():
    match = tomatomat("G1|", "G1@3", {"scores": [7, 0], "round": 4, "to_move": 0})
    assert sheet_of(FakeHost().start(match)) == [
        ["Round", "Before", "4", "Total"],
        ["P1", "+7", "+3", "10"],
        ["P2", "0", "0", "0"],
    ]


def test_the_sheet_has_the_round_in_play_so_that_each_row_adds_up():
    match = trimato.new("triominos", preset="standard", seed=1)
    while match.view(None).round == 1:
        play_randomly(match, Random(1), 1)
    head, *rows = sheet_of(FakeHost().start(play_randomly(match, Random(1), 5)))
    assert head == ["Round", "1", "2", "Total"]
    figures = [[int(cell.replace("−", "-")) for cell in row[1:]] for row in rows]
    assert (
        [first + second for first, second, _ in figures] == [total for *_, total in figures] == match.scores
    )


def test_the_sheet_goes_no_further_than_a_showdown_has_come():
    host = FakeHost().start(tomatomat("R1 G1|", "R1@1 G1@3"), rounds_shown=0)
    host.click("Start the showdown").wait(60)
    assert sheet_of(host)[1] == ["P1", "+1", "1"]


def test_a_person_at_another_device_is_waited_for_and_their_hand_never_shows():
    match = triominos("344 001|244 005", "011 012", "444@0,0")
    table = Table(match, ui_for("triominos").round_end.steps, seats=[0])
    host = FakeHost()
    host.show(PlayScreen(host, host.app.settings, LocalHolder(host, table))).tap("tile", "344").tap(
        "place", (1, 0)
    ).wait(60)
    assert (table.phase, table.view.seat, len(table.match.moves)) == (Phase.AWAY, 0, 1)
    assert "Waiting for P2" in host.text and not host.buttons("I am")
    assert "2-4-4" not in str(host.everything())
