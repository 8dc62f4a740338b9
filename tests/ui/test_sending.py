"""The app is right about what was sent, and a look at another hand leaves a trace."""

from random import Random

import pytest

import trimato
from support.backups import kept
from support.by_link import (
    ID,
    NAMES,
    after_a_turn,
    by_link,
    opening,
    play_own_turns,
    seated,
    sent,
    turn_route,
)
from support.host import FakeHost, name_of
from support.matches import play_randomly
from trimato.changes import SeatTaken
from trimato.game import GAMES, game_named
from trimato_ui.session.table import Phase


def moved(game="tomatomat", players=2):
    match = by_link(game, players)
    host = seated(match, NAMES[match.to_move])
    play_own_turns(host, Random(1))
    return host


def on_home(host):
    return kept(host, "game")[f"game:{ID}"]["summary"]["turn"]


def test_a_turn_is_sent_only_once_sharing_has_succeeded():
    host = moved()
    host.sharing = False
    assert "Not sent yet" in host.click("Send to Bo").text and on_home(host)["owed"]
    host.sharing = True
    assert "Waiting for Bo" in host.click("Send to Bo").text and on_home(host)["owed"] is False


def test_a_message_that_could_not_be_copied_is_sent_when_the_player_says_so():
    host = moved()
    host.copying = False
    assert "Not sent yet" in host.click("Copy").text and host.route in repr(host.everything())
    assert "Waiting for Bo" in host.click("I have sent it").text


def test_copy_comes_first_with_a_mouse():
    host = moved()
    for host.has_mouse, order in (False, ["Send to Bo", "Copy"]), (True, ["Copy", "Send to Bo"]):
        assert [name_of(each) for each in host.having("actions")[0].children] == order


def test_another_browser_gets_the_turn_from_the_address_and_cannot_tell_if_it_was_sent():
    host = moved()
    for other in (
        opening(host.route).click("I am Ada"),
        opening(host.route, seated(by_link("tomatomat"), "Ada")),
    ):
        assert other.table.match.moves == host.table.match.moves and "Did Bo get this turn?" in other.text
        assert "primary" in other.buttons("Send to Bo")[0].attrs["class"] and on_home(other)["owed"] is None
    assert (
        "Waiting for Cy"
        in opening(turn_route(after_a_turn(moved(players=3).table.match))).click("I am Ada").text
    )


def test_the_message_has_the_last_move_and_the_score():
    host = moved("triominos")
    words, scores = host.click("Copy").copied[0].splitlines(), host.table.match.scores
    assert words[1].startswith(host.screen.log[-1].text.replace("\u2060", ""))
    assert words[2] == f"Ada {scores[0]} · Bo {scores[1]}".replace("-", "−")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("letters", [6, 20])
def test_a_default_games_whole_message_stays_under_900_characters(game, letters):
    match = by_link(game, game_named(game).seats[-1])
    names = [Random(seat).randbytes(letters // 2).hex() for seat in range(len(match.players))]
    players = tuple(player._replace(name=name) for player, name in zip(match.players, names, strict=True))
    for seed in range(5):
        ended = play_randomly(trimato.Match(match.record._replace(players=players)), Random(seed))
        for moves in len(ended.moves) - 4, len(ended.moves):
            turn = on_home(opening(turn_route(ended.after(moves))))
            assert (
                len(f"{turn['words']}\nhttps://a-long-family-name.github.io/trimato/#turn={turn['link']}")
                < 900
            )


def test_home_is_told_of_a_link_that_is_owed_during_a_showdown():
    match = by_link("tomatomat")
    while after_a_turn(match).view(None).round == 1:
        match = after_a_turn(match)
    host = seated(match, NAMES[match.to_move]).click("Take my turn")
    host.screen._play(after_a_turn(match).moves[len(match.moves) :])
    turn = on_home(host)
    assert host.table.phase is Phase.REVEAL and (turn.get("owed") or turn["yours"])
    assert host.click("Skip round 1").table.phase is not Phase.REVEAL


def test_a_seat_can_be_changed_freely_until_a_hand_has_been_shown():
    host = seated(by_link("tomatomat"), "Ada")
    assert host.screen.view.seat is None
    assert not host.click("Menu").click("Who is here?").click("I am Bo").table.match.changes


def test_taking_another_seat_after_that_is_in_everyones_log():
    host = moved().click("Copy").click("Menu").click("Who is here?")
    assert "everyone's log will say so" in host.text
    host.click("I am Bo").click("Menu").click("Who is here?").click("I am Ada")
    assert host.table.match.changes == (SeatTaken(4, 1, 0),) and "Not sent yet" in host.text
    assert "Ada's device took Bo's seat" in opening(sent(host)).click("I am Bo").text


def test_the_trace_outlasts_a_link_that_crosses_it():
    ada = moved()
    bo = opening(sent(ada)).click("I am Bo")
    ada.click("Menu").click("Who is here?").click("I am Bo").click("Menu").click("Who is here?").click(
        "I am Ada"
    )
    play_own_turns(bo, Random(1))
    ada = opening(sent(bo), ada)
    assert not ada.screen.dialog and ada.table.match.moves == bo.table.match.moves
    play_own_turns(ada, Random(1))
    assert "Ada's device took Bo's seat" in opening(sent(ada), bo).click("Menu").click("Log").text


def test_the_others_go_on_without_someone_who_has_stopped_answering():
    ada = moved(players=3).click("Copy").click("Menu").click("Players")
    play_own_turns(ada.enter("Who plays seat 2", "Easy bot").click("Save"), Random(1))
    assert (
        "A bot took over for Bo" in opening(sent(ada.wait())).click("I am Cy").click("Menu").click("Log").text
    )


def test_a_running_game_is_exported_as_its_link():
    host = moved().click("Menu").click("Export")
    assert host.downloads[0][1] == f"{host.address}#{host.route}\n"


def test_two_places_for_one_tile_are_each_shown_on_a_board():
    match = by_link("triominos")
    while (
        len(
            alike := [
                move for move in match.legal_moves() if sorted(move[:3]) == sorted(match.legal_moves()[0][:3])
            ]
        )
        < 2
    ):
        match = after_a_turn(match)
    one, other = (trimato.load(match.dumps()) for _ in range(2))
    one.play(alike[0])
    other.play(alike[1])
    host = opening(turn_route(other), seated(one, "Ada"))
    boards = [node for version in host.having("version") for node in version.children if node.tag == "svg"]
    assert len(boards) == 2 and boards[0] != boards[1] and "face down" not in host.text


def test_a_second_disagreement_offers_only_this_turns_versions():
    first = after_a_turn(by_link("tomatomat"))
    settled = after_a_turn(first, 1)
    host = opening(turn_route(after_a_turn(first, 2)), seated(settled, "Ada")).click("Keep this one")
    for seed in 1, 2:
        host = opening(turn_route(after_a_turn(settled, seed)), host)
    assert len(host.buttons("Go on with this one")) == 1


def test_a_rematchs_link_gives_the_same_seat():
    ended = play_randomly(by_link("tomatomat"), Random(1))
    ada, bo = seated(ended, "Ada"), seated(ended, "Bo")
    play_own_turns(ada, Random(1))
    play_own_turns(ada.click("Rematch"), Random(1))
    bo = opening(sent(ada), bo)
    assert bo.table.here == [1] and "This is a rematch" in bo.text and not bo.screen.dialog


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_two_devices_never_both_wait_while_a_link_is_unsent(game, seed):
    """A monkey with a share sheet that is often cancelled, and messengers that lose their storage."""
    random, match = Random(seed), by_link(game)
    devices, inboxes = [seated(match, name) for name in NAMES[:2]], [[turn_route(match)], [turn_route(match)]]

    def settled(host, seat):
        return host.click(f"I am {NAMES[seat]}") if "Just watching" in host.text else host

    for _ in range(120):
        seat = random.randrange(2)
        host, deed = (
            devices[seat],
            random.choice(["play", "play", "send", "send", "open", "reload", "elsewhere", "back"]),
        )
        if deed == "play":
            play_own_turns(host, random)
        elif deed == "send" and host.buttons("Send"):
            host.sharing = random.random() < 0.4
            inboxes[1 - seat] += [text.partition("#")[2] for text in host.click("Send").shared]
            host.shared.clear()
        elif deed == "back" and host.buttons("take back"):
            host.click("take back")
        elif deed == "open":
            devices[seat] = opening(random.choice(inboxes[seat][-2:]), host)
        elif deed in ("reload", "elsewhere"):
            devices[seat] = settled(
                host.reloaded() if deed == "reload" else FakeHost(host.route).wait(), seat
            )
        for seat, host in enumerate(devices):
            if "Waiting for" in host.text:
                theirs = [devices[1 - seat].route, *inboxes[1 - seat]]
                assert max(len(trimato.load(f"#{route}").moves) for route in theirs) >= len(
                    host.table.match.moves
                )
