"""The arena's games: one bot against copies of another, with each deal played from every seat."""

import importlib
import inspect
import time
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple, Protocol

import trimato
from trimato.bots import Bot, names_for
from trimato.bots.search import Effort, estimate
from trimato.bots.strategy import shares_of_win
from trimato.game import View

# Standard errors on each side of a 95% interval.
Z = 1.96


class ArenaError(Exception):
    """Something that whoever runs the arena can put right."""


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


class Contest(NamedTuple):
    game: str
    bot: str
    rival: str
    players: int
    preset: str
    options: Mapping[str, object]
    effort: Effort
    seed: int

    def new_match(self, seed: int) -> trimato.Match:
        return trimato.new(self.game, self.players, self.preset, seed, **self.options)


class DealResult(NamedTuple):
    """The bot's share of the win and its lead over the average rival, as means over the seats."""

    share: float
    lead: float
    # Processor time that the bot took: in all, and for its slowest turn.
    seconds: float
    longest_turn: float
    turns: int


def maker(contest: Contest, name: str) -> Callable[[int], Chooser]:
    """From a seed to a bot: one of ours, or anyone's as `module:Class`."""
    if name in names_for(contest.game):
        return lambda seed: Bot(name, seed, contest.effort)
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        known = ", ".join(names_for(contest.game))
        raise ArenaError(f"There is no bot {name!r} for {contest.game}. Use {known}, or module:Class.")
    try:
        kind: Callable[..., Chooser] = getattr(importlib.import_module(module), attribute)
        takes_seed = "seed" in inspect.signature(kind).parameters
    except Exception as error:
        raise ArenaError(f"Cannot load {name}: {type(error).__name__}: {error}") from error
    return lambda seed: kind(seed=seed) if takes_seed else kind()


def play_deal(contest: Contest, number: int) -> DealResult:
    random = Random(f"{contest.seed} {number}")
    deal_seed, players = random.getrandbits(64), contest.players
    share = lead = 0.0
    turns: list[float] = []
    for seat in range(players):
        match = contest.new_match(deal_seed)
        names = [contest.bot if other == seat else contest.rival for other in range(players)]
        turns += _play(contest, match, names, random, number)[seat]
        scores = match.scores
        share += shares_of_win(scores)[seat]
        lead += scores[seat] - (sum(scores) - scores[seat]) / (players - 1)
    return DealResult(share / players, lead / players, sum(turns), max(turns, default=0), len(turns))


def _play(
    contest: Contest, match: trimato.Match, names: Sequence[str], random: Random, deal: int
) -> list[list[float]]:
    """To the end. Returns, by seat, the processor time of each turn."""
    makers = [maker(contest, name) for name in names]
    bots: dict[int, Chooser] = {}
    turns: list[list[float]] = [[] for _ in names]
    last_turn = None
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        if last_turn != (seat, view.round):
            last_turn = (seat, view.round)
            turns[seat].append(0.0)
        try:
            if seat not in bots:
                bots[seat] = makers[seat](random.getrandbits(64))
            began = time.process_time()
            move = bots[seat].choose(view)
            turns[seat][-1] += time.process_time() - began
            match.play(move)
        except Exception as error:
            place = f"deal {deal + 1}, move {len(match.moves) + 1}"
            raise ArenaError(f"{names[seat]} failed at {place}: {type(error).__name__}: {error}") from error
    return turns


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's 95% interval. A deal's games share their luck, so the spread between deals sets its size."""
    share, error = estimate(shares)
    # Where there is no spread to measure, each deal counts as one toss of a coin.
    tosses = share * (1 - share) / error**2 if len(set(shares)) > 1 else len(shares)
    pull = Z**2 / tosses
    middle = (share + pull / 2) / (1 + pull)
    half = Z * sqrt(share * (1 - share) / tosses + pull / (4 * tosses)) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)
