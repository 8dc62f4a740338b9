"""Why a Tri-Ominos move is refused."""

from enum import Enum

from trimato.errors import N_, IllegalMove
from trimato.triominos.board import Board, Placement
from trimato.triominos.tiles import meets, turns


class Refusal(Enum):
    MUST_OPEN = N_("The round must open with %(opening)s.")
    OPEN_FIRST = N_("The round must open with a tile. Any tile in hand will do.")
    NOT_IN_HAND = N_("The tile %(tile)s is not in this player's hand.")
    FLIPPED = N_("That is the tile's mirror image. Tiles turn but never flip.")
    TAKEN = N_("A tile lies there already.")
    NO_SHARED_SIDE = N_("A tile must share a whole side with one on the board.")
    CORNER_DIFFERS = N_("A corner differs: the tile shows %(shown)s where it meets %(needed)s.")
    ONLY_MIRROR_FITS = N_("Only the tile's mirror image would fit there. Tiles turn but never flip.")
    MUST_PLACE = N_("A tile in hand fits, so it must be placed.")
    MUST_DRAW = N_("Passing is allowed only when drawing is not.")
    PILE_EMPTY = N_("The pile is empty.")
    DRAWN_ENOUGH = N_("No more draws are allowed in this turn.")


class Mismatch(IllegalMove):
    """The place is open, but the corners in `clashes` disagree."""

    def __init__(self, board: Board, placement: Placement) -> None:
        self.clashes = board.clashes(placement)
        demand = board.demand(placement.cell)
        ways = turns(placement.tile)
        turning_helps = any(meets(numbers, demand) for numbers in ways)
        flipping_helps = any(meets(numbers[::-1], demand) for numbers in ways)
        reason = Refusal.ONLY_MIRROR_FITS if flipping_helps and not turning_helps else Refusal.CORNER_DIFFERS
        super().__init__(reason, shown=self.clashes[0].shown, needed=self.clashes[0].needed)


def check_place(board: Board, placement: Placement) -> None:
    if placement.numbers not in turns(placement.tile):
        raise IllegalMove(Refusal.FLIPPED)
    if placement.cell in board:
        raise IllegalMove(Refusal.TAKEN)
    if not board.contact(placement.cell).sides:
        raise IllegalMove(Refusal.NO_SHARED_SIDE)
    if board.clashes(placement):
        raise Mismatch(board, placement)
