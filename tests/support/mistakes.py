"""Mistakes of the easy bot, as the coach found them at full effort. Finding one takes about a second.

`python -m support.mistakes GAME FIRST LAST`, run in tests/, prints the lines of `cases/` for those seeds.
"""

import json
import sys
from copy import copy
from pathlib import Path

import trimato
from trimato.bots import coach

MOST_MOVES = 100


def dealt(game, seed):
    preset = "standard" if game == "triominos" and seed % 8 == 0 else "classic"
    return trimato.new(game, seed=seed, players=(2, 3, 2, 4, 2)[seed % 5], preset=preset)


def mistakes(game):
    """The match before each, the played moves and the better ones."""
    for line in (Path(__file__).parents[1] / f"cases/mistakes-{game}.jsonl").read_text().splitlines():
        seed, moves, found = json.loads(line)
        match, moves = dealt(game, seed), moves.split()
        for index, move in enumerate(moves):
            if better := tuple(found.get(str(index), "").split()):
                yield copy(match), tuple(moves[index : index + len(better)]), better
            match.play(move)


def _line(game, seed):
    match, bot, found, end = dealt(game, seed), trimato.bot("easy", seed), {}, 0
    while not match.over and len(match.moves) < MOST_MOVES:
        match.play(bot.choose(match.view(match.to_move)))
    for move, seat, played in coach.decisions(match):
        if (verdict := coach.judge(match.after(move).view(seat), played)).is_mistake:
            found[move], end = " ".join(verdict.better), move + len(played)
    return json.dumps([seed, " ".join(match.moves[:end]), found])


if __name__ == "__main__":
    for seed in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        print(_line(sys.argv[1], seed), flush=True)
