"""A seeded monkey that taps, drums, drags, types, resizes, goes back and reloads, and checks after each."""

import json
from collections import Counter
from contextlib import suppress
from random import Random
from time import monotonic

from playwright.sync_api import Error

import trimato
from browser.harness.pages import PREFIX, TIMEOUT_MS, wait_until_ready
from browser.harness.table import envelope, lay_table
from support.host import FakeHost, FakeStorage
from support.matches import disguised, play_randomly
from support.records import load
from trimato import link
from trimato.game import GAMES, game_named

KEYS = ["Tab", "Shift+Tab", "Enter", " ", "Escape", "Home", "End", "Backspace", *"123459hdpstciamlr?[]x"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 2
# Five bots, each with three draws and a tile.
MOST_ANSWERS = 20
SIZES = [(320, 568), (390, 844), (844, 390), (1280, 800)]

LOOK = """async (prefix) => {
  // The screen follows the address a moment later.
  await new Promise(requestAnimationFrame);
  if (document.readyState === "loading" || document.contentType !== "text/html") return null;
  const root = document.documentElement;
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...within.querySelectorAll("a, button:enabled, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility() && !control.closest(".on-focus"));
  window.monkeyControls = controls;
  const saves = Object.keys(localStorage).filter((key) => key.startsWith(prefix + "game:"));
  const moves = (key) => [key.slice(prefix.length), JSON.parse(JSON.parse(localStorage[key]).record).moves];
  const play = /^#(game\\/|turn=)/.test(location.hash) && document.querySelector(".game-screen > .play");
  const lines = document.querySelectorAll(".play :is(.felt li, .prompt, .happened p, .log li)");
  return {
    fault: root.dataset.fault,
    starting: Boolean(document.querySelector("#app")) && root.dataset.ready !== "true",
    language: root.lang,
    phase: play ? [...play.classList].at(-1) : null,
    retractable: Boolean(document.querySelector(".take-back")),
    dialog: within !== document,
    controls: controls.length,
    saves: Object.fromEntries(saves.map(moves)),
    secrets: document.querySelectorAll(".play.covered :is(.rack, .hit), .carried").length,
    logged: Boolean(document.querySelector(".play .side")),
    felt: [...lines].map((line) => line.textContent),
  };
}"""

AIM = """(index) => {
  const control = monkeyControls[index];
  if (!control?.isConnected) return null;
  if (!control.matches(".hit")) control.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = control.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, options: control.options?.length };
}"""

CHOOSE = """([index, option]) => {
  const select = monkeyControls[index];
  select.selectedIndex = option;
  for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }));
}"""

# Whether a cover or a warning is up, and whether a hand shows.
SECRECY = """() => [
  Boolean(document.querySelector(".play.covered")) || /This game is not over/.test(document.body?.innerText),
  Boolean(document.querySelector(".play :is(.rack, .hands), .editor .stage")),
]"""

# Where a finger is likeliest to go on tapping: on the big button, if there is one.
BIG_BUTTON = "monkeyControls.findLastIndex((control) => control.matches('.primary'))"


class Navigated(Exception):
    """A tap has led to another page."""


class Monkey:
    def __init__(self, page, address, seed):
        self.page, self.address = page, address
        self.random = Random(seed)
        self.tally = Counter()
        # Behind another tab the page would get hardly any frames.
        page.context.on("page", lambda other: other.close())
        self.seen = self._look()
        weights = {self.tap: 430, self.play_on: 130, self.key: 250, self.drag: 90, self.tap_anywhere: 50}
        weights |= {
            self.resize: 12,
            self.back: 10,
            self.reload: 2,
            self.wander: 26,
            self.drum: 40,
            self.double_tap: 40,
        }
        self._deeds, self._weights = list(weights), list(weights.values())

    def run(self, count):
        for _ in range(count):
            deed = self.random.choices(self._deeds, self._weights)[0]
            self.tally[deed.__name__] += 1
            self.tally["on " + (self.seen["phase"] or self._place)] += 1
            try:
                deed()
            except Error as error:
                # The deed before may have led to another page, which arrives only now.
                if "navigat" not in error.message:
                    raise
            self._check()
        return self.tally

    def tap(self):
        index = self.random.randrange(self.seen["controls"])
        if target := self.page.evaluate(AIM, index):
            if target["options"]:
                self.page.evaluate(CHOOSE, [index, self.random.randrange(target["options"])])
            else:
                self.page.mouse.click(target["x"], target["y"], click_count=self.random.choice([1, 1, 1, 2]))

    def tap_anywhere(self):
        self.page.touchscreen.tap(*self._spot())

    def double_tap(self):
        self._keep_tapping(self.random.randrange(self.seen["controls"]), 2, 150)

    def drum(self):
        big = self.page.evaluate(BIG_BUTTON)
        index = (
            big if big >= 0 and self.random.random() < 0.7 else self.random.randrange(self.seen["controls"])
        )
        self._keep_tapping(index, 6, self.random.choice([100, 250, 600, 1000]))

    def drum_on_a_cover(self):
        """A short run may never do this by chance."""
        self._return_to_english()
        self.page.evaluate("location.hash = ''")
        self._check()
        lay_table(self.page, trimato.new("tomatomat", seed=1)).wait_for_selector(".play.covered")
        self._check()
        self._press(".uncover")
        for slot in range(4):
            self._press(".felt .hit", slot)
        self._check()
        self._keep_tapping(self.page.evaluate(BIG_BUTTON), 6, 250)

    def _keep_tapping(self, index, taps, milliseconds):
        """Only the first tap may be meant, so no later one may open a hand."""
        target, address = self.page.evaluate(AIM, index), self.page.url.partition("#")[0]
        if not target or target["options"] or not self.page.locator("#app").count():
            return
        self.page.evaluate("holdPauses()")
        with suppress(Navigated):
            for count in range(taps):
                guarded, _ = self._after_a_frame(SECRECY, address)
                self.page.touchscreen.tap(target["x"], target["y"])
                still_guarded, hand = self._after_a_frame(SECRECY, address)
                assert not (count and guarded and hand and not still_guarded), "tapping on opened a hand"
                self.tally["taps withstood"] += bool(count and guarded)
                self._after_a_frame(f"() => passTime({milliseconds})", address)
            self._after_a_frame("cutPauses", address)

    def _after_a_frame(self, function, address):
        try:
            answer = self.page.evaluate(f"() => new Promise(requestAnimationFrame).then({function})")
        except Error as error:
            if "navigat" not in error.message:
                raise
            raise Navigated from error
        if self.page.url.partition("#")[0] != address:
            raise Navigated
        return answer

    def drag(self):
        ends = [self.page.evaluate(AIM, self.random.randrange(self.seen["controls"])) for _ in range(2)]
        start, end = ((at["x"], at["y"]) if at and not at["options"] else self._spot() for at in ends)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        if self.random.random() < 0.15:
            self.page.keyboard.press(self.random.choice("hdc1"))
        self.page.mouse.up()

    def key(self):
        self.page.keyboard.press(self.random.choice(KEYS))

    def resize(self):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def back(self):
        self.page.go_back(wait_until="commit")

    def reload(self):
        self.page.reload()

    def wander(self):
        """To a screen that random taps would take long to reach."""
        game = self.random.choice([*GAMES])
        match = trimato.new(
            game, self.random.choice(game_named(game).seats), seed=self.random.getrandbits(32)
        )
        record = json.loads(
            play_randomly(match, self.random, self.random.choice([0, 20, 45, 90, 900])).dumps()
        )
        for player in record["players"][1:]:
            player["bot"] = self.random.choice([None] * 6 + ["easy", "club"])
        packed = link.pack(json.dumps(record))
        saved = self.random.choice(sorted(self.seen["saves"]) or [""]).removeprefix("game:")
        routes = ["", f"new/{game}", f"r={packed}", "edit", f"edit/r={packed}", "pad", "results", "join"]
        routes += [f"puzzles/{game}", f"puzzles/{game}/all", f"review/{saved}"]
        route = self.random.choice([None] * 7 + routes)
        self._return_to_english()
        if route is None:
            lay_table(self.page, load(record))
        else:
            self.page.evaluate("route => { location.hash = route }", route)

    def _return_to_english(self):
        """Covers are compared in English."""
        if not self.page.locator("#app").count() or not self.page.url.startswith(self.address + "#"):
            self.page.evaluate("prefix => localStorage.removeItem(prefix + 'lang')", PREFIX)
            self.page.goto(self.address + "#")
            wait_until_ready(self.page)

    def play_on(self):
        """The table is never stuck: the step that is due always works."""
        if self.seen["dialog"]:
            self.page.keyboard.press("Escape")
        elif self.seen["phase"] == "bot":
            self.page.wait_for_selector(".play.bot", state="detached")
        elif self.seen["phase"] == "away":
            assert self.page.locator(".actions button:enabled").count(), "a turn cannot be sent on"
        elif self.seen["phase"]:
            self.page.wait_for_selector(".play:not(:has([data-waiting]))")
            before = envelope(self.page)
            if self.seen["phase"] == "turn":
                self._move(before)
            else:
                self._press(".uncover, .onward")
            assert envelope(self.page)["revision"] > before["revision"], "the table is stuck"

    def _move(self, saved):
        match = trimato.load(saved["record"])
        move = self.random.choice(match.legal_moves())
        if match.game == "tomatomat":
            for _ in range(4):
                self._press(".felt .hit", self.random.randrange(4))
        elif "@" in move:
            host = _oracle(saved)
            host.screen.holder.uncover()
            tile, cell = "".join(sorted(move[:3])), tuple(map(int, move[4:].split(",")))
            self._press(".rack .hit", [hit.intent.what for hit in host.hits("tile")].index(tile))
            self._press(
                ".felt .hit", [hit.intent.what for hit in host.tap("tile", tile).hits("place")].index(cell)
            )
            return
        self._press(".command")

    def _press(self, selector, index=0):
        """As a screen reader does, since the camera may be looking elsewhere."""
        self.page.wait_for_selector(".play:not(:has([data-waiting]))")
        self.page.evaluate(
            "([selector, index]) => document.querySelectorAll(selector)[index].click()", [selector, index]
        )

    @property
    def _place(self):
        page, _, route = self.page.url.removeprefix(self.address).partition("#")
        return route.split("/")[0].split("=")[0] if "index" in page or not page else page.split(".")[0]

    def _spot(self):
        return [self.random.randrange(length) for length in self.page.viewport_size.values()]

    def _look(self):
        """Between two addresses there is nothing to press for a moment."""
        deadline = monotonic() + TIMEOUT_MS / 1000
        while True:
            if not self.page.url.startswith(self.address) or self.page.url.endswith(".txt"):
                self.page.goto(self.address)
            try:
                self.page.wait_for_load_state("domcontentloaded")
                seen = self.page.evaluate(LOOK, PREFIX)
            except Error as error:
                if "navigat" not in error.message and "localStorage" not in error.message:
                    raise
                continue
            if seen and seen["starting"]:
                wait_until_ready(self.page)
            elif seen and (seen["controls"] or monotonic() > deadline):
                return seen

    def _check(self):
        before, self.seen = self.seen, self._look()
        seen = self.seen
        assert not seen["fault"], f"a fault at {self.page.url}"
        assert seen["controls"], f"nothing to press at {self.page.url}"
        assert not seen["secrets"], "a secret on a covered screen"
        for key, moves in before["saves"].items():
            # One move may have been taken back, with the bots' answers to it. Only Home deletes a game.
            if before["retractable"] and key in seen["saves"]:
                moves = moves[: max(len(seen["saves"][key]), len(moves) - MOST_ANSWERS)]
            kept = moves[:-1] if "@" not in "".join(moves[-1:]) or len(moves[-1]) > 4 else moves
            assert seen["saves"][key][: len(kept)] == kept if key in seen["saves"] else not before["phase"], (
                "a lost move"
            )
        if seen["phase"] == "covered" and before["phase"] != "covered" and seen["language"] == "en":
            self._check_cover()

    def _check_cover(self):
        """It says what the saved game's cover would say if everyone held something else."""
        saved = envelope(self.page)
        other = (
            disguised(trimato.load(saved["record"]), None, self.random)
            if "board" not in saved["record"] and "laid" not in saved["record"]
            else None
        )
        host = _oracle(saved | {"record": other.dumps()} if other else saved)
        if not host.table.shared:
            host.screen.press("h")
        lines = [*host.scenes()[0].description, host.having("prompt")[0].text]
        kinds = ("happened", "log") if self.seen["logged"] else ("happened",)
        lines += [line.text for kind in kinds for line in host.having(kind)[0].children]
        assert self.seen["felt"] == lines, "the cover is not the onlooker's"
        self.tally["covers compared"] += 1


def _oracle(saved):
    storage = FakeStorage()
    storage.set("game:it", json.dumps(saved))
    return FakeHost("game/it", storage).wait()
