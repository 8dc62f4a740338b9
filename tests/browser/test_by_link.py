"""Whole games between browser profiles that share nothing but the messages they send."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from browser.harness.pages import stored, wait_until_ready
from browser.harness.table import NO_PAUSES, SEEDED, envelope, phase, press, saved_match, take_turn, uncover
from support.by_link import NAMES, after_a_turn, by_link, play_own_turns, seated, turn_route

SHARE_SHEET = """navigator.share = async ({ text }) => void (window.messages ??= []).push(text);
window.cancelled = () => Promise.reject(new DOMException("", "AbortError"));"""


@pytest.fixture
def profile(open_page):
    return lambda address="": open_page(
        address, script=NO_PAUSES + SEEDED + SHARE_SHEET, reduced_motion="reduce"
    )


def button(page, name):
    return page.get_by_role("button", name=name).locator("visible=true")


def set_up(page, game, players, *, children=False):
    page.evaluate("game => location.hash = `new/${game}`", game)
    press(page.get_by_text("By link", exact=True).locator("visible=true"))
    for seat, name in enumerate(NAMES[:players], 1):
        if seat > 2:
            press(button(page, "Add a player"))
        page.get_by_label(f"Name of player {seat}").fill(name)
    page.get_by_label("With children").set_checked(children)
    press(button(page, "Start the game"))


def message_of(page, label="Send"):
    page.evaluate("messages = []")
    press(button(page, label))
    return page.wait_for_function("messages[0]").json_value()


def play_and_send(page):
    """Gives the message, and whether a round's end was shown."""
    saw_an_end = False
    while (now := phase(page)) not in ("away", "result"):
        if now == "covered":
            uncover(page)
        elif now == "reveal":
            saw_an_end = True
            press(page.locator(".onward"))
        else:
            take_turn(page)
    return message_of(page), saw_an_end


def paste(page, message):
    """As on an iPhone's Home Screen, where a link cannot be opened."""
    page.evaluate("location.hash = ''")
    press(button(page, "Paste a link"))
    page.get_by_role("textbox", name="Copy the message").fill(message)
    press(page.get_by_role("dialog").get_by_role("button", name="Open"))
    page.wait_for_url("**#turn=*")


def saves_in(page):
    return [key for key in stored(page) if key.startswith("game:")]


def test_tomatomat_between_three_profiles(profile):
    pages = [profile() for _ in range(3)]
    set_up(pages[0], "tomatomat", 3, children=True)
    message, _ = play_and_send(pages[0])
    assert message.startswith("Your turn in Tomatomat, Bo!")
    for page, name in zip(pages[1:], NAMES[1:], strict=False):
        paste(page, message)
        press(button(page, f"I am {name}"))
    # A group chat: Cy has opened Bo's link too.
    expect(pages[2].locator(".prompt")).to_contain_text("Waiting for Bo")

    page, ends_seen = pages[0], [0, 0, 0]
    while (seat := saved_match(page).to_move) is not None:
        page = pages[seat]
        paste(page, message)
        message, saw_an_end = play_and_send(page)
        ends_seen[seat] += saw_an_end
    assert message.startswith("Our game of Tomatomat is over")
    for seat, other in enumerate(pages):
        paste(other, message)
        ends_seen[seat] += play_and_send(other)[1]
        assert envelope(other)["record"] == envelope(page)["record"] and len(saves_in(other)) == 1
    assert ends_seen == [3, 3, 3]


def test_triominos_with_one_players_storage_wiped_between_turns(profile):
    ada = profile()
    set_up(ada, "triominos", 2)
    message, _ = play_and_send(ada)
    bo = profile(message[message.index("http") :])
    while True:
        press(button(bo, "I am Bo"))
        message, _ = play_and_send(bo)
        paste(ada, message)
        message, _ = play_and_send(ada)
        if phase(bo) == "result":
            break
        bo.evaluate("location.hash = ''")
        expect(bo.locator("#others")).to_contain_text("Waiting for Ada")
        bo.evaluate("localStorage.clear(), sessionStorage.clear()")
        bo.goto(message[message.index("http") :])
    assert saved_match(ada).over and envelope(ada)["record"] == envelope(bo)["record"]


def unsent():
    host = seated(by_link("tomatomat"), "Ada")
    play_own_turns(host, Random(1))
    return host


def test_on_home_a_turn_is_sent_once_the_share_sheet_has_taken_it(open_home):
    host = unsent()
    page = open_home(storage=host.storage.items, script=SHARE_SHEET)
    page.evaluate("() => { [window.sharing, navigator.share] = [navigator.share, cancelled] }")
    press(button(page, "Send to Bo"))
    expect(page.locator("#latest")).to_contain_text("Not sent yet")
    page.evaluate("() => { navigator.share = sharing }")
    host.address = page.url
    assert message_of(page, "Send to Bo") == host.click("Send to Bo").copied[0]
    expect(page.locator("#latest")).to_contain_text("Waiting for Bo")
    host.storage.items = stored(page)
    assert "Waiting for Bo" in host.reloaded().text


@pytest.mark.parametrize("allowed", [True, False])
def test_without_a_share_sheet_home_copies_the_message_or_shows_the_link(open_home, allowed):
    host = unsent()
    write = "window.copied = text" if allowed else "Promise.reject(new Error())"
    clipboard = f"{{ value: {{ writeText: (text) => {write} }} }}"
    script = f"Object.defineProperty(navigator, 'clipboard', {clipboard});"
    page = open_home(storage=host.storage.items, script=script)
    press(button(page, "Send to Bo"))
    link = f"{page.url}#{host.route}"
    if allowed:
        expect(page.locator("#latest")).to_contain_text("Copied")
        assert page.evaluate("copied").endswith(f"\n{link}")
    else:
        assert page.get_by_role("textbox", name="Link").input_value().endswith(link)
        expect(page.locator("#latest")).to_contain_text("Not sent yet")
        press(button(page, "I have sent it"))
    expect(page.locator("#latest")).to_contain_text("Waiting for Bo")


def test_while_python_downloads_a_turn_link_says_what_is_coming(open_home):
    page = open_home(f"#{turn_route(after_a_turn(by_link('tomatomat')))}")
    expect(page.locator(".early-wait")).to_contain_text("A game of Tomatomat between Ada and Bo")
    expect(page.locator(".early-story")).to_contain_text("Tomatomat in a minute")


def test_a_link_in_a_second_tab_joins_the_save_and_stills_the_first(profile):
    match = after_a_turn(by_link("tomatomat"))
    first = profile(f"#{turn_route(match)}")
    press(button(first, "I am Ada"))
    second = first.context.new_page()
    second.goto(f"{first.url.partition('#')[0]}#{turn_route(after_a_turn(match))}")
    wait_until_ready(second)
    expect(second.locator(".prompt")).to_contain_text("Your turn, Ada")
    expect(first.get_by_role("heading", name="went on in another tab")).to_be_visible()
    (key,) = saves_in(second)
    assert json.loads(stored(second)[key])["table"]["by_link"]["seats"] == [0]
