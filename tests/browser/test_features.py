"""Features that are archives of their own."""

import zipfile

from playwright.sync_api import expect

from browser.harness.table import press


def test_the_editor_is_fetched_on_first_use_and_only_then(open_page, server, site):
    def fetches():
        return sum(sent.path.endswith("/editor.zip") for sent in server.sent)

    server.cache_control = "no-store"
    page = open_page()
    wheel = zipfile.ZipFile(next(site.glob("assets/*/trimato_ui-*.whl")))
    assert not fetches() and not any("/editor/" in name for name in wheel.namelist())
    for _ in range(2):
        press(page.get_by_role("link", name="Make a puzzle"))
        expect(page.get_by_role("heading", name="Make a puzzle or a lesson")).to_be_visible()
        page.go_back()
    assert fetches() == 1


def test_a_feature_that_does_not_arrive_says_so_and_can_be_tried_again(open_page, server, watch):
    watch.expect_errors("editor.zip")
    server.faults["editor.zip"] = "cut"
    page = open_page("#edit")
    expect(page.locator("#app").get_by_role("alert")).to_contain_text("could not be downloaded")
    server.mend()
    press(page.get_by_role("button", name="Reload"))
    expect(page.get_by_role("heading", name="Make a puzzle or a lesson")).to_be_visible()


def test_a_feature_that_arrives_late_does_not_take_over_another_screen(open_page, server):
    server.faults["editor.zip"] = "held"
    page = open_page("#edit")
    expect(page.locator("[aria-busy]")).to_be_visible()
    page.evaluate("location.hash = 'new/tomatomat'")
    heading = page.get_by_role("heading", name="Who is playing?")
    expect(heading).to_be_visible()
    with page.expect_event("requestfinished"):
        server.mend()
    page.evaluate("new Promise((later) => setTimeout(later, 200))")
    expect(heading).to_be_visible()
