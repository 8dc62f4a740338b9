"""The score pad in a browser: a whole game, and every page in little room."""

import json

import pytest
from playwright.sync_api import expect

import trimato
from browser.harness.axe import violations
from browser.harness.pages import wait_until_ready
from browser.harness.table import press
from support.catalogues import LANGUAGES
from support.pads import FIXTURES, pad_of
from trimato.triominos.pad.entries import Draw, EndRound, Pass

NAMES = ["Ada", "Bo"]
BONUS_KEYS = {None: "", "bridge": "b", "two_sides": "t", "hexagon": "h", "hexagon2": "hh", "hexagon3": "hhh"}
LONG_NAMES = ["Oma Gertrud", "Anna-Katharina", "Maximilian", "Maximiliane", "Großvater Karl", "Bartholomäus"]
# Whatever is cut off, lies outside the window's width, or is too small for a finger.
MISFITS = """() => [...document.querySelectorAll(".pad :is(button, h1, h2, .pad-name)")].filter((each) => {
  const box = each.getBoundingClientRect();
  const small = each.matches("button") && Math.min(box.width, box.height) < 43.5;
  const outside = (box.left < 0 || box.right > innerWidth) && !each.closest(".pad-table");
  const below = each.closest(".pad-controls") && box.bottom > innerHeight;
  return small || outside || below || each.scrollWidth > each.clientWidth + 1;
}).map((each) => each.outerHTML.slice(0, 200))"""


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def game_to_400():
    match, bot = trimato.new("triominos", NAMES, "standard", seed=5), trimato.bot("greedy", 1)
    while not match.over:
        match.play(bot.choose(match.view(match.to_move)))
    return match


def enter(page, line):
    entry = line.entry
    if isinstance(entry, EndRound):
        press(key(page, "End round"))
        press(key(page, "Nobody: blocked" if entry.out is None else NAMES[entry.out]))
        for seat, hand in enumerate(entry.hands):
            if seat != entry.out:
                press(key(page, "Sum" if isinstance(hand, int) else "Tiles"))
                page.keyboard.type(str(hand) if isinstance(hand, int) else "".join(hand))
                press(page.locator(".pad-controls .primary"))
    elif isinstance(entry, Draw | Pass):
        press(page.locator(".pad-move").nth(1 if isinstance(entry, Pass) else 0))
    elif line.opening:
        press(key(page, NAMES[entry.seat]))
        for number in entry.tile:
            key(page, number).tap()
    else:
        page.keyboard.type(entry.tile + BONUS_KEYS[entry.bonus])


def test_a_whole_game_to_400_with_a_correction_and_a_reload(open_page):
    match = game_to_400()
    lines = pad_of(match).lines
    page = open_page()
    press(page.get_by_role("link", name="Score pad"))
    for seat, name in enumerate(NAMES, 1):
        page.get_by_label(f"Name of player {seat}").fill(name)
    page.get_by_role("radio", name="Standard").check()
    press(key(page, "Start scoring"))
    totals, middle = page.locator(".pad-total > strong"), len(lines) // 2

    press(key(page, NAMES[lines[0].entry.seat]))
    page.keyboard.type("012")
    for line in lines[1:middle]:
        enter(page, line)
    page.reload()
    wait_until_ready(page)
    press(key(page, "Sheet"))
    press(page.get_by_role("button", name="Round 1"))
    press(page.get_by_role("button", name="opened with"))
    page.keyboard.type(lines[0].entry.tile)
    press(key(page, "Save"))
    press(key(page, "Close"))
    expect(totals).to_have_text([str(score) for score in lines[middle].before.scores])

    for line in lines[middle:]:
        enter(page, line)
    assert max(match.scores) >= 400
    expect(totals).to_have_text([str(score) for score in match.scores])
    expect(page.get_by_role("heading", name=f"{NAMES[match.winners[0]]} wins!")).to_be_visible()
    press(page.get_by_role("link", name="Trimato: Home"))
    expect(page.locator('#home a[href^="#pad/"]').first).to_be_visible()


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_imported_pad_fits_and_is_accessible_on_every_page(open_page, language):
    pad = json.loads((FIXTURES / "standard.json").read_text("utf-8"))
    pad |= {"players": [{"name": name} for name in LONG_NAMES], "entries": pad["entries"][:20]}
    page = open_page(f"index.{language}.html", reduced_motion="reduce")
    file = {"name": "pad.json", "mimeType": "application/json", "buffer": json.dumps(pad).encode()}
    page.locator("#import-file").set_input_files(file)
    page.wait_for_selector(".pad")

    def check():
        for width, height in ((844, 390), (1024, 768), (390, 844), (320, 568)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(MISFITS) == [], (width, height)
        if language == LANGUAGES[0]:  # Axe is slow, and reads no wording.
            assert violations(page) == []

    longest_word = page.locator(".pad-total bdi", has_text="Bartholomäus")
    assert (
        longest_word.evaluate("name => name.offsetHeight / parseFloat(getComputedStyle(name).fontSize)") < 2
    )
    page.keyboard.type("123b")
    check()
    page.locator("button.pad-line").first.click()
    check()
    page.keyboard.press("Escape")
    for keys in ("q", "l", "es4=5=6=7=8=9"):
        page.keyboard.type(keys)
        check()
        page.keyboard.press("Escape")
    page.keyboard.type("e=")
    page.wait_for_selector(".pad-openers")
    check()
