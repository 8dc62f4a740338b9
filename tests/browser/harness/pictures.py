"""Takes the manual's screenshots: `make pictures`."""

from base64 import b64encode
from random import Random

from playwright.sync_api import sync_playwright

import trimato
from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import PATIENT, wait_until_ready
from browser.harness.server import PagesServer
from browser.harness.table import NO_PAUSES, lay_table, press, uncover
from sitebuilder.project import ROOT, SITE
from support.matches import play_randomly

FOLDER = ROOT / "docs" / "pictures"
NAMES = ["Ada", "Bo", "Cleo"]
SIDE_BY_SIDE = """<style>
  body { display: flex; gap: 24px; width: max-content; margin: 0 }
  img { border: 6px solid #26211c; border-radius: 26px }
</style>"""


def mid_game(tiles):
    match, bot = trimato.new("triominos", NAMES, "standard", seed=4), trimato.bot("club", seed=1)
    while len(match.view(None).board) < tiles or len(match.legal_moves()) < 3:
        match.play(bot.choose(match.view(match.to_move)))
    return match


def pick_a_tile(page):
    uncover(page)
    page.keyboard.press("Enter")


def shot(page):
    page.evaluate("document.activeElement.blur() || document.fonts.ready")
    page.wait_for_timeout(300)
    return page.screenshot()


def phones(page):
    covered = shot(lay_table(page, mid_game(15)))
    pick_a_tile(page)
    turn = shot(page)
    match = play_randomly(trimato.new("tomatomat", NAMES, seed=3), Random(5), 36)
    lay_table(page, match, rounds_shown=0)
    press(page.locator(".onward"))
    showdown = shot(page)
    sheet = page.context.browser.new_page(viewport={"width": 1280, "height": 900})
    images = (
        f'<img src="data:image/png;base64,{b64encode(png).decode()}">' for png in (turn, covered, showdown)
    )
    sheet.set_content(SIDE_BY_SIDE + "".join(images))
    return sheet.locator("body").screenshot(omit_background=True)


def table(page):
    pick_a_tile(lay_table(page, mid_game(24)))
    return shot(page)


def editor(page):
    page.get_by_role("link", name="Make a puzzle").click()
    page.get_by_role("button", name="Tomatomat").click()
    page.get_by_role("button", name="Bo at IV").click()
    return shot(page)


if __name__ == "__main__":
    with (
        PagesServer(SITE) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):
        FOLDER.mkdir(exist_ok=True)
        for take, device in ((phones, "phone"), (table, "desktop"), (editor, "desktop")):
            page = browser.new_page(**DEVICES[device], locale="en-GB", reduced_motion="reduce")
            page.add_init_script(PATIENT)
            page.add_init_script(NO_PAUSES)
            page.goto(server.url)
            wait_until_ready(page)
            (FOLDER / f"{take.__name__}.png").write_bytes(take(page))
