"""The table on a full board: tap to paint, dragging and panning, drawing while idle."""

import json
from contextlib import contextmanager
from functools import partial
from itertools import count
from statistics import median, quantiles

import trimato
from bench.phone import phone
from bench.report import Figure
from browser.harness.table import centre, lay_table, places, rack

FULL = 50
TAPPED_GAMES = 3
FINGER_DOWN_MS = 60

# A move is delivered at the start of a frame. It is timed from then until that frame has been painted.
STOPWATCH = """
window.moves = [];
window.paints = 0;
addEventListener("pointermove", () => {
  const start = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => moves.push(performance.now() - start);
  requestAnimationFrame(() => port2.postMessage(0));
}, true);
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...box) { paints++; return clear.apply(this, box) };
"""


def long_games():
    for seed in count():
        match = trimato.new("triominos", 6, seed=seed)
        while not match.over:
            match.play(match.legal_moves()[0])
        if len(match.view(None).board) >= FULL:
            yield match


def full_boards(match):
    """The last moments of a game at which a tile can be placed."""
    moments = [match.after(moves) for moves in range(len(match.moves) - 12, len(match.moves) - 1)]
    return [moment for moment in moments if "@" in moment.legal_moves()[0]]


def collect_moves(page):
    page.wait_for_timeout(200)
    return page.evaluate("moves.splice(0)")


def tap(locator):
    """Playwright's own tap lifts in the instant it lands, which would count the landing's work too."""
    page, (x, y) = locator.page, centre(locator)
    touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    touch({"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(FINGER_DOWN_MS)
    touch({"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(400)


def sit_down(page, match):
    lay_table(page, match).wait_for_selector(".uncover:not([data-waiting])")
    tap(page.locator(".uncover"))
    pick_a_fitting_tile(page, match)


def pick_a_fitting_tile(page, match):
    view = match.view(match.to_move)
    for index in range(len(view.hand)):
        if not places(page).count():
            tap(rack(page).nth(index))


def tap_a_turn(page, match):
    sit_down(page, match)
    tap(places(page).first)


@contextmanager
def traced_taps(page):
    """A list, filled at the end with each tap's Event Timing. The page gets that only in steps of 8 ms."""
    browser, taps = page.context.browser, []
    browser.start_tracing(categories=["devtools.timeline"])
    yield taps
    events = json.loads(browser.stop_tracing())["traceEvents"]
    timings = [event.get("args", {}).get("data", {}) for event in events if event["name"] == "EventTiming"]
    lifts = {timing["interactionId"]: timing for timing in timings if timing.get("type") == "pointerup"}
    taps += [(lifts[timing["interactionId"]], timing) for timing in timings if timing.get("type") == "click"]


def tap_times(taps, start):
    return [click["timeStamp"] + click["duration"] - lift[start] for lift, click in taps]


def sweep(page, start):
    collect_moves(page)
    page.mouse.move(*start)
    page.mouse.down()
    for target in [(80, 200), (300, 450), (300, 200), (80, 450)] * 2:
        page.mouse.move(*target, steps=25)
    page.mouse.move(start[0], 20)
    page.mouse.up()
    return collect_moves(page)


def handling(page):
    games = long_games()
    games = [next(games) for _ in range(TAPPED_GAMES)]
    with traced_taps(page) as tapped:
        for match in (moment for game in games for moment in full_boards(game)):
            tap_a_turn(page, match)
    match = full_boards(games[0])[-1]
    sit_down(page, match)
    dragged = sweep(page, centre(page.locator('.rack .hit[aria-pressed="true"]')))
    panned = sweep(page, (20, 200))
    page.wait_for_timeout(3000)
    before = page.evaluate("paints")
    page.wait_for_timeout(3000)
    figures = []
    for name, times, target in (
        ("tap to paint", tap_times(tapped, "enqueuedToMainThreadTime"), 50),
        # DevTools stamps a touch and then holds it back for up to a frame, which no finger does.
        ("tap to paint with the driver's delay", tap_times(tapped, "timeStamp"), None),
        ("drag", dragged, 16),
        ("pan", panned, 16),
    ):
        figures.append(Figure(f"{name}, median of {len(times)}", median(times), "ms"))
        figures.append(Figure(f"{name}, 95th percentile", quantiles(times, n=20)[-1], "ms", at_most=target))
    return [*figures, Figure("paints in three idle seconds", page.evaluate("paints") - before, at_most=0)]


def run():
    with phone(STOPWATCH, device_scale_factor=2) as page:
        return handling(page)
