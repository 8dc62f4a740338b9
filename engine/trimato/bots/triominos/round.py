"""A round on the search board, with every hand and the pile filled in."""

from functools import cache, lru_cache
from random import Random
from typing import Self

from trimato.bots.triominos.board import SearchBoard, Spot, spot
from trimato.bots.triominos.tilesets import BIT, WORTH, Bit, TileSet, members, worth_of
from trimato.game import added, points_of
from trimato.triominos import scoring
from trimato.triominos.board import Placement
from trimato.triominos.rules import Rules
from trimato.triominos.tiles import NUMBERS

# A cell and a tile. Two corners are always given, so the tile can lie only one way.
Lay = tuple[Spot, Bit]
MIDDLE = spot(0, 0)


def plain_points(rules: Rules, tile: Bit) -> int:
    return WORTH[tile] if rules.tile_points == "sum" else 1


def points_for(board: SearchBoard, rules: Rules, cell: Spot, tile: Bit) -> int:
    points = plain_points(rules, tile)
    return points + board.bonus(cell, rules) if cell in board.gaps else points


@lru_cache(maxsize=8)
def _openings(rules: Rules) -> dict[Bit, int]:
    """Each tile's points as an opening. The highest rank comes first or, given a choice, the most points."""
    points = {tile: points_of(scoring.for_opening(rules, 0, tile)) for tile in BIT}
    ranked = sorted(BIT, key=lambda tile: scoring.opening_rank(rules, tile), reverse=True)
    if rules.opening == "free":
        ranked.sort(key=lambda tile: -points[tile])
    return {BIT[tile]: points[tile] for tile in ranked}


@cache
def _opened_boards() -> dict[Bit, SearchBoard]:
    return {bit: SearchBoard([Placement(NUMBERS[tile], (0, 0))]) for tile, bit in BIT.items()}


class Round:
    """Trusts its caller to make legal moves only. Tiles are drawn from the end of the pile."""

    __slots__ = ("board", "draws", "ended", "hands", "pile", "rules", "scores", "seat")

    def __init__(
        self,
        rules: Rules,
        board: SearchBoard,
        hands: list[TileSet],
        pile: list[Bit],
        scores: list[int],
        seat: int,
        draws: int = 0,
    ) -> None:
        self.rules = rules
        self.board = board
        self.hands = hands
        self.pile = pile
        self.scores = scores
        self.seat = seat
        self.draws = draws
        self.ended = False

    def copy(self) -> Self:
        return type(self)(
            self.rules, self.board.copy(), self.hands[:], self.pile[:], self.scores[:], self.seat, self.draws
        )

    def lays(self) -> list[Lay]:
        hand, board = self.hands[self.seat], self.board
        if not board.taken:
            tiles = [tile for tile in _openings(self.rules) if tile & hand]
            return [(MIDDLE, tile) for tile in (tiles if self.rules.opening == "free" else tiles[:1])]
        places = (*board.gaps.items(), *board.sides.items())
        return [
            (cell, tile) for cell, fitting in places if fitting & hand for tile in members(fitting & hand)
        ]

    def greedy_lay(self, random: Random) -> Lay:
        """The highest score now. Some tile must fit."""
        hand, board = self.hands[self.seat], self.board
        tile = 1 << (hand & board.reach).bit_length() - 1
        cells = [cell for cell, fitting in board.sides.items() if fitting & tile]
        best, most = None, 0
        for cell, wanted in board.gaps.items():
            if wanted & hand:
                if wanted == tile:
                    cells.append(cell)
                if (points := points_for(board, self.rules, cell, wanted)) > most:
                    best, most = (cell, wanted), points
        if best and most > plain_points(self.rules, tile):
            return best
        return cells[int(random.random() * len(cells))], tile

    def preview(self, cell: Spot, tile: Bit) -> tuple[int, SearchBoard]:
        """What a placement or an opening would score, and a new board with it."""
        if not self.board.taken:
            return _openings(self.rules)[tile], _opened_boards()[tile].copy()
        board = self.board.copy()
        board.lay(cell, tile)
        return points_for(self.board, self.rules, cell, tile), board

    def open(self, tile: Bit) -> None:
        points, self.board = self.preview(MIDDLE, tile)
        self.hands[self.seat] ^= tile
        self.scores[self.seat] += points
        self._end_turn()

    def place(self, cell: Spot, tile: Bit) -> None:
        self.scores[self.seat] += points_for(self.board, self.rules, cell, tile)
        self.hands[self.seat] ^= tile
        self.board.lay(cell, tile)
        self._end_turn()

    def draw(self) -> None:
        self.scores[self.seat] -= self.rules.draw_cost(self.draws)
        self.hands[self.seat] |= self.pile.pop()
        self.draws += 1

    def pass_cost(self) -> int:
        return self.rules.pass_cost(self.draws)

    def pass_turn(self) -> None:
        self.scores[self.seat] -= self.pass_cost()
        self._end_turn()

    def draw_until_fit(self) -> bool:
        """Make the draws that the rules demand, and tell whether a tile fits then."""
        while not self.hands[self.seat] & self.board.reach:
            if self.rules.drawn_enough(self.draws) or not self.pile:
                return False
            self.draw()
        return True

    def play_greedy_turn(self, random: Random) -> None:
        if self.hands[self.seat] & self.board.reach or self.draw_until_fit():
            self.place(*self.greedy_lay(random))
        else:
            self.pass_turn()

    def play_out(self, random: Random) -> None:
        if not self.board.taken:
            _, tile = self.lays()[0]
            self.open(tile)
        while not self.ended:
            self.play_greedy_turn(random)

    def _end_turn(self) -> None:
        hands, reach = self.hands, self.board.reach
        if hands[self.seat] and (sum(hands) & reach or sum(self.pile) & reach):
            self.seat = (self.seat + 1) % len(hands)
            self.draws = 0
            return
        worths = [worth_of(hand) for hand in hands]
        parts = scoring.for_round_end(self.rules, worths, None if hands[self.seat] else self.seat)
        self.scores = list(added(self.scores, parts))
        self.ended = True
