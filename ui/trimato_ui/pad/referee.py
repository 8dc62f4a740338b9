"""Is this a bonus? Each shape with its points, and a sketch on which the engine rules."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from trimato.triominos.board import Cell, Point, corners, neighbours, ring
from trimato.triominos.pad.referee import AROUND, NEW, Ruling, rule_on
from trimato.triominos.scoring import HEXAGONS
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import N_, _, signed
from trimato_ui.games.triominos.art import HEIGHT, SIDE, middle, position
from trimato_ui.pad import words
from trimato_ui.pad.scorer import Scorer
from trimato_ui.scenes.drawing import xy
from trimato_ui.scenes.shapes import Box
from trimato_ui.widgets.dialogs import dialog

TOP, RIGHT, LEFT = corners(NEW)
FRAME = Box(-1.5 * SIDE, -HEIGHT, 3 * SIDE, 3 * HEIGHT).grown(4)
EXAMPLES: dict[str, Collection[Cell]] = {
    "bridge": {(0, 1), (0, -1)},
    "two_sides": {(-1, 0), (1, 0)},
    "hexagon": {*ring(TOP)} - {NEW},
    "hexagon2": {*ring(LEFT), *ring(RIGHT)} - {NEW},
    "hexagon3": AROUND,
}
WHY = {
    None: N_("The new tile shares one side, and its far corner touches nothing."),
    "bridge": N_("The new tile shares one side, and its far corner touches another tile."),
    "two_sides": N_("The new tile shares more than one whole side, but closes no ring of six."),
    "hexagon": N_("The new tile closes a ring of six tiles. Only this bonus counts."),
    "hexagon2": N_("The new tile closes two rings of six tiles. Only this bonus counts."),
    "hexagon3": N_("The new tile closes three rings of six tiles. Only this bonus counts."),
}
SIDES = dict(
    zip(
        neighbours(NEW),
        (N_("At the left side"), N_("At the right side"), N_("At the bottom side")),
        strict=True,
    )
)
TIPS = {
    TOP: N_("At the top corner, place %(number)s"),
    LEFT: N_("At the left corner, place %(number)s"),
    RIGHT: N_("At the right corner, place %(number)s"),
}


class OpenTile(NamedTuple):
    """A tile that can be given a bonus: the last one, or one that is still to be typed."""

    name: str
    bonus: str | None
    award: Callable[[str | None], object]


class Referee:
    """A dispute may come before its tile is typed or after, so the players say which of `tiles` is meant."""

    def __init__(self, scorer: Scorer, tiles: Sequence[OpenTile]) -> None:
        self._scorer = scorer
        self._tiles = tiles
        self._occupied: set[Cell] = set()

    def draw(self) -> Node:
        ruling = rule_on(self._scorer.pad.rules, self._occupied)
        picture = _picture(self._occupied, ruling, self._toggle)
        return dialog(
            _("Is this a bonus?"),
            self._scorer.close,
            el("div.pad-shapes", [self._example(bonus) for bonus in EXAMPLES]),
            el("div.pad-sketch", picture, [self._place(cell) for cell in AROUND]),
            el("p.pad-ruling", self._verdict(ruling), role="status"),
            [
                button(
                    el(
                        "span",
                        keeping_names(_("Count it for %(tile)s") % {"tile": tile.name}, self._scorer.seating),
                    ),
                    partial(self._accept, tile.award, ruling.bonus),
                    disabled=not ruling.sides,
                )
                for tile in self._tiles
            ],
        )

    def _example(self, bonus: str) -> Node:
        cells = EXAMPLES[bonus]
        ruling = rule_on(self._scorer.pad.rules, cells)
        label = (
            _picture(cells, ruling),
            el("small", _(words.BONUSES[bonus])),
            " ",
            el("strong", signed(ruling.points)),
        )
        return button(label, partial(self._sketch, cells), "pad-shape")

    def _place(self, cell: Cell) -> Node:
        x, y = middle(cell)
        where = {"left": f"{(x - FRAME.x) / FRAME.width:.1%}", "top": f"{(y - FRAME.y) / FRAME.height:.1%}"}
        return el(
            "button",
            type="button",
            style=where,
            aria_label=_place_name(cell),
            aria_pressed=cell in self._occupied,
            on_click=partial(self._toggle, cell),
        )

    def _verdict(self, ruling: Ruling) -> Child:
        if not self._occupied:
            return (
                el("strong", _("Not sure?")),
                " ",
                _("Tap each place around the gold tile where a tile lies."),
            )
        if not ruling.sides:
            return (
                el("strong", _("Not allowed")),
                " ",
                _("A tile must share a whole side with one on the board."),
            )
        verdict = _("No bonus")
        if ruling.bonus:
            text = _("%(shape)s: %(points)s") if ruling.points else _("%(shape)s: no bonus in these rules")
            verdict = text % {"shape": _(words.BONUSES[ruling.bonus]), "points": signed(ruling.points)}
        return el("strong", verdict), " ", _(WHY[ruling.bonus])

    def _toggle(self, cell: Cell) -> None:
        self._occupied ^= {cell}

    def _sketch(self, cells: Collection[Cell]) -> None:
        self._occupied = set(cells)

    def _accept(self, award: Callable[[str | None], object], bonus: str | None) -> None:
        award(bonus)
        self._scorer.close()


def _picture(
    occupied: Collection[Cell], ruling: Ruling, tapped: Callable[[Cell], object] | None = None
) -> Node:
    """The tiles that decide stand out, and the sides and corners at which they do are marked."""

    def place(cell: Cell, look: str) -> Node:
        return el(
            f"path.{look}",
            d=_through(corners(cell)),
            key=str(cell),
            on_click=tapped and partial(tapped, cell),
        )

    looks = dict.fromkeys(occupied, "laid") | dict.fromkeys(ruling.because, "deciding")
    sides = [sorted({*corners(cell)} & {*corners(NEW)}) for cell in neighbours(NEW) if cell in occupied]
    return el(
        "svg.pad-felt",
        [place(cell, looks.get(cell, "empty")) for cell in AROUND if tapped or cell in looks],
        el("path.new", d=_through(corners(NEW))),
        ruling.bonus not in HEXAGONS and [el("path.shared", d=_through(side)) for side in sides],
        [el("circle", cx=round(x), cy=round(y), r=11) for x, y in map(position, ruling.at)],
        viewBox=f"{xy((FRAME.x, FRAME.y))} {xy((FRAME.width, FRAME.height))}",
        aria_hidden=True,
    )


def _through(points: Iterable[Point]) -> str:
    return "M" + "L".join(xy(position(point)) for point in points) + "Z"


def _place_name(cell: Cell) -> str:
    if cell in SIDES:
        return _(SIDES[cell])
    (tip,) = (point for point in TIPS if cell in ring(point))
    there = [other for other in AROUND if other in ring(tip) and other not in SIDES]
    return _(TIPS[tip]) % {"number": there.index(cell) + 1}
