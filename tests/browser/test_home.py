"""Home, which works before Python is up: saved games, importing and the theme."""

import json

import pytest
from playwright.sync_api import expect

from browser.harness.pages import PREFIX, stored
from browser.harness.saves import FILL_STORAGE, played, save
from support.fixtures import changed_saves

MARKUP = "<img src=x>"
OPEN = played("triominos", 6, players=["Ada", MARKUP])
DONE = played("tomatomat", 10_000)
SAVES = {"game:open": save(OPEN, round=2), "game:done": save(DONE, winners=[1])}


def section(page, name):
    return page.get_by_role("region", name=name, exact=True)


def exported(page, place):
    with page.expect_download() as download:
        place.get_by_role("button", name="Export").tap()
    return download.value.path().read_text()


def imported(page):
    page.wait_for_url("**/#import", wait_until="commit")
    return bytes(page.evaluate("[...trimato.imported]"))


def test_games_are_listed_to_resume_replay_or_export(open_home):
    listening = (
        "if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true)"
    )
    page = open_home(storage=SAVES, script=listening)
    unfinished, finished = section(page, "Your latest game"), section(page, "Finished games")
    expect(unfinished).to_contain_text("Round 2")
    expect(unfinished).to_contain_text(f"{MARKUP} {OPEN.scores[1]}".replace("-", "−"))
    expect(unfinished.get_by_role("link", name="Resume")).to_have_attribute("href", "#game/open")
    expect(finished).to_contain_text("Won by Bo")
    expect(finished.get_by_role("link", name="Replay")).to_have_attribute("href", "#replay/done")
    assert exported(page, unfinished) == OPEN.dumps()
    assert page.evaluate("askedToPersist")


def test_the_latest_game_is_in_sight_and_older_ones_follow(open_home):
    page = open_home("", "small", storage={f"game:{age}": save(OPEN, updated=100 - age) for age in (2, 1, 3)})
    links = page.get_by_role("link", name="Resume")
    expect(links.first).to_be_in_viewport()
    assert [link.get_attribute("href") for link in links.all()] == ["#game/1", "#game/2", "#game/3"]


def test_deleting_can_be_undone_even_when_storage_has_filled_up(open_home):
    page = open_home(storage=SAVES)
    unfinished = section(page, "Your latest game")
    unfinished.get_by_role("button", name="Delete").tap()
    assert stored(page) == {"game:done": SAVES["game:done"]}
    page.get_by_role("button", name="Undo").tap()
    assert stored(page) == SAVES

    unfinished.get_by_role("button", name="Delete").tap()
    page.evaluate(FILL_STORAGE)
    page.get_by_role("button", name="Undo").tap()
    expect(unfinished).to_contain_text("no room")
    assert exported(page, unfinished) == OPEN.dumps()


def test_the_list_follows_other_tabs_and_undo_never_overwrites_them(open_home, server):
    page = open_home(storage=SAVES)
    section(page, "Your latest game").get_by_role("button", name="Delete").tap()
    other = page.context.new_page()
    other.goto(server.url, wait_until="domcontentloaded")
    other.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [PREFIX + "game:open", save(OPEN, round=3)]
    )
    expect(section(page, "Your latest game")).to_contain_text("Round 3")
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
    expect(page.locator(".save")).to_have_count(len(cases))
    listed = page.locator(".save:has(a)").evaluate_all("rows => rows.map((row) => row.dataset.id)")
    assert set(listed) == {name for name, _, sound in cases if sound}


def test_results_against_each_bot(open_home):
    def against(bot, winner):
        return save(DONE, players=[{"name": "Ada"}, {"name": "Bo", "bot": bot}], winners=[winner])

    games = [against("club", 0), against("club", 1), against("club", 0), against("expert", 1)]
    family = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cleo", "bot": "club"}]
    games.append(save(DONE, players=family, scores=[1, 0, 0], winners=[0]))
    page = open_home(storage=SAVES | {f"game:{number}": text for number, text in enumerate(games)})
    rows = section(page, "Your results against the bots").get_by_role("listitem")
    expect(rows).to_have_text(["Tomatomat · Club bot 2 of 3 won", "Tomatomat · Expert bot 0 of 1 won"])


def test_a_record_comes_in_by_file_drop_or_paste(open_home, server, tmp_path):
    file = tmp_path / "game.json"
    file.write_bytes(OPEN.dumps().encode("utf-16"))
    page = open_home("", "desktop", permissions=["clipboard-read", "clipboard-write"])

    page.get_by_role("button", name="Import a game").click()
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

    page.go_back(wait_until="commit")
    page.get_by_role("button", name="Import a game").click()
    page.get_by_label("Or paste").fill(" https://blog.example/trimato/#r=1.abc \n")
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page).to_have_url(server.url + "#r=1.abc")


def test_the_theme_is_remembered(open_home):
    page = open_home(color_scheme="light")
    page.get_by_label("Theme").select_option("Dark")
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_label("Theme").select_option("Automatic")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_long_names_never_widen_a_small_phone(open_home, text_size):
    names = [letter * 40 for letter in "WMBDGH"]
    page = open_home("", "small", storage={"game:six": save(played("triominos", 10_000, players=names))})
    page.evaluate("size => { document.documentElement.style.fontSize = size }", text_size)
    expect(page.get_by_role("link", name="Replay")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
