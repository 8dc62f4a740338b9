"""The whole app in each language."""

import pytest
from playwright.sync_api import expect

from browser.harness.pages import wait_until_ready
from browser.harness.table import NO_PAUSES, saved_match, take_turn, uncover
from support.catalogues import LANGUAGES, said

TOO_NEW = "This record has format version %(version)s and needs a newer Trimato. Update and try again."


def hand_over(page, language):
    return page.get_by_role("heading", name=said(language, "Pass the device to %(name)s", name=""))


@pytest.mark.parametrize("index", range(0, len(LANGUAGES), 2))
def test_follow_the_browser_play_and_switch(open_page, server, index):
    language, other = LANGUAGES[index], LANGUAGES[index - 1]
    page = open_page("about:blank", ready=False, locale=f"{language}-BE", script=NO_PAUSES)
    page.goto(server.url, wait_until="commit")
    page.get_by_role("link", name=said(language, "Play %(game)s", game="Tomatomat")).click()
    page.get_by_role("button", name=said(language, "Start the game")).click()
    uncover(page)
    take_turn(page)
    expect(hand_over(page, language)).to_be_visible()
    assert len(saved_match(page).moves) == 4

    page.go_back()
    page.get_by_role("button", name=said(language, "Import")).click()
    page.locator("#import-text").fill('{"format": "trimato", "version": 3}')
    page.get_by_role("button", name=said(language, "Open"), exact=True).click()
    expect(page.get_by_text(said(language, TOO_NEW, version=3))).to_be_visible()

    page.locator('.problem a[href="#"]').last.click()
    page.locator("#language").select_option(other)
    expect(page.locator("html")).to_have_attribute("lang", other)
    wait_until_ready(page)
    page.locator("#latest a.primary").click()
    expect(hand_over(page, other)).to_be_visible()
