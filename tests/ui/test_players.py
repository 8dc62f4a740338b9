"""A game follows its players: a new name, a bot that takes a seat over, and an early end."""

from random import Random

import pytest

import trimato
from support.by_link import after_a_turn
from support.host import FakeHost
from support.matches import play_randomly
from trimato import link
from trimato.game import GAMES
from trimato_ui.session.table import Phase


def playing(game, players=2):
    match = trimato.new(game, players=players, seed=1)
    return FakeHost().start(after_a_turn(after_a_turn(match)))


def seating(host, seat, kind):
    return host.click("Menu").click("Players").enter(f"Who plays seat {seat + 1}", kind).click("Save")


def against_a_bot():
    host = playing("triominos")
    return seating(host, 1 - host.table.match.to_move, "Club bot").click("I am")


@pytest.mark.parametrize("game", GAMES)
def test_a_new_name_is_one_change_that_the_log_and_the_replay_tell(game):
    host = playing(game).click("Menu").click("Players")
    for typed in "A", "Ad", "Ada ":
        host.enter("Name of player 1", typed)
    host = host.click("Save").reloaded()
    assert len(host.table.match.changes) == 1 and "Player 1 is now called Ada." in host.text
    assert "is now called Ada" in host.click("Menu").click("Replay").press("End").text


def test_closing_the_form_or_saving_it_untouched_changes_nothing():
    host = playing("tomatomat").click("Menu").click("Players").enter("Name of player 1", "Ada").click("Close")
    assert not host.click("Menu").click("Players").click("Save").table.match.changes


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_takes_over_and_gives_back_and_whoever_leaves_sees_no_other_hand(game):
    host = playing(game).click("I am")
    seat, moves = host.table.match.to_move, len(host.table.match.moves)
    seating(host, seat, "Easy bot")
    assert host.table.phase is Phase.BOT and host.screen.view.seat is None
    host = host.wait(20).reloaded()
    assert len(host.table.match.moves) > moves and host.screen.view.seat is None
    assert "A bot took over for" in host.text
    assert seating(host, seat, "Person").table.shared and "took over from the bot" in host.text


def test_the_last_person_stays():
    host = against_a_bot().click("Menu").click("Players")
    host.enter(f"Who plays seat {host.table.here[0] + 1}", "Easy bot")
    assert "has to be a person" in host.text and "disabled" in host.buttons("Save")[-1].attrs


@pytest.mark.parametrize("moves", [0, 9])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_ended_early_has_no_winner_and_its_replay_leads_back(game, moves):
    match = play_randomly(trimato.new(game, players=2, seed=1), Random(1)).after(moves)
    host = FakeHost().start(match).click("Menu").click("End the game").click("Keep playing")
    assert not host.table.match.over
    host = host.click("Menu").click("End the game").click("End the game").reloaded()
    assert "ended early" in host.text and "win" not in host.text and not host.having("confetti")
    assert host.scenes() and host.buttons("Rematch") and not host.buttons("Review")
    assert host.click("Picture").click("Save the picture").downloads
    assert "ended early" in host.click("Close").click("Replay").press("End").text
    going_on = host.click("Menu").click("Play on from here").table.match
    assert going_on.moves == match.moves and not going_on.over


def test_the_editor_opens_a_game_with_changes():
    match = after_a_turn(trimato.new("triominos", players=2, seed=1))
    match.set_player(1, name="Ida")
    match.end()
    host = FakeHost(f"edit/r={link.pack(match.dumps())}").wait()
    assert "Ida" in host.text and "could not be opened" not in host.text


def test_hide_outlasts_a_reload_against_bots():
    host = against_a_bot()
    assert host.reloaded().table.phase is Phase.TURN
    host = host.reloaded().click("Hide").reloaded()
    assert host.table.phase is Phase.COVERED and host.screen.view.seat is None
    assert host.click("I am").reloaded().table.phase is Phase.TURN


def test_playing_on_asks_before_it_shows_a_lone_persons_hand():
    route = f"r={link.pack(against_a_bot().table.match.dumps())}"
    host = FakeHost(route).press("End").click("Menu").click("Play on from here")
    assert "still secret" in host.text and host.route == route
    assert host.click("Show them").table.phase is Phase.TURN
