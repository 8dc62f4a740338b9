"""The coach's review: how soon it shows something, and what a decision costs the page in a long game."""

import re
from random import Random
from statistics import median
from time import perf_counter

import trimato
from bench.phone import phone
from bench.report import Figure
from browser.harness.pages import ask_python, wait_until_ready
from browser.harness.table import lay_table
from support.matches import play_randomly
from trimato.bots import coach
from trimato.game import GAMES
from trimato.record import Player

SEEDS = range(5)
LONG_ROUNDS = 50
# Only the page's cost is measured in the long game, so the worker may be quick about it.
FEW_SAMPLES = """from functools import partial
from trimato_ui.browser.worker import EngineWorker
think = EngineWorker.think
EngineWorker.think = lambda self, task, *rest: think(self, partial(task, iterations=1), *rest)"""


def against_the_club_bot(game, seed):
    """The person plays as the greedy bot does."""
    match, bots = trimato.new(game, seed=seed), [trimato.bot(name, seed) for name in ("greedy", "club")]
    while not match.over:
        match.play(bots[match.to_move].choose(match.view(match.to_move)))
    return trimato.Match(match.record._replace(players=(Player("Ada", None), Player("Bo", "club"))))


def begin(page, match):
    """Returns the time of the tap."""
    lay_table(page, match, rounds_shown=match.view(None).round)
    link = page.locator('.result a[href^="#review"]')
    link.wait_for()
    began = perf_counter()
    link.tap()
    return began


def wait_for(page, expression):
    return page.wait_for_function(expression, polling=50).json_value()


def waits(page, match):
    """In a fresh page, so that the worker has yet to start."""
    page.evaluate("location.hash = ''")
    began = perf_counter()
    page.reload()
    wait_until_ready(page)
    start = perf_counter() - began
    began = begin(page, match)
    wait_for(page, "document.querySelector('.review :is(.latest:not(:empty), .complete)') !== null")
    verdict = perf_counter() - began
    wait_for(page, "document.querySelector('.review :is(.moment, .complete)') !== null")
    finding = perf_counter() - began
    wait_for(page, "document.querySelector('.review .complete') !== null")
    return start, verdict, finding, perf_counter() - began


def ordinary_games(page, game):
    starts, verdicts, findings, wholes = zip(
        *(waits(page, against_the_club_bot(game, seed)) for seed in SEEDS), strict=True
    )
    return [
        Figure(f"{game}: the app's own start, for scale, median of {len(SEEDS)}", median(starts), "s"),
        Figure(f"{game}: first verdict, median", median(verdicts), "s"),
        Figure(f"{game}: first mistake or good find, median", median(findings), "s", at_most=3),
        Figure(f"{game}: first mistake or good find, slowest", max(findings), "s"),
        Figure(f"{game}: whole review, median", median(wholes), "s"),
    ]


def long_game(page):
    match = play_randomly(trimato.new("triominos", seed=1, rounds=LONG_ROUNDS), Random(1))
    decisions, tools = len(coach.decisions(match)), page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    ask_python(page, "0", f"exec({FEW_SAMPLES!r}, {{}})")

    def at(share):
        """The decisions judged, the page's processor time, and the clock."""
        done = "document.querySelector('.review progress')?.value"
        judged = wait_for(page, f"{done} >= {share * decisions} && {done}")
        metrics = {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}
        return judged, metrics["TaskDuration"], perf_counter()

    def cost(start, end):
        return 1000 * (end[1] - start[1]) / (end[0] - start[0])

    begin(page, match)
    early = cost(at(0.05), quarter := at(0.25))
    count, unit = re.search(r"(\d+) (second|minute)s left", page.inner_text(".review .meter")).groups()
    late = cost(at(0.75), at(0.95))
    wait_for(page, "document.querySelector('.review .complete') !== null")
    promised, taken = int(count) * (60 if unit == "minute" else 1), perf_counter() - quarter[2]
    return [
        Figure(f"{decisions:,} decisions: the page's cost for each, early", early, "ms"),
        Figure("the same, late", late, "ms"),
        Figure("late over early", late / early, at_most=1.25),
        Figure("time left as told after a quarter, over the time taken", promised / taken),
    ]


def run():
    with phone("") as page:
        return [*(figure for game in GAMES for figure in ordinary_games(page, game)), *long_game(page)]
