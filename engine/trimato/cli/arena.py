"""Play one bot against another, and measure how often it wins."""

import argparse
import contextlib
import json
import os
import signal
import sys
import time
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from statistics import fmean
from typing import Any

from trimato.bots.search import read_effort
from trimato.cli.arena_games import ArenaError, Contest, DealResult, interval, maker, play_deal
from trimato.game import GAMES, game_named

SECONDS_A_TURN = 0.4
SECONDS_BETWEEN_SAVES = 5
MAX_GAMES = 1_000_000
INTERRUPTED = 130


def count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MAX_GAMES:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MAX_GAMES:,}")
    return int(text)


def house_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE, such as bridge=40")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES)
    add("bot", help="easy, club, expert, a baseline such as greedy, or your own as module:Class")
    add("rival", help="the bot in every other seat")
    add("--players", type=count, default=2, help="default: 2")
    add("--games", type=count, default=200, help="rounded up to whole deals (default: 200)")
    add("--preset", default="classic", help="default: classic")
    add("--rule", type=house_rule, action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--seconds", type=float, help=f"the expert's processor time a turn (default: {SECONDS_A_TURN})")
    effort("--iterations", type=count, help="samples a turn instead, which makes a run repeatable")
    add("--seed", type=int, default=0, help="picks the deals (default: 0)")
    add("--jobs", type=count, help="processes to play in (default: one for each core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--output", type=Path, metavar="FILE", help="also keep the result so far in this file, as JSON")


def run(arguments: argparse.Namespace) -> int:
    # As `python -m` would, so that a bot in this folder is found.
    sys.path.append(os.getcwd())
    results: list[DealResult] = []
    status = 0
    try:
        contest = read_contest(arguments)
        deals = -(-arguments.games // contest.players)
        try:
            play(contest, deals, arguments.jobs or cores(), results, arguments.output)
        except KeyboardInterrupt:
            print(f"Stopped after {len(results)} of {deals} deals.", file=sys.stderr)
            status = INTERRUPTED
        finally:
            save(contest, results, arguments.output)
    except ArenaError as error:
        print(error, file=sys.stderr)
        return 1
    if results:
        report = summary(contest, results)
        print(json.dumps(report, indent=2) if arguments.json else sentence(report))
    return status


def read_contest(arguments: argparse.Namespace) -> Contest:
    options = dict(arguments.rule)
    try:
        game_named(arguments.game).rule_book.read(options)
        # By processor time, so that a busy machine makes a run longer and not the expert weaker.
        effort = read_effort(arguments.seconds, arguments.iterations, SECONDS_A_TURN)
        contest = Contest(
            arguments.game,
            arguments.bot,
            arguments.rival,
            arguments.players,
            options.pop("preset", arguments.preset),
            options,
            effort._replace(clock=time.process_time),
            arguments.seed,
        )
        contest.new_match(0)
    except ValueError as error:
        raise ArenaError(str(error)) from None
    for name in (contest.bot, contest.rival):
        maker(contest, name)
    return contest


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(contest: Contest, deals: int, jobs: int, results: list[DealResult], output: Path | None) -> None:
    """Appends to `results`, so that they outlive an interruption."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, saved = Console(stderr=True), -inf
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refresh thread: forking beside one is unsafe.
    bar = Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    with bar, contextlib.closing(in_order(contest, deals, jobs)) as played:
        task, won = bar.add_task(contest.bot, total=deals * contest.players), 0.0
        bar.refresh()
        for result in played:
            results.append(result)
            won += result.share
            label = f"{contest.bot} {won / len(results):.1%}"
            bar.update(task, advance=contest.players, description=label, refresh=True)
            if time.monotonic() > saved + SECONDS_BETWEEN_SAVES:
                save(contest, results, output)
                saved = time.monotonic()


def in_order(contest: Contest, deals: int, jobs: int) -> Generator[DealResult, None, None]:
    """In order, or a run that is stopped early would hold too many short games."""
    if min(jobs, deals) == 1:
        yield from map(partial(play_deal, contest), range(deals))
        return
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(jobs, deals), initializer=ignore_interrupts)
    try:
        yield from pool.map(partial(play_deal, contest), range(deals), chunksize=1 + deals // 50_000)
    except BrokenExecutor:
        raise ArenaError("A process ended in the middle of a game. Try --jobs 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def save(contest: Contest, results: Sequence[DealResult], output: Path | None) -> None:
    if output and results:
        try:
            output.write_text(json.dumps(summary(contest, results), indent=2) + "\n")
        except OSError as error:
            raise ArenaError(f"Cannot write {output}: {error.strerror}.") from None


def summary(contest: Contest, results: Sequence[DealResult]) -> dict[str, Any]:
    shares, effort = [result.share for result in results], contest.effort
    turns = max(1, sum(result.turns for result in results))
    return {
        "format": "trimato-arena",
        "version": 1,
        "game": contest.game,
        "rules": {"preset": contest.preset, **contest.options},
        "players": contest.players,
        "bot": contest.bot,
        "rival": contest.rival,
        "seconds": None if effort.seconds == inf else effort.seconds,
        "iterations": None if effort.iterations == inf else effort.iterations,
        "seed": contest.seed,
        "games": len(results) * contest.players,
        "share": round(fmean(shares), 4),
        "interval": [round(end, 4) for end in interval(shares)],
        "lead": round(fmean(result.lead for result in results), 2),
        "mean_turn_seconds": round(sum(result.seconds for result in results) / turns, 4),
        "longest_turn_seconds": round(max(result.longest_turn for result in results), 4),
    }


def sentence(report: dict[str, Any]) -> str:
    low, high = report["interval"]
    return (
        f"{report['bot']} won {report['share']:.1%} of {report['games']:,} games against {report['rival']}"
        f" (95% interval {low:.1%} to {high:.1%}; an even share is {1 / report['players']:.1%}).\n"
        f"On average it finished {report['lead']:+.1f} from its rivals,"
        f" and took {report['mean_turn_seconds']:.3f} s a turn."
    )
