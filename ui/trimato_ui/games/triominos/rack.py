"""A hand of tiles as a scene."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from trimato.triominos.tiles import Numbers, Tile
from trimato_ui.base.text import _
from trimato_ui.games.triominos import art
from trimato_ui.games.triominos.words import tile_name
from trimato_ui.scenes.drawing import badge
from trimato_ui.scenes.shapes import GOLD, TOMATO, Box, Entrance, Framing, Hit, Intent, Piece, Scene

# A tile's width in pixels. Below the least, the rack scrolls rather than shrinks.
LEAST, SCROLLING, MOST = 48, 52, 124
# Room for one tile, in tile widths.
ACROSS, DOWN = 1.04, 0.94
MARGIN = 4


class Rack(NamedTuple):
    # In the player's order, each as they have turned it.
    tiles: Mapping[Tile, Numbers]
    picked: Tile | None = None
    # None when the player finds out for themselves.
    fitting: Collection[Tile] | None = None
    drawn: Sequence[Tile] = ()
    turned: Tile | None = None
    live: bool = False


def scene(rack: Rack, width: float, height: float) -> Scene:
    side, boxes = _layout(len(rack.tiles), width, height)
    at = dict(zip(rack.tiles, boxes, strict=True))
    pieces: list[Piece] = []
    hits = []
    for index, (tile, box) in enumerate(at.items()):
        piece = _tile(rack, tile, box, side, index)
        pieces += [piece, *_marks(rack, tile, piece)]
        label = _("Tile %(number)s") % {"number": index + 1}
        told = f"{label}: {_told(rack, tile)}"
        hits.append(Hit(Intent("tile", tile), box, label, told, tile == rack.picked, piece, receives=True))
    wanted = rack.picked or next((tile for tile in at if tile in (rack.fitting or ())), None)
    wanted = wanted or (rack.drawn[-1] if rack.drawn else None)
    bounds = Box(0, 0, max([width, *(box.right + MARGIN for box in boxes)]), height)
    return Scene(
        tuple(pieces),
        tuple(hits) if rack.live else (),
        secret_description=() if rack.live else tuple(hit.secret_label for hit in hits),
        framing=Framing(bounds, 1, 1, 1, at[wanted].grown(side * 0.8) if wanted else None),
    )


def _layout(count: int, width: float, height: float) -> tuple[float, list[Box]]:
    room = width - 2 * MARGIN, height - MARGIN

    def side_in(rows: int) -> float:
        return min(MOST, room[0] / max(ceil(count / rows), 1) / ACROSS, room[1] / rows / DOWN)

    most_rows = max(int(room[1] / (LEAST * DOWN)), 1)
    rows = max(range(1, most_rows + 1), key=side_in)
    side = side_in(rows)
    if side < min(LEAST, room[1] / DOWN):
        rows, side = most_rows, min(SCROLLING, room[1] / most_rows / DOWN)
    across = max(ceil(count / rows), 1)
    left = max((width - across * side * ACROSS) / 2, MARGIN)
    top = (height - rows * side * DOWN) / 2
    return side, [
        Box(
            left + index % across * side * ACROSS,
            top + index // across * side * DOWN,
            side * ACROSS,
            side * DOWN,
        )
        for index in range(count)
    ]


def _tile(rack: Rack, tile: Tile, box: Box, side: float, index: int) -> Piece:
    numbers, picked = rack.tiles[tile], tile == rack.picked
    if tile == rack.turned:
        entrance = Entrance(angle=-120, alpha=1)
    elif tile in rack.drawn:
        entrance = Entrance(dy=-1.5 * side, angle=-120, seconds=0.4)
    else:
        entrance = Entrance(dy=10, delay=0.012 * index, seconds=0.18)
    return Piece(
        f"rack:{numbers}",
        art.tile(numbers),
        box.centre[0],
        box.y + side * (0.59 if picked else 0.63),
        side / art.SIDE * (1.06 if picked else 1),
        entrance=entrance,
    )


def _marks(rack: Rack, tile: Tile, piece: Piece) -> list[Piece]:
    fits = tile in (rack.fitting or ())
    if tile == rack.picked:
        rim = art.rim(True, TOMATO, 6)
    elif fits:
        rim = art.rim(True, GOLD, 5)
    else:
        rim = art.rim(True, "#26211c38", 1.2)
    marks = [piece._replace(id=f"rim:{piece.id}", art=rim)]
    if fits:
        marks.append(piece._replace(id=f"fits:{piece.id}", art=art.TICK))
    if tile in rack.drawn:
        x, y = piece.x + 30 * piece.scale, piece.y - 40 * piece.scale
        marks.append(
            Piece(f"new:{tile}", badge(_("new")), x, y, min(piece.scale, 0.8), entrance=Entrance(delay=0.3))
        )
    return marks


def _told(rack: Rack, tile: Tile) -> str:
    words = [tile_name(rack.tiles[tile])]
    if tile in rack.drawn:
        words.append(_("new"))
    if rack.fitting is not None:
        words.append(_("fits") if tile in rack.fitting else _("no place"))
    return ", ".join(words)
