"""Play bots against each other, and measure how often each wins."""

import argparse
import contextlib
import json
import os
import signal
import sys
import time
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from itertools import islice, product
from math import inf
from pathlib import Path
from statistics import fmean

from trimato.bots.search import read_effort
from trimato.cli.arena_games import LOCAL_SITE, ArenaError, Contest, DealResult, Loss, maker, play_deal
from trimato.cli.arena_results import Results, in_words
from trimato.game import GAMES, game_named
from trimato.link import site_address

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
    add("rival", nargs="+", help="the bot in every other seat; with several, all play a round robin")
    add("--players", type=count, default=2, help="default: 2")
    add("--games", type=count, default=200, help="for each pairing, rounded up to whole deals (default: 200)")
    add("--preset", default="classic", help="default: classic")
    add("--rule", type=house_rule, action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--seconds", type=float, help=f"the expert's processor time a turn (default: {SECONDS_A_TURN})")
    effort("--iterations", type=count, help="samples a turn instead, which makes a run repeatable")
    add("--seed", type=int, default=0, help="picks the deals (default: 0)")
    add("--jobs", type=count, help="processes to play in (default: one for each core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--output", type=Path, metavar="FILE", help="also keep the result so far in this file, as JSON")
    add("--keep", type=Path, metavar="FOLDER", help="keep the record of every game in this folder")
    add("--site", default=LOCAL_SITE, help="the app that links open (default: that of `trimato serve`)")


def run(arguments: argparse.Namespace) -> int:
    # As `python -m` would, so that a bot in this folder is found.
    sys.path.append(os.getcwd())
    status = 0
    try:
        results = Results(read_contest(arguments))
        deals = -(-arguments.games // arguments.players)
        try:
            play(results, deals, arguments.jobs or cores(), arguments.output)
        except KeyboardInterrupt:
            print(f"Stopped after {len(results.deals)} of {deals} deals.", file=sys.stderr)
            status = INTERRUPTED
        finally:
            save(results, arguments.output)
    except ArenaError as error:
        print(error, file=sys.stderr)
        return 1
    if results.deals and arguments.json:
        print(json.dumps(results.report(), indent=2))
    elif results.deals:
        print(in_words(results.report()))
        if arguments.site == LOCAL_SITE:
            print("\nThe links open while `trimato serve` runs. --site names another copy of the app.")
    return status


def read_contest(arguments: argparse.Namespace) -> Contest:
    options = dict(arguments.rule)
    try:
        game_named(arguments.game).rule_book.read(options)
        # By processor time, so that a busy machine makes a run longer and not the expert weaker.
        effort = read_effort(arguments.seconds, arguments.iterations, SECONDS_A_TURN)
        contest = Contest(
            arguments.game,
            (arguments.bot, *arguments.rival),
            arguments.players,
            options.pop("preset", arguments.preset),
            options,
            effort._replace(clock=time.process_time),
            arguments.seed,
            site_address(arguments.site),
            arguments.keep,
        )
        contest.new_match(0, contest.players)
    except ValueError as error:
        raise ArenaError(str(error)) from None
    for name in contest.bots:
        maker(contest, name)
        if contest.round_robin and contest.bots.count(name) > 1:
            raise ArenaError(f"{name} is named twice. A round robin takes each bot once.")
    return contest


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play(results: Results, deals: int, jobs: int, output: Path | None) -> None:
    """Adds to `results`, so that they outlive an interruption."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    contest, console, saved = results.contest, Console(stderr=True), -inf
    bot, pairings = contest.bots[0], len(contest.pairings)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # No refresh thread: forking beside one is unsafe.
    bar = Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    with bar, contextlib.closing(in_order(contest, deals, jobs)) as played:
        task, won = bar.add_task(bot, total=deals * pairings * contest.players), 0.0
        bar.refresh()
        while deal := list(islice(played, pairings)):
            results.add([result for result, _ in deal], [loss for _, losses in deal for loss in losses])
            # The first bot's pairings come first.
            won += fmean(result.share for result in results.deals[-1][: len(contest.bots) - 1])
            label = f"{bot} {won / len(results.deals):.1%}"
            bar.update(task, advance=pairings * contest.players, description=label, refresh=True)
            if time.monotonic() > saved + SECONDS_BETWEEN_SAVES:
                save(results, output)
                saved = time.monotonic()


def in_order(contest: Contest, deals: int, jobs: int) -> Generator[tuple[DealResult, list[Loss]], None, None]:
    """In order, or a run that is stopped early would hold too many short games."""
    tasks = list(product(range(deals), contest.pairings))
    if min(jobs, len(tasks)) == 1:
        yield from map(partial(play_deal, contest), tasks)
        return
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(jobs, len(tasks)), initializer=ignore_interrupts)
    try:
        yield from pool.map(partial(play_deal, contest), tasks, chunksize=1 + len(tasks) // 50_000)
    except BrokenExecutor:
        raise ArenaError("A process ended in the middle of a game. Try --jobs 1 to see why.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def save(results: Results, output: Path | None) -> None:
    if output and results.deals:
        try:
            output.write_text(json.dumps(results.report(), indent=2) + "\n")
        except OSError as error:
            raise ArenaError(f"Cannot write {output}: {error.strerror}.") from None
