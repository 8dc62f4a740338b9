"""A line for each seat through a game. Each ends in its emblem, so that colour alone tells nothing."""

from collections.abc import Sequence
from math import ceil, floor, log10

from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import number
from trimato_ui.scenes.drawing import xy
from trimato_ui.scenes.shapes import Box

WIDTH, HEIGHT = 380, 190
PLOT = Box(40, 12, 308, 166)
EMBLEM = 18


def line_chart(
    moments: Sequence[Sequence[float]],
    seating: Seating,
    label: str,
    unit: str = "",
    *,
    top: float = 1,
    dots: Sequence[tuple[int, int]] = (),
    length: int = 0,
) -> Node:
    """`moments` holds every seat's value at each moment, of which there are at least two.

    The scale reaches at least `top`, and `dots` mark a moment on a seat's line. A chart that is still
    growing leaves room for `length` moments.
    """
    ticks = _ticks(min(0, *map(min, moments)), max(top, *map(max, moments)))

    def height_of(value: float) -> float:
        return round(PLOT.bottom - PLOT.height * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    grid = [
        [
            el("path.grid", d=f"M{PLOT.x} {height_of(tick)}H{PLOT.right}"),
            el("text", number(tick) + unit, x=PLOT.x - 6, y=height_of(tick) + 4, text_anchor="end"),
        ]
        for tick in ticks
    ]
    lines: list[list[Node]] = []
    below = -EMBLEM / 2
    for seat in sorted(seating, key=lambda seat: -moments[-1][seat.number]):
        step = PLOT.width / (max(len(moments), length) - 1)
        points = [
            (PLOT.x + step * index, height_of(values[seat.number])) for index, values in enumerate(moments)
        ]
        # Emblems of close scores move apart, and the lowest still has room.
        lowest = HEIGHT - EMBLEM * (len(seating) - len(lines) - 0.5)
        below = min(max(points[-1][1], below + EMBLEM), lowest)
        mark = el(
            "g",
            el("circle", cx=12, cy=12, r=15, fill=seat.colour),
            el("path", d=seat.emblem, fill="#fff"),
            transform=f"translate({xy((points[-1][0] + 12, below - 7.2))}) scale(0.6)",
        )
        path = "M" + "L".join(map(xy, points))
        lead = el("path.grid", d=f"M{xy(points[-1])}L{xy((points[-1][0] + 12, below))}")
        dotted = [points[moment] for moment, of_seat in dots if of_seat == seat.number]
        rings = [el("circle.dot", cx=round(x, 1), cy=y, r=4, stroke=seat.colour) for x, y in dotted]
        lines.append([lead, el("path.line", d=path, stroke=seat.colour), *rings, mark])
    return el("svg.chart", grid, lines, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)


def _ticks(low: float, high: float) -> list[int]:
    """About four round values that span the range."""
    rough = max((high - low) / 4, 1)
    power = 10 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * index for index in range(floor(low / step), ceil(high / step) + 1)]
