"""The whole app in German and in Danish."""

import pytest
from playwright.sync_api import expect

from browser.harness.pages import wait_until_ready
from browser.harness.table import NO_PAUSES, saved_match, take_turn, uncover

WORDS = {
    "de": {
        "play": "Tomatomat spielen",
        "start": "Spiel starten",
        "passed": "Gib das Gerät an",
        "import": "Importieren",
        "open": "Öffnen",
        "error": "Diese Spieldatei hat die Formatversion 3",
    },
    "da": {
        "play": "Spil Tomatomat",
        "start": "Start spillet",
        "passed": "Giv skærmen til",
        "import": "Importér",
        "open": "Åbn",
        "error": "Spilfilen har formatversion 3",
    },
}


@pytest.mark.parametrize(
    ("locale", "other", "its_name"), [("de-AT", "da", "Dansk"), ("da-DK", "de", "Deutsch")]
)
def test_follow_the_browser_play_and_switch(open_page, server, locale, other, its_name):
    words = WORDS[locale[:2]]
    page = open_page("about:blank", ready=False, locale=locale, script=NO_PAUSES)
    page.goto(server.url, wait_until="commit")
    page.get_by_role("link", name=words["play"]).click()
    page.get_by_role("button", name=words["start"]).click()
    uncover(page)
    take_turn(page)
    expect(page.get_by_role("heading", name=words["passed"])).to_be_visible()
    assert len(saved_match(page).moves) == 4

    page.go_back()
    page.get_by_role("button", name=words["import"]).click()
    page.locator("#import-text").fill('{"format": "trimato", "version": 3}')
    page.get_by_role("button", name=words["open"], exact=True).click()
    expect(page.get_by_text(words["error"])).to_be_visible()

    page.locator('.problem a[href="#"]').last.click()
    page.locator("#language").select_option(its_name)
    expect(page.locator("html")).to_have_attribute("lang", other)
    wait_until_ready(page)
    page.locator("#latest a.primary").click()
    expect(page.get_by_role("heading", name=WORDS[other]["passed"])).to_be_visible()
