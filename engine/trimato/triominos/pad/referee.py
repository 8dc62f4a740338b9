"""Which bonus a tile earns, judged from the places around it alone. Numbers play no part in that."""

from collections.abc import Collection
from typing import NamedTuple

from trimato.triominos import scoring
from trimato.triominos.board import Board, Cell, Placement, Point, corners, neighbours, ring
from trimato.triominos.rules import Rules

NEW: Cell = (0, 0)
# The twelve places that touch the new tile, in reading order.
AROUND = tuple(
    sorted({cell for point in corners(NEW) for cell in ring(point)} - {NEW}, key=lambda cell: cell[::-1])
)


class Ruling(NamedTuple):
    # How many whole sides the new tile shares. With none it may not lie there.
    sides: int
    bonus: str | None
    points: int
    # The tiles that decide the matter.
    because: frozenset[Cell]
    # The middle of each ring that it closes, or the corner at which a bridge touches.
    at: tuple[Point, ...] = ()


def rule_on(rules: Rules, occupied: Collection[Cell]) -> Ruling:
    """For a tile laid at `NEW`."""
    contact = Board(Placement((0, 0, 0), cell) for cell in occupied).contact(NEW)
    bonus = scoring.bonus_of(contact)
    beside = frozenset(neighbours(NEW)).intersection(occupied)
    at = contact.hexagons
    if contact.bridge:
        at = tuple(point for point in corners(NEW) if beside.isdisjoint(ring(point)))
    because = beside.union(cell for point in at for cell in ring(point) if cell in occupied)
    return Ruling(contact.sides, bonus, scoring.bonus_points(rules, bonus), because, at)
