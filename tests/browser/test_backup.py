"""From one browser to another: Home writes the backup, and Python takes it in."""

import json
from pathlib import Path

from playwright.sync_api import expect

from browser.harness.axe import violations
from browser.harness.pages import stored, wait_until_ready
from browser.harness.saves import FILL_STORAGE, exported, played
from browser.harness.table import NO_PAUSES, lay_table, press, take_turn, uncover

OLD = json.loads((Path(__file__).parents[1] / "fixtures/library-v1/storage.json").read_text("utf-8"))
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_everything_travels_as_text_with_the_theme_and_the_language(open_page):
    old = open_page("index.da.html", storage=OLD, permissions=CLIPBOARD)
    press(old.locator("#back-up"))
    press(old.locator('[data-action="export-copy"]'))
    expect(old.locator('[data-outcome="copied"]')).to_be_visible()
    assert violations(old) == []
    text = old.evaluate("navigator.clipboard.readText()")

    new = open_page()
    press(new.get_by_role("button", name="Import"))
    new.get_by_label("Or paste").fill(text)
    press(new.get_by_role("button", name="Open", exact=True))
    expect(new.locator(".arrived dt")).to_contain_text(["Games", "Score pads", "Drafts", "Puzzle results"])
    assert violations(new) == [] and stored(new).keys() == stored(old).keys() - {"resume"}
    press(new.locator(".imported .primary"))
    expect(new.locator('html[lang="da"][data-theme="dark"] .save')).to_have_count(3)


def test_with_full_storage_home_and_the_backup_have_what_is_in_memory(open_page):
    page = lay_table(open_page(script=NO_PAUSES), played("tomatomat", 0))
    uncover(page)
    page.evaluate(FILL_STORAGE)
    take_turn(page)
    page.evaluate("location.hash = ''")
    expect(page.locator("#latest")).to_contain_text("Not saved")
    saves = json.loads(exported(page, page.get_by_role("button", name="Back up everything")))["saves"]
    (game,) = (json.loads(text) for key, text in saves.items() if key.startswith("game:"))
    assert len(json.loads(game["record"])["moves"]) == 4
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    wait_until_ready(page)
    assert asked == ["beforeunload"]
