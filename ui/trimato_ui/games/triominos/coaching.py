"""Tri-Ominos in the coach's words."""

from collections.abc import Sequence

from trimato.triominos.board import Board, Placement, neighbours, points_up
from trimato.triominos.notation import DRAW, read_placement
from trimato.triominos.scoring import points_for
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, signed
from trimato_ui.games.triominos import art, replays
from trimato_ui.games.triominos.words import itemised, tile_name
from trimato_ui.scenes.shapes import Layout, Piece


def piece_name(piece: str) -> str:
    """It never breaks across two lines."""
    return tile_name(piece).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")


def instruction(view: TriominosView, moves: Sequence[str], rival: Sequence[str]) -> str:
    placement = read_placement(moves[0])
    if not placement:
        return _("Draw a tile.") if moves[0] == DRAW else _("Pass.")
    # No left or right, which differ across a table. The place is marked.
    own, obvious = _named(view.board, placement), read_placement(rival[0]) if rival else None
    if not obvious:
        return (_("Lay %(tile)s beside %(other)s.") if view.board else _("Open with %(tile)s.")) % own
    other = _named(view.board, obvious)
    if not view.board:
        text = _("Open with %(tile)s, rather than %(rival)s.")
    elif other == own:
        text = _("Lay %(tile)s on the marked side of %(other)s, rather than another.")
    else:
        text = _("Lay %(tile)s beside %(other)s, rather than %(rival)s beside %(rivals_other)s.")
    return text % {**own, "rival": other["tile"], "rivals_other": other["other"]}


def contrasted(view: TriominosView, moves: Sequence[str], other: Sequence[str]) -> list[str]:
    lines = replays.told(view, moves)
    for fit in view.fits:
        if str(fit.placement) == moves[0]:
            lines += [_place(view.board, fit.placement), itemised(fit.parts[1:])]
    return [line for line in lines if line]


def laid_out(
    view: TriominosView, moves: Sequence[str], other: Sequence[str], seating: Seating, later: Sequence[str]
) -> Layout:
    """The later tiles are outlines, with what they would score."""
    scene = replays.laid_out(view, moves, seating)(0, 0)
    played, outlined = ([*filter(None, map(read_placement, each))] for each in (moves, later))
    table, outlines, told = Board([*view.board, *played]), [], []
    for placement in outlined:
        numbers, cell = placement
        points = signed(points_for(view.rules, table, placement))
        outlines.append(
            Piece(f"later:{cell}", art.ghost(numbers, points_up(cell), points), *art.middle(cell))
        )
        values = {"tile": piece_name(placement.tile), "place": _place(table.placements, placement)}
        told.append(_("Then %(tile)s could go %(place)s.") % values)
        table = table.with_tile(placement)
    scene = scene._replace(pieces=(*scene.pieces, *outlines), description=(*scene.description, *told))
    if outlined:
        scene = replays.showing(scene, [placement.cell for placement in (*played, *outlined)])
    return lambda width, height: scene


def _named(board: Sequence[Placement], placement: Placement) -> dict[str, str]:
    others = (piece_name(laid.tile) for laid in board if laid.cell in neighbours(placement.cell))
    return {"tile": piece_name(placement.tile), "other": next(others, "")}


def _place(board: Sequence[Placement], placement: Placement) -> str:
    """A neighbour and a direction, which together name one place."""
    across = _("above %(tile)s") if points_up(placement.cell) else _("below %(tile)s")
    sides = dict(
        zip(neighbours(placement.cell), (_("right of %(tile)s"), _("left of %(tile)s"), across), strict=True)
    )
    named = (sides[laid.cell] % {"tile": piece_name(laid.tile)} for laid in board if laid.cell in sides)
    return next(named, "")
