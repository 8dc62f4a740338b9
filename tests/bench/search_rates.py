"""The work that search.py times. It also runs in Pyodide, so it imports only the engine."""

import time
from random import Random

import trimato
from trimato.bots.strategy import strategy_for
from trimato.bots.triominos.board import SearchBoard
from trimato.bots.triominos.round import Round
from trimato.bots.triominos.tilesets import BIT
from trimato.triominos.rules import CLASSIC
from trimato.triominos.scoring import opening_rank

RUNS = 5


def greedy_games(count=1_000):
    """From the shuffle to the final scores."""
    random = Random(1)
    rank = {bit: opening_rank(CLASSIC, tile) for tile, bit in BIT.items()}
    tiles = list(rank)
    for _ in range(count):
        random.shuffle(tiles)
        opener = tiles.index(max(tiles[:18], key=rank.get)) // 9
        hands = [sum(tiles[:9]), sum(tiles[9:18])]
        Round(CLASSIC, SearchBoard(), hands, tiles[18:], [0, 0], opener).play_out(random)
    return count


def expert_samples(game, count):
    """At the fifth move, each trying the whole shortlist."""
    match = trimato.new(game, seed=2)
    for _ in range(4):
        match.play(trimato.bot("greedy", seed=1).choose(match.view(match.to_move)))
    study = strategy_for(game).study(match.view(match.to_move), Random(1), lambda: False)
    plans = study.shortlist()
    for _ in range(count):
        study.sample(plans)
    return count


WORK = {
    "greedy two-player Tri-Ominos games": greedy_games,
    "Tri-Ominos expert samples": lambda: expert_samples("triominos", 150),
    "Tomatomat expert samples": lambda: expert_samples("tomatomat", 30),
}


def rates(work=lambda name: WORK[name](), clock=time.process_time):
    def rate(name):
        began = clock()
        return work(name) / (clock() - began)

    return {name: max(rate(name) for _ in range(RUNS)) for name in WORK}
