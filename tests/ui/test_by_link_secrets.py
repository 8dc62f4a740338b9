"""Until a game by link is over, nothing offers another seat's secrets."""

from random import Random

import pytest

from support.by_link import ID, after_a_turn, by_link, opening, play_own_turns, saves_of, seated, turn_route
from support.host import FakeHost, name_of
from support.matches import disguised, play_randomly
from trimato import Match, RecordError, link
from trimato.game import GAMES
from trimato_ui.editor.draft import opened
from trimato_ui.play import menu
from trimato_ui.watch.embedded import open_embed

HIDDEN = "hands stay hidden"


@pytest.fixture(params=GAMES)
def running(request):
    return after_a_turn(after_a_turn(by_link(request.param, 3)))


def all_views_of(host):
    seen = [host.everything()]
    for dialog in (menu.main, menu.log, menu.aid, menu.scores):
        host.screen.open(dialog)
        seen.append(host.everything())
    return seen


@pytest.mark.parametrize("watching", [False, True])
def test_a_link_for_someone_else_shows_the_table_and_never_their_hand(running, watching):
    seat = None if watching else (running.to_move + 1) % 3
    twin = disguised(running, seat, Random(1))
    assert twin.dumps() != running.dumps()
    one, other = (opening(turn_route(match)) for match in (running, twin))
    assert one.everything() == other.everything()
    for host in one, other:
        host.click("Just watching" if watching else f"I am {running.players[seat].name}")
    assert f"Waiting for {running.players[running.to_move].name}" in one.text
    assert all_views_of(one) == all_views_of(other)


def test_the_menu_has_no_way_to_the_hands(running):
    names = {name_of(button) for button in seated(running, "Ada").click("Menu").buttons()}
    assert "Rules" in names and not names & {"Replay", "Review", "Share"}


@pytest.mark.parametrize("route", ["replay/{id}", "review/{id}", "edit={packed}"])
def test_no_address_opens_the_hands(running, route):
    host = opening(route.format(id=ID, packed=link.pack(running.dumps())), seated(running, "Ada"))
    assert "is over" in host.text and not host.pictures


def test_as_a_replays_link_it_is_still_a_turn_link(running):
    host = opening(f"r={link.pack(running.dumps())}")
    assert host.buttons("I am Bo") and host.route.startswith("turn=")


@pytest.mark.parametrize("mode", ["replay", "play", "try", "diagram"])
def test_an_embed_refuses_it(running, mode):
    host = FakeHost()
    assert HIDDEN in host.show(open_embed(host, mode, link.pack(running.dumps()), b"")).text


def test_the_editor_refuses_it_as_a_paste(running):
    for text in running.dumps(), f"Your turn: {FakeHost.address}#{turn_route(running)}":
        with pytest.raises(RecordError, match=HIDDEN):
            opened(text)


def test_a_state_in_the_link_opens_no_hand(running):
    state = {"open_hands": True, "by_link": {"seats": [0, 1, 2]}}
    record = running.record
    host = opening(turn_route(Match(record._replace(extra={**record.extra, "table_state": state}))))
    assert host.table.here == [] and not host.table.open_hands


def test_once_it_is_over_playing_on_makes_an_ordinary_game():
    host = seated(play_randomly(by_link("triominos"), Random(1)), "Ada")
    play_own_turns(host, Random(1))
    host.click("Replay").click("Step forward").click("Menu").click("Play on from here")
    assert host.table.here == [0, 1] and host.table.match.record.post_id is None
    assert saves_of(host)[f"game:{ID}"]["summary"]["over"]
