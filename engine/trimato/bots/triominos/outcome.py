"""What a move leaves on the table, and what could follow it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

from trimato.bots.strategy import Plan
from trimato.bots.triominos.board import SearchBoard, coordinates, spot
from trimato.bots.triominos.clues import WatchedRound
from trimato.bots.triominos.round import Lay, points_for
from trimato.bots.triominos.shapes import bonuses
from trimato.bots.triominos.tilesets import BIT, NAME, Bit, TileSet, members
from trimato.triominos.board import Board
from trimato.triominos.view import Fit, TriominosView

# A tile, and the two that are laid before it.
Line = tuple[Bit, Bit, Bit]


class Guesses(NamedTuple):
    """Hands by seat, in each of many guesses."""

    deals: Sequence[Sequence[TileSet]]

    def held(self, tiles: TileSet, seat: int | None = None) -> float:
        """The chance that a seat, or anyone, holds one of these tiles."""
        hands = (sum(deal) if seat is None else deal[seat] for deal in self.deals)
        return sum(bool(tiles & hand) for hand in hands) / len(self.deals)


class Outcome:
    """What a placement leaves behind, or without one, how things stand."""

    def __init__(self, view: TriominosView, world: WatchedRound, fit: Fit | None) -> None:
        self._view, self.rules, self.fit = view, world.rules, fit
        self.tile = BIT[fit.placement.tile] if fit else 0
        self.lay = (spot(*fit.placement.cell), self.tile) if fit else None
        self.hand = hand = world.hands[world.seat] ^ self.tile
        self.board = board = world.preview(*self.lay)[1] if self.lay else world.board
        self.unseen = board.absent ^ hand
        self.own_gaps, self.open_gaps = bonuses(board, world.rules, hand, self.unseen)
        self.fitting = hand & board.reach
        self.lets_in = self.unseen & board.reach

    @cached_property
    def next_boards(self) -> dict[Lay, SearchBoard]:
        """After each tile that anyone could lay next, the dearest first."""
        lays = sorted(lays_of(self.board, self.board.absent), key=lambda lay: -lay[1])
        return {lay: _with(self.board, lay) for lay in lays}

    def helped(self, by: TileSet) -> dict[Bit, Lay]:
        """The own tiles that have no place, but would after one of these."""
        stuck = self.hand & ~self.fitting
        return {tile: lay for lay, board in self._after(by) for tile in members(stuck & board.reach)}

    def helpers(self, tile: Bit) -> dict[Bit, Lay]:
        """The unseen tiles after which an own one can have a place."""
        return {lay[1]: lay for lay, board in self._after(self.unseen) if tile & board.reach}

    def after_two(self) -> dict[Line, tuple[Lay, Lay]]:
        """Each tile that would fit after two more, and how those would lie."""
        lines = {}
        for first, board in self.next_boards.items():
            for second in lays_of(board, board.absent):
                last = _with(board, second)
                for tile in members(last.absent & last.reach):
                    lines[tile, first[1], second[1]] = first, second
        return lines

    def endangered(self) -> dict[Bit, Lay]:
        """The own tiles that one unseen tile could leave without a place."""
        after = self._after(self.unseen)
        return {tile: lay for lay, board in after for tile in members(self.fitting & ~board.reach)}

    def prepared(self, by: TileSet, among: TileSet) -> dict[Bit, tuple[Lay, int]]:
        """The tiles `among` these that have no bonus now, but would after one tile `by` those."""
        return {
            tile: (lay, bonus)
            for lay, board in self._after(by)
            for tile, bonus in bonuses(board, self.rules, among & ~lay[1], 0)[0].items()
            if bonus and not (self.own_gaps | self.open_gaps).get(tile)
        }

    def shown(self, first: Sequence[Lay], tile: Bit = 0) -> Plan:
        """As moves: those `first`, and then `tile` at its best place."""
        lays, board = [*first], reduce(_with, first, self.board)
        if tile:
            lays.append(max(lays_of(board, tile), key=lambda lay: points_for(board, self.rules, *lay)))
        table, moves = Board([*self._view.board, *([self.fit.placement] if self.fit else [])]), []
        for cell, laid in lays:
            moves.append(next(each for each in table.fits([NAME[laid]]) if each.cell == coordinates(cell)))
            table = table.with_tile(moves[-1])
        return tuple(map(str, moves))

    def _after(self, tiles: TileSet) -> Iterator[tuple[Lay, SearchBoard]]:
        return ((lay, board) for lay, board in self.next_boards.items() if lay[1] & tiles)


def lays_of(board: SearchBoard, tiles: TileSet) -> list[Lay]:
    places = (*board.gaps.items(), *board.sides.items())
    return [(cell, tile) for cell, fitting in places for tile in members(fitting & tiles)]


def _with(board: SearchBoard, lay: Lay) -> SearchBoard:
    board = board.copy()
    board.lay(*lay)
    return board
