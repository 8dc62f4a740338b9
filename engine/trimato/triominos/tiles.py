"""The 56 tiles. A tile is its name, such as "124": its numbers, rising clockwise."""

from functools import cache
from itertools import combinations_with_replacement

Tile = str
# Three corners, read clockwise.
Numbers = tuple[int, int, int]
# What a cell asks of each corner; None where no tile touches it yet.
Demand = tuple[int | None, int | None, int | None]

NUMBERS: dict[Tile, Numbers] = {
    f"{a}{b}{c}": (a, b, c) for a, b, c in combinations_with_replacement(range(6), 3)
}
TILES = tuple(NUMBERS)


def turns(tile: Tile) -> tuple[Numbers, ...]:
    """The ways a tile can lie. It turns but never flips, and a triple lies only one way."""
    a, b, c = NUMBERS[tile]
    return ((a, b, c),) if a == c else ((a, b, c), (c, a, b), (b, c, a))


def tile_with(numbers: Numbers) -> Tile:
    """The tile that has these numbers, in whatever order."""
    return "".join(map(str, sorted(numbers)))


def worth(*tiles: Tile) -> int:
    return sum(sum(NUMBERS[tile]) for tile in tiles)


def meets(numbers: Numbers, demand: Demand) -> bool:
    first, second, third = demand
    return first in (None, numbers[0]) and second in (None, numbers[1]) and third in (None, numbers[2])


@cache
def fitting(demand: Demand) -> tuple[tuple[Tile, Numbers], ...]:
    """Every tile that meets a demand, with the way it has to lie."""
    return tuple((tile, numbers) for tile in TILES for numbers in turns(tile) if meets(numbers, demand))
