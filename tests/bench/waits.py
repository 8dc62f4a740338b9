"""The waits that Python is no part of, on a slow line with nothing cached. `startup` reports them."""

from statistics import median

from playwright.sync_api import sync_playwright

from bench.report import Figure
from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import NO_SERVICE_WORKERS, PREFIX, TIMEOUT_MS, origin
from browser.harness.saves import left_at, played
from browser.harness.server import PagesServer
from sitebuilder.project import SITE

ROUNDS = 5
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"


def type_a_name(page):
    page.get_by_role("link", name="Play Tri-Ominos").tap()
    page.get_by_label("Name of player 1").fill("Ada")


def see_the_table(page):
    page.get_by_role("link", name="Resume").tap()
    page.locator(".early-story .sheet").wait_for()


def see_the_puzzle(page):
    page.locator(".early-puzzle .felt svg").wait_for()


def wait_for(deed, browser, server, storage, route=""):
    """Milliseconds from asking for the page until the deed is done and on screen."""
    items = [{"name": PREFIX + key, "value": text} for key, text in storage.items()]
    state = {"origins": [{"origin": origin(server.url), "localStorage": items}]}
    with browser.new_context(**DEVICES["phone"], locale="en-GB", storage_state=state) as context:
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(NO_SERVICE_WORKERS)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(server.url + route, wait_until="commit")
        deed(page)
        return page.evaluate(PAINTED)


def figures():
    waits = {
        "1.6 Mbit/s: Home, Play, a name typed": (type_a_name, {}),
        "1.6 Mbit/s: Home, Resume, the public table": (see_the_table, left_at(played("triominos", 20))),
        "1.6 Mbit/s: a shared puzzle's table and task": (see_the_puzzle, {}, "#puzzles/tomatomat/2026-12-02"),
    }
    with (
        PagesServer(SITE) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        return [
            Figure(
                name,
                median(wait_for(deed, browser, server, *start) for _ in range(ROUNDS)),
                "ms",
                at_most=2000,
            )
            for name, (deed, *start) in waits.items()
        ]
