"""The hand-over against a real browser's reloads, tabs and history."""

from playwright.sync_api import expect

from browser.harness.pages import wait_until_ready
from browser.harness.saves import played
from browser.harness.table import (
    NO_PAUSES,
    all_that_shows,
    announced,
    centre,
    lay_table,
    press,
    saved_match,
    take_turn,
    uncover,
)
from support.records import triominos


def leave_the_tab_and_return(page):
    """Headless tabs are never hidden, so the page is told what a browser would tell it."""
    page.evaluate(
        """() => [true, false].forEach((hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        })"""
    )


def go_home_and_back(page):
    page.locator(".brand").click()
    expect(page.locator("#home")).to_be_visible()
    expect(page.locator("#app canvas")).to_have_count(0)
    page.go_back()


def test_every_interruption_covers_and_keeps_the_arrangement(open_page):
    page = lay_table(
        open_page("", "desktop", script=NO_PAUSES, reduced_motion="reduce"), played("tomatomat", 4)
    )
    covered, said = all_that_shows(page), announced(page)
    uncover(page)
    page.keyboard.type("31")
    arranged = all_that_shows(page)["pixels"]
    interruptions = [
        lambda page: page.get_by_role("button", name="Hide").click(),
        leave_the_tab_and_return,
        go_home_and_back,
        lambda page: (page.reload(), wait_until_ready(page)),
    ]
    for interrupt in interruptions:
        interrupt(page)
        assert all_that_shows(page) == covered and announced(page) <= said
        uncover(page)
        assert all_that_shows(page)["pixels"] == arranged


def test_a_reload_cannot_undo_a_draw_and_take_back_leads_to_the_cover(open_page):
    page = lay_table(open_page(script=NO_PAUSES), triominos("001|155", "255 003", "555@0,0"))
    uncover(page)
    take_turn(page)
    page.reload()
    wait_until_ready(page)
    expect(page.get_by_role("button", name="take back")).to_have_count(0)
    uncover(page)
    take_turn(page)
    take_back = page.get_by_role("button", name="P1: take back")
    assert centre(page.locator(".uncover"))[1] - centre(take_back)[1] > 300
    press(take_back)
    expect(page.locator(".prompt")).to_have_text("Pass the device to P1")
    assert saved_match(page).moves == ["draw"]


def test_a_cover_wipes_the_secrets_without_waiting_for_a_frame(open_page):
    page = lay_table(
        open_page("", "desktop", script=NO_PAUSES, reduced_motion="reduce"), played("tomatomat", 4)
    )
    covered = all_that_shows(page)["pixels"]
    uncover(page)
    page.keyboard.type("31")
    assert all_that_shows(page)["pixels"][0] != covered[0]
    at_once = page.get_by_role("button", name="Hide").evaluate(
        "hide => (hide.click(), [...document.querySelectorAll('#app canvas')].map((one) => one.toDataURL()))"
    )
    assert at_once == covered
