"""What every bot owes in every game: legal moves, fair play, and the same answer to the same question."""

import itertools
import pickle
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

import trimato
from support.matches import disguised, matches, new_matches, play_randomly, randoms, seeded
from trimato.bots import Bot, names_for
from trimato.bots.search import Effort, pick, race
from trimato.game import GAMES

pytestmark = pytest.mark.usefixtures("with_third_game")


def turn_of(match):
    return match.view(match.to_move)


@seeded(24)
@given(new_matches(), randoms)
def test_bots_play_any_rules_and_player_count(match, random):
    bots = [trimato.bot(name, seed=1, iterations=4) for name in names_for(match.game)]
    play_randomly(match, random, random.randrange(60))
    for _ in range(40):
        if match.over:
            break
        view = turn_of(match)
        move = random.choice(bots).choose(view)
        assert move in view.legal_moves
        match.play(move)


@seeded(50)
@given(matches(), randoms)
def test_what_is_hidden_never_changes_a_move(match, random):
    if match.over:
        match = match.after(random.randrange(len(match.moves)))
    twin = disguised(match, match.to_move, random)
    for name in names_for(match.game):
        one, other = (trimato.bot(name, seed=5, iterations=5) for _ in range(2))
        assert one.choose(turn_of(match)) == other.choose(pickle.loads(pickle.dumps(turn_of(twin))))


@pytest.mark.parametrize("game", GAMES)
def test_an_open_view_gives_no_advantage(game):
    match = play_randomly(trimato.new(game, seed=2), Random(2), 4)
    view = turn_of(match)
    opened = replace(view, secrets=match.open_view().secrets)
    for name in names_for(game):
        bot = trimato.bot(name, 1, iterations=5)
        assert bot.choose(opened) == bot.choose(view)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ({"name": "wizard"}, "no bot .wizard.*easy, club, expert"),
        ({"name": ["club"]}, "no bot"),
        ({"name": "club", "seed": "1"}, "seed"),
        ({"name": "expert", "seconds": 0}, "seconds"),
        ({"name": "expert", "seconds": float("nan")}, "seconds"),
        ({"name": "expert", "seconds": True}, "seconds"),
        ({"name": "expert", "iterations": 1.5}, "iterations"),
        ({"name": "expert", "iterations": 0}, "iterations"),
        ({"name": "expert", "seconds": 1, "iterations": 1}, "not both"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        trimato.bot(**arguments)


@pytest.mark.parametrize("game", GAMES)
def test_only_a_view_on_turn_is_answered(game):
    match, bot = trimato.new(game, seed=1), trimato.bot("club")
    for view in (match.view(None), match.view(1 - match.to_move)):
        with pytest.raises(ValueError, match="not on turn"):
            bot.choose(view)
    with pytest.raises(ValueError, match="Expected a view"):
        bot.choose(match)
    with pytest.raises(ValueError, match="over"):
        bot.choose(play_randomly(match, Random(1)).view(0))


def test_a_baseline_of_one_game_refuses_the_other():
    with pytest.raises(ValueError, match="does not play triominos"):
        trimato.bot("two-richest").choose(turn_of(trimato.new("triominos")))


@pytest.mark.parametrize("fresh_bots", [False, True])
@pytest.mark.parametrize("game, preset", [("tomatomat", "classic"), ("triominos", "boxed")])
def test_the_budget_is_for_a_whole_turn(game, preset, fresh_bots, monkeypatch):
    granted = []
    start = Effort.start
    monkeypatch.setattr(Effort, "start", lambda self, share: granted.append(share) or start(self, share))
    match, bot = trimato.new(game, preset=preset, seed=4), trimato.bot("expert", iterations=1)
    for _ in range(8):
        seat = match.to_move
        granted.clear()
        while match.to_move == seat and match.view(None).round == 1:
            move = (trimato.bot("expert", iterations=1) if fresh_bots else bot).choose(turn_of(match))
            match.play("draw" if "draw" in match.legal_moves() else move)
        assert sum(granted) <= 1 + 1e-9
    assert granted or game == "tomatomat"


def test_a_forced_move_takes_no_search():
    def clock():
        raise AssertionError("a search began")

    match = trimato.new("triominos", seed=1)
    assert [Bot("expert", 1, Effort(1, clock=clock)).choose(turn_of(match))] == match.legal_moves()


@pytest.mark.parametrize("game", GAMES)
def test_a_search_whose_time_is_up_at_once_still_moves(game):
    match = play_randomly(trimato.new(game, seed=3), Random(3), 4)
    bot = Bot("expert", 1, Effort(0.5, clock=itertools.count().__next__))
    assert bot.choose(turn_of(match)) in match.legal_moves()


class Dice:
    """A study whose plans are named after their true chance, and share most of their luck."""

    patience = 8

    def __init__(self):
        self.random, self.samples = Random(1), 0

    def sample(self, plans):
        self.samples += 1
        luck = self.random.gauss(0, 0.3)
        return [float(chance) + luck + self.random.gauss(0, 0.03) for (chance,) in plans]


def test_a_race_finds_the_best_plan_and_stops_once_it_is_settled():
    dice = Dice()
    costs = race(dice, [("0.3",), ("0.48",), ("0.5",)], Effort(iterations=10_000).start())
    assert pick(costs, 0, Random()) == ("0.5",)
    assert costs["0.3",] == pytest.approx(0.2, abs=0.04)
    assert dice.samples < 100


def test_mixing_picks_close_plans_only():
    random = Random(1)
    costs = {("best",): 0.0, ("close",): 0.003, ("poor",): 0.1}
    assert {pick(costs, 0.004, random) for _ in range(200)} == {("best",), ("close",)}


def test_bots_are_not_imported_until_wanted():
    program = (
        "import sys, trimato; trimato.new('tomatomat'); print('trimato.bots' in sys.modules);"
        "trimato.bot('club').choose(trimato.new('tomatomat').view(0));"
        "print('trimato.triominos' in sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert output.stdout.split() == ["False", "False"]
