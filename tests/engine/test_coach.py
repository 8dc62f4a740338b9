import os
import pickle
import re
import subprocess
import sys
from itertools import count
from random import Random

import pytest
from hypothesis import given

import trimato
from support.matches import disguised, matches, play_randomly, randoms, seeded, viewers
from support.records import load, record
from trimato.bots import coach, search
from trimato.bots.strategy import strategy_for
from trimato.game import GAMES


def last_turn(hand, rival_row, machines="R3 B1 G1 Y1", scores=(0, 0)):
    """Seat 0 lays the last cards of the game."""
    deal = {
        "machines": machines.split(),
        "decks": [hand, [], [], []],
        "laid": [[[], [], [], []], rival_row],
        "round": 4,
        "to_move": 0,
        "scores": list(scores),
    }
    return load(record("tomatomat", deal))


@seeded(40)
@given(matches(), randoms)
def test_the_coach_answers_in_any_position(match, random):
    for viewer in viewers(match):
        chances = coach.chances(match.view(viewer), seed=1, iterations=2)
        assert len(chances) == len(match.players) and min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
    if match.over:
        match = match.after(random.randrange(len(match.moves)))
    view = match.view(match.to_move)
    hint = pickle.loads(pickle.dumps(coach.hint(view, seed=1, iterations=4)))
    assert set(re.findall(r"%\((\w+)\)s", hint.reason.value)) <= set(hint.values)
    assert len(hint.moves) == getattr(view, "to_lay", 1)
    for move in hint.moves:
        match.play(move)


@seeded(12)
@given(matches(), randoms)
def test_any_decision_can_be_judged(match, random):
    found = coach.decisions(match)
    for decision in random.sample(found, min(1, len(found))):
        before = match.after(decision.move)
        verdict = coach.judge(before.view(decision.seat), decision.played, seed=1, iterations=8)
        assert pickle.loads(pickle.dumps(verdict)) == verdict
        assert 0 <= verdict.chance_played <= verdict.chance_better <= 1 + 1e-9
        for move in verdict.better:
            before.play(move)


def test_a_tomatomat_turn_is_one_decision():
    match = play_randomly(trimato.new("tomatomat", seed=1), Random(1), 10)
    moves = match.moves
    assert coach.decisions(match) == [(0, 0, tuple(moves[:4])), (4, 1, tuple(moves[4:8]))]


def test_forced_moves_are_no_decisions():
    match = play_randomly(trimato.new("triominos", seed=1), Random(1))
    choices = [index for index in range(len(match.moves)) if len(match.after(index).legal_moves()) > 1]
    assert [decision.move for decision in coach.decisions(match)] == choices
    assert 0 < len(choices) < len(match.moves)


def test_throwing_the_game_away_is_a_mistake():
    view = last_turn(["R2", "R2"], [["B2"], ["G1"], ["Y1"], []]).view(0)
    verdict = coach.judge(view, ("R2@4", "R2@4"), seed=1, iterations=16)
    assert verdict.is_mistake and verdict.loss > 0.3 and "R2@1" in verdict.better


def test_a_move_as_good_as_the_best_is_no_mistake():
    """The first three slots are alike for a red coin, so only noise tells these placings apart."""
    view = last_turn(["R2"], [["B2"], ["G1"], ["Y1"], ["Y1"]], "B2 G2 Y2 R1", (2, 0)).view(0)
    verdicts = [coach.judge(view, (f"R2@{1 + seed % 3}",), seed=seed, iterations=16) for seed in range(6)]
    assert all(0.02 < verdict.chance_played < 0.98 for verdict in verdicts)
    assert not any(verdict.is_mistake for verdict in verdicts)


@pytest.mark.parametrize(
    "played, cause",
    [
        (("R2@1",), "has 2"),
        ("R2@1", "tuple"),
        (("R2@1", "Y1@1"), "not a legal"),
        (("R2@1", "R2@2"), "more often"),
    ],
)
def test_moves_that_were_not_open_are_refused(played, cause):
    with pytest.raises(ValueError, match=cause):
        coach.judge(last_turn(["R2", "B2"], [["B2"], [], [], []]).view(0), played, iterations=2)


@pytest.mark.parametrize("game", GAMES)
def test_chances_follow_the_game_to_its_result(game):
    errors = {"start": 0.0, "end": 0.0}
    for seed in range(8):
        match = play_randomly(trimato.new(game, seed=seed), Random(seed))
        result = coach.chances(match.view(None))
        assert [seat for seat, share in enumerate(result) if share] == match.winners
        for when, moves in (("start", 0), ("end", len(match.moves) - 1)):
            chances = coach.chances(match.after(moves).view(None), seed=1, iterations=10)
            errors[when] += abs(chances[0] - result[0])
    assert errors["end"] < errors["start"] * 0.7


def test_a_review_keeps_mistakes_noise_and_luck_apart():
    match = play_randomly(trimato.new("triominos", seed=1), Random(1))
    (winner,) = match.winners

    def judged(move, seat, loss):
        return coach.Decision(move, seat, ("a",)), coach.Verdict(("a",), ("b",), 0.3, 0.3 + loss, noise=0.03)

    verdicts = [
        judged(1, winner, 0.05),
        judged(2, 1 - winner, 0.1),
        judged(3, winner, 0.2),
        judged(5, winner, 0.02),
    ]
    reports = coach.review(match, verdicts, most=1)
    report = reports[winner]
    assert (report.decisions, report.mistakes, report.costliest) == (3, 2, (verdicts[2],))
    assert (report.lost, report.given, report.luck, report.result) == pytest.approx((0.25, 0.1, 0.65, 1))
    assert reports[1 - winner].luck == pytest.approx(-0.65)
    assert coach.review(match.after(3), [])[0].luck is None


def a_few_decisions(game, seed, most, **options):
    """Each with the match as it stood."""
    match = play_randomly(trimato.new(game, seed=seed, **options), Random(seed))
    return [match.after(each.move) for each in Random(seed).sample(coach.decisions(match), most)]


@pytest.mark.parametrize("game", GAMES)
def test_a_slow_device_gets_the_same_hint_and_chances(game, monkeypatch):
    (match,) = a_few_decisions(game, 1, 1)
    view = match.view(match.to_move)
    quick = coach.hint(view), coach.chances(view)
    minutes = count(step=60).__next__
    monkeypatch.setattr(
        coach, "read_effort", lambda *effort: search.read_effort(*effort)._replace(clock=minutes)
    )
    assert (coach.hint(view), coach.chances(view)) == quick
    assert coach.chances(view, seconds=0.01) == coach.chances(view, iterations=strategy_for(game).forecasts)


def test_a_hint_is_the_same_in_another_process():
    """Each process orders its sets of strings differently."""
    positions = [match for game in GAMES for match in a_few_decisions(game, 2, 2)]
    views = [match.view(match.to_move) for match in positions]
    program = "import pickle, sys; from trimato.bots import coach\n"
    program += "for view in pickle.load(sys.stdin.buffer): print(coach.hint(view))"
    printed = subprocess.check_output(
        [sys.executable, "-c", program], input=pickle.dumps(views), env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert printed.decode().splitlines() == [str(coach.hint(view)) for view in views]


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_does_not_depend_on_what_the_seat_cannot_know(game):
    for match in a_few_decisions(game, 3, 3):
        seat = match.to_move
        twin = disguised(match, seat, Random(1))
        assert twin.dumps() != match.dumps()
        assert coach.hint(twin.view(seat), iterations=8) == coach.hint(match.view(seat), iterations=8)


@pytest.mark.parametrize("game, options", [("triominos", {"rounds": 4}), ("tomatomat", {})])
def test_a_hinted_move_is_never_a_mistake(game, options):
    """So few samples are noisy enough that two searches would often disagree."""
    for match in a_few_decisions(game, 4, 10, **options):
        view = match.view(match.to_move)
        played = coach.hint(view, iterations=6).moves[::-1]
        verdict = coach.judge(coach.recent(view), played, iterations=6)
        assert (verdict.better, verdict.loss) == (played, 0)


def test_what_the_coach_reads_does_not_grow_with_the_game():
    match = play_randomly(trimato.new("triominos", seed=1, rounds=12), Random(1))
    whole, read = match.view(0).events, coach.recent(match.view(0)).events
    assert read == whole[-len(read) :] and len(read) < len(whole) / 4
