"""The working tree beside a commit: start-up, bytes and tap to paint, in turns and as ratios."""

import argparse
import os
import shutil
import sys
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from itertools import islice
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from bench.phone import phones
from bench.report import Figure, show
from bench.startup import visit
from bench.table import full_boards, long_games, tap_a_turn, tap_times, traced_taps
from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import NO_SERVICE_WORKERS, PREFIX
from browser.harness.server import PagesServer
from browser.harness.table import press, take_turn, uncover
from sitebuilder.cache import cached
from sitebuilder.project import ROOT, SITE, BuildError
from sitebuilder.toolchain import run as command

YARDSTICK = "8a9193c"
TARGET = 1.05
NOW = "working tree"
NO_TIPS = f"localStorage.setItem('{PREFIX}settings', JSON.stringify({{ tips: false }}))"


def built(commit):
    """That commit's site, made by that commit's builder."""
    name = command("git", "rev-parse", "--verify", f"{commit}^{{commit}}", cwd=ROOT).strip()

    def build(folder):
        command("git", "archive", "--output", folder / "source.tar", name, cwd=ROOT)
        shutil.unpack_archive(folder / "source.tar", folder)
        path = os.pathsep.join(str(folder / part) for part in ("build", "engine", "ui"))
        command(sys.executable, "-m", "sitebuilder", "site", cwd=folder, env={"PYTHONPATH": path})

    return cached("commits", [name], build) / "_site"


def in_turns(sites, rounds):
    """Round numbers and names. The order flips every round, so that a drift in load hits both alike."""
    for number in range(rounds):
        yield from ((number, name) for name in (reversed(sites) if number % 2 else sites))


def compared(title, values, unit, *, at_most=None, ratio_at_most=TARGET):
    (commit, before), (_, now) = values.items()
    return [
        Figure(f"{title}: {commit}", before, unit),
        Figure(f"{title}: {NOW}", now, unit, at_most=at_most),
        Figure(f"{title}: ratio", now / before, at_most=ratio_at_most),
    ]


def megabytes(sent):
    return sum(body.size for body in sent) / 1e6


def first_move(playwright, server):
    """Megabytes sent by then, apart from what the service worker stores in the background."""
    server.sent.clear()
    with playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page(locale="en-GB", **DEVICES["phone"])
        page.add_init_script(NO_SERVICE_WORKERS)
        page.goto(server.url)
        press(page.get_by_role("link", name="Play Tomatomat"))
        press(page.get_by_role("button", name="Start the game"))
        uncover(page)
        take_turn(page)
    return megabytes(server.sent)


def starting(sites, rounds):
    visits = defaultdict(list)
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        servers = {name: stack.enter_context(PagesServer(site)) for name, site in sites.items()}
        # This also lets the servers compress their files before anything is timed.
        needed = {name: first_move(playwright, server) for name, server in servers.items()}
        for _, name in in_turns(sites, rounds):
            visits[name].append(visit(playwright, servers[name], is_app=True))
    figures = []
    for kind in ("cold", "warm"):
        starts = {name: [getattr(each, kind) for each in visits[name]] for name in sites}
        waited = {name: median(start.waited for start in starts[name]) for name in sites}
        computed = {name: median(start.computed for start in starts[name]) for name in sites}
        figures += compared(f"{kind} start", waited, "ms") + compared(f"{kind} main thread", computed, "ms")
    whole = {name: megabytes(visits[name][-1].sent) for name in sites}
    return [
        *figures,
        *compared("to a first move", needed, "MB", at_most=6.4),
        *compared("whole app", whole, "MB", at_most=7.5, ratio_at_most=None),
    ]


def taps_in_turns(sites, game, script):
    """Each site's taps in one visit. They alternate turn by turn, since the load shifts within seconds."""
    moments = full_boards(game)
    with phones(script, sites.values(), device_scale_factor=2) as opened, ExitStack() as stack:
        pages = dict(zip(sites, opened, strict=True))
        taps = {name: stack.enter_context(traced_taps(page)) for name, page in pages.items()}
        for number, name in in_turns(sites, len(moments)):
            tap_a_turn(pages[name], moments[number])
            # Or its points would still be rising while the other page is timed.
            pages[name].evaluate("location.hash = ''")
    return taps


def tapping(sites, rounds, script=""):
    times = {name: [] for name in sites}
    for number, game in enumerate(islice(long_games(), rounds)):
        order = dict(reversed(sites.items())) if number % 2 else sites
        for name, taps in taps_in_turns(order, game, script).items():
            times[name] += tap_times(taps, "enqueuedToMainThreadTime")
    usual = {name: median(times[name]) for name in sites}
    slow = {name: quantiles(times[name], n=20)[-1] for name in sites}
    return compared("tap to paint, median", usual, "ms") + compared("tap to paint, 95th", slow, "ms")


def main():
    parts = {"start": starting, "taps": tapping, "taps-without-tips": partial(tapping, script=NO_TIPS)}
    parser = argparse.ArgumentParser(prog="make compare ARGS=", description=__doc__)
    parser.add_argument("--commit", default=YARDSTICK, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=10, help="default: %(default)s")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    try:
        sites = {arguments.commit: built(arguments.commit), NOW: SITE}
    except BuildError as error:
        sys.exit(str(error))
    for name in [arguments.only] if arguments.only else parts:
        show(name, parts[name](sites, arguments.rounds))


if __name__ == "__main__":
    main()
