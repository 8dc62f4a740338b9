"""A tour of the table's screens at their most crowded."""

import trimato
from browser.harness.table import lay_table, press, rack, saved_match, take_turn, uncover
from support import lessons
from support.by_link import after_a_turn, turn_route
from support.records import load, tomatomat_record, triominos_record
from trimato import by_link
from trimato.tomatomat.events import Showdown
from trimato.triominos.tiles import TILES
from trimato_ui.games.tomatomat import round_end

NAMES = [
    "Maximiliane Wilhelmine",
    "Maximilian Sørensen-Bartholomäus",
    "Oma Gertrud",
    "Dagmar 🍅 Østergaard",
    "שרה בת אברהם",
    "W" * 40,
]


def named(record):
    for player, name in zip(record["players"], NAMES, strict=False):
        player["name"] = name
    return load(record)


def long_rack():
    """Six players, the first of whom holds 25 tiles."""
    hands = [" ".join(TILES[:25]), *TILES[25:30]]
    return named(
        triominos_record("|".join(hands), "445", "555@0,0 545@1,0 345@1,-1", preset="boxed", target=10)
    )


def full_slot():
    """Four players, each with all twelve cards at one slot once the first has moved."""
    laid = [[[], [colour + kind for kind in "11112222TTPP"], [], []] for colour in "RBGY"]
    del laid[0][1][8:], laid[3][1][10:]
    stacks = [[], ["B1", "G1"], ["Y2"], []]
    return named(tomatomat_record("RT RT RP RP|||", set_up={"laid": laid, "stacks": stacks}))


def every_cause(**set_up):
    """A showdown in which police, thieves and doubling all act at the first slot."""
    cards = ["R2 R1 B2 YT", "R2 GT GT G1", "GP B1 Y2 Y1 R1", "BT"]
    laid = [[own.split(), [], [], []] for own in cards]
    return named(tomatomat_record("G2|||", "G2@1", {"laid": laid, "to_move": 0, **set_up}))


def finished():
    match = trimato.new("triominos", NAMES, "standard", seed=2, target=200)
    while not match.over:
        match.play(match.legal_moves()[0])
    return match


def tour(page):
    """Yields each screen's name while it shows. It reads no wording, so it runs in any language."""
    page.evaluate("location.hash = 'new/triominos'")
    for _ in range(4):
        press(page.locator(".players + .button"))
    page.locator(".players input").first.fill(NAMES[0])
    yield "set-up"
    press(page.locator("#app summary"))
    page.locator(".number").first.fill("x")
    yield "house rules"

    yield from table_tour(page)
    yield from link_tour(page)


def table_tour(page):
    lay_table(page, trimato.new("triominos", NAMES, "standard", seed=2))
    uncover(page)
    yield "opening"
    lay_table(page, long_rack())
    yield "cover"
    uncover(page)
    rack(page).nth(20).focus()
    page.keyboard.press("Enter")
    yield "turn"
    for key, name in {"m": "menu", "r": "rules", "?": "keys", "a": "headphones"}.items():
        page.keyboard.press(key)
        yield name
        page.keyboard.press("Escape")
    press(page.locator(".felt .hit").first)
    yield "take-back"

    match = finished()
    rounds = match.view(None).round
    lay_table(page, match.after(20))
    yield "news"
    lay_table(page, match.after(len(match.moves) - 1), open_hands=True, notes=[{"help": False}] * 6)
    press(rack(page).first)
    yield "full board"
    page.keyboard.press("l")
    yield "log"
    lay_table(page, match, rounds_shown=rounds - 1, step=1)
    yield "hands"
    press(page.locator(".onward"))
    yield "result"
    press(page.locator(".result .menu button").first)
    yield "picture"
    page.keyboard.press("Escape")

    pair = trimato.new("triominos", NAMES[:2], seed=2)
    lay_table(page, pair, open_hands=True)
    take_turn(page)
    yield "open hands"

    lay_table(page, full_slot())
    yield "machines"
    uncover(page)
    page.keyboard.type("222")
    yield "arranging"
    page.keyboard.type("2")
    take_turn(page)
    match = saved_match(page)
    steps = round_end.steps(next(each for each in match.view(None).events if isinstance(each, Showdown)))
    stops = [number for number, step in enumerate(steps) if step.waits]
    for name, step in {"showdown": stops[2], "decks": stops[-1]}.items():
        lay_table(page, match, rounds_shown=0, step=step)
        yield name

    page.evaluate("holdPauses()")
    for step, name in enumerate(["cards", "police", "thieves", "doubling", "verdict"], 1):
        lay_table(page, every_cause(), rounds_shown=0, step=step)
        yield name
    page.evaluate("cutPauses()")
    lay_table(page, every_cause(round=4))
    yield "last machines"


def link_tour(page):
    def open_link(match):
        page.evaluate("route => { location.hash = route }", turn_route(match))
        page.wait_for_selector("#app dialog")

    start = by_link.start(trimato.new("triominos", NAMES, "standard", seed=2).record)
    open_link(after_a_turn(after_a_turn(start), seed=1))
    yield "who is here"
    press(page.locator(".claims .quiet").last)
    yield "waiting"
    open_link(after_a_turn(after_a_turn(start), seed=2))
    yield "two versions"


def watching_tour(page):
    """The screens that look at a game from outside."""
    page.evaluate("route => { location.hash = route }", lessons.route_to(lessons.hexagon()))
    press(rack(page).nth(1))
    yield "puzzle"
    press(page.locator('.felt .hit[aria-label$="1, 2, 3"]'))
    yield "solved"

    # One decision, and a bad one, so that the review is quick and has something to show.
    laid = [[[], [], [], []], [["B2"], ["G1"], ["Y1"], []]]
    last_turn = {
        "laid": laid,
        "round": 4,
        "to_move": 0,
        "scores": [4, 0],
        "machines": ["R3", "B1", "G1", "Y1"],
    }
    lay_table(page, load(tomatomat_record("R2 R2|", "R2@4 R2@4", last_turn)))
    press(page.locator('.result a[href^="#review"]'))
    page.wait_for_selector(".review .complete ~ .moment .choice")
    yield "review"
    press(page.locator(".review .player .primary"))
    page.wait_for_selector(".watch .rack")
    yield "retry"
    page.go_back()
    press(page.locator('.review a[href^="#replay"]'))
    page.wait_for_selector(".transport")
    yield "replay"
    page.keyboard.press("m")
    press(page.locator("dialog").get_by_role("button", name="Share"))
    yield "share"
