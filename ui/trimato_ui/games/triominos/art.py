"""Tiles as drawn: 100 to a side, around their middle. Each number tints its corner."""

from functools import lru_cache
from math import dist, floor, sqrt

from trimato.triominos import board
from trimato.triominos.tiles import Numbers
from trimato_ui.scenes.drawing import circle, rounded, text_width, xy
from trimato_ui.scenes.shapes import FELT, GOLD, INK, IVORY, SHADOW, Art, Box, Path, Point, Shape, Text

SIDE = 100
HEIGHT = SIDE * sqrt(3) / 2
TINTS = ("#e2dac8", "#a6d2f5", "#f8d96f", "#f6a898", "#aee0a3", "#d2b8f0")

# A tile is a little smaller than its cell, so that the felt shows between neighbours.
INSET = 0.955
ROUNDING = 7
DISC = 42
MIDDLE = (0.0, 0.0)
# On a tile that fits somewhere.
TICK = Art(
    (Path(circle(0, 0, 11.5), FELT), Path("M-5.5 0.5L-1.5 4.5L5.5-4", "", IVORY, 3.2)), Box(-13, -13, 26, 26)
)


def position(point: board.Point) -> Point:
    return point[0] * SIDE / 2, point[1] * HEIGHT


def middle(cell: board.Cell) -> Point:
    return cell[0] * SIDE / 2, (cell[1] + (2 if board.points_up(cell) else 1) / 3) * HEIGHT


def cell_at(point: Point) -> board.Cell:
    column, row = floor(point[0] * 2 / SIDE), floor(point[1] / HEIGHT)
    return min([(column, row), (column + 1, row)], key=lambda cell: dist(middle(cell), point))


def _corners(up: bool, size: float = INSET) -> list[Point]:
    cell = (0, 0) if up else (1, 0)
    x, y = middle(cell)
    return [((px - x) * size, (py - y) * size) for px, py in map(position, board.corners(cell))]


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _tip(corners: list[Point], index: int) -> str:
    """The rounded corner, entered from the side before it."""
    before, at, after = corners[index - 1], corners[index], corners[(index + 1) % 3]
    return f"{xy(_towards(at, before, ROUNDING))}Q{xy(at)} {xy(_towards(at, after, ROUNDING))}"


def _outline(corners: list[Point]) -> str:
    return "M" + "L".join(_tip(corners, index) for index in range(3)) + "Z"


def _wedge(corners: list[Point], index: int) -> str:
    at = corners[index]
    start, end = (_towards(at, corners[(index + step) % 3], DISC) for step in (-1, 1))
    return f"M{xy(start)}L{_tip(corners, index)}L{xy(end)}A{DISC + 2} {DISC + 2} 0 0 1 {xy(start)}Z"


def _box(up: bool) -> Box:
    return Box.around(_corners(up, 1)).grown(4)


@lru_cache(400)
def tile(numbers: Numbers, up: bool = True) -> Art:
    corners = _corners(up)
    shadow = _outline([(x, y + 2.4) for x, y in corners])
    shapes: list[Shape] = [Path(shadow, SHADOW), Path(_outline(corners), IVORY)]
    shapes += [Path(_wedge(corners, index), TINTS[number]) for index, number in enumerate(numbers)]
    shapes += [
        Text(str(number), *_towards(corner, MIDDLE, 28.5), 26, weight=900)
        for number, corner in zip(numbers, corners, strict=True)
    ]
    return Art(tuple(shapes), _box(up))


@lru_cache(32)
def rim(up: bool, colour: str, width: float = 4, fill: str = "", dash: float = 0) -> Art:
    return Art((Path(_outline(_corners(up)), fill, colour, width, dash),), _box(up))


@lru_cache(64)
def ghost(numbers: Numbers, up: bool, points: str) -> Art:
    """Where a tile would lie, and what it would score."""
    corners = _corners(up)
    # The points keep clear of the two numbers that lie side by side.
    y = -4 if up else 4
    pill = Box.centred((0, y), text_width(points, 21) + 5, 23)
    shapes: list[Shape] = [Path(_outline(corners), "#f4bf4538", GOLD, 3, 6)]
    shapes += [
        Text(str(number), *_towards(corner, MIDDLE, 21), 26, IVORY, 900)
        for number, corner in zip(numbers, corners, strict=True)
    ]
    shapes += [Path(rounded(pill, 11.5), GOLD), Text(points, 0, y, 21, INK, 900)]
    return Art(tuple(shapes), _box(up))
