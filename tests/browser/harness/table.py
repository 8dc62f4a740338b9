"""Sitting at the table in a browser."""

import json
import re
from itertools import count

import trimato
from browser.harness.pages import PREFIX
from browser.harness.saves import save

# Cuts the table's pauses (against hasty presses, between steps, for bots), so that whole games stay quick.
# After `holdPauses()` they last until `passTime(ms)`, so that no test depends on the machine's speed.
NO_PAUSES = """{
  const [wait, clear, held] = [setTimeout, clearTimeout, new Map()];
  let now = null;
  window.setTimeout = (action, ms, ...rest) => {
    if (!(ms <= 1400 || ms === 2800)) return wait(action, ms, ...rest);
    if (now === null || ms < 300) return wait(action, 0, ...rest);
    const ticket = wait(() => {}, 0);
    held.set(ticket, { action, due: now + ms });
    return ticket;
  };
  window.clearTimeout = (ticket) => held.delete(ticket) || clear(ticket);
  window.holdPauses = () => void (now = 0);
  window.passTime = (ms) => {
    now += ms;
    for (const [ticket, { action, due }] of [...held]) if (due <= now && held.delete(ticket)) action();
  };
  window.cutPauses = () => {
    now = null;
    for (const [ticket, { action }] of [...held]) if (held.delete(ticket)) action();
  };
}"""
HELD_PAUSES = NO_PAUSES + "holdPauses();"
# Deals come from the system's randomness, so the test pins that.
SEEDED = """{
  let state = 7;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, index) => (bytes[index] = (state = (state * 48271) % 2147483647) >> 8));
    return bytes;
  };
}"""

_names = count()


def lay_table(page, match, **table):
    """Opens a match in a running page, as a saved game. Keywords say where its table stands."""
    name = f"game{next(_names)}"
    envelope = json.dumps(json.loads(save(match)) | {"table": table})
    page.evaluate(
        """([key, envelope, route]) => new Promise((opened) => {
          localStorage.setItem(key, envelope);
          addEventListener("hashchange", opened, { once: true });
          location.hash = route;
        })""",
        [f"{PREFIX}game:{name}", envelope, f"game/{name}"],
    )
    return page


def envelope(page):
    """The save of the game on screen."""
    route = page.evaluate("location.hash")
    name = trimato.load(route).record.post_id if route.startswith("#turn=") else route.removeprefix("#game/")
    return json.loads(page.evaluate("key => localStorage[key]", f"{PREFIX}game:{name}"))


def saved_match(page):
    return trimato.load(envelope(page)["record"])


def phase(page):
    """covered, turn, bot, reveal or result."""
    screen = page.wait_for_selector(".play, .result")
    return screen.get_attribute("class").split()[-1]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(locator, **options):
    """With a finger where the device has one, else with the mouse."""
    (locator.tap if locator.page.viewport_size["width"] < 1100 else locator.click)(**options)


def pause(page, milliseconds=1400):
    """For a page with held pauses. By default, long enough for any button to listen."""
    page.evaluate("ms => passTime(ms)", milliseconds)


def uncover(page):
    press(page.locator(".uncover"))
    page.wait_for_selector(".play.turn")


def rack(page):
    return page.locator(".rack .hit")


def places(page):
    return page.locator(".felt .hit")


def take_turn(page):
    """One move of Tri-Ominos or one turn of Tomatomat, by pointer on what the screen offers."""
    if page.locator(".play.tomatomat").count():
        for slot in (0, 2, 2, 1):
            if page.locator(".command").is_disabled():
                press(places(page).nth(slot))
        press(page.locator(".command"))
    elif page.locator(".command").count():
        press(page.locator(".command"))
    else:
        for index in range(rack(page).count()):
            if not places(page).count():
                _bring_into_sight(
                    rack(page).nth(index), page.locator(".pager .right"), page.locator(".pager .left")
                )
                press(rack(page).nth(index))
        # On a board seen from afar it is the canvas that takes the tap.
        press(places(page).first, force=True)


def _bring_into_sight(tile, right, left):
    sight = tile.page.locator(".rack").bounding_box()
    while centre(tile)[0] > sight["x"] + sight["width"] - 60 and right.count():
        press(right)
    while centre(tile)[0] < sight["x"] + 60 and left.count():
        press(left)


def all_that_shows(page):
    """The app's elements, its accessibility tree and its canvases' pixels, without what is `announced`."""
    page.wait_for_selector(".play:not(:has([data-waiting]))")
    elements, pixels = page.evaluate(
        """async () => {
          await document.fonts.ready;
          await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
          const told = (element) => [
            element.tagName,
            [...element.attributes]
              // Removing an element's last style leaves an empty attribute, which says nothing.
              .filter(({ name, value }) => value || name !== "style")
              .map(({ name, value }) => `${name}=${value.split(/[; ]+/).sort()}`)
              .sort(),
            [...element.childNodes].map((node) => node.data ?? "").join(""),
          ];
          const all = [...document.querySelectorAll("#app :not(.visually-hidden[role=status] *)")];
          return [all.map(told), all.flatMap((element) => element.toDataURL?.() ?? [])];
        }"""
    )
    tree = re.sub(r"(- status):\n.*", r"\1", page.locator("body").aria_snapshot())
    return {"elements": elements, "tree": tree, "pixels": pixels}


def announced(page):
    """Its sentences. Nothing is said twice, so a page says no more than a fresh one, and may say less."""
    text = page.locator("#app .visually-hidden[role=status]").text_content()
    return set(re.split(r"(?<=[.!?)]) ", text))
