"""Hasty presses open no hand and destroy nothing, and a press that is meant works."""

import pytest
from playwright.sync_api import expect

from browser.harness.pages import stored
from browser.harness.saves import played, save
from browser.harness.table import HELD_PAUSES, centre, lay_table, pause, phase, press, saved_match, uncover
from support.records import triominos


def drum(page, spot, taps, milliseconds):
    for _ in range(taps):
        page.touchscreen.tap(*spot)
        pause(page, milliseconds)


def about_to_confirm(open_page, device="phone"):
    page = lay_table(open_page("", device, script=HELD_PAUSES), played("tomatomat", 0))
    pause(page)
    uncover(page)
    page.keyboard.type("1234")
    pause(page)
    return page


@pytest.mark.parametrize("device", ["small", "phone", "sideways", "desktop"])
def test_the_covers_button_is_not_where_a_turn_ends_and_soon_listens(open_page, device):
    page = about_to_confirm(open_page, device)
    last = page.locator(".command").bounding_box()
    press(page.locator(".command"))
    cover = page.locator(".uncover").bounding_box()
    apart = [
        one[edge] + one[length] <= other[edge]
        for one, other in ((cover, last), (last, cover))
        for edge, length in (("x", "width"), ("y", "height"))
    ]
    assert any(apart)
    pause(page, 300)
    uncover(page)


@pytest.mark.parametrize("milliseconds", [100, 600])
def test_drumming_through_draws_and_a_pass_stops_at_the_cover(open_page, milliseconds):
    match = triominos("001|155", "002 003 004 011", "555@0,0")
    page = lay_table(open_page(script=HELD_PAUSES), match)
    pause(page)
    uncover(page)
    pause(page)
    drum(page, centre(page.locator(".command")), 8, milliseconds)
    moves = ["draw"] if milliseconds == 100 else ["draw"] * 3 + ["pass"]
    assert (saved_match(page).moves, phase(page)) == (moves, "turn" if milliseconds == 100 else "covered")


def test_a_key_in_rhythm_or_held_down_stops_at_the_cover(open_page):
    page = about_to_confirm(open_page)
    for _ in range(5):
        page.keyboard.press("Enter")
        pause(page, 900)
    assert phase(page) == "covered" and len(saved_match(page).moves) == 4

    pause(page)
    page.keyboard.down("Enter")
    assert phase(page) == "turn"
    page.keyboard.type("1234")
    pause(page)
    page.keyboard.down("Enter")
    assert len(saved_match(page).moves) == 4


def test_a_shortcut_waits_with_its_button(open_page):
    match = triominos("001|155", "002 003 004", "555@0,0")
    page = lay_table(open_page(script=HELD_PAUSES), match, open_hands=True)
    pause(page)
    page.keyboard.type("dd")
    assert saved_match(page).moves == ["draw"]


def test_ignored_taps_restart_the_wait_and_a_press_must_begin_after_it(open_page):
    page = lay_table(open_page(script=HELD_PAUSES), played("tomatomat", 0))
    spot = centre(page.locator(".uncover"))
    drum(page, spot, 8, 200)
    page.mouse.move(*spot)
    page.mouse.down()
    pause(page)
    page.mouse.up()
    assert phase(page) == "covered"
    # As a screen reader presses: a click, with no pointer and no key.
    page.locator(".uncover").dispatch_event("click")
    assert phase(page) == "turn"


def test_a_cover_that_appears_under_a_drumming_finger_stays(open_page):
    page = lay_table(open_page(script=HELD_PAUSES), played("tomatomat", 0))
    spot = centre(page.locator(".uncover"))
    page.keyboard.press("l")
    pause(page)
    # The first tap is on the log's backdrop.
    drum(page, spot, 5, 900)
    expect(page.locator("#app dialog")).to_have_count(0)
    assert phase(page) == "covered"


def test_the_same_players_cover_waits_each_time_it_comes_back(open_page):
    page = about_to_confirm(open_page)
    press(page.get_by_role("button", name="Hide"))
    page.locator(".uncover").dispatch_event("click")
    assert phase(page) == "covered"


def test_a_double_tap_neither_accepts_nor_closes_a_warning(open_page):
    page = lay_table(open_page(script=HELD_PAUSES), played("triominos", 6))
    for name in ("Menu", "Replay", "Menu"):
        press(page.get_by_text(name, exact=True).last)
        expect(page.locator("#app dialog")).to_have_count(int(name == "Menu"))
    drum(page, centre(page.locator("#app dialog").get_by_text("Edit")), 2, 140)
    page.touchscreen.tap(5, 5)
    expect(page.get_by_role("dialog", name="This game is not over")).to_be_visible()
    pause(page)
    press(page.get_by_role("button", name="Show them"))
    expect(page.locator(".editor .stage").first).to_be_visible()


def test_a_double_tap_deletes_one_save_whose_undo_outlives_the_page(open_home, server):
    saves = {f"game:{name}": save(played("triominos", 6)) for name in "abc"}
    page = open_home(storage=saves, script=HELD_PAUSES)
    expect(page.get_by_role("button", name="Delete")).to_have_count(3)
    pause(page)
    drum(page, centre(page.get_by_role("button", name="Delete").first), 2, 150)
    assert page.url == server.url and len(stored(page)) == 2

    page.goto(server.url + "rules-tomatomat.html")
    page.goto(server.url, wait_until="domcontentloaded")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    pause(page)
    page.get_by_role("button", name="Undo").tap()
    assert stored(page) == saves


def test_a_double_tap_removes_one_player(open_page):
    page = open_page("#new/triominos", script=HELD_PAUSES)
    for _ in range(3):
        press(page.get_by_role("button", name="Add a player"))
    pause(page)
    drum(page, centre(page.get_by_role("button", name="Remove player 1")), 2, 150)
    expect(page.locator(".players li")).to_have_count(4)
