"""From Home to the result: by touch, by mouse and by keyboard."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from browser.harness.keys import activate
from browser.harness.table import (
    NO_PAUSES,
    SEEDED,
    all_that_shows,
    announced,
    envelope,
    lay_table,
    phase,
    press,
    saved_match,
    take_turn,
    uncover,
)
from support.matches import disguised

TITLES = {"triominos": "Tri-Ominos", "tomatomat": "Tomatomat"}
NAMES = ["Ada", "<b>Bo</b>"]


def check_result(page):
    match = saved_match(page)
    assert match.over
    for seat in match.winners:
        expect(page.locator(".podium h2")).to_contain_text(match.players[seat].name)
    shown = page.locator(".ranking .seat-score .visually-hidden").all_inner_texts()
    assert [int(score.replace("−", "-")) for score in shown] == sorted(match.scores, reverse=True)


@pytest.mark.parametrize(("game", "device"), [("triominos", "desktop"), ("tomatomat", "phone")])
def test_by_pointer_with_no_leak_at_any_hand_over(open_page, game, device):
    # The offer of sound follows a page's history, which the double does not share.
    alike = {"reduced_motion": "reduce", "storage": {"settings": '{"sound_offered": true}'}}
    page = open_page("", device, script=NO_PAUSES + SEEDED, **alike)
    # At each cover, this page shows a game with other secrets. Nothing may tell the two apart.
    double = open_page("", device, script=NO_PAUSES, **alike)
    press(page.get_by_role("link", name=f"Play {TITLES[game]}"))
    for seat, name in enumerate(NAMES, 1):
        page.get_by_label(f"Name of player {seat}").fill(name)
    press(page.get_by_role("button", name="Start the game"))
    covers = 0
    while (now := phase(page)) != "result":
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        if now == "covered":
            covers += 1
            other = disguised(saved_match(page), None, Random(covers))
            lay_table(double, other, **envelope(page)["table"] | {"notes": None})
            assert all_that_shows(page) == all_that_shows(double)
            assert announced(page) <= announced(double)
            uncover(page)
            if covers == 1:
                assert all_that_shows(page)["pixels"] != all_that_shows(double)["pixels"]
        elif now == "reveal":
            press(page.locator(".onward"))
        else:
            take_turn(page)
    assert covers >= 12
    check_result(page)
    press(page.get_by_role("button", name="Rematch"))
    expect(page.locator(".prompt")).to_contain_text("Pass the device")
    assert [player.name for player in saved_match(page).players] == NAMES and not saved_match(page).moves


@pytest.mark.parametrize("game", TITLES)
def test_by_keyboard_through_roles_and_names(open_page, game):
    page = open_page("", "desktop", script=NO_PAUSES + SEEDED, reduced_motion="reduce")

    def button(name):
        return page.get_by_role("button", name=re.compile(name)).first

    activate(page.get_by_role("link", name=f"Play {TITLES[game]}"))
    activate(button("Start the game"))
    onward = button(
        "^(Show the hands|See the result|Start the showdown|Go on|On to|Pass the decks|Next round)"
    )
    winner = page.get_by_role("heading", name=re.compile("wins!|share the win"))
    while True:
        expect(winner.or_(button("^I am")).or_(onward).or_(button("^Hide"))).to_be_visible()
        if winner.count():
            break
        if button("^I am").count():
            activate(button("^I am"))
            assert not re.search(
                r"\d-\d-\d|coin|thief|police", page.get_by_role("group", name="Your").aria_snapshot()
            )
            page.keyboard.press("a")
            if page.get_by_role("dialog", name="Headphones on?").count():
                activate(page.get_by_role("dialog").get_by_role("button", name="Read my hand aloud"))
            expect(page.locator("#app").get_by_role("status")).to_contain_text(
                re.compile(r"\d-\d-\d|coin|thief|police")
            )
        elif onward.count():
            activate(onward)
        elif game == "tomatomat":
            activate(button("^Card 2: "), "ArrowRight")
            for slot in ("I", "III", "III", "IV"):
                activate(button(f"^Slot {slot}:"), "ArrowRight")
            activate(button("^Turn face down"))
        elif button("^Place .* for").count():
            activate(button("^Place .* for"))
        elif button("fits$").count():
            activate(button("fits$"), "ArrowRight")
        else:
            activate(button("^(Draw|Pass)"))
    check_result(page)
