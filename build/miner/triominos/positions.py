"""Positions from games between two bots that lay any tile that fits, and how the bank writes them."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from miner.triominos.search import Move
from trimato.bots.triominos.board import SearchBoard, coordinates
from trimato.bots.triominos.round import Lay, Round
from trimato.bots.triominos.tilesets import BIT, NAME, TileSet
from trimato.daily.triominos import SIGNS
from trimato.triominos.board import Board, Placement
from trimato.triominos.rules import HAND_SIZES, STANDARD, Rules
from trimato.triominos.tiles import NUMBERS, TILES

# What a phone shows without zooming. A tile is two columns wide.
MOST_COLUMNS, MOST_ROWS = 10, 5
FEWEST_TILES, MOST_TILES = 6, 20


class Position(NamedTuple):
    board: SearchBoard
    laid: tuple[Lay, ...]
    # That of the seat to move comes first.
    hands: tuple[TileSet, TileSet]

    def under(self, rules: Rules) -> Round:
        """Without the pile, so that nothing is left to chance."""
        return Round(rules, self.board, list(self.hands), [], [0, 0], 0)

    def plain_board(self, *more: Lay) -> Board:
        board = Board([Placement(NUMBERS[NAME[self.laid[0][1]]], (0, 0))])
        for lay in (*self.laid[1:], *more):
            board = board.with_tile(_placement(board, lay))
        return board

    def line(self, theme: str, answer: Sequence[Move]) -> str:
        board = self.plain_board()
        opening = board.placements[0]
        laid = opening.tile + "".join(_steps(Board([opening]), self.laid[1:]))
        return " ".join([theme, laid, *map(_signs, self.hands), "".join(_steps(board, answer))])


def one_game(random: Random) -> Iterator[Position]:
    """A game's turns, for as long as its board stays small. Greedier bots leave fewer choices in hand."""
    pile, size = random.sample(list(BIT.values()), len(BIT)), HAND_SIZES[2]
    hands = [sum(pile.pop() for _ in range(size)) for _seat in range(2)]
    world = Round(STANDARD, SearchBoard(), hands, pile, [0, 0], 0)
    world.seat = _opener(world)
    laid = [world.lays()[0]]
    world.open(laid[0][1])
    while not world.ended and len(laid) <= MOST_TILES and _is_small(laid):
        if not world.draw_until_fit():
            world.pass_turn()
            continue
        if len(laid) >= FEWEST_TILES:
            yield Position(world.board.copy(), tuple(laid), (hands[world.seat], hands[1 - world.seat]))
        laid.append(random.choice(world.lays()))
        world.place(*laid[-1])


def _opener(world: Round) -> int:
    both = Round(world.rules, world.board, [sum(world.hands)], [], [0], 0)
    ((_middle, tile),) = both.lays()
    return 0 if tile & world.hands[0] else 1


def _is_small(laid: Iterable[Lay]) -> bool:
    columns, rows = zip(*(coordinates(cell) for cell, _tile in laid), strict=True)
    return bool(max(columns) - min(columns) < MOST_COLUMNS and max(rows) - min(rows) < MOST_ROWS)


def _signs(hand: TileSet) -> str:
    return "".join(sign for sign, tile in zip(SIGNS, TILES, strict=False) if BIT[tile] & hand)


def _placement(board: Board, lay: Lay) -> Placement:
    return next(fit for fit in board.fits([NAME[lay[1]]]) if fit.cell == coordinates(lay[0]))


def _steps(board: Board, moves: Iterable[Move]) -> Iterator[str]:
    for move in moves:
        if not move:
            yield "-"
            continue
        placement = _placement(board, move)
        demand = board.demand(placement.cell)
        free = str(placement.numbers[demand.index(None)]) if None in demand else ""
        yield ascii_lowercase[board.places().index(placement.cell)] + free
        board = board.with_tile(placement)
