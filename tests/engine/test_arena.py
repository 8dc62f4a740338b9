"""`trimato arena`, and through it a short seeded check of the bots' strength."""

import json
import re
import sys
from random import Random

import pytest

import trimato
from trimato.cli import main
from trimato.cli.arena_results import interval

VISITORS = """
class First:
    def choose(self, view):
        return view.legal_moves[0]

class Cheat:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return "555@9,9"

class Placing:
    def choose(self, view):
        return view.fits[0].placement if view.fits else view.legal_moves[0]

class Silent:
    def choose(self, view):
        view.legal_moves[0]

class Broken:
    def choose(self, view):
        return view.hand[99]

class Tired(First):
    games = 0

    def __init__(self):
        Tired.games += 1
        if Tired.games > 5:
            raise KeyboardInterrupt
"""


@pytest.fixture
def arena(capsys, tmp_path, monkeypatch):
    (tmp_path / "visitors.py").write_text(VISITORS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.delitem(sys.modules, "visitors", raising=False)

    def run(line, status=0):
        assert main(["arena", "--jobs", "1", *line.split()]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line else err if status else out

    return run


@pytest.mark.parametrize(
    "contest, at_least",
    [
        ("triominos club easy --games 30", 0.65),
        ("triominos club greedy --games 100", 0.55),
        ("tomatomat club easy --games 20", 0.7),
        ("tomatomat expert greedy --games 4 --iterations 4", 0.75),
    ],
)
def test_the_stronger_bot_wins(arena, contest, at_least):
    report = arena(f"{contest} --json")
    assert report["share"] >= at_least and report["lead"] > 0


def test_every_deal_is_played_from_every_seat(arena):
    report = arena("triominos visitors:First visitors:First --players 3 --games 7 --json")
    assert (report["games"], report["share"], report["lead"]) == (9, 0.3333, 0)


def test_a_run_repeats_however_many_processes_play_it(arena):
    line = "tomatomat easy greedy --games 12 --rule rounds=3 --rule police=one --json"
    one, two, other = (arena(f"{line} {more}") for more in ("", "--jobs 2", "--seed 1"))
    assert one["rules"] == {"preset": "classic", "rounds": 3, "police": "one"}
    assert (one["share"], one["lead"]) == (two["share"], two["lead"]) != (other["share"], other["lead"])


def test_the_result_is_a_sentence_and_a_file(arena, tmp_path):
    said = arena("triominos greedy easy --games 6 --output result.json")
    report = json.loads((tmp_path / "result.json").read_text())
    assert f"greedy won {report['share']:.1%} of 6 games against easy (95% interval" in said


@pytest.mark.parametrize("players, pairings", [(2, 3), (3, 6)])
def test_a_round_robin_keeps_its_games_and_names_the_worst_losses(arena, tmp_path, players, pairings):
    line = f"tomatomat easy greedy visitors:First --players {players} --games 6 --rule rounds=3 --keep kept"
    report = arena(f"{line} --site https://example.org/play --json")
    games = [trimato.load(file.read_bytes()) for file in (tmp_path / "kept").iterdir()]
    assert len(report["pairings"]) == pairings and len(games) == 6 * pairings
    assert report["standings"][0]["bot"] == "greedy"
    for bot, loss in report["worst_losses"].items():
        behind = {
            game.dumps(): max(game.scores) - min(own)
            for game in games
            if (own := [s for each, s in zip(game.players, game.scores, strict=True) if bot in each.name])
            and bot not in game.players[game.winners[0]].name
        }
        if not loss:
            assert not any(behind.values()) and bot == "greedy"
            continue
        assert loss["link"].startswith("https://example.org/play/#r=")
        assert loss["by"] == max(behind.values()) == behind[trimato.load(loss["link"]).dumps()]
        assert trimato.load(loss["link"]).dumps() == (tmp_path / loss["file"]).read_text()
    assert re.search(r"^greedy +[\d.]+% .* -", arena(line), re.MULTILINE)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "bot, cause",
    [
        ("Broken", r'last\):\n  File ".*visitors.py", line \d+, in choose\n    return view.hand\[99\]'),
        ("Silent", r"returned None \(NoneType\). A move is a string from view.legal_moves"),
        ("Cheat", r"returned '555@9,9' \(str\). \w"),
    ],
)
def test_a_failing_bot_is_shown_its_fault_its_view_and_its_moves(arena, bot, cause, jobs):
    said = arena(f"triominos visitors:{bot} easy --games 4 --jobs {jobs}", status=1)
    match = trimato.load(said)
    view = match.view(match.to_move)
    assert re.search(cause, said) and match.players[view.seat].name == f"visitors:{bot}"
    assert f"[{' '.join(view.hand)}]" in said and f"Its legal moves: {' '.join(view.legal_moves)}\n" in said


def test_a_bot_may_return_a_placement_of_its_view(arena):
    assert arena("triominos visitors:Placing easy --games 2 --json")["games"] == 2


def test_an_interrupted_run_reports_its_finished_deals(arena):
    assert arena("triominos visitors:Tired easy --games 100 --json", status=130)["games"] == 4


@pytest.mark.parametrize(
    "line, cause",
    [
        ("triominos wizard club", "no bot 'wizard' for triominos. Use easy, club, expert, greedy,"),
        ("triominos club two-richest", "no bot 'two-richest'"),
        ("triominos nowhere:Bot club", "Cannot load nowhere:Bot: ModuleNotFoundError"),
        ("triominos visitors:Nobody club", "has no attribute 'Nobody'"),
        ("triominos club easy club", "club is named twice"),
        ("tomatomat club easy --players 5", "players must be a whole number from 2 to 4"),
        ("tomatomat club easy --rule seed=1", 'no option "seed"'),
        ("tomatomat club easy --preset boxed", "preset must be"),
        ("tomatomat expert easy --seconds -1", "seconds must be"),
        ("tomatomat club easy --output no/such/folder.json", "Cannot write"),
    ],
)
def test_a_bad_contest_is_refused_by_name(arena, line, cause):
    assert cause in arena(line, status=1)


def test_intervals_cover_the_truth_19_times_in_20():
    random, covered = Random(1), 0
    for _ in range(1000):
        # Two games a deal, which share much of their luck.
        lucks = (random.choice([0.4, 0.9]) for _ in range(60))
        low, high = interval([((random.random() < luck) + (random.random() < luck)) / 2 for luck in lucks])
        covered += low <= 0.65 <= high
    assert 930 <= covered <= 970


def test_a_clean_sweep_still_has_an_interval():
    assert interval([1.0] * 10) == pytest.approx((0.722, 1), abs=0.001)
    assert interval([0.5]) == pytest.approx((0.055, 0.945), abs=0.001)
