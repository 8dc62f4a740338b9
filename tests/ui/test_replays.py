"""Replays, links and stills."""

import json
from random import Random
from xml.etree import ElementTree

import pytest

import trimato
from support import records
from support.host import FakeHost
from support.lessons import hexagon, route_to, thief
from support.matches import disguised, play_randomly
from trimato import lesson, link
from trimato.game import GAMES
from trimato.lesson import Lesson
from trimato_ui.base.markup import to_text
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.showing.stills import still
from trimato_ui.watch.modes import screen_for

every_game = pytest.mark.parametrize("game", GAMES)


def played(game, moves=9_999):
    return play_randomly(trimato.new(game, ["Ada", "Bo", "Cleo"], seed=3), Random(3), moves)


def changed(match, **changes):
    return lesson.attach(match, lesson.read(match)._replace(**changes))


def headline(host):
    return next(node.text for node in host.nodes if node.tag == "h2")


def descriptions(host):
    return " ".join(line for scene in host.scenes() for line in scene.description)


def rings(scenes):
    return [piece for scene in scenes for piece in scene.pieces if piece.id.startswith("highlight:")]


def replay_of_saved(match):
    host = FakeHost().start(match)
    return (host if match.over else host.click("Menu")).click("Replay")


@every_game
def test_a_replay_steps_from_the_deal_through_every_round_end_to_the_winner(game):
    match = played(game)
    host = replay_of_saved(match)
    headlines = [headline(host)]
    while host.buttons("Step forward")[0].attrs["aria-disabled"] == "false":
        headlines.append(headline(host.click("Step forward")))
    assert headlines[0].endswith("is to move")
    assert headlines[-1] == f"{match.players[match.winners[0]].name} wins!"
    if game == "tomatomat":
        assert headlines.count("All cards are laid") == 4
        assert sum(" laid " in line and " at" in line for line in headlines) == 4 * 9
    else:
        assert len(headlines) == len(match.moves) + 3


def test_keys_and_the_slider_move_and_stop_at_the_ends():
    host = FakeHost(route_to(played("triominos")))
    last = len(host.screen.timeline.stops) - 1
    assert host.press("ArrowLeft").screen.index == 0
    assert host.press("ArrowRight", "ArrowRight").screen.index == 2
    assert host.enter("Step", "7").screen.index == 7
    assert host.press("End", "ArrowRight").screen.index == last
    assert host.press("Home").screen.index == 0


def test_it_runs_by_itself_until_paused_hidden_or_left():
    host = FakeHost(route_to(played("triominos"))).click("Play through").wait(3)
    assert host.screen.index == 3
    assert host.click("Pause").wait(9).screen.index == 3
    for interrupt in (host.screen.hidden, host.screen.leave):
        host.click("Play through")
        interrupt()
        assert not host.timers


@every_game
@pytest.mark.parametrize("seat", [None, 0, 1])
def test_no_step_shows_more_than_its_eyes_may_know(game, seat):
    match = played(game, 22)
    twin = disguised(match, seat, Random(1))

    def every_step(match, eyes):
        host = FakeHost(
            route_to(changed(match, eyes=eyes, highlights={20: ("R1",)} if game == "tomatomat" else {}))
        )
        steps = []
        for _ in host.screen.timeline.stops:
            steps.append(host.everything())
            host.press("ArrowRight")
        return steps

    eyes = "onlooker" if seat is None else seat
    assert every_step(match, eyes) == every_step(twin, eyes)
    assert every_step(match, "open") != every_step(twin, "open")


@every_game
@pytest.mark.parametrize("opened", [replay_of_saved, lambda match: FakeHost(route_to(match))])
def test_an_unfinished_game_warns_before_it_shows_a_hand(game, opened):
    host = opened(played(game, 8)).enter("Watch as", "All open")
    assert "This game is not over" in host.text
    assert "holds" not in descriptions(host)
    assert "holds" not in descriptions(host.click("Keep them hidden"))
    assert "Keep them hidden" in host.click("Edit").text
    assert "holds" in descriptions(host.enter("Watch as", "All open").click("Show them"))
    assert "You would see what Bo holds." in host.enter("Watch as", "Bo").text
    assert descriptions(host.click("Show them")).count("holds") == (game == "triominos")
    assert "not over" not in host.enter("Watch as", "Onlooker").text


def test_a_replay_of_a_game_in_play_is_covered_when_the_player_looks_away():
    host = replay_of_saved(played("triominos", 8)).enter("Watch as", "Ada").click("Show them")
    assert "Ada holds" in descriptions(host)
    host.screen.hidden()
    assert "holds" not in descriptions(host)
    assert "holds" not in descriptions(host.enter("Watch as", "Ada"))


def test_a_finished_game_opens_without_asking_and_lists_the_pile():
    match = played("triominos")
    host = replay_of_saved(match).enter("Watch as", "All open")
    assert descriptions(host).count("holds") == 3
    host.click("Menu").click("Still to be drawn")
    tiles = [node.attrs["aria-label"].replace("-", "") for node in host.having("art")]
    assert tuple(tiles) == match.after(0).open_view().secrets.pile


def test_comments_and_highlights_come_with_their_move():
    notes = {"comments": {1: "<b>Closed</b>"}, "highlights": {0: ("1,0",), 1: ("123", "011")}}
    host = FakeHost(route_to(changed(hexagon(text="Look", **notes), mode="replay")))
    assert [node.text for node in host.having("comment")] == ["Look"]
    assert "Highlighted: row 0, column 1" in descriptions(host)
    host.press("ArrowRight")
    assert [node.text for node in host.having("comment")] == ["<b>Closed</b>"]
    assert len(rings(host.scenes())) == 1, "a tile in a hidden hand is not marked"
    assert len(rings(host.enter("Watch as", "All open").scenes())) == 2


def test_sharing_an_unfinished_game_warns_and_then_opens_at_its_position():
    match = played("tomatomat", 8)
    host = FakeHost().start(match).click("Menu").click("Share")
    assert "can see every hand" in host.text
    assert not host.having("link")
    host.click("Share anyway").click("Copy")
    address, route = host.copied[0].split("#")
    assert address == host.address
    assert "only on this computer" not in host.text
    friend = FakeHost(route)
    assert (friend.screen.stop.moves, friend.screen.guarded) == (8, True)


def test_a_finished_game_is_shared_whole_or_at_the_position_on_show():
    match = played("triominos")
    host = replay_of_saved(match).enter("Watch as", "Bo").enter("Step", "5").click("Share")
    host.click("Copy").enter("Open at this position", True).click("Copy")
    whole, position = (trimato.load(link.unpack(copied)) for copied in host.copied)
    assert whole.dumps() == match.dumps()
    assert (position.moves, lesson.read(position)) == (match.moves, Lesson(start=5, eyes=1))


def test_sharing_warns_of_localhost_and_of_a_blocked_clipboard():
    host = FakeHost().start(played("triominos"))
    host.address, host.copy = "http://localhost:8000/", lambda text, done: done(False)
    text = host.click("Share").click("Copy").text
    assert "only on this computer" in text
    assert "copy it yourself" in text


@pytest.mark.parametrize("mode", lesson.MODES)
def test_a_link_saves_nothing_until_the_reader_plays_on_as_a_new_game(mode):
    host = FakeHost().start(played("tomatomat", 4)).click("Trimato: Home")
    before = dict(host.storage.items)
    host.go(route_to(changed(hexagon(), mode=mode)))
    host.click("Menu")
    assert host.storage.items == before
    host.click("Play on from here")
    (added,) = host.storage.items.keys() - before.keys()
    del before["recent"]
    assert host.storage.items.items() > before.items()
    assert host.route == added.replace(":", "/")
    assert "lesson" not in json.loads(host.storage.items[added])["record"]


def test_a_lesson_is_edited_whole_and_a_game_at_the_moment_on_show():
    puzzle, game = hexagon(), played("triominos")
    for match, keys, ending in ((puzzle, ["m"], ""), (game, ["ArrowRight"] * 2, "&at=2")):
        host = FakeHost(route_to(match)).press(*keys)
        host.buttons("Edit")[-1].attrs["on-click"]()
        assert host.route == f"edit/{route_to(match)}{ending}"


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        (route_to(hexagon())[:-9], "cut off"),
        (route_to(hexagon()).replace("r=1.e", "r=1.f"), "altered"),
        ("r=", "altered"),
        (route_to(records.load(json.loads(hexagon().dumps()) | {"lesson": {"start": 9}})), "lesson.start"),
        ("replay/none", "not saved in this browser"),
    ],
    ids=["cut", "changed", "empty", "lesson", "save"],
)
def test_what_cannot_be_opened_says_why(route, cause):
    assert cause in FakeHost(route).text


@pytest.mark.parametrize("mode", lesson.MODES)
def test_a_guest_has_no_way_out_and_stores_nothing(mode):
    host = FakeHost()
    host.guest = True
    host.show(screen_for(host, host.app.settings, thief(), mode)).wait().click("Menu")
    assert not [node for node in host.nodes if node.attrs.get("href", "").startswith("#")]
    assert not host.buttons("Share")
    assert not host.storage.items


def test_a_still_shows_a_hand_only_where_the_lesson_does():
    def alt(**changes):
        return still(changed(hexagon(), **changes), 400, 300)[1]

    assert "P1 holds 0-2-2, 1-2-3 and 4-5-5." in alt()
    assert "P2 holds" not in alt()
    assert "holds" not in alt(mode="diagram")
    assert "P2 holds" in alt(mode="diagram", eyes="open")
    assert (alt(text="Task"), alt(text="Task", alt="Picture")) == (f"Task {alt()}", "Picture")


def test_a_still_after_a_round_shows_the_highlighted_slot_or_else_the_fullest():
    ended = changed(thief(), mode="diagram", start=2)
    assert still(ended, 400, 300)[1].startswith("P1 wins 1 star at I.")
    assert still(changed(ended, highlights={2: ("3",)}), 400, 300)[1].startswith("P2 wins 3 stars at III.")


@pytest.mark.parametrize("size", [(300, 240), (640, 400)])
@pytest.mark.parametrize(
    "match", [hexagon(highlights={0: ("9,4",)}), thief(highlights={0: ("R2",)})], ids=GAMES
)
def test_a_still_fits_its_size_and_keeps_text_as_text(match, size):
    scene, alt = still(changed(match, eyes="open", alt='"/><script>'), *size)
    assert rings([scene])
    assert all(0 <= piece.x <= size[0] and 0 <= piece.y <= size[1] for piece in scene.pieces)
    assert ElementTree.fromstring(to_text(scene_svg(scene, *size, alt))).get("aria-label") == '"/><script>'
