"""What other people's browsers, phones and keyboards do to a page, done here to Chromium's."""

from playwright.sync_api import expect

from browser.harness.saves import played
from browser.harness.table import (
    NO_PAUSES,
    all_that_shows,
    centre,
    lay_table,
    places,
    press,
    rack,
    saved_match,
    take_turn,
    uncover,
)
from support.records import load, triominos, triominos_record

# As Chromium's translation does: each text that may be translated gives way to two <font> elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    outer.append(inner);
    inner.append(text.data.toUpperCase());
    text.replaceWith(outer);
  }
}"""

# As on an iPhone: locks and sound are to be had only within a tap, and a lock screen ends both.
IPHONE = """
window.phone = { tapping: false, locks: [], contexts: [] };
addEventListener("click", () => (phone.tapping = true), true);
addEventListener("click", () => (phone.tapping = false));
if (isSecureContext) WakeLock.prototype.request = async () => {
  if (!phone.tapping) throw new DOMException("no tap", "NotAllowedError");
  return phone.locks[phone.locks.push({ released: false, release() { this.released = true } }) - 1];
};
window.AudioContext = class extends AudioContext {
  state = "running";
  constructor() { super(); phone.contexts.push(this) }
  async resume() { if (phone.tapping) this.state = "running" }
};
phone.lock = () => {
  phone.locks.forEach((lock) => lock.release());
  phone.contexts.forEach((context) => (context.state = "interrupted"));
};
phone.awake = () => phone.locks.some((lock) => !lock.released);
"""


def test_a_translated_page_stays_current_and_keeps_the_names(open_page):
    page = lay_table(open_page(script=NO_PAUSES), played("tomatomat", 0))
    page.evaluate(TRANSLATE)
    prompt = page.locator(".prompt h2")
    expect(prompt).to_have_text("PASS THE DEVICE TO Ada")
    assert "ADA" not in page.locator("#app").text_content()
    uncover(page)
    expect(prompt).to_have_text("Ada, tap machines to lay 4 cards")
    page.evaluate(TRANSLATE)
    take_turn(page)
    expect(prompt).to_have_text("Pass the device to Bo")


def test_a_canvas_that_the_browser_dropped_is_painted_again(open_page):
    page = lay_table(open_page(script=NO_PAUSES, reduced_motion="reduce"), played("triominos", 30))
    before = all_that_shows(page)["pixels"]
    page.locator(".felt canvas").evaluate("canvas => canvas.getContext('2d').reset()")
    assert all_that_shows(page)["pixels"] != before
    page.locator(".felt canvas").evaluate("canvas => canvas.dispatchEvent(new Event('contextrestored'))")
    assert all_that_shows(page)["pixels"] == before


def test_turning_the_phone_cancels_a_drag(open_page):
    page = lay_table(open_page(script=NO_PAUSES), triominos("455 001|155", "", "555@0,0"), open_hands=True)
    page.mouse.move(*centre(rack(page).last))
    page.mouse.down()
    page.mouse.move(200, 400, steps=3)
    page.mouse.move(*centre(places(page).first))
    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator(".carried")).to_have_count(0)
    page.mouse.up()
    assert saved_match(page).moves == []


def test_sound_and_the_wake_lock_come_back_with_the_next_tap(open_page):
    page = open_page(script=NO_PAUSES + IPHONE, storage={"settings": '{"sound": true}'})
    lay_table(page, played("tomatomat", 0))
    assert not page.evaluate("phone.awake()")
    uncover(page)
    take_turn(page)
    assert page.evaluate("phone.awake()")
    page.evaluate("phone.lock()")
    uncover(page)
    assert page.evaluate("[phone.awake(), phone.contexts[0].state]") == [True, "running"]


def test_shortcuts_on_a_cyrillic_layout_and_with_altgr(open_page):
    page = lay_table(open_page(script=NO_PAUSES), triominos("001 002|155", "003", "555@0,0"), open_hands=True)
    expect(page.locator(".command")).to_be_enabled()
    page.keyboard.press("1")
    for key in (
        {"key": "]", "code": "Digit9", "altKey": True, "ctrlKey": True},
        {"key": "в", "code": "KeyD"},
    ):
        page.locator("body").dispatch_event("keydown", key)
    assert saved_match(page).moves == ["draw"]
    expect(rack(page).first).to_have_accessible_name("Tile 1: 0-0-2, no place")


def against_the_expert():
    record = triominos_record("455 001|155 255 355 002", "003", "555@0,0")
    record["players"][1]["bot"] = "expert"
    return load(record)


def test_a_page_that_was_suspended_goes_on_waiting_for_its_worker(open_page, server):
    page = open_page()
    page.clock.install()
    server.faults["worker"] = "held"
    take_turn(lay_table(page, against_the_expert()))
    expect(page.locator(".play.bot")).to_be_visible()
    page.clock.fast_forward(33_000)
    server.mend()
    expect(page.locator(".turn .remark")).to_contain_text("P2 placed")
    expect(page.locator(".notice")).to_have_count(0)


def test_a_worker_that_a_deployment_took_away_comes_with_a_reload(open_page, server, watch):
    watch.expect_errors("worker")
    page = lay_table(open_page(script=NO_PAUSES), against_the_expert())
    server.faults["worker"] = "missing"
    take_turn(page)
    expect(page.locator(".turn .remark")).to_contain_text("P2 placed")
    with page.expect_navigation():
        press(page.locator(".notice").get_by_role("button", name="Reload"))
    expect(page.locator(".turn .remark")).to_contain_text("P2 placed")
