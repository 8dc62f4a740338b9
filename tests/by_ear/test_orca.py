"""Playing by what Orca says, with nothing but the keyboard."""

import re

import trimato
from browser.harness.table import lay_table
from support.records import triominos

CARD = r"(?:red|blue|green|yellow) (?:coin \d|thief|police)"


def test_home_is_announced_and_has_a_name_of_one_word(page, orca):
    page.evaluate("location.hash = 'pad'")
    orca.hear("Who is playing")
    orca.press("alt+Left", until="Home")
    orca.reach("Play Tri-Ominos")
    assert re.search(r"\bTrimato heading level 1", orca.press("1", until="heading"))
    # After a key of its own Orca ignores the focus, until another key.
    orca.reach("Play Tri-Ominos")


def test_a_round_of_triominos(page, orca):
    lay_table(page, triominos("001 455|155 223", "344 003 004 011 255", "555@0,0"))
    orca.hear("I am P1: show my tiles push button")
    assert "Tri-Ominos · Trimato" in orca.press("KP_Insert+KP_Enter", until="Trimato")

    # Nothing in a hand is named before its player asks.
    said = orca.confirm("P1, pick a tile")
    said += orca.press("Left", until="Tile 1")
    assert not re.search(r"\d-\d-\d", said)
    orca.press("shift+Tab", until="Read my hand aloud")
    orca.press("Tab", until="Tile 1")
    orca.press("a", until="Put on headphones")
    assert orca.confirm("Tile 1: 0-0-1, no place. Tile 2: 4-5-5, fits.").count("4-5-5") == 1
    orca.press("2", until=r"Place .* for \+14")
    said = orca.press("Return", until="I am P2.*Pass the device to P2")
    assert said.count("P1 placed 4-5-5") == 1

    assert "P1 placed" not in orca.confirm("P2, pick a tile")
    assert not re.search(r"\d-\d-\d", orca.press("1", until="Place 1"))
    orca.press("Return", until="P2 placed 1-5-5")

    orca.confirm("P1, nothing fits")
    assert "3-4-4" not in orca.press("d", until="P1 drew 1 tile")


def test_the_end_of_a_round_of_triominos(page, orca):
    lay_table(page, triominos("455|155 223", "344 003", "555@0,0"))
    orca.hear("Pass the device to P1")
    orca.confirm("P1, pick a tile")
    orca.press("Return", until="Place 1")
    orca.press("Return", until="P1 has no tiles left")
    said = orca.confirm(r"P2 holds 1-5-5 and 2-2-3, worth 18\. P1 \+")
    assert said.count("P2 holds 1-5-5") == 1


def test_a_round_of_tomatomat(page, orca):
    lay_table(page, trimato.new("tomatomat", ["Ada", "Bo"], seed=1))
    said = orca.hear("Pass the device to Ada")
    while "All cards are laid" not in said:
        said = orca.confirm("tap machines to lay 4 cards")
        said += orca.press("1", "2", "2", "3", until="Turn face down")
        said += orca.press("c", until="Pass the device|All cards are laid")
        assert not re.search(CARD, said)
    for slot in ("I", "II", "III"):
        said = orca.confirm(rf"(wins .* at|A tie at) {slot}\b")
        assert re.search(rf"turned over\. Ada: {CARD}.* Bo: {CARD}.* Points: Ada \d+, Bo \d+\.", said)
        sentences = re.findall(r"[A-Z][^.]*\.", said)
        assert len(sentences) == len(set(sentences))


def test_the_pad(page, orca):
    orca.reach("Score pad")
    orca.press("Return", until="Who is playing")
    orca.reach("Start", most=30)
    orca.press("Return", until="Who opens")
    orca.press("n", until=".")
    orca.press("5", "5", "5", until="5-5-5")
    orca.press("d", until="drew|draw")
    orca.press("4", "5", "5", until="4-5-5")
    orca.press("h", until="(?i)hexagon")
    orca.press("e", until="End of round 1")
    orca.reach("Blocked|blocked")


def test_a_puzzle(page, orca):
    page.evaluate("location.hash = 'puzzles/tomatomat/2026-12-24'")
    orca.hear(f"Card 1: {CARD}")
    orca.press("3", until="laid at III")
    for _ in range(4):
        orca.press("i", until=".")
    orca.press("c", until="Solved!")
