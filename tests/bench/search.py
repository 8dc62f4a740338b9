"""How fast the bots search: natively, and in the site's own Pyodide."""

import json
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench import search_rates
from bench.report import Figure
from browser.harness.chromium import launch_options
from browser.harness.pages import wait_until_ready
from browser.harness.server import PagesServer
from sitebuilder.project import SITE

START_PYODIDE = """async (source) => {
  const { pyodide, engine } = trimato.runtime;
  window.python = await (await import(pyodide)).loadPyodide();
  python.unpackArchive(await (await fetch(engine)).arrayBuffer(), "wheel");
  python.runPython(source);
}"""
GAMES = "greedy two-player Tri-Ominos games"


def pyodide_rates():
    """By the page's processor time, as natively, so that other load hardly changes them."""
    with (
        PagesServer(SITE) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        page = browser.new_page(service_workers="block")
        page.goto(server.url)
        wait_until_ready(page)
        page.evaluate(START_PYODIDE, Path(search_rates.__file__).read_text("utf-8"))
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def clock():
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

        def work(name):
            return page.evaluate("code => python.runPython(code)", f"WORK[{json.dumps(name)}]()")

        return search_rates.rates(work, clock)


def run():
    native, figures = search_rates.rates(), []
    for name, rate in pyodide_rates().items():
        figures += [
            Figure(name, native[name], "a second", at_least=3_000 if name == GAMES else None),
            Figure("  in Pyodide", rate, "a second"),
            Figure("  slower by", native[name] / rate, "×"),
        ]
    return figures
