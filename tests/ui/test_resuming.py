"""The frame that Resume shows before Python is up."""

import json
from random import Random

import pytest

import trimato
from support.host import FakeHost
from support.matches import play_randomly
from trimato.game import GAMES
from trimato.link import unpack
from trimato_ui.holder.resuming import KEY


def played(game, moves, seed=1):
    return play_randomly(trimato.new(game, ["Ada", "Bo"], seed=seed), Random(1), moves)


def frame(host):
    """The kept story, without the checksum of its save's stamp."""
    story = json.loads(unpack(host.storage.get(KEY).split(" ")[1]))
    return story | {"record": None}


def left(host):
    host.screen.hidden()
    return host


def framed_game(host):
    return f"game/{host.storage.get(KEY).partition(' ')[0]}"


@pytest.mark.parametrize("game", GAMES)
def test_it_is_the_same_whoever_is_looking(game):
    match = played(game, 8)
    covered = frame(left(FakeHost().start(match)))
    assert frame(left(FakeHost().start(match).click("I am").press("1", "2"))) == covered
    assert frame(left(FakeHost().start(match, open_hands=game == "triominos"))) == covered


@pytest.mark.parametrize("bots", [(None, None), (None, "club")])
def test_it_is_the_same_whatever_was_dealt_and_laid_face_down(bots):
    def dealt(turn_round):
        document = json.loads(trimato.new("tomatomat", ["Ada", "Bo"], seed=1).dumps())
        deal = document["deals"][0]
        deal["decks"] = [deck[::turn_round] for deck in deal["decks"]]
        document["players"] = [
            player | {"bot": bot} for player, bot in zip(document["players"], bots, strict=True)
        ]
        match = trimato.load(json.dumps(document))
        for _ in range(8):
            match.play(next(move for move in match.legal_moves() if move.endswith("@1")))
        return match

    one, other = dealt(1), dealt(-1)
    assert one.moves != other.moves
    assert frame(left(FakeHost().start(one))) == frame(left(FakeHost().start(other)))


def test_it_gives_no_showdown_away():
    host = left(FakeHost().start(played("tomatomat", 10_000), rounds_shown=3, step=0))
    story, table = frame(host), host.table
    scores = [story["texts"][score] for score, *_rest in story["frames"][0]["standings"]]
    assert scores == [f"{score}★" for score in table.scores] and list(table.scores) != list(
        table.match.scores
    )


def test_no_tap_makes_it_and_only_the_latest_game_has_one(monkeypatch):
    host = FakeHost().start(played("triominos", 4)).click("I am")
    older = host.route
    assert host.storage.get(KEY) is None
    monkeypatch.setattr("time.time", lambda: 4e9)
    newer = host.start(played("tomatomat", 4)).route
    assert framed_game(host) == older
    host.go(older)
    assert framed_game(host.wait().click("Trimato: Home")) == newer


def test_a_tab_that_is_behind_or_cannot_save_keeps_none():
    behind = FakeHost().start(played("triominos", 4))
    ahead = behind.reloaded().click("I am")
    ahead.screen._play(ahead.table.match.legal_moves()[:1])
    assert left(behind).storage.get(KEY) is None
    ahead.storage.full = True
    assert left(ahead).storage.get(KEY) is None
