"""Tri-Ominos for PettingZoo.

The table has no edge, so an action names no cell. It names a side of a tile on the board, and the number
at the far corner of the tile to lay there. Only one tile can have those three numbers.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from trimato.bots.triominos.clues import read_clues
from trimato.bots.triominos.tilesets import BIT, set_of
from trimato.envs.aec import Encoding, from_own_seat
from trimato.triominos.board import Board, Cell, neighbours, points_up
from trimato.triominos.events import RoundBegan
from trimato.triominos.notation import DRAW, PASS
from trimato.triominos.scoring import bonus_of, bonus_points
from trimato.triominos.tiles import TILES, turns
from trimato.triominos.view import TriominosView

INDEX = {tile: index for index, tile in enumerate(TILES)}
# For each way to turn a tile: its index, and the corner at which its name begins.
LYING = {numbers: (INDEX[tile], turns(tile).index(numbers)) for tile in TILES for numbers in turns(tile)}
BITS = np.array([BIT[tile] for tile in TILES], np.uint64)
SIDES = 3 * len(TILES)
# After the placements come the openings, and then these.
FIRST_OPENING = 6 * SIDES
OTHER_ACTIONS = {DRAW: FIRST_OPENING + len(TILES), PASS: FIRST_OPENING + len(TILES) + 1}


def moves(view: TriominosView) -> dict[int, str]:
    """The legal moves, by their action."""
    found = {action: move for move, action in OTHER_ACTIONS.items() if move in view.legal_moves}
    places = _places(view) if view.fits else {}
    for placement, _ in view.fits:
        if view.board:
            side, far_corner = places[placement.cell]
            found[6 * side + placement.numbers[far_corner]] = str(placement)
        else:
            found[FIRST_OPENING + INDEX[placement.tile]] = str(placement)
    return found


def _places(view: TriominosView) -> dict[Cell, tuple[int, int]]:
    """For each empty cell by the board: the side of the oldest tile at it, and the corner opposite."""
    places = {}
    for placement in reversed(view.board):
        left, right, across = neighbours(placement.cell)
        # By the corner at which a side begins, clockwise, and with the far corner of the cell beyond it.
        beyond = (
            [(right, 1), (across, 2), (left, 0)]
            if points_up(placement.cell)
            else [(across, 0), (right, 1), (left, 2)]
        )
        tile, turn = LYING[placement.numbers]
        for corner, (cell, far_corner) in enumerate(beyond):
            places[cell] = 3 * tile + (corner - turn) % 3, far_corner
    for placement in view.board:
        places.pop(placement.cell, None)
    return places


def _features(view: TriominosView) -> Iterator[ArrayLike]:
    yield [tile in view.hand for tile in TILES]
    lying = np.zeros((len(TILES), 4))
    for placement in view.board:
        (x, y), (tile, turn) = placement.cell, LYING[placement.numbers]
        lying[tile] = 1, x / 10, y / 10, turn
    yield lying
    board, sides = Board(view.board), np.zeros((SIDES, 3))
    for cell, (side, far_corner) in _places(view).items():
        needed = board.demand(cell)[far_corner]
        bonus = bonus_points(view.rules, bonus_of(board.contact(cell)))
        sides[side] = 1, 0 if needed is None else (needed + 1) / 6, bonus / 100
    yield sides
    clues, unseen = read_clues(_this_round(view)), set_of(view.unseen)
    for seat in from_own_seat(view):
        yield [seat == view.to_move, view.scores[seat] / 100, view.hand_sizes[seat] / 10]
        if seat != view.seat:
            possible = np.array([each & unseen for each in clues[seat].possible], np.uint64)
            yield np.count_nonzero(possible[:, None] & BITS, axis=0) / max(1, len(possible))
    yield [view.pile_size / 10, view.draws, (view.rules.last_round - view.round) / 10]


def _this_round(view: TriominosView) -> TriominosView:
    """So that a step of a long match costs no more than one of its first round."""
    start = next(at for at in reversed(range(len(view.events))) if isinstance(view.events[at], RoundBegan))
    return replace(view, events=view.events[start:])


_ENCODING = Encoding("triominos", OTHER_ACTIONS[PASS] + 1, moves, _features)
env, observe = _ENCODING.env, _ENCODING.observe
