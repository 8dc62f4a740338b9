"""Saves as Python writes them, for filling a page's storage."""

import json

import trimato
from support.host import FakeHost

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; ) {
    try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
  }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("no", "SecurityError") },
});"""


def save(match, *, updated=1_700_000_000_000, **summary):
    """The envelope of `match`; keywords replace parts of its summary."""
    record = match.dumps()
    summary = {
        "game": json.loads(record)["game"],
        "players": json.loads(record)["players"],
        "scores": list(match.scores),
        "round": 1,
        "over": match.over,
        "winners": list(match.winners),
    } | summary
    envelope = {"version": 1, "revision": 1, "updated": updated, "summary": summary, "record": record}
    return json.dumps(envelope | {"table": {}})


def played(game, moves, players=("Ada", "Bo")):
    """A match after so many first legal moves, or at its end."""
    match = trimato.new(game, players=list(players), seed=1)
    for _ in range(moves):
        if not match.over:
            match.play(match.legal_moves()[0])
    return match


def left_at(match):
    """All that the app has stored once its players have left this game for Home."""
    return FakeHost().start(match).click("Trimato: Home").storage.items


def exported(page, opener):
    """The file that a button's dialog saves."""
    opener.click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    page.locator("#export-dialog").get_by_role("button", name="Close").click()
    return download.value.path().read_text("utf-8")
