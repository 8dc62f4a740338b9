"""Bots at the table."""

import pickle

import pytest

from support.by_link import after_a_turn, by_link, seated
from support.host import FakeHost
from support.records import load, triominos_record
from trimato.bots.strategy import strategy_for
from trimato.game import GAMES
from trimato_ui.holder.bot_seats import PACE
from trimato_ui.holder.local import TIME_TO_TAKE_BACK


def against(*bots, hands="455 001|155 002", record=None):
    record = record or triominos_record(hands, "003 145 245", "555@0,0")
    for player, bot in zip(record["players"][1:], bots, strict=True):
        player["bot"] = bot
    return FakeHost().start(load(record))


def place(host):
    return host.tap("tile", "455").tap("place", (1, 0), wait=False)


def moves(host):
    return host.table.match.moves


def test_a_lone_player_has_no_covers_and_keeps_their_hand_in_sight():
    host = place(against("club"))
    assert "P2 is thinking" in host.text and "0-0-1" in host.scenes()[1].secret_description[0]
    assert host.wait(PACE).reloaded().hits("tile") and len(moves(host)) == 2
    assert "Your hand is hidden" in host.click("Hide").text


def test_between_two_people_a_bot_moves_before_the_onlookers_view():
    host = place(against("easy", None, hands="455 001|155 002|355 004").click("I am"))
    assert "P2 is thinking" in host.text and host.screen.view.seat is None
    assert host.wait(TIME_TO_TAKE_BACK).buttons("take back")
    assert "Pass the device to P3" in host.wait(PACE).text and not host.buttons("take back")


@pytest.mark.parametrize("bot", ["easy", "club", "expert"])
@pytest.mark.parametrize("hand", ["002", "155 255 355"])
def test_the_pace_never_depends_on_the_hand(bot, hand):
    host = place(against(bot, hands=f"455 001|{hand}")).answer()
    assert len(moves(host.wait(PACE - 0.01))) == 1
    assert len(moves(host.wait(0.02))) == 2


def test_the_worker_gets_the_bots_view_and_nothing_else():
    host = place(against("expert"))
    host.tasks.pop()[1](0)
    task = pickle.loads(host.tasks[0][0])
    assert task.args[:2] == ("expert", host.table.match.view(1)) and b"001" not in host.tasks[0][0]


@pytest.mark.parametrize("way", ["take back", "leave"])
def test_a_stale_answer_is_discarded(way):
    host = place(against("expert")).wait()
    table = host.table
    assert host.tasks
    host.click("take back") if way == "take back" else host.go("")
    host.wait().answer().wait(10)
    assert len(table.match.moves) == (0 if way == "take back" else 1)


def test_when_the_worker_fails_the_club_bot_moves_and_says_so():
    host = place(against("expert")).answer(failing=True).wait(PACE)
    assert len(moves(host)) == 2 and "club bot moved" in host.text


@pytest.mark.parametrize("game", GAMES)
def test_by_link_the_expert_counts_samples_and_not_seconds(game):
    match = by_link(game, [None, "expert", None])
    while match.to_move != 0:
        match = after_a_turn(match)
    host = seated(match, "Ada")
    host.screen._play(after_a_turn(match).moves[len(match.moves) :])
    host.wait(TIME_TO_TAKE_BACK).tasks.pop()[1](0)
    assert pickle.loads(host.tasks[0][0]).keywords == {"iterations": strategy_for(game).samples}
