"""The board as a scene."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from trimato.game import Event
from trimato.triominos.board import Board, Cell, Clash, Placement, points_up, ring
from trimato.triominos.events import Passed, Placed, RoundBegan
from trimato.triominos.view import Fit
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, ngettext, remembered, signed
from trimato_ui.games.triominos import art
from trimato_ui.games.triominos.words import cell_name, itemised, tile_name
from trimato_ui.scenes.drawing import badge, circle, emblem
from trimato_ui.scenes.shapes import (
    GOLD,
    IVORY,
    TOMATO,
    Art,
    Box,
    Entrance,
    Framing,
    Hit,
    Intent,
    Path,
    Piece,
    Scene,
)

# The middle of a cell. Taps beside it go to the nearest, so that neighbours never overlap.
HIT_SIZE = 0.5 * art.SIDE
# Scales at which a tile's numbers can be read, its place can be hit, and it is large enough.
READABLE, REACHABLE, LARGEST = 0.4, 0.6, 1.3
CLASH = Art(
    (Path(circle(0, 0, 46), "#c9361f30", IVORY, 9), Path(circle(0, 0, 46), "", TOMATO, 5)),
    Box(-52, -52, 104, 104),
)


class Refused(NamedTuple):
    """A placement that was refused, and its corners that disagree."""

    placement: Placement
    clashes: tuple[Clash, ...]


class Offer(NamedTuple):
    """What the board shows of the tile that is picked up."""

    fits: Sequence[Fit] = ()
    # Places that may be tried, without a sign of whether the tile fits.
    places: Sequence[Cell] = ()
    # Places where it does not fit. They are not drawn, but a try is answered.
    wrong: Sequence[Cell] = ()
    attempt: Refused | None = None
    suggested: Cell | None = None


def scene(
    board: Sequence[Placement], news: Sequence[Placed] = (), seating: Seating = (), offer: Offer | None = None
) -> Scene:
    """`news` are the latest placements, to be marked with who made them."""
    offer = offer or Offer()
    pieces = [
        _tile(placement, arriving=bool(news) and placement == news[-1].placement) for placement in board
    ]
    for placed in news:
        pieces += _marks(placed, seating, latest=placed is news[-1])
    pieces += [
        _at(f"open:{cell}", art.rim(points_up(cell), "#ffffff55", 2, dash=5), cell) for cell in offer.places
    ]
    pieces += [_ghost(fit) for fit in offer.fits]
    if offer.suggested:
        pieces.append(_at("suggested", art.rim(points_up(offer.suggested), IVORY, 7), offer.suggested))
    if offer.attempt:
        pieces += _attempt(offer.attempt)
    hits = [_fit_hit(fit, index) for index, fit in enumerate(offer.fits, 1)]
    hits += _place_hits(Board(board), offer.places) if offer.places else []
    focus = [fit.placement.cell for fit in offer.fits] or [placed.placement.cell for placed in news]
    framing = Framing(
        bounds=bounds(board),
        smallest=0.001,
        readable=REACHABLE if offer.fits else READABLE,
        largest=LARGEST,
        focus=_extent(focus, 0.12 * art.SIDE, 0.12 * art.SIDE) if focus else None,
    )
    spots = tuple(map(_spot, offer.wrong))
    return Scene(tuple(pieces), tuple(hits), _description(tuple(board)), framing=framing, spots=spots)


@lru_cache(1)
def places(board: tuple[Placement, ...]) -> Sequence[Cell]:
    return Board(board).places()


def bounds(board: Sequence[Placement]) -> Box:
    """The tiles, and room for one more on every side."""
    return _extent([placement.cell for placement in board] or [(0, 0)], 0.62 * art.SIDE, 1.06 * art.HEIGHT)


def news_for(events: Sequence[Event], seat: int | None) -> list[Placed]:
    """The placements since this seat's last turn, or at least the latest of the round."""
    news: list[Placed] = []
    for event in reversed(events):
        had_turn = isinstance(event, Placed | Passed) and event.seat == seat
        if isinstance(event, RoundBegan) or (had_turn and news):
            break
        if isinstance(event, Placed):
            news.insert(0, event)
            if had_turn or seat is None:
                break
    return news


def _at(id: str, drawn: Art, cell: Cell, entrance: Entrance | None = None) -> Piece:
    return Piece(id, drawn, *art.middle(cell), entrance=entrance)


def _laid(id: str, placement: Placement, entrance: Entrance | None = None) -> Piece:
    return _at(id, art.tile(placement.numbers, points_up(placement.cell)), placement.cell, entrance)


@lru_cache(128)
def _tile(placement: Placement, *, arriving: bool) -> Piece:
    # It comes from the rack, where every tile points up.
    slide = Entrance(
        dy=1.6 * art.SIDE, scale=1.3, angle=-120 if points_up(placement.cell) else -60, seconds=0.42
    )
    return _laid(f"tile:{placement}", placement, slide if arriving else None)


def _marks(placed: Placed, seating: Seating, *, latest: bool) -> list[Piece]:
    cell = placed.placement.cell
    lit = {near for point in placed.hexagons for near in ring(point)}
    glow = Entrance(delay=0.35, seconds=0.5)
    pieces = [
        _at(f"hexagon:{placed.move}:{near}", art.rim(points_up(near), GOLD, 5, "#f4bf4533"), near, glow)
        for near in sorted(lit)
    ]
    x, y = art.middle(cell)
    mark = emblem(f"by:{placed.move}", seating[placed.seat], (x, y), 25)
    pieces.append(mark._replace(entrance=Entrance(delay=0.3)))
    if latest:
        rise = Entrance(dy=50, alpha=4, delay=0.1, seconds=2.4)
        pieces.append(
            Piece(
                f"points:{placed.move}", badge(signed(placed.points)), x, y - 90, 1.7, alpha=0, entrance=rise
            )
        )
    return pieces


def _ghost(fit: Fit) -> Piece:
    numbers, cell = fit.placement
    drawn = art.ghost(numbers, points_up(cell), signed(fit.points))
    return _at(f"ghost:{fit.placement}", drawn, cell, Entrance(scale=0.7, alpha=0.5, seconds=0.16))


def _attempt(attempt: Refused) -> list[Piece]:
    tile = _laid(f"attempt:{attempt.placement}", attempt.placement, Entrance(angle=14, alpha=1))
    rings = [
        Piece(f"clash:{clash.point}", CLASH, *art.position(clash.point), entrance=Entrance(scale=1.6))
        for clash in attempt.clashes
    ]
    return [tile._replace(scale=0.92), *rings]


def _hit_box(cell: Cell) -> Box:
    return Box.centred(art.middle(cell), HIT_SIZE, HIT_SIZE)


@lru_cache(128)
def _spot(cell: Cell) -> Hit:
    return Hit(Intent("place", cell), _hit_box(cell), "", receives=True)


def _fit_hit(fit: Fit, index: int) -> Hit:
    numbers, cell = fit.placement
    told = _("Place %(tile)s at %(cell)s, for %(points)s: %(parts)s") % {
        "tile": tile_name(numbers),
        "cell": cell_name(cell),
        "points": signed(fit.points),
        "parts": itemised(fit.parts),
    }
    label = _("Place %(number)s") % {"number": index}
    return Hit(
        Intent("place", cell), _hit_box(cell), label, told, receives=True, snap=_laid("", fit.placement)
    )


def _place_hits(board: Board, places: Sequence[Cell]) -> list[Hit]:
    hits = []
    for cell in places:
        needs = ", ".join(_("any") if wanted is None else str(wanted) for wanted in board.demand(cell))
        label = _("Place at %(cell)s. Clockwise it needs %(numbers)s") % {
            "cell": cell_name(cell),
            "numbers": needs,
        }
        hits.append(Hit(Intent("place", cell), _hit_box(cell), label, receives=True))
    return hits


def _extent(cells: Iterable[Cell], across: float, down: float) -> Box:
    columns, rows = zip(*cells, strict=True)
    # A cell's corners reach one column to either side, and one row down.
    box = Box.around(map(art.position, [(min(columns) - 1, min(rows)), (max(columns) + 1, max(rows) + 1)]))
    return Box(box.x - across, box.y - down, box.width + 2 * across, box.height + 2 * down)


@remembered
def _description(board: tuple[Placement, ...]) -> tuple[str, ...]:
    count = ngettext("%(count)s tile on the board.", "%(count)s tiles on the board.", len(board))
    in_rows = sorted(board, key=lambda placement: placement.cell[::-1])
    return (count % {"count": len(board)}, *map(_told, in_rows))


@remembered
def _told(placement: Placement) -> str:
    return _("%(tile)s at %(cell)s.") % {
        "tile": tile_name(placement.numbers),
        "cell": cell_name(placement.cell),
    }
