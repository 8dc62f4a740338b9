"""The triangular grid, and the tiles that lie on it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from trimato.triominos.tiles import Demand, Numbers, Tile, fitting, tile_with

# x runs to the right and y downward, for cells and for the points at their corners.
Cell = tuple[int, int]
Point = tuple[int, int]


def points_up(cell: Cell) -> bool:
    return sum(cell) % 2 == 0


def corners(cell: Cell) -> tuple[Point, Point, Point]:
    """Clockwise, in the order that a placement gives its numbers."""
    x, y = cell
    if points_up(cell):
        return (x, y), (x + 1, y + 1), (x - 1, y + 1)
    return (x - 1, y), (x + 1, y), (x, y + 1)


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell]:
    """The cells that share a whole side with this one."""
    x, y = cell
    return (x - 1, y), (x + 1, y), (x, y + 1 if points_up(cell) else y - 1)


def ring(point: Point) -> tuple[Cell, ...]:
    """The six cells around a point."""
    x, y = point
    return (x - 1, y - 1), (x, y - 1), (x + 1, y - 1), (x - 1, y), (x, y), (x + 1, y)


class Placement(NamedTuple):
    numbers: Numbers
    cell: Cell

    @property
    def tile(self) -> Tile:
        return tile_with(self.numbers)

    def __str__(self) -> str:
        return "{}{}{}@{},{}".format(*self.numbers, *self.cell)


class Clash(NamedTuple):
    """A corner that would show another number than those it meets."""

    point: Point
    shown: int
    needed: int


class Contact(NamedTuple):
    """How a tile in an empty cell would touch the others."""

    hexagons: tuple[Point, ...]
    sides: int
    bridge: bool


class Board:
    """Never changed: `with_tile` makes a new one."""

    def __init__(self, placements: Iterable[Placement] = ()) -> None:
        self.placements = tuple(placements)
        self._cells = {cell for _, cell in self.placements}
        self._numbers = {
            point: number
            for numbers, cell in self.placements
            for point, number in zip(corners(cell), numbers, strict=True)
        }

    def with_tile(self, placement: Placement) -> "Board":
        board = Board([placement])
        board.placements = (*self.placements, placement)
        board._cells |= self._cells
        board._numbers |= self._numbers
        return board

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.placements == other.placements

    def __hash__(self) -> int:
        return hash(self.placements)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._cells

    def places(self) -> list[Cell]:
        """The empty cells that share a side with a tile, in reading order."""
        around = {near for cell in self._cells for near in neighbours(cell)}
        return sorted(around - self._cells, key=lambda cell: cell[::-1])

    def demand(self, cell: Cell) -> Demand:
        first, second, third = map(self._numbers.get, corners(cell))
        return first, second, third

    def clashes(self, placement: Placement) -> tuple[Clash, ...]:
        numbers, cell = placement
        return tuple(
            Clash(point, shown, needed)
            for point, shown, needed in zip(corners(cell), numbers, self.demand(cell), strict=True)
            if needed is not None and needed != shown
        )

    def fits(self, tiles: Collection[Tile]) -> Iterator[Placement]:
        """Every way to place any of these tiles."""
        for cell in self.places():
            for tile, numbers in fitting(self.demand(cell)):
                if tile in tiles:
                    yield Placement(numbers, cell)

    def takes_any(self, tiles: Iterable[Tile]) -> bool:
        """Asked after every move, so it stops at the first fit and tries the newest tiles first."""
        offered = set(tiles)
        return any(
            tile in offered
            for _, cell in reversed(self.placements)
            for near in neighbours(cell)
            if near not in self._cells
            for tile, _ in fitting(self.demand(near))
        )

    def contact(self, cell: Cell) -> Contact:
        touching = [point for point in corners(cell) if point in self._numbers]
        sides = len(self._cells.intersection(neighbours(cell)))
        hexagons = tuple(point for point in touching if len(self._cells.intersection(ring(point))) == 5)
        return Contact(hexagons, sides, bridge=sides == 1 and len(touching) == 3)
