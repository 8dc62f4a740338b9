"""The coach's review in a browser, with its real worker."""

from playwright.sync_api import expect

from browser.harness.pages import wait_until_offline, wait_until_ready
from browser.harness.table import NO_PAUSES, lay_table, places, press, rack
from support import lessons


def test_offline_a_mistake_is_found_shown_and_put_right(open_page):
    page = open_page(device="small", service_workers=True, script=NO_PAUSES)
    wait_until_offline(page)
    page.context.set_offline(True)
    page.reload()
    wait_until_ready(page)
    match = lessons.last_tile()
    match.play("231@0,-1")
    press(lay_table(page, match, rounds_shown=1).get_by_role("link", name="Review"))
    expect(page.locator(".moment h2")).to_contain_text("The deciding moment")
    expect(page.locator(".why")).to_contain_text("It completes a hexagon")
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    press(page.get_by_role("button", name="Retry 1 mistake"))
    expect(rack(page)).to_have_count(1)
    page.go_back()
    press(page.get_by_role("button", name="Retry 1 mistake"))
    expect(rack(page)).to_have_count(1)
    page.keyboard.type("ii")
    expect(page.locator(".words")).to_contain_text("It completes a hexagon")
    expect(places(page)).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page.locator(".words")).to_contain_text("Solved!")
    press(page.get_by_role("button", name="Back to the review"))
    expect(page.locator(".finding")).to_contain_text("put right")
    assert len(page.workers) == 1
    page.wait_for_url("**/#review/*")
    page.go_back()
    expect(page.get_by_role("link", name="Review")).to_be_visible()
