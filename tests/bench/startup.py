"""Time until Python answers input, beside stock PyScript pages, and bytes over the wire."""

from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from bench import waits
from bench.report import Figure
from bench.stock import write_stock_site
from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import TIMEOUT_MS, wait_until_offline, wait_until_ready
from browser.harness.server import PagesServer
from sitebuilder.project import SITE

ROUNDS = 11
STAY_MS = 2500
APP, STOCK, BARE = "Trimato", "stock", "stock without micropip"

STOPWATCH = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


class Start(NamedTuple):
    waited: float
    computed: float  # by the page's main thread; other load on the machine hardly changes it


class Visit(NamedTuple):
    cold: Start
    warm: Start
    # Warm again. The app opens at a game's set-up this time, and so imports that game.
    third: Start
    sent: list


def time_to_ready(context, url, is_app):
    page = context.new_page()
    tools = context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(url)
    wait_until_ready(page)
    metrics = {metric["name"]: metric["value"] for metric in tools.send("Performance.getMetrics")["metrics"]}
    start = Start(page.evaluate("readyAt"), metrics["ThreadTime"] * 1000)
    if is_app:
        wait_until_offline(page)
    # Nobody leaves at once, and the browser needs a moment to keep what it has compiled.
    page.wait_for_timeout(STAY_MS)
    page.close()
    return start


def visit(playwright, server, is_app):
    server.sent.clear()
    with (
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, locale="en-GB", **launch_options(), **DEVICES["phone"]
        ) as context,
    ):
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(STOPWATCH)
        cold = time_to_ready(context, server.url, is_app)
        sent = list(server.sent)
        warm = time_to_ready(context, server.url, is_app)
        return Visit(cold, warm, time_to_ready(context, server.url + "#new/triominos", is_app), sent)


def measure():
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        sites = {
            APP: SITE,
            STOCK: write_stock_site(scratch / "stock", with_micropip=True),
            BARE: write_stock_site(scratch / "bare", with_micropip=False),
        }
        servers = {name: stack.enter_context(PagesServer(site)) for name, site in sites.items()}
        playwright = stack.enter_context(sync_playwright())
        rounds = [
            {name: visit(playwright, server, name == APP) for name, server in servers.items()}
            for _ in range(1 + ROUNDS)
        ]
    return rounds[1:]  # The first round only lets the servers compress their files.


def run():
    rounds = measure()
    figures = []
    for kind, target in (("cold", 0.55), ("warm", 0.40), ("third", None)):
        starts = {name: [getattr(visits[name], kind) for visits in rounds] for name in rounds[0]}
        times = {name: median(start.waited for start in starts[name]) for name in starts}
        work = {name: median(start.computed for start in starts[name]) for name in starts}
        figures += [Figure(f"{kind}: {name}", time, "ms") for name, time in times.items()]
        figures.append(Figure(f"{kind}: {APP} / {STOCK}", times[APP] / times[STOCK], at_most=target))
        figures.append(Figure(f"{kind}: {APP} / {BARE}", times[APP] / times[BARE]))
        figures.append(Figure(f"{kind}: main thread, {APP}", work[APP], "ms"))
        figures.append(Figure(f"{kind}: main thread, {APP} / {STOCK}", work[APP] / work[STOCK]))

    def size(name, *endings):
        return sum(sent.size for sent in rounds[-1][name].sent if sent.path.endswith(endings))

    return [
        *figures,
        *waits.figures(),
        Figure("Home's first paint", size(APP, "/", "/site.css", "/app.js") / 1e3, "KB", at_most=60),
        Figure("its font, swapped in later", size(APP, "latin-wght-normal.woff2") / 1e3, "KB"),
        Figure("the whole app, ready offline", size(APP, "") / 1e6, "MB", at_most=7.5),
        Figure("the stock page", size(STOCK, "") / 1e6, "MB"),
    ]
