"""Tiles in a line of HTML: those not yet seen, and an open hand."""

from collections.abc import Iterable
from math import ceil

from trimato.triominos.tiles import NUMBERS, Tile
from trimato.triominos.view import TriominosView
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _
from trimato_ui.games.triominos import art
from trimato_ui.games.triominos.words import tile_name
from trimato_ui.scenes.drawing import clamp
from trimato_ui.scenes.svg import art_svg


def unseen(view: TriominosView, seating: Seating) -> Child:
    note = (
        _("These are in the pile or in a hand.")
        if view.seat is None
        else _("These are in the pile or in another hand.")
    )
    return [el("p.muted", note), _tiles(view.unseen)]


def hand(view: TriominosView) -> Child:
    """The tiles fill their tray, in at most three rows."""
    count = len(view.hand)
    return _tiles(view.hand, style={"--across": max(clamp(count, 4, 5), ceil(count / 3))})


def _tiles(tiles: Iterable[Tile], **attrs: object) -> Node:
    return el("div.pieces", [art_svg(art.tile(NUMBERS[tile]), tile_name(tile)) for tile in tiles], **attrs)
