"""A story's first step beside Lichess's viewer's, and the memory of a page of stories."""

import shutil
import subprocess
import tarfile
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bench.report import Figure
from browser.harness.blog import Blog
from browser.harness.chromium import DEVICES, launch_options
from browser.harness.server import PagesServer
from sitebuilder import example
from sitebuilder.lessons import tomatomat, triominos
from sitebuilder.project import SITE
from trimato_ui.showing import snippets

ROUNDS, LATENCY_MS, STORIES = 7, 80, 30
# It is under the GPL and only measured against, so it is fetched here and is no dependency.
RIVAL = "@lichess-org/pgn-viewer@2.5.9"
RIVAL_PAGE = """<link rel="stylesheet" href="{0}lichess-pgn-viewer.css"><div id="game"></div>
<script type="module">import start from "{0}lichess-pgn-viewer.min.js";
start(document.getElementById("game"), {{ pgn: "e4 e5 Nf3 Nc6 Bb5 a6 Ba4" }})</script>"""
# Each presses "next" as soon as it exists, and resolves once the step is painted.
FIRST_STEP = """
window.stepped = new Promise((done, fail) => {
  setTimeout(() => fail(new Error("No viewer appeared")), 20_000);
  const look = () => {
    const button = document.querySelector(".lpv__controls__goto--next")
      ?? document.querySelector("trimato-embed")?.shadowRoot?.querySelector(".round.primary");
    if (!button) return setTimeout(look, 2);
    for (const type of ["mousedown", "mouseup", "click"]) {
      button.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    }
    requestAnimationFrame(() => done(performance.now()));
  };
  look();
});"""


def first_step(browser, address, megabits):
    with browser.new_context(**DEVICES["phone"]) as context:
        context.add_init_script(FIRST_STEP)
        page = context.new_page()
        tools, rate = context.new_cdp_session(page), megabits * 125_000
        tools.send("Network.enable")
        line = {"offline": False, "latency": LATENCY_MS, "downloadThroughput": rate, "uploadThroughput": rate}
        tools.send("Network.emulateNetworkConditions", line)
        page.goto(address, wait_until="commit")
        return page.evaluate("stepped")


def renderer_megabytes(playwright, address, stories):
    """The private memory of all renderers, in a browser that has shown only this page. Linux only."""
    with playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page(**DEVICES["phone"])
        page.goto(address)
        page.wait_for_function(
            "count => document.querySelectorAll('[data-step]').length === count", arg=stories
        )
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        time.sleep(2)
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        files = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
        lines = [line for file in files for line in file.read_text().splitlines()]
        return sum(int(line.split()[1]) for line in lines if line.startswith("RssAnon")) / 1000


def fetch_rival(folder):
    subprocess.run(
        [shutil.which("npm"), "pack", "--silent", RIVAL], cwd=folder, check=True, capture_output=True
    )
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package" / "dist"


def run():
    figures = []
    with (
        TemporaryDirectory() as scratch,
        PagesServer(SITE) as site,
        Blog(Path(scratch, "blog")) as blog,
        sync_playwright() as playwright,
    ):
        with (
            PagesServer(fetch_rival(Path(scratch))) as rival,
            playwright.chromium.launch(**launch_options()) as browser,
        ):
            ours = blog.publish(snippets.script_snippet(example.games()["replay"], "replay", site.url, "en"))
            theirs = blog.publish(RIVAL_PAGE.format(rival.url))
            for megabits in (1.6, 10):
                runs = [
                    [first_step(browser, each, megabits) for each in (ours, theirs)] for _ in range(ROUNDS)
                ]
                story, viewer = map(median, zip(*runs, strict=True))
                figures += [
                    Figure(f"First step of a story, {megabits} Mbit/s", story, "ms"),
                    Figure("the same / pgn-viewer's", story / viewer, at_most=1),
                ]
        matches = [*triominos.lessons().values(), *tomatomat.lessons().values()] * 3
        many = "".join(snippets.script_snippet(match, "try", site.url, "en") for match in matches[:STORIES])
        full, empty = (
            renderer_megabytes(playwright, blog.publish(many), STORIES),
            renderer_megabytes(playwright, blog.publish(""), 0),
        )
    return [*figures, Figure(f"Memory that {STORIES} lessons add", full - empty, "MB", at_most=30)]
