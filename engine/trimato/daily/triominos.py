"""A line of the Tri-Ominos bank: theme, board, the reader's hand, the other hand, answer, and any points.

    set-up 555c4a3b2b2g0b3i0i1i3i3 admO rwU j0b3b 45

The board is its first tile and then a step for each further one: a letter for the place, counted in reading
order, and the number at the free corner if there is one. The answer goes on in such steps, and `-` passes.
A hand has one sign for each tile, which keeps the download small.
"""

import re
from string import ascii_letters, ascii_lowercase, digits

from trimato.daily.entry import Entry, Theme
from trimato.errors import N_
from trimato.lesson import Goal
from trimato.triominos.board import Board, Placement
from trimato.triominos.notation import PASS, Move
from trimato.triominos.tiles import NUMBERS, TILES

# By a tile's place in TILES.
SIGNS = ascii_letters + digits
BANK = "triominos.txt"
THEMES = {
    "bridge": Theme(
        N_("Bridge"),
        N_("A bridge shares one side, and its far corner touches another tile. Look across the gaps."),
    ),
    "hexagon": Theme(
        N_("Hexagon"), N_("Look for a point with nearly six tiles round it, and read the gap clockwise.")
    ),
    "going-out": Theme(
        N_("Going out"), N_("One of your tiles has no place yet. Make one for it that cannot be taken away.")
    ),
    "set-up": Theme(
        N_("Two-move set-up"),
        N_("The most points now are not enough. Begin with less, and take a bonus second."),
    ),
}
TASKS = {"bridge": N_("Build a bridge."), "hexagon": N_("Complete a hexagon.")}
LONGER_TASKS = {
    "bridge": N_("Build a bridge in %(turns)s turns, whatever %(name)s plays."),
    "hexagon": N_("Complete a hexagon in %(turns)s turns, whatever %(name)s plays."),
    "going-out": N_("Place all your tiles in %(turns)s turns, whatever %(name)s plays."),
    "set-up": N_("Score %(goal)s points or more in %(turns)s turns, whatever %(name)s plays."),
}


def read(line: str) -> Entry:
    theme, laid, own, other, answer, *points = line.split()
    opening = Placement(NUMBERS[laid[:3]], (0, 0))
    board, _ = _walk(Board([opening]), laid[3:])
    _, moves = _walk(board, answer)
    turns = (len(moves) + 1) // 2
    return Entry(
        # A bridge earns nothing in `classic`, and in `standard` a new deal would follow going out.
        preset="classic" if theme == "going-out" else "standard",
        deal={
            "board": [str(placement) for placement in board.placements],
            "hands": [[TILES[SIGNS.index(sign)] for sign in hand] for hand in (own, other)],
            "pile": [],
        },
        moves=[str(move) for move in moves],
        goal=Goal("points", int(points[0])) if points else Goal("bonus", theme.replace("-", "_")),
        task=(LONGER_TASKS if turns > 1 else TASKS)[theme],
        turns=turns,
        open_hands=turns > 1,
    )


def _walk(board: Board, steps: str) -> tuple[Board, list[Move]]:
    moves: list[Move] = []
    for letter, free in re.findall("([a-z-])([0-5]?)", steps):
        if letter == "-":
            moves.append(PASS)
            continue
        cell = board.places()[ascii_lowercase.index(letter)]
        a, b, c = (int(free) if number is None else number for number in board.demand(cell))
        placement = Placement((a, b, c), cell)
        moves.append(placement)
        board = board.with_tile(placement)
    return board, moves
