"""The daily puzzles in a browser: from Home and offline, by the device's calendar, in little room."""

import json
from datetime import UTC, date, datetime

from playwright.sync_api import expect

import trimato
from browser.harness.axe import violations
from browser.harness.pages import stored, wait_until_offline
from browser.harness.table import NO_PAUSES, places, press, rack

# In Auckland it is then the evening of 13 January, and in Honolulu still the 12th.
NOW = datetime(2027, 1, 13, 9, tzinfo=UTC)
CLOCK = f"""{{
  const now = Date.now;
  window.ahead = {NOW.timestamp() * 1000} - now();
  Date.now = () => now() + window.ahead;
}}"""
SCROLLS = "document.documentElement.scrollWidth > innerWidth"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_tomatomat_by_keyboard_on_the_devices_own_day_and_over_midnight(open_page):
    page = open_page(device="desktop", script=CLOCK + NO_PAUSES, timezone_id="Pacific/Honolulu")
    page.get_by_role("link", name="Today's Tomatomat").press("Enter")
    expect(page.get_by_role("heading", name="12 January")).to_be_visible()

    page.keyboard.type("1111")
    button(page, "Turn face down").press("Enter")
    expect(page.locator(".said")).to_contain_text("Not quite")
    expect(button(page, "Try again")).to_be_focused()
    button(page, "Try again").press("Enter")
    page.keyboard.type(
        "".join(move[-1] for move in trimato.daily_puzzle("tomatomat", date(2027, 1, 12)).moves)
    )
    button(page, "Turn face down").press("Enter")
    expect(page.locator(".reward")).to_contain_text("1 day in a row")
    assert json.loads(json.loads(stored(page)["progress:tomatomat"])["record"])["days"] == {
        "2027-01-12": [1, 0, True, True]
    }
    assert not violations(page)

    page.evaluate("ahead += 2 * 3600 * 1000; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("heading", name="13 January")).to_be_visible()


def test_triominos_by_touch_and_offline_with_hints(open_page, server):
    page = open_page(
        device="small", service_workers=True, script=CLOCK + NO_PAUSES, timezone_id="Pacific/Auckland"
    )
    wait_until_offline(page)
    server.stop()
    press(page.get_by_role("link", name="Today's Tri-Ominos"))
    expect(page.get_by_role("heading", name="13 January")).to_be_visible()

    for tiles in (rack(page).count(), rack(page).count() - 1):
        expect(rack(page)).to_have_count(tiles)
        while "marked place" not in page.locator(".said").inner_text():
            press(button(page, "Hint"))
        press(places(page).and_(page.locator('[aria-label*=", for "]')), force=True)
    expect(page.locator(".said")).to_contain_text("Solved!")

    press(page.locator(".actions").get_by_role("link", name="More puzzles"))
    expect(page.get_by_role("link", name="13 January: solved")).to_be_visible()
    assert not violations(page) and not page.evaluate(SCROLLS)
