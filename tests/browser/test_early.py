"""What can be done and seen while Python is still on its way."""

import json

import pytest
from playwright.sync_api import expect
from selenium.webdriver import ActionChains, Keys

from browser.harness.axe import violations
from browser.harness.pages import stored, wait_until_ready
from browser.harness.saves import left_at, played
from browser.harness.table import saved_match

REMEMBERED = {
    "way": "bot",
    "players": [{"name": "Ada"}, {"name": "Bo"}],
    "players_with_bots": [{"name": "Eva"}],
}
FORM = """() => [...document.querySelectorAll(":is(.ways, .players, .start) :is(input, select, button)")]
  .filter((control) => control.checkVisibility())
  .map((each) => [each.value, each.placeholder, each.checked, each.getBoundingClientRect().y])"""
BOXES = """() => [...document.querySelectorAll("#app :is(.felt, .hands, .middle)")]
  .flatMap((each) => Object.values(each.getBoundingClientRect().toJSON()))"""
IN_2027 = """{
  const [now, ahead] = [Date.now, new Date(2027, 2, 5, 12) - Date.now()];
  Date.now = () => now() + ahead;
}"""


def name(page, number):
    return page.get_by_label(f"Name of player {number}")


def test_python_takes_the_set_up_over_as_it_stands(open_home, server):
    page = open_home("#new/triominos", storage={"settings": json.dumps(REMEMBERED)})
    expect(page.get_by_label("Against a bot")).to_be_checked()
    expect(name(page, 1)).to_have_value("Eva")
    page.get_by_label("Round this device").tap()
    name(page, 1).fill("Oma")
    page.get_by_label("Who plays seat 2").select_option(label="Easy bot")
    page.reload(wait_until="domcontentloaded")
    page.get_by_role("button", name="Add a player").tap()
    page.keyboard.type("Clo")
    page.keyboard.press("ArrowLeft")
    page.evaluate("document.fonts.ready")
    before = page.evaluate(FORM)
    assert violations(page) == []

    server.mend()
    wait_until_ready(page)
    assert page.evaluate(FORM) == before
    page.keyboard.type("e")
    page.get_by_role("button", name="Start the game").tap()
    page.wait_for_selector(".play")
    assert [player[:2] for player in saved_match(page).players] == [
        ("Oma", None),
        ("Bo", "easy"),
        ("Cleo", None),
    ]


def test_an_early_start_is_honoured(open_home, server):
    page = open_home()
    page.get_by_role("link", name="Play Tomatomat").tap()
    name(page, 1).fill("Ada")
    page.get_by_role("button", name="Start the game").tap()
    page.get_by_role("button", name="Back to the players").tap()
    page.get_by_label("Against a bot").tap()
    page.get_by_role("button", name="Start the game").tap()
    expect(page.get_by_role("progressbar", name="Setting up the table")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="how to play")).to_be_focused()
    page.get_by_role("button", name="Step forward").tap()
    expect(page.get_by_role("status").filter(has_text="Coins are your bid")).to_be_visible()
    assert violations(page) == []

    server.mend()
    page.wait_for_selector(".play")
    assert [player[:2] for player in saved_match(page).players] == [("Ada", None), ("Robo", "club")]
    page.go_back()
    page.get_by_role("link", name="Play Tomatomat").tap()
    expect(name(page, 1)).to_have_value("Ada")


def test_resume_shows_the_public_table_until_python_covers_the_real_one(open_home, server):
    match = played("triominos", 6)
    page = open_home(storage=left_at(match))
    page.get_by_role("link", name="Resume").tap()
    expect(page.get_by_role("status").filter(has_text="is to move")).to_be_visible()
    expect(page.locator(".early-story .sheet g").nth(len(match.view(None).board) - 1)).to_be_visible()
    assert violations(page) == []

    server.mend()
    expect(page.locator(".play.covered")).to_be_visible()
    expect(page.locator(".early-story")).to_have_count(0)
    page.go_back()
    page.get_by_role("button", name="Delete").tap()
    assert stored(page).keys() == {"recent"}


def test_a_frame_that_its_game_has_left_behind_is_not_shown(open_home):
    storage = left_at(played("triominos", 6))
    (key,) = storage.keys() - {"resume", "recent"}
    storage[key] = json.dumps(json.loads(storage[key]) | {"revision": 99})
    page = open_home(f"#{key.replace(':', '/')}", storage=storage)
    page.wait_for_selector("#loading progress:not([value='0'])")
    expect(page.locator(".early-wait")).to_be_hidden()


def test_the_caret_is_handed_over_in_other_engines(tab, server):
    server.faults[".wasm"] = "held"
    tab.run("location.href = arguments[0]", server.url + "#new/tomatomat")
    tab.one(".early .players input").send_keys("Aa", Keys.LEFT)
    server.mend()
    tab.wait_until_ready()
    ActionChains(tab.driver).send_keys("d").perform()
    assert tab.one(".players input").get_property("value") == "Ada" and not tab.all(".early")


@pytest.mark.parametrize(
    ("game", "device", "locale"), [("tomatomat", "phone", "de"), ("triominos", "desktop", "en-GB")]
)
def test_a_shared_puzzle_is_there_before_python_and_stays_in_place(open_home, server, game, device, locale):
    page = open_home(f"#puzzles/{game}/2026-12-06", device=device, locale=locale, script=IN_2027)
    expect(page.locator(".middle svg text").first).to_be_visible()
    expect(page.locator(".said h2")).to_be_focused()
    page.evaluate("document.fonts.ready")
    words, boxes = page.locator(".bar h1, .said h2").all_inner_texts(), page.evaluate(BOXES)
    assert violations(page) == []

    server.mend()
    wait_until_ready(page)
    assert page.locator(".bar h1, .said h2").all_inner_texts()[1:] == words[1:]
    assert page.locator("#app .bar h1").inner_text().startswith(words[0])
    assert page.evaluate(BOXES) == pytest.approx(boxes, abs=4)


def test_a_day_that_has_not_come_or_does_not_exist_is_not_drawn(open_home):
    page = open_home("#puzzles/tomatomat", script=IN_2027)
    for day, drawn in ("2027-03-06", 1), ("2027-03-07", 0), ("2027-02-30", 0), ("2026-11-30", 0), ("all", 0):
        page.evaluate(
            "(to) => new Promise((done) => { onhashchange = done; location.hash = to })",
            f"#puzzles/tomatomat/{day}",
        )
        assert page.locator(".early-puzzle").count() == drawn
