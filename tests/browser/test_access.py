"""Every screen of the table: axe in both themes, and nothing out of reach at any size."""

import pytest

from browser.harness.axe import violations
from browser.harness.focus import COVERED_FIELDS
from browser.harness.legibility import WATCH_CANVASES, illegible
from browser.harness.saves import played
from browser.harness.screens import tour, watching_tour
from browser.harness.table import NO_PAUSES, lay_table
from support.catalogues import LANGUAGES, shared_out

# What sticks out sideways, is cut off, or is too small to hit.
FAULTS = """(large) => {
  const faults = [];
  const play = document.querySelector(".play");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (play && !large && play.scrollHeight > play.clientHeight) faults.push("the table scrolls");
  const controls = document.querySelectorAll("#app :is(.button:not(.on-focus), select, .check, summary)");
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    if (!control.checkVisibility()) continue;
    if (Math.min(box.width, box.height) < 42) faults.push(`small: ${control.outerHTML}`);
    if (box.left < 0 || box.right > innerWidth + 1) faults.push(`outside: ${control.outerHTML}`);
    const overflows = control.scrollWidth > control.clientWidth + 1;
    if (control.matches(".button") && overflows) faults.push(`cut: ${control.outerHTML}`);
  }
  const felt = document.querySelector(".felt");
  if (felt && felt.clientHeight < 150) faults.push("no room for the felt");
  return faults;
}"""


@pytest.mark.parametrize("device", ["small", "desktop"])
def test_axe_finds_nothing(open_page, device):
    page = open_page("", device, script=NO_PAUSES, reduced_motion="reduce")
    found = {"home": violations(page)} | {screen: violations(page) for screen in tour(page)}
    assert {screen: each for screen, each in found.items() if each} == {}


@pytest.mark.parametrize("device", ["small", "desktop"])
def test_axe_finds_nothing_in_replays_puzzles_and_reviews(open_page, device):
    page = open_page("", device, script=NO_PAUSES, reduced_motion="reduce")
    found = {screen: violations(page) for screen in watching_tour(page)}
    assert {screen: each for screen, each in found.items() if each} == {}


@pytest.mark.parametrize(
    ("device", "text", "locale"),
    [
        *(("small", 100, language) for language in LANGUAGES),
        *shared_out(("phone", 200), ("phone", 100), ("sideways", 100), ("tablet", 100)),
        ("desktop", 200, "en"),
    ],
)
def test_everything_fits_and_no_text_is_clipped_or_overlaps(open_page, device, locale, text):
    page = open_page("", device, script=NO_PAUSES + WATCH_CANVASES, reduced_motion="reduce", locale=locale)
    sizes = {"fontSizes": {"standard": 16 * text // 100}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.wait_for_function(
        "size => getComputedStyle(document.body).fontSize === size", arg=f"{16 * text // 100}px"
    )
    found = {screen: page.evaluate(FAULTS, text > 100) + illegible(page) for screen in tour(page)}
    assert {screen: each for screen, each in found.items() if each} == {}


def test_clipped_and_overlapping_text_is_found(open_page):
    page = lay_table(open_page(script=WATCH_CANVASES, reduced_motion="reduce"), played("tomatomat", 0))
    assert illegible(page) == []
    page.evaluate(
        """() => {
          document.querySelector(".prompt").style.cssText = "width: 60px; overflow: clip; white-space: pre";
          document.querySelector(".subtitle").style.marginLeft = "-60px";
          document.querySelector(".uncover span").style.cssText = "width: 20px; flex: none";
        }"""
    )
    in_page = {"clipped: Pass the device to", "overlap: Tomatomat / round 1 of 4", "broken: cards"}
    assert in_page <= set(illegible(page))
    # Only now, since a new layout repaints the canvas.
    page.evaluate(
        """() => {
          const context = document.querySelector(".felt canvas").getContext("2d");
          context.resetTransform();
          for (const word of ["one", "other"]) context.fillText(word, -4, 20);
        }"""
    )
    faults = {"clipped: one", "overlap: one / other"}
    assert faults <= set(illegible(page))


@pytest.mark.parametrize("device", ["small", "sideways"])
def test_the_start_button_covers_no_field_that_takes_the_focus(open_page, device):
    page = open_page("#new/triominos", device)
    page.wait_for_selector("#app .start")
    assert page.evaluate(COVERED_FIELDS) == []
