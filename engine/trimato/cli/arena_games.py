"""The arena's games: one bot against copies of another, with each deal played from every seat."""

import importlib
import inspect
import re
import reprlib
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, permutations
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol

import trimato
from trimato.bots import Bot, names_for
from trimato.bots.search import Effort
from trimato.bots.strategy import shares_of_win
from trimato.describe import describe
from trimato.game import View
from trimato.record import MAX_NAME

# Where `trimato serve` has the app.
LOCAL_SITE = "http://127.0.0.1:8000/"


class ArenaError(Exception):
    """Something that whoever runs the arena can put right."""


class Chooser(Protocol):
    def choose(self, view: View) -> str: ...


class Contest(NamedTuple):
    game: str
    bots: Sequence[str]
    players: int
    preset: str
    options: Mapping[str, object]
    effort: Effort
    seed: int
    site: str
    # The folder for every game's record.
    keep: Path | None

    @property
    def round_robin(self) -> bool:
        return len(self.bots) > 2

    @property
    def pairings(self) -> list[tuple[str, str]]:
        """A bot and its rival. At a larger table it matters which of the two is alone."""
        return list((permutations if self.round_robin and self.players > 2 else combinations)(self.bots, 2))

    def new_match(self, seed: int, players: int | Sequence[str]) -> trimato.Match:
        return trimato.new(self.game, players, self.preset, seed, **self.options)


class DealResult(NamedTuple):
    """The bot's share of the win and its lead over the average rival, as means over the seats."""

    share: float
    lead: float
    # Processor time that the bot took: in all, and for its slowest turn.
    seconds: float
    longest_turn: float
    turns: int


class Loss(NamedTuple):
    bot: str
    # Points behind the winner.
    by: int
    winner: str
    deal: int
    record: str
    file: str | None


def maker(contest: Contest, name: str) -> Callable[[int], Chooser]:
    """From a seed to a bot: one of ours, or anyone's as `module:Class`."""
    if name in names_for(contest.game):
        return lambda seed: Bot(name, seed, contest.effort)
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        known = ", ".join(names_for(contest.game))
        raise ArenaError(f"There is no bot {name!r} for {contest.game}. Use {known}, or module:Class.")
    try:
        kind: Callable[..., Chooser] = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
        takes_seed = "seed" in inspect.signature(kind).parameters
    except (Exception, SystemExit) as error:
        raise ArenaError(f"Cannot load {name}: {_traceback(error)}") from error
    return lambda seed: kind(seed=seed) if takes_seed else kind()


def play_deal(contest: Contest, task: tuple[int, tuple[str, str]]) -> tuple[DealResult, list[Loss]]:
    """A deal's number from 0, and a pairing. Every pairing gets the same deals."""
    (number, (bot, rival)), players = task, contest.players
    random = Random(f"{contest.seed} {number}")
    deal_seed = random.getrandbits(64)
    share = lead = 0.0
    turns: list[float] = []
    losses: list[Loss] = []
    for seat in range(players):
        names = [bot if other == seat else rival for other in range(players)]
        match = contest.new_match(deal_seed, _player_names(names))
        turns += _play(contest, match, names, random, number + 1)[seat]
        scores, record = match.scores, match.dumps()
        share += shares_of_win(scores)[seat]
        lead += scores[seat] - (sum(scores) - scores[seat]) / (players - 1)
        file = _keep(contest.keep, f"{bot}-v-{rival}-deal{number + 1}-seat{seat}", record)
        winner = names[match.winners[0]]
        for name, score in zip(names, scores, strict=True):
            # To come behind a copy of itself says nothing against a bot.
            if score < max(scores) and (name != winner or bot == rival):
                losses.append(Loss(name, max(scores) - score, winner, number + 1, record, file))
    result = DealResult(share / players, lead / players, sum(turns), max(turns, default=0), len(turns))
    return result, losses


def _player_names(bots: Sequence[str]) -> list[str]:
    """As the app shows them. Copies of one bot are numbered."""
    return [
        bot[2 - MAX_NAME :] + (f" {bots[: seat + 1].count(bot)}" if bots.count(bot) > 1 else "")
        for seat, bot in enumerate(bots)
    ]


def _keep(folder: Path | None, name: str, record: str) -> str | None:
    if not folder:
        return None
    file = folder / (re.sub(r"[^\w.-]", ".", name) + ".json")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(record, "utf-8")
    except OSError as error:
        raise ArenaError(f"Cannot write {file}: {error.strerror}.") from None
    return str(file)


def _play(
    contest: Contest, match: trimato.Match, names: Sequence[str], random: Random, deal: int
) -> list[list[float]]:
    """To the end. Returns, by seat, the processor time of each turn."""

    def failure(seat: int, what: str) -> ArenaError:
        view = match.view(seat)
        return ArenaError(
            f"{names[seat]} failed at deal {deal}, move {len(match.moves) + 1}.\n\n{what}\n\n"
            f"Its view:\n{describe(view)}\n\nIts legal moves: {' '.join(view.legal_moves)}\n\n"
            f"The game so far, for the app or for trimato.load:\n{match.link(contest.site)}"
        )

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
        except (Exception, SystemExit) as error:
            raise failure(seat, _traceback(error)) from error
        try:
            match.play(move)
        except trimato.IllegalMove as refusal:
            why = refusal if isinstance(move, str) else "A move is a string from view.legal_moves."
            raise failure(seat, f"It returned {reprlib.repr(move)} ({type(move).__name__}). {why}") from None
    return turns


def _traceback(error: BaseException) -> str:
    """From the bot's own code on."""
    report = traceback.TracebackException.from_exception(error)
    ours = (__file__, importlib.__file__, "<frozen importlib")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
    return "".join(report.format()).rstrip()
