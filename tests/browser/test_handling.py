"""Dragging, the camera, motion, sound and the wake lock."""

import time

import pytest
from playwright.sync_api import expect

from browser.harness.saves import played
from browser.harness.table import (
    NO_PAUSES,
    centre,
    lay_table,
    places,
    press,
    rack,
    saved_match,
    take_turn,
    uncover,
)
from support.records import triominos
from trimato.triominos.tiles import TILES

COUNTING = """
window.counts = { paints: 0, notes: 0, locks: 0 };
const count = (owner, method, name) => {
  const original = owner[method];
  owner[method] = function (...values) {
    if (this.canvas?.isConnected !== false) counts[name]++;
    return original.apply(this, values);
  };
};
count(CanvasRenderingContext2D.prototype, "clearRect", "paints");
count(AudioScheduledSourceNode.prototype, "start", "notes");
if (isSecureContext) count(WakeLock.prototype, "request", "locks");
"""


def touch(page, *paths):
    """Each path is one finger's way, as points."""
    session = page.context.new_cdp_session(page)
    began = time.time() - len(paths[0])
    for index, points in enumerate([*zip(*paths, strict=True), ()]):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        kind = "touchEnd" if not points else "touchMove" if index else "touchStart"
        # A second apart: after a fling, the browser would swallow the next tap.
        session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": began + index}
        )


def way(start, end):
    return [
        (start[0] + (end[0] - start[0]) * step / 6, start[1] + (end[1] - start[1]) * step / 6)
        for step in range(7)
    ]


def drag(page, start, end):
    if page.viewport_size["width"] < 1100:
        touch(page, way(start, end))
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=6)
        page.mouse.up()


def frames(page, count):
    page.evaluate("async (count) => { while (count--) await new Promise(requestAnimationFrame) }", count)


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_tiles_and_cards_are_dragged(open_page, device):
    page = lay_table(
        open_page("", device, script=NO_PAUSES), triominos("001 002 455|155", "", "555@0,0"), open_hands=True
    )
    drag(page, centre(rack(page).nth(2)), centre(rack(page).first))
    expect(rack(page).first).to_have_accessible_name("Tile 1: 4-5-5, fits")
    x, y = centre(places(page).last)
    box = places(page).last.bounding_box()
    drag(page, centre(rack(page).first), (30, y))
    assert saved_match(page).moves == []
    # Beside the place, not on it: the tile snaps.
    drag(page, centre(rack(page).first), (x, box["y"] + box["height"] + 12))
    expect(page.locator(".prompt")).to_contain_text("P2")
    assert saved_match(page).moves == ["554@0,1"]
    expect(page.locator(".carried")).to_have_count(0)

    uncover(lay_table(page, played("tomatomat", 0)))
    hand = saved_match(page).view(0).hand
    for card in range(4):
        drag(
            page, centre(rack(page).nth(card)), centre(page.get_by_role("button", name="Slot").nth(3 - card))
        )
    press(page.locator(".command"))
    assert saved_match(page).moves == [f"{card}@{4 - index}" for index, card in enumerate(hand)]


def test_pan_pinch_wheel_and_fit(open_page):
    page = lay_table(open_page(script=NO_PAUSES), played("triominos", 0), open_hands=True)
    place = places(page).first
    fitted, (x, y) = place.bounding_box(), centre(place)
    drag(page, (x, y + 100), (x + 60, y + 100))
    expect(page.locator(".hits").first).not_to_have_css("translate", "0px")
    frames(page, 2)
    assert centre(place)[0] == pytest.approx(x + 60, abs=1)
    touch(page, way((x - 40, y), (x - 55, y)), way((x + 40, y), (x + 55, y)))
    frames(page, 2)
    assert place.bounding_box()["width"] == pytest.approx(fitted["width"] * 110 / 80, abs=1)
    page.mouse.move(x, y)
    page.mouse.wheel(0, 300)
    page.wait_for_function(
        "width => document.querySelector('.felt .hit').offsetWidth < width", arg=fitted["width"]
    )
    press(page.get_by_role("button", name="Fit", exact=True))
    assert place.bounding_box() == pytest.approx(fitted, abs=0.5)
    assert saved_match(page).moves == []


def test_the_last_of_25_tiles_can_be_played_on_a_small_phone(open_page):
    match = triominos(" ".join([*TILES[:20], *TILES[21:25], "455"]) + "|155", "", "555@0,0")
    page = lay_table(open_page("", "small", script=NO_PAUSES), match, open_hands=True)
    # A tile that is lifted can be put down elsewhere, and the arrows scroll.
    x, y = centre(rack(page).last)
    touch(page, way((x, y), (x, y - 20)) + way((x, y - 20), centre(rack(page).nth(23))))
    expect(rack(page).nth(23)).to_have_accessible_name("Tile 24: 4-5-5, fits")
    page.keyboard.press("]")
    press(page.locator(".pager .left"))
    expect(rack(page).last).not_to_be_in_viewport()
    while page.locator(".pager .right").count():
        press(page.locator(".pager .right"))
    press(rack(page).last)
    press(places(page).first)
    assert saved_match(page).moves == ["455@-1,0"]


def test_the_far_player_at_a_flat_tablet_taps_and_drags(open_page):
    match = triominos("455 001|002 155 003", "355", "555@0,0", "545@1,0")
    page = lay_table(
        open_page("", "tablet", script=NO_PAUSES, reduced_motion="reduce"), match, open_hands=True
    )
    tiles = page.locator(".far .rack .hit")
    assert centre(tiles.first)[0] > centre(tiles.last)[0] and centre(tiles.first)[1] < 100
    press(tiles.first)
    expect(tiles.first).to_have_attribute("aria-pressed", "true")
    drag(page, centre(tiles.last), centre(tiles.first))
    expect(tiles.first).to_have_accessible_name("Tile 1: 1-5-5, fits")
    drag(page, centre(tiles.first), centre(places(page).first))
    expect(page.locator(".far")).to_contain_text("Waiting for P1")
    assert saved_match(page).moves == ["545@1,0", "155@-1,0"]


def test_the_rack_takes_the_room_that_the_board_leaves_and_large_print_is_larger(open_page):
    match = triominos(" ".join(TILES[:15]) + "|455", "", "555@0,0 535@1,0")
    page = lay_table(open_page(script=NO_PAUSES, reduced_motion="reduce"), match, open_hands=True)
    assert rack(page).first.bounding_box()["width"] > 72 and not page.locator(".pager .button").count()
    press(page.get_by_role("button", name="Menu"))
    page.get_by_label("Large print").check()
    page.reload()
    expect(page.locator(".play .bar h1")).to_have_css("font-size", "21.25px")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_can_be_skipped_and_nothing_is_drawn_while_idle(open_page, motion):
    # With the clock stopped, motion lasts until it is skipped.
    stopped = (
        "const now = performance.now.bind(performance); performance.now = () => window.stoppedAt ?? now();"
    )
    page = open_page(script=NO_PAUSES + COUNTING + stopped, reduced_motion=motion, device_scale_factor=2.5)
    lay_table(page, played("triominos", 0), open_hands=True)
    page.evaluate("document.fonts.ready.then(() => { window.stoppedAt = performance.now() })")

    def paints():
        frames(page, 3)
        before = page.evaluate("counts.paints")
        frames(page, 5)
        return page.evaluate("counts.paints") - before

    take_turn(page)
    assert (paints() > 0) is (motion != "reduce")
    page.keyboard.press("Shift")
    assert paints() == 0
    canvas = page.locator(".felt canvas")
    assert canvas.evaluate("canvas => canvas.width") == pytest.approx(
        canvas.bounding_box()["width"] * 2.5, abs=1
    )


def test_the_screen_stays_awake_and_sounds_are_a_choice(open_page):
    page = lay_table(open_page(script=NO_PAUSES + COUNTING), played("triominos", 0), open_hands=True)
    take_turn(page)
    assert page.evaluate("[counts.notes, counts.locks]") == [0, 1]
    press(page.get_by_role("button", name="Menu"))
    page.get_by_role("checkbox", name="Play sounds").check()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    take_turn(page)
    assert page.evaluate("counts.notes") > 0


def test_a_tip_neither_resizes_nor_squeezes_the_boards_canvas(open_page):
    page = lay_table(open_page("", "phone", script=NO_PAUSES), played("triominos", 6))
    felt, canvas = page.locator(".felt .stage"), page.locator(".felt canvas")
    page.wait_for_selector(".uncover")
    tall, size = felt.bounding_box()["height"], canvas.evaluate("canvas => [canvas.width, canvas.height]")
    uncover(page)
    expect(page.locator(".tip")).to_be_visible()
    assert felt.bounding_box()["height"] < tall
    assert canvas.evaluate("canvas => [canvas.width, canvas.height]") == size
    assert canvas.bounding_box()["height"] == pytest.approx(tall, abs=1)
