"""Home, which works before Python is up: saved games, importing and the theme."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from browser.harness import saves
from browser.harness.pages import PREFIX, stored
from browser.harness.saves import FILL_STORAGE, played, save
from support.by_link import after_a_turn, by_link, play_own_turns, seated
from support.fixtures import changed_saves
from support.host import FakeHost
from support.puzzles import solve

LISTENING = "if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true)"
MARKUP = "<img src=x>"
OPEN = played("triominos", 6, players=["Ada", MARKUP])
DONE = played("tomatomat", 10_000)
SAVES = {"game:open": save(OPEN, round=2), "game:done": save(DONE, winners=[1])}


def section(page, name):
    return page.get_by_role("region", name=name, exact=True)


def exported(page, place):
    return saves.exported(page, place.get_by_role("button", name="Export"))


def imported(page):
    page.wait_for_url("**/#import", wait_until="commit")
    return bytes(page.evaluate("[...trimato.imported]"))


def test_games_are_listed_to_resume_replay_or_export(open_home):
    page = open_home(storage=SAVES, script=LISTENING)
    unfinished, finished = section(page, "Waiting for you"), section(page, "Saved games")
    expect(unfinished).to_contain_text("Round 2")
    expect(unfinished).to_contain_text(f"{MARKUP} {OPEN.scores[1]}".replace("-", "−"))
    expect(unfinished.get_by_role("link", name="Resume")).to_have_attribute("href", "#game/open")
    expect(finished).to_contain_text("Won by Bo")
    expect(finished.get_by_role("link", name="Replay")).to_have_attribute("href", "#replay/done")
    expect(finished.get_by_role("link", name="Result")).to_have_attribute("href", "#game/done")
    assert exported(page, unfinished) == OPEN.dumps()
    assert page.evaluate("askedToPersist")


def test_the_latest_game_is_in_sight_and_older_ones_follow(open_home):
    page = open_home("", "small", storage={f"game:{age}": save(OPEN, updated=100 - age) for age in (2, 1, 3)})
    links = page.get_by_role("link", name="Resume")
    expect(links.first).to_be_in_viewport()
    assert [link.get_attribute("href") for link in links.all()] == ["#game/1", "#game/2", "#game/3"]


def test_deleting_can_be_undone_even_when_storage_has_filled_up(open_home):
    page = open_home(storage=SAVES)
    unfinished = section(page, "Waiting for you")
    unfinished.get_by_role("button", name="Delete").tap()
    assert stored(page) == {"game:done": SAVES["game:done"]}
    page.get_by_role("button", name="Undo").tap()
    assert stored(page) == SAVES

    unfinished.get_by_role("button", name="Delete").tap()
    page.evaluate(FILL_STORAGE)
    page.get_by_role("button", name="Undo").tap()
    expect(unfinished).to_contain_text("Not saved")
    assert exported(page, unfinished) == OPEN.dumps()


def test_the_list_follows_other_tabs_and_undo_never_overwrites_them(open_home, server):
    page = open_home(storage=SAVES)
    section(page, "Waiting for you").get_by_role("button", name="Delete").tap()
    other = page.context.new_page()
    other.goto(server.url, wait_until="domcontentloaded")
    other.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [PREFIX + "game:open", save(OPEN, round=3)]
    )
    expect(section(page, "Waiting for you")).to_contain_text("Round 3")
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()


def test_unreadable_saves_are_kept_and_can_be_exported(open_home):
    unreadable = {
        "game:a": SAVES["game:open"][:200],
        "game:b": "null",
        "game:c": save(OPEN, winners=[7]),
        "game:d": save(OPEN, players=[None, None]),
        "game:e": save(OPEN, updated=1e300),
        "game:f": json.dumps({"version": 2}),
    }
    page = open_home(storage=SAVES | unreadable)
    rows = section(page, "Saves that cannot be opened").get_by_role("listitem")
    expect(rows.get_by_role("heading")).to_have_text(["Damaged save"] * 5 + ["Saved by a newer Trimato"])
    assert exported(page, rows.first) == unreadable["game:a"]
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)
    assert stored(page) == SAVES | unreadable


def test_home_lists_the_saves_that_python_opens(open_home):
    cases = list(changed_saves())
    page = open_home(storage={f"game:{name}": text for name, text, _ in cases})
    while (more := page.get_by_role("button", name="Show more")).count():
        more.first.tap()
    expect(page.locator(".save")).to_have_count(len(cases))
    listed = page.locator(".save:has(a)").evaluate_all("rows => rows.map((row) => row.dataset.id)")
    assert set(listed) == {name for name, _, sound in cases if sound}


def test_all_that_waits_comes_first_however_much_was_played_since(open_home):
    def left(match, name, *, moving=False):
        host = seated(match, name)
        if moving:
            play_own_turns(host, Random(1))
        return {key: text for key, text in host.storage.items.items() if key.startswith("game:")}

    waiting = left(after_a_turn(by_link("tomatomat", post_id="1" * 16)), "Bo")
    waiting |= left(by_link("tomatomat", post_id="2" * 16), "Ada", moving=True)
    later = {f"game:{number}": save(DONE, updated=2**42) for number in range(12)}
    rows = section(open_home(storage=waiting | later), "Waiting for you").get_by_role("listitem")
    expect(rows.locator(".save-turn")).to_have_text(["Not sent yet", "Your turn"])


def test_the_game_last_played_is_on_top_whatever_the_clock_said(open_home):
    storage = {"game:a": save(OPEN, updated=2**42), "game:b": save(OPEN), "recent": "game:b game:a"}
    resume = section(open_home(storage=storage), "Waiting for you").get_by_role("link", name="Resume")
    expect(resume).to_have_attribute("href", "#game/b")


def test_a_deleted_row_says_what_it_was_and_the_next_game_takes_the_top(open_home):
    page = open_home(storage={"game:a": save(OPEN), "pad:b": save(OPEN, updated=1)})
    for _ in range(2):
        section(page, "Waiting for you").get_by_role("button", name="Delete").tap()
    expect(page.locator(".deleted h3")).to_have_text(["Game deleted", "Score pad deleted"])
    expect(page.locator(".deleted").first).to_contain_text(f"Tri-Ominos · Ada and {MARKUP}")


def test_copies_are_numbered_and_a_name_cannot_turn_text_round(open_home):
    players = [{"name": "\u202eAda"}, {"name": ""}]
    page = open_home(storage={"game:a": save(OPEN, players=players), "game:a-2": save(OPEN, updated=1)})
    expect(page.locator(".save h3")).to_have_text(["Tri-Ominos · Version 1", "Tri-Ominos · Version 2"])
    assert page.locator("#latest .save-player bdi").all_text_contents() == ["Ada", "Player 2"]


def test_a_solved_puzzle_shows_with_its_streak_and_is_worth_a_backup(open_home):
    page = open_home(storage=solve(FakeHost("puzzles/tomatomat")).storage.items, script=LISTENING)
    expect(page.locator("[data-puzzle]")).to_have_text(["Tri-Ominos", re.compile("Solved.*Streak: 1")])
    backup = saves.exported(page, page.get_by_role("button", name="Back up everything"))
    assert "progress:tomatomat" in json.loads(backup)["saves"] and page.evaluate("askedToPersist")
    expect(page.get_by_role("link", name="Results")).to_be_visible()


def test_of_a_thousand_saves_the_newest_ten_are_drawn_and_the_tools_stay_near(open_home):
    page = open_home()
    # Playwright fills `storage` in a tab that it closes at once, which loses some of so many writes.
    games = {f"{PREFIX}game:{age}": save(OPEN, updated=5000 - age) for age in range(1000)}
    page.evaluate("games => { Object.assign(localStorage, games) }", games)
    page.reload(wait_until="domcontentloaded")
    rows = page.locator(".save")
    assert rows.evaluate_all("rows => rows.map((row) => row.dataset.id)") == [str(age) for age in range(11)]
    tool = page.get_by_role("link", name="Make a puzzle").bounding_box()
    assert tool["y"] < rows.nth(1).bounding_box()["y"]
    page.get_by_role("button", name="Show more (989)").tap()
    expect(rows).to_have_count(61)
    expect(rows.nth(11).get_by_role("link")).to_be_focused()
    rows.nth(11).get_by_role("button", name="Delete").tap()
    expect(rows.nth(11).get_by_role("button", name="Undo")).to_be_focused()
    expect(rows).to_have_count(61)


def test_a_score_pad_is_listed_like_a_game_of_the_same_name(open_home):
    record = '{"format": "trimato-pad"}\n'
    both = SAVES | {"pad:open": json.dumps(json.loads(save(OPEN, updated=1)) | {"record": record})}
    page = open_home(storage=both)
    expect(page.get_by_role("link", name="Score pad")).to_have_attribute("href", "#pad")
    row = section(page, "Saved games").get_by_role("listitem").last
    expect(row.get_by_role("heading")).to_have_text("Tri-Ominos · Score pad")
    expect(row.get_by_role("link", name="Resume")).to_have_attribute("href", "#pad/open")
    assert exported(page, row) == record
    row.get_by_role("button", name="Delete").tap()
    assert stored(page) == SAVES
    row.get_by_role("button", name="Undo").tap()
    assert stored(page) == both


def test_a_record_comes_in_by_file_drop_or_paste(open_home, server, tmp_path):
    file = tmp_path / "game.json"
    file.write_bytes(OPEN.dumps().encode("utf-16"))
    page = open_home("", "desktop", permissions=["clipboard-read", "clipboard-write"])

    page.get_by_role("button", name="Import").click()
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_text("Paste a record or a link first")).to_be_visible()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(file)
    assert imported(page) == file.read_bytes()

    page.go_back(wait_until="commit")
    expect(page.locator("#home")).to_be_visible()
    file.write_text(DONE.dumps())
    pointer = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        pointer.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})
    assert imported(page) == file.read_bytes()

    page.go_back(wait_until="commit")
    expect(page.locator("#home")).to_be_visible()
    page.evaluate("text => navigator.clipboard.writeText(text)", OPEN.dumps())
    page.keyboard.press("ControlOrMeta+V")
    assert imported(page) == OPEN.dumps().encode()


def test_the_theme_is_remembered(open_home):
    page = open_home(color_scheme="light")
    page.get_by_label("Theme").select_option("Dark")
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_label("Theme").select_option("Automatic")
    expect(page.locator("html")).to_have_css("color-scheme", "light dark")


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_long_names_never_widen_a_small_phone(open_home, text_size):
    names = [letter * 40 for letter in "WMBDGH"]
    page = open_home("", "small", storage={"game:six": save(played("triominos", 10_000, players=names))})
    page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
