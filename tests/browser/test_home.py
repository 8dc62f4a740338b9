"""Home, which works before Python is up: saved games, importing and the theme."""

import json

import pytest
from playwright.sync_api import expect

import trimato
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
    unfinished, finished = section(page, "Your latest game"), section(page, "Saved games")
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
    while (more := page.get_by_role("button", name="Show more")).count():
        more.first.tap()
    expect(page.locator(".save")).to_have_count(len(cases))
    listed = page.locator(".save:has(a)").evaluate_all("rows => rows.map((row) => row.dataset.id)")
    assert set(listed) == {name for name, _, sound in cases if sound}


def test_results_against_each_bot_count_a_deal_once(open_home):
    def against(bot, winner, seed, **more):
        match = trimato.new("tomatomat", players=["Ada", "Bo"], seed=seed)
        players = [{"name": "Ada"}, {"name": "Bo", "bot": bot}]
        return save(match, players=players, over=True, winners=[winner], **more)

    games = [against("club", 0, 1), against("club", 1, 2), against("club", 0, 3), against("expert", 1, 4)]
    # A copy, and a lost game that was played on from its replay and won.
    games += [games[0], against("club", 0, 2, updated=1_800_000_000_000)]
    family = [{"name": "Ada"}, {"name": "Bo"}, {"name": "Cleo", "bot": "club"}]
    games.append(save(DONE, players=family, scores=[1, 0, 0], winners=[0]))
    storage = {f"game:{number}": text for number, text in enumerate(games)}
    page = open_home(storage=SAVES | storage | {"pad:0": against("club", 0, 5)})
    rows = section(page, "Your results against the bots").get_by_role("listitem")
    expect(rows).to_have_text(["Tomatomat · Club bot 2 of 3 won", "Tomatomat · Expert bot 0 of 1 won"])


def test_of_a_thousand_saves_the_newest_ten_are_drawn_and_the_tools_stay_near(open_home):
    page = open_home(storage={f"game:{age}": save(OPEN, updated=5000 - age) for age in range(1000)})
    rows = page.locator(".save")
    assert rows.evaluate_all("rows => rows.map((row) => row.dataset.id)") == [str(age) for age in range(10)]
    cards = page.locator(".game-cards").bounding_box()
    tool = page.get_by_role("link", name="Make a puzzle").bounding_box()
    assert tool["y"] - (cards["y"] + cards["height"]) < 200
    page.get_by_role("button", name="Show more (990)").tap()
    expect(rows).to_have_count(60)
    expect(rows.nth(10).get_by_role("link")).to_be_focused()
    rows.nth(10).get_by_role("button", name="Delete").tap()
    expect(rows.nth(10).get_by_role("button", name="Undo")).to_be_focused()
    expect(rows).to_have_count(60)


def test_a_score_pad_is_listed_like_a_game_of_the_same_name(open_home):
    record = '{"format": "trimato-pad"}'
    saves = SAVES | {"pad:open": json.dumps(json.loads(save(OPEN, updated=1)) | {"record": record})}
    page = open_home(storage=saves)
    expect(page.get_by_role("link", name="Score pad")).to_have_attribute("href", "#pad")
    row = section(page, "Saved games").get_by_role("listitem").last
    expect(row.get_by_role("heading")).to_have_text("Tri-Ominos · Score pad")
    expect(row.get_by_role("link", name="Resume")).to_have_attribute("href", "#pad/open")
    assert exported(page, row) == record
    row.get_by_role("button", name="Delete").tap()
    assert stored(page) == SAVES
    row.get_by_role("button", name="Undo").tap()
    assert stored(page) == saves


def test_importing_a_game_that_is_here_opens_it_and_empties_the_box(open_home, server):
    page = open_home(storage=SAVES)
    page.get_by_role("button", name="Import a game").tap()
    page.get_by_label("Or paste").fill(json.dumps(json.loads(DONE.dumps()), indent=4))
    page.get_by_role("button", name="Open", exact=True).tap()
    expect(page).to_have_url(server.url + "#game/done")
    expect(page.locator("#import-text")).to_have_value("")
    assert stored(page) == SAVES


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
