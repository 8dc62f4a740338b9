"""Tri-Ominos in the coach's words."""

from collections.abc import Sequence

from trimato.bots.strategy import Explanation
from trimato.triominos.board import Board, Placement, neighbours, points_up
from trimato.triominos.notation import DRAW, read_placement
from trimato.triominos.scoring import bonus_of, bonus_points
from trimato.triominos.tiles import turns
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _
from trimato_ui.games.triominos import art, replays
from trimato_ui.games.triominos.words import itemised, tile_name
from trimato_ui.scenes.shapes import Layout, Piece

RULES_OF_THUMB = {
    "HEXAGON TWO_SIDES BRIDGE BONUS DRAW": N_("Look first for a place where a tile touches two others."),
    "MOST_POINTS POINTS": N_("When little else differs, take the points."),
    "OWN_GAP OWN_PAIR BAIT": N_("Build gaps for tiles that you hold: each gap fits only one tile."),
    "WAITS": N_("Save a tile that has a gap of its own for a turn when nothing else fits."),
    "SAFE": N_("Before you leave a gap, ask who may hold the tile that fills it."),
    "BLOCKS": N_("Leave open sides that few unseen tiles match, so that the others have to draw."),
    "OPENS KEEPS CHAIN": N_("Think one tile ahead: where will your next one go?"),
    "AWKWARD": N_("Lay awkward tiles, such as triples, while they fit."),
    "ENDGAME": N_("Once the pile is empty, check the tiles not yet seen and count ahead."),
}


def piece_name(piece: str) -> str:
    """It never breaks across two lines."""
    return tile_name(piece).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")


def instruction(view: TriominosView, moves: Sequence[str]) -> str:
    placement = read_placement(moves[0])
    if not placement:
        return _("Draw a tile.") if moves[0] == DRAW else _("Pass.")
    # No left or right, which differ across a table. The place is marked.
    text = _("Lay %(tile)s beside %(other)s.") if view.board else _("Open with %(tile)s.")
    others = (piece_name(laid.tile) for laid in view.board if laid.cell in neighbours(placement.cell))
    return text % {"tile": piece_name(placement.tile), "other": next(others, "")}


def contrasted(view: TriominosView, moves: Sequence[str], other: Sequence[str]) -> list[str]:
    lines = replays.told(view, moves)
    for fit in view.fits:
        if str(fit.placement) == moves[0]:
            lines += [_place(view, fit.placement), itemised(fit.parts[1:])]
    return [line for line in lines if line]


def laid_out(
    view: TriominosView, moves: Sequence[str], other: Sequence[str], seating: Seating, why: Explanation | None
) -> Layout:
    """A gap that the reason speaks of is shown with its tile."""
    scene = replays.laid_out(view, moves, seating)(0, 0)
    placement, values = read_placement(moves[0]), why[1] if why else {}
    if "piece" in values and "bonus" in values:
        board = Board([*view.board, placement] if placement else view.board)
        gaps = [
            Piece(
                f"gap:{cell}", art.ghost(numbers, points_up(cell), f"+{values['bonus']}"), *art.middle(cell)
            )
            for cell in board.places()
            for numbers in turns(str(values["piece"]))
            if board.demand(cell) == numbers
            and bonus_points(view.rules, bonus_of(board.contact(cell))) == values["bonus"]
        ]
        scene = scene._replace(pieces=(*scene.pieces, *gaps))
    return lambda width, height: scene


def at_stake(explanation: Explanation) -> str:
    return ""


def _place(view: TriominosView, placement: Placement) -> str:
    """A neighbour and a direction, which together name one place."""
    across = _("above %(tile)s") if points_up(placement.cell) else _("below %(tile)s")
    sides = dict(
        zip(neighbours(placement.cell), (_("right of %(tile)s"), _("left of %(tile)s"), across), strict=True)
    )
    named = (sides[laid.cell] % {"tile": piece_name(laid.tile)} for laid in view.board if laid.cell in sides)
    return next(named, "")
