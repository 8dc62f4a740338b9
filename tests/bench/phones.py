"""From a tap on a phone until the move shows on the other screens, against a tap on one device."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import trimato
from bench.report import Figure
from bench.table import tap
from browser.harness import network
from browser.harness.phones import Room, pair
from browser.harness.table import lay_table, places, rack, saved_match
from sitebuilder.project import SITE

NAMES = ["Ada", "Bo"]
MOVES = 40
# The first moves of a visit are slow on every device.
DISCARDED = 4
# Until nothing moves on any screen.
REST_MS = 1500

# All browsers share the machine's clock. A move has been shown once the frame with its scores is painted.
STOPWATCH = """{
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerup", () => (window.tapped = now()), true);
  window.watchSeats = () => {
    window.shown = new Promise((painted) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => painted(now());
        requestAnimationFrame(() => port2.postMessage(0));
      });
      const changes = { subtree: true, attributes: true, characterData: true };
      observer.observe(document.querySelector(".seats"), changes);
    });
  };
}"""


def timed_move(mover, watchers):
    """Plays the first tile that fits, or draws. Gives the milliseconds until each watcher has shown it."""
    fitting = rack(mover).and_(mover.locator('[aria-label$="fits"]'))
    if not places(mover).count() and fitting.count():
        tap(fitting.first)
    target = places(mover).first if places(mover).count() else mover.locator(".command")
    mover.wait_for_timeout(REST_MS)
    for page in watchers:
        page.evaluate("watchSeats()")
    tap(target)
    return [page.evaluate("shown") - mover.evaluate("tapped") for page in watchers]


def measure(room):
    options = {"script": STOPWATCH, "device_scale_factor": 2}
    alone, middle, *phones = (room.chromium("phone", **options) for _ in range(4))
    match = trimato.new("triominos", NAMES, seed=1, rounds=5)
    lay_table(alone, match, open_hands=True)
    lay_table(middle, match)
    for phone, name in zip(phones, NAMES, strict=True):
        pair(middle, phone, name)
    times = []
    while len(times) < MOVES:
        if middle.locator(".onward").count():
            break
        seat = saved_match(middle).to_move
        mover, other = phones[seat], phones[1 - seat]
        times.append(timed_move(alone, [alone]) + timed_move(mover, [middle, other, mover]))
    return list(map(median, zip(*times[DISCARDED:], strict=True))), len(times) - DISCARDED


def run():
    if obstacle := network.obstacle():
        print(obstacle, file=sys.stderr)
        return []
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Room(playwright, SITE, Path(folder)) as room,
    ):
        (alone, *others), moves = measure(room)
    figures = [Figure(f"a move on one device, median of {moves}", alone, "ms")]
    for name, time in zip(("the middle", "the other phone", "its own phone"), others, strict=True):
        figures.append(Figure(f"a phone's move on {name}", time, "ms"))
        figures.append(Figure("against one device", time / alone, at_most=2))
    return figures
