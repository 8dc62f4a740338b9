"""Outlines, labels and layouts that games draw with."""

from functools import lru_cache
from math import ceil, cos, pi, sin

from trimato_ui.base.seating import Seat, Seating
from trimato_ui.scenes.names import short_name
from trimato_ui.scenes.names import text_width as text_width
from trimato_ui.scenes.shapes import CHALK, GOLD, INK, IVORY, Art, Box, Path, Piece, Point, Shape, Text

# Pixels. No smaller text is drawn to make a name fit.
LEAST_TEXT = 12


def xy(point: Point) -> str:
    return f"{round(point[0], 1):g} {round(point[1], 1):g}"


def polygon(*points: Point) -> str:
    return "M" + "L".join(map(xy, points)) + "Z"


def circle(x: float, y: float, radius: float) -> str:
    arc = f"A{xy((radius, radius))} 0 1 0 "
    return f"M{xy((x - radius, y))}{arc}{xy((x + radius, y))}{arc}{xy((x - radius, y))}Z"


def rounded(box: Box, radius: float) -> str:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    arc = f"A{xy((radius, radius))} 0 0 1 "
    return (
        f"M{xy((x + radius, y))}L{xy((right - radius, y))}{arc}{xy((right, y + radius))}"
        f"L{xy((right, bottom - radius))}{arc}{xy((right - radius, bottom))}"
        f"L{xy((x + radius, bottom))}{arc}{xy((x, bottom - radius))}"
        f"L{xy((x, y + radius))}{arc}{xy((x + radius, y))}Z"
    )


def star(x: float, y: float, radius: float) -> str:
    reaches = [radius, radius * 0.48] * 5
    return polygon(*((x + r * sin(i * pi / 5), y - r * cos(i * pi / 5)) for i, r in enumerate(reaches)))


def label(id: str, text: str, at: Point, size: float, fill: str = CHALK, align: str = "center") -> Piece:
    width = text_width(text, size) * 1.2 + 4
    left = {"left": -2, "center": -width / 2, "right": 2 - width}[align]
    art = Art((Text(text, 0, 0, size, fill, align=align),), Box(left, -size, width, 2 * size))
    return Piece(id, art, *at)


def fitted(text: str, size: float, width: float) -> float:
    """The size, up to this one, at which a text is no wider than that."""
    return min(size, width / max(text_width(text, 1), 1))


def panel(id: str, box: Box, fill: str = "#ffffff14", stroke: str = "", dash: float = 0) -> Piece:
    own = Box(0, 0, box.width, box.height)
    outline = rounded(own, min(12, box.width / 2, box.height / 2))
    return Piece(id, Art((Path(outline, fill, stroke, 2, dash),), own.grown(2)), box.x, box.y)


@lru_cache(256)
def badge(text: str, fill: str = GOLD, ink: str = INK, *, starred: bool = False) -> Art:
    """A word in a pill, 22 high."""
    star_room = 14 if starred else 0
    box = Box.centred((0, 0), max(22, text_width(text, 15) + star_room + 11), 22)
    shapes: list[Shape] = [Path(rounded(box, 11), fill), Text(text, -star_room / 2, 0, 15, ink, 900)]
    if starred:
        shapes.append(Path(star(box.right - 12, 0, 7), ink))
    return Art(tuple(shapes), box.grown(1))


def emblem(id: str, seat: Seat, centre: Point, size: float) -> Piece:
    art = Art(
        (Path(circle(12, 12, 14), seat.colour, IVORY, 1.5), Path(seat.emblem, IVORY)), Box(-4, -4, 32, 32)
    )
    scale = size / 29
    return Piece(id, art, centre[0] - 12 * scale, centre[1] - 12 * scale, scale)


def name_tag(
    seat: Seat,
    left: Point,
    size: float,
    width: float,
    fill: str = CHALK,
    stars: int | None = None,
    among: Seating = (),
) -> list[Piece]:
    """A seat's emblem and name on one line, and its stars if given. The name stays unlike those `among`."""
    x, y = left
    indent = size * 1.65
    tail = 0 if stars is None else text_width(str(stars), size) + size * 1.8
    room, least = max(width - indent - tail, 1), min(size, LEAST_TEXT)
    name = short_name(seat, among, room / least)
    lettering = clamp(room / text_width(name, 1), least, size)
    pieces = [
        emblem(f"emblem:{seat.number}", seat, (x + size * 0.65, y), size * 1.3),
        label(f"name:{seat.number}", name, (x + indent, y), lettering, fill, "left"),
    ]
    if stars is not None:
        at = x + indent + text_width(name, lettering) + size * 0.9
        shapes = (
            Path(star(0, 0, size * 0.52), GOLD),
            Text(str(stars), size * 0.65, 0, size, GOLD, align="left"),
        )
        pieces.append(
            Piece(f"stars:{seat.number}", Art(shapes, Box(-size, -size, tail + size, 2 * size)), at, y)
        )
    return pieces


def spread(
    count: int, box: Box, aspect: float, widest: float, least_shown: float = 1.0, *, centred: bool = False
) -> tuple[float, list[Point]]:
    """The width and the centres of like things in a box, as large as rows and overlap allow.

    `aspect` is their height over their width, and `least_shown` how much of each must stay in sight.
    """
    if not count:
        return widest, []

    def width_in(rows: int) -> float:
        across = ceil(count / rows)
        return min(
            widest, box.height / (rows * 1.06 - 0.06) / aspect, box.width / (1 + (across - 1) * least_shown)
        )

    rows = max(range(1, count + 1), key=width_in)
    width, across = max(width_in(rows), 1), ceil(count / rows)
    step = min(width * 1.08, (box.width - width) / max(across - 1, 1))
    left = box.centre[0] - step * (across - 1) / 2 if centred else box.x + width / 2
    rise = width * aspect * 1.06
    top = box.centre[1] - rise * (ceil(count / across) - 1) / 2
    return width, [(left + step * (i % across), top + rise * (i // across)) for i in range(count)]


def stacked(count: int, box: Box, tallest: float, gap: float) -> list[Box]:
    """Rows of equal height, in the middle of a box."""
    height = max(min(tallest, (box.height - gap * (count - 1)) / count), 8)
    top = box.centre[1] - (count * (height + gap) - gap) / 2
    return [Box(box.x, top + row * (height + gap), box.width, height) for row in range(count)]


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
