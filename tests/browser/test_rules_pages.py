"""The rules pages: readable without scripts, and playable with them."""

import re

import pytest
from playwright.sync_api import expect

from browser.harness.axe import violations
from browser.harness.pages import wait_until_offline, wait_until_ready
from browser.harness.table import NO_PAUSES
from support.catalogues import said, shared_out

WAITING = "Your game is waiting in the other tab. Close this one to go back to it."


@pytest.mark.parametrize(("game", "lessons", "language"), shared_out(("triominos", 7), ("tomatomat", 5)))
def test_a_page_reads_without_scripts_and_passes_axe(open_page, server, game, lessons, language):
    plain = open_page(f"rules-{game}.{language}.html", "small", ready=False, java_script_enabled=False)
    expect(plain.locator("trimato-embed").get_by_role("img")).to_have_count(lessons)
    expect(plain.get_by_text(said(language, "Our choice")).first).to_be_visible()
    expect(plain.get_by_text(said(language, WAITING))).to_be_hidden()

    page = open_page(f"rules-{game}.{language}.html#playing", "small", ready=False)
    expect(page.get_by_role("button", name=said(language, "Reset"))).to_have_count(lessons)
    expect(page.get_by_text(said(language, WAITING))).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert not [path for path in server.sent if ".wasm" in str(path)]


def test_a_lesson_is_solved_by_keyboard_without_a_connection(open_page, server):
    page = open_page("", "desktop", service_workers=True, script=NO_PAUSES)
    wait_until_offline(page)
    server.stop()
    page.get_by_role("link", name="Rules of Tri-Ominos").press("Enter")
    lesson = page.locator("#bonuses")
    lesson.get_by_role("button", name="1-2-3").press("Enter")
    lesson.get_by_role("button", name="Clockwise it needs 1, 2, 3").press("Enter")
    expect(lesson.get_by_role("status")).to_contain_text("6 for the tile and 50 for the hexagon!")
    expect(lesson.get_by_role("button", name="Play it again")).to_be_focused()


@pytest.mark.parametrize("address", ["gallery.html", "rules-triominos.html"])
def test_an_example_goes_into_an_article_or_the_editor(open_page, address):
    page = open_page(address, "small", ready=False)
    assert violations(page) == []
    page.get_by_role("link", name="Use in your article: Close the hexagon").click()
    wait_until_ready(page)
    page.get_by_role("radio", name="On my own site").click()
    expect(page.get_by_label("Snippet")).to_have_value(re.compile(' story="1\\.'))
    page.go_back()
    page.get_by_role("link", name="Change it: Close the hexagon").click()
    wait_until_ready(page)
    expect(page.get_by_role("button", name="Tiles of Ada")).to_be_visible()
