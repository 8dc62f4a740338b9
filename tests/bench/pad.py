"""The score pad after 500 entries: tap to paint, for each kind of tap."""

import json
from itertools import cycle, islice
from statistics import median, quantiles

from bench.phone import phone
from bench.report import Figure
from bench.table import tap, tap_times, traced_taps
from support.pads import FIXTURES

ENTRIES = 500
TURNS = 16


def long_pad():
    pad = json.loads((FIXTURES / "standard.json").read_text("utf-8"))
    entries = list(islice(cycle(pad["entries"]), ENTRIES))
    return json.dumps(pad | {"rules": {"preset": "standard", "target": 10_000}, "entries": entries})


def keep_score(page):
    """Five taps a turn, of which three change the pad: a draw, the tile's third number, and its bonus."""
    for turn in range(TURNS):
        tap(page.locator(".pad-move").first)
        for number in (turn % 6, turn // 6, 5):
            tap(page.locator(".pad-key").nth(number))
        tap(page.locator(".pad-bonus").nth(turn % 3))


def run():
    with phone("", device_scale_factor=2) as page:
        file = {"name": "pad.json", "mimeType": "application/json", "buffer": long_pad().encode()}
        page.locator("#import-file").set_input_files(file)
        page.wait_for_selector(".pad-key")
        with traced_taps(page) as taps:
            keep_score(page)
        times = tap_times(taps, "enqueuedToMainThreadTime")
    return [
        Figure(f"tap to paint, median of {len(times)}", median(times), "ms"),
        Figure("tap to paint, 95th percentile", quantiles(times, n=20)[-1], "ms", at_most=50),
    ]
