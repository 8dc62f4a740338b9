"""Faults in mid-game, caused for real: no game is lost."""

from playwright.sync_api import expect

import trimato
from browser.harness import saves
from browser.harness.pages import ask_python, stored, wait_until_ready
from browser.harness.saves import BLOCK_STORAGE, FILL_STORAGE, played, save
from browser.harness.table import NO_PAUSES, lay_table, press, saved_match, take_turn, uncover
from trimato import link


def exported(page):
    return trimato.load(saves.exported(page, page.get_by_role("alert").get_by_role("button", name="Export")))


def test_full_storage_play_goes_on_and_no_other_save_is_touched(open_page):
    other = save(played("triominos", 9))
    page = lay_table(open_page(storage={"game:other": other}, script=NO_PAUSES), played("tomatomat", 0))
    uncover(page)
    page.evaluate(FILL_STORAGE)
    take_turn(page)
    expect(page.locator("#app").get_by_role("alert")).to_contain_text("not saved")
    assert len(exported(page).moves) == 4 and saved_match(page).moves == []
    assert stored(page)["game:other"] == other
    page.evaluate("localStorage.removeItem('filler0')")
    uncover(page)
    expect(page.locator("#app").get_by_role("alert")).to_have_count(0)
    assert len(saved_match(page).moves) == 4


def test_blocked_storage_play_goes_on(open_page):
    page = open_page("#new/triominos", script=NO_PAUSES + BLOCK_STORAGE)
    press(page.get_by_role("button", name="Start the game"))
    uncover(page)
    take_turn(page)
    assert len(exported(page).moves) == 1


def test_a_damaged_save_is_named_and_kept(open_page):
    damaged = save(played("triominos", 9)).replace("@0,0", "@7,7")
    page = open_page("#game/bad", storage={"game:bad": damaged})
    expect(page.locator("#app").get_by_role("alert")).to_contain_text("At move 1")
    assert stored(page)["game:bad"] == damaged


def test_two_tabs_never_overwrite_each_other(open_page):
    first = lay_table(open_page(script=NO_PAUSES), played("tomatomat", 0))
    second = first.context.new_page()
    second.goto(first.url)
    wait_until_ready(second)
    for playing, waiting in ((second, first), (first, second)):
        playing.bring_to_front()
        uncover(playing)
        take_turn(playing)
        waiting.bring_to_front()
        press(waiting.get_by_role("button", name="Continue here"))
    assert len(saved_match(first).moves) == 8
    assert len([key for key in stored(first) if key.startswith("game:")]) == 1


def test_a_python_error_in_mid_game_gives_a_retry_and_keeps_the_move(open_page, watch):
    watch.expect_errors("Traceback")
    page = lay_table(open_page(script=NO_PAUSES), played("tomatomat", 0))
    uncover(page)
    page.keyboard.type("1234")
    expect(page.locator(".command")).to_be_enabled()
    page.evaluate(
        "() => { document.createTextNode = document.createElement = () => { throw new Error('broken') } }"
    )
    press(page.locator(".command"))
    expect(page.locator("#fault")).to_be_visible()
    assert "Traceback" not in page.locator("body").inner_text()
    with page.expect_navigation():
        press(page.locator("#fault .primary"))
    expect(page.locator(".prompt")).to_have_text("Pass the device to Bo")


def test_an_imported_record_becomes_a_game(open_page, tmp_path):
    file = tmp_path / "game.json"
    file.write_bytes(played("triominos", 9).dumps().replace("\n", "\r\n").encode("utf-16"))
    page = open_page()
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".prompt")).to_contain_text("Pass the device")
    assert saved_match(page).moves == played("triominos", 9).moves


def test_a_game_that_was_left_does_not_stay_in_memory(open_page):
    page = open_page(script=NO_PAUSES)
    for game in ("triominos", "tomatomat") * 2:
        uncover(lay_table(page, played(game, 4)))
    tables = "sum(type(o).__name__ == 'Table' for o in gc.get_objects())"
    assert ask_python(page, tables, after="import gc") == 1


def test_homes_export_carries_where_the_players_are(open_page):
    page = lay_table(open_page(script=NO_PAUSES), played("tomatomat", 0))
    uncover(page)
    page.keyboard.type("31")
    page.evaluate("location.hash = ''")
    file = saves.exported(page, page.get_by_role("button", name="Export", exact=True))
    press(page.get_by_role("button", name="Delete"))
    page.locator("input[type=file]").set_input_files(
        {"name": "a", "mimeType": "text/plain", "buffer": file.encode()}
    )
    uncover(page)
    expect(page.locator(".prompt")).to_contain_text("Ada, lay 2 more cards")


def test_a_link_is_found_in_a_message_pasted_on_home(open_page):
    page, packed = open_page(), link.pack(played("triominos", 9).dumps())
    press(page.get_by_role("button", name="Import"))
    page.get_by_label("Or paste").fill(
        f"> Look: <https://a.example/#r%3D{packed[:50]}\n> {packed[50:]}> see you"
    )
    press(page.get_by_role("button", name="Open", exact=True))
    expect(page.get_by_role("button", name="Step forward")).to_be_visible()
