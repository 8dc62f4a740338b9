"""Tri-Ominos in replays, puzzles and reviews."""

from collections.abc import Sequence

from trimato import IllegalMove
from trimato.game import Event
from trimato.lesson import Goal
from trimato.scores import gained
from trimato.triominos.board import Cell, Placement, points_up
from trimato.triominos.events import HandsShown
from trimato.triominos.notation import DRAW, read_placement
from trimato.triominos.refusals import Mismatch
from trimato.triominos.tiles import NUMBERS, turns
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import N_, _, ngettext, signed
from trimato_ui.games.highlights import HIGHLIGHT, ringed, with_highlights
from trimato_ui.games.triominos import arithmetic, art, board
from trimato_ui.games.triominos.turn import NOT_THE_OPENER, TriominosTurn
from trimato_ui.games.triominos.words import cell_name, itemised, tile_name
from trimato_ui.games.turn import PlayMoves, Remark
from trimato_ui.scenes.shapes import Art, Box, Layout, Piece, Scene
from trimato_ui.widgets.buttons import Control

BONUS_TASKS = {
    "bridge": N_("Build a bridge."),
    "two_sides": N_("Match two sides at once."),
    "hexagon": N_("Complete a hexagon."),
    "triple": N_("Open with a triple."),
    "zero": N_("Open with 0-0-0."),
    "going_out": N_("Place your last tile."),
}
BOARD, HANDS = 0, 1
LEAST_SHOWN = 0.96


class UnaidedTurn(TriominosTurn):
    """Marking the tiles that fit, even the opening one, would solve the puzzle for the reader."""

    @property
    def _helped(self) -> bool:
        return False

    def tools(self) -> list[Control]:
        """A puzzle's few tiles need no sorting."""
        return [tool for tool in super().tools() if tool.icon != "sort"]

    def commands(self) -> list[Control]:
        return super().commands() if self._may_fall_back else []

    @property
    def prompt(self) -> str:
        if self.picked or self._may_fall_back or not self.view.board:
            return super().prompt
        return _("%(name)s, find a tile that fits") % {"name": self.seating[self.view.to_move or 0].name}

    @property
    def _may_fall_back(self) -> bool:
        return self.view.fallback[0] in self.view.legal_moves

    def _places(self) -> Sequence[Cell]:
        return super()._places() if self.view.board else [(0, 0)]

    def _try(self, move: Placement | str) -> None:
        if self.view.board or str(move) in self.view.legal_moves:
            super()._try(move)
        else:
            self.remark = Remark(_(NOT_THE_OPENER))


def highlighted(scene: Scene, marks: Sequence[str]) -> Scene:
    """Rings the marked tiles that the scene shows, and on a board the marked cells."""
    ways = {
        art.tile(numbers, up): (mark, up)
        for mark in marks
        if mark in NUMBERS
        for numbers in turns(mark)
        for up in (True, False)
    }
    found = [(piece, *ways[piece.art]) for piece in scene.pieces if ways and piece.art in ways]
    rings = [ringed(piece, _ring(up)) for piece, _tile, up in found]
    names = [tile_name(tile) for _piece, tile, _up in found]
    cells = [_cell(mark) for mark in marks if "," in mark]
    if cells and scene.framing and scene.framing.zooms:
        places = [Piece(f"{cell}", _ring(points_up(cell), "30"), *art.middle(cell)) for cell in cells]
        rings += [ringed(place, place.art) for place in places]
        names += map(cell_name, cells)
        scene = showing(scene, cells)
    return with_highlights(scene, [*scene.pieces, *rings], names)


def _ring(up: bool, tint: str = "00") -> Art:
    return art.rim(up, HIGHLIGHT, 6, HIGHLIGHT + tint)


def _cell(mark: str) -> Cell:
    x, y = mark.split(",")
    return int(x), int(y)


def showing(scene: Scene, cells: Sequence[Cell]) -> Scene:
    """The camera takes these cells in, and turns to them unless the player is choosing a place."""
    framing = scene.framing
    assert framing
    focus = Box.around(map(art.middle, cells)).grown(art.SIDE)
    corners = [point for box in (framing.bounds, focus) for point in (box[:2], (box.right, box.bottom))]
    wanted = framing.focus if scene.hits else focus
    return scene._replace(framing=framing._replace(bounds=Box.around(corners), focus=wanted))


def marked_steps(event: HandsShown, marks: Sequence[str]) -> list[int]:
    if any(tile in marks for hand in event.hands for tile in hand):
        return [HANDS]
    return [BOARD] if marks else []


def task(goal: Goal) -> str:
    if goal.kind == "points":
        text = ngettext(
            "Score at least %(count)s point.", "Score at least %(count)s points.", int(goal.value)
        )
        return text % {"count": int(goal.value)}
    return _(BONUS_TASKS[str(goal.value)]) if goal.kind == "bonus" else ""


def account(events: Sequence[Event], seat: int, goal: Goal, seating: Seating) -> list[str]:
    parts = [part for event in events for part in event.parts if part.seat == seat]
    text = _("You scored %(points)s (%(parts)s).")
    return [text % {"points": signed(gained(events, seat)), "parts": itemised(parts)}] if parts else []


def told(view: TriominosView, moves: Sequence[str]) -> list[str]:
    for fit in view.fits:
        if str(fit.placement) == moves[0]:
            values = {"tile": tile_name(fit.placement.tile), "points": signed(fit.points)}
            return [_("%(tile)s for %(points)s") % values]
    return [_("Draw") if moves[0] == DRAW else _("Pass")]


def laid_out(view: TriominosView, moves: Sequence[str], seating: Seating) -> Layout:
    placement = read_placement(moves[0])
    if placement:
        scene = highlighted(board.scene([*view.board, placement]), ["{},{}".format(*placement.cell)])
    else:
        scene = board.scene(view.board)
    return lambda width, height: scene


def puzzle_turn(view: TriominosView, seating: Seating, play: PlayMoves | None) -> UnaidedTurn:
    return UnaidedTurn(view, seating, {}, play)


def piece_art(piece: str) -> Art:
    return art.tile(NUMBERS[piece])


def piece_name(piece: str) -> str:
    return tile_name(piece)


def recalled(view: TriominosView) -> TriominosView:
    return view


def undrawn(view: TriominosView, seating: Seating) -> dict[str, Sequence[str]]:
    assert view.secrets
    return {_("The pile, from the top"): view.secrets.pile}


def before_reveal(
    end: HandsShown, events: Sequence[Event], shown: Sequence[Seat], seating: Seating
) -> tuple[Layout, dict[Seat, Sequence[str]]]:
    scene = board.scene(end.board, board.news_for(events, None), seating)
    hands: dict[Seat, Sequence[str]] = {
        seat: end.hands[seat.number] for seat in shown if end.hands[seat.number]
    }
    return lambda width, height: scene, hands


def misfit(view: TriominosView, move: str, refusal: IllegalMove) -> Layout | None:
    placement = read_placement(move)
    if not placement or not isinstance(refusal, Mismatch):
        return None
    scene = board.scene(view.board, offer=board.Offer(attempt=board.Refused(placement, refusal.clashes)))
    return lambda width, height: scene


sums, hand_sum = arithmetic.sums, arithmetic.hand_sum


def shown_steps(event: HandsShown) -> list[int]:
    return [BOARD, HANDS]


def step_keys(event: HandsShown) -> list[str]:
    return ["board", "hands"]


def summary_step(event: HandsShown) -> int:
    return BOARD


def decisive(events: Sequence[Event], seat: int, goal: Goal) -> list[str]:
    return []
