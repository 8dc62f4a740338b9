"""The miner of daily puzzles."""

from datetime import timedelta
from itertools import islice
from random import Random

import pytest

from miner import tomatomat
from miner.__main__ import MINES, main
from miner.weeks import Find, arrange
from trimato.daily.bank import FIRST_DAY, Daily
from trimato.puzzle import Puzzle


@pytest.mark.parametrize(("game", "kind"), [("triominos", "set-up that prepares"), ("tomatomat", "thief")])
def test_a_seed_gives_the_same_puzzles_again_and_they_hold(game, kind):
    first, again = ([*islice(MINES[game].finds(Random(2), kind.__eq__), 1)] for _ in range(2))
    puzzle = Puzzle(Daily(game, FIRST_DAY, first[0].line).match())
    assert first == again and first[0].kind == kind and puzzle.holds(puzzle.recorded)


def test_effort_rises_from_monday_to_sunday():
    arranged = arrange([Find("", str(effort), effort) for effort in range(21)], Random(1))
    weekdays = [(FIRST_DAY + timedelta(days)).weekday() for days in range(21)]
    assert [find.effort // 3 for find in arranged] == weekdays


def test_a_bank_only_grows_and_takes_no_puzzle_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(tomatomat, "KINDS", ["tie"])
    monkeypatch.setattr(tomatomat, "finds", lambda *_: (Find("tie", f"tie {n // 2}", n) for n in range(99)))
    banks = []
    for _ in range(2):
        main(["--game", "tomatomat", "--weeks", "1", "--folder", str(tmp_path)])
        banks.append((tmp_path / "tomatomat.txt").read_text().splitlines())
    assert banks[1][:7] == banks[0] and len(set(banks[1])) == len(banks[1]) == 14


@pytest.mark.parametrize("arguments", [["--weeks", "0"], ["--folder", "nowhere"], ["--game", "chess"]])
def test_a_bad_option_is_named(arguments, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert arguments[1].replace("0", "at least 1") in capsys.readouterr().err
