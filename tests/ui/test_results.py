"""Who has won how often."""

import json
from random import Random

import trimato
from support.backups import kept
from support.by_link import by_link, opening, play_own_turns, turn_route
from support.host import FakeHost
from support.matches import play_randomly
from support.puzzles import miss, solve
from trimato import ScorePad
from trimato_ui.library.results import EVENING


def won_by(seat, names=("Ada", "Bo"), after=0):
    games = (
        play_randomly(trimato.new("triominos", names, seed=seed), Random(seed)) for seed in range(after, 999)
    )
    return next(match for match in games if match.winners == [seat])


def rows(host):
    page = FakeHost("results", host.storage)
    return [[cell.text for cell in row.children] for row in page.nodes if row.tag == "tr"][1:], page.text


def test_wins_are_counted_by_name_over_games_and_pads_and_copies_count_once():
    first = won_by(0)
    host = FakeHost().start(first).start(first).start(won_by(0, ("BO", "ada"), 50))
    pad = ScorePad(["Ada", "Bo"])
    pad.place(0, "555")
    pad.end_round([0, 9], 0)
    table, text = rows(host.importing(pad.dumps()))
    assert table == [["Ada", "2", "3"], ["Bo", "1", "3"]] and "2 : 1" in text


def test_bots_and_games_by_link_count_and_a_game_that_was_ended_early_does_not():
    match = play_randomly(by_link("tomatomat", [None, None, "easy"]), Random(1))
    host = opening(turn_route(match)).click("I am Bo")
    play_own_turns(host, Random(1))
    early = trimato.new("tomatomat", ["Ada", "Zoe"])
    early.end()
    table, _text = rows(host.start(early))
    wins = [str(int(seat in match.winners)) for seat in range(3)]
    assert sorted(table) == [
        [name, won, "1"] for name, won in zip(["Ada", "Bo", "Easy bot"], wins, strict=True)
    ]


def test_a_result_has_the_evenings_tally_of_its_players():
    host = FakeHost().start(won_by(1, after=90))
    ((key, long_ago),) = kept(host, "game").items()
    host.storage.set(key, json.dumps(long_ago | {"updated": long_ago["updated"] - EVENING - 1}))
    assert not host.start(won_by(0)).having("evening")
    host.start(won_by(0, ("Ada", "Cy"), 30)).start(won_by(0, after=60))
    assert host.having("evening")[0].text == "Wins in your last 2 gamesAda 2Bo 0"


def test_puzzles_are_counted_with_their_tries_and_the_best_streak():
    host = solve(miss(FakeHost("puzzles/tomatomat")).click("Try again"))
    solve(FakeHost("puzzles/tomatomat/2026-12-01", host.storage))
    assert {name: last for name, _first, last in rows(host)[0]} == {
        "Days solved": "2",
        "At the first try, with no hint": "1",
        "Total tries": "3",
        "Best streak": "1",
        "Solved in practice": "0",
    }
