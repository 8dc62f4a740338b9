"""Back closes a dialog, and is never pressed in vain."""

from playwright.sync_api import expect

from browser.harness.pages import wait_until_ready
from browser.harness.saves import played
from browser.harness.table import NO_PAUSES, lay_table, press


def test_back_closes_a_dialog_and_leaves_no_dead_entry(open_page):
    page = lay_table(open_page(script=NO_PAUSES), played("triominos", 500))
    game, dialog, home = page.url, page.locator("#app dialog"), page.locator("#home")

    def click(name, role="button"):
        press(page.get_by_role(role, name=name, exact=True).last)

    def travel(steps):
        page.evaluate("steps => history.go(steps)", steps)

    click("Log")
    travel(-1)
    expect(dialog).to_have_count(0)
    assert page.url == game

    # Closed by its own button, and even after a reload, it costs no second press.
    click("Log")
    click("Close")
    page.reload()
    wait_until_ready(page)
    travel(-1)
    expect(home).to_be_visible()
    travel(1)
    expect(page.locator(".result")).to_be_visible()

    # A dialog on another screen, and a link inside it.
    click("Replay", "link")
    click("Menu")
    travel(-1)
    expect(dialog).to_have_count(0)
    click("Menu")
    press(dialog.locator('a[href^="#game/"]'))
    expect(page.locator(".result")).to_be_visible()
    travel(-1)
    expect(page.locator(".transport")).to_be_visible()
    travel(-1)
    expect(page.locator(".result")).to_be_visible()

    # A screen that takes another's place does so after a dialog too.
    click("Log")
    click("Close")
    click("Rematch")
    expect(page.locator(".play")).to_be_visible()
    travel(-1)
    expect(home).to_be_visible()
