"""What the opening, draws, passes and placements tell everyone about a hand."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, Self

from trimato.bots.triominos.board import SearchBoard, Spot, spot
from trimato.bots.triominos.round import Round, points_for
from trimato.bots.triominos.tilesets import BIT, EVERY_TILE, Bit, TileSet, members, set_of, worth_more_than
from trimato.game import Event
from trimato.triominos.events import Drew, Passed, Placed, RoundBegan
from trimato.triominos.rules import Rules
from trimato.triominos.scoring import opening_rank
from trimato.triominos.view import TriominosView

# For each tile of a hand, longest held first, what it may be. A clue bears on all tiles held at the time,
# so each set lies within the next.
Candidates = tuple[TileSet, ...]
ATTEMPTS = 20


class Clues(NamedTuple):
    # What the rules leave open.
    possible: Candidates
    # What is left if the player always takes the most points.
    likely: Candidates
    # Seen to have passed points up. From then on `likely` is just `possible`.
    holds_back: bool = False

    def cannot_hold(self, tiles: TileSet) -> "Clues":
        return Clues(_without(self.possible, tiles), _without(self.likely, tiles), self.holds_back)

    def passed_over(self, tiles: TileSet) -> "Clues":
        return self if self.holds_back else Clues(self.possible, _without(self.likely, tiles))

    def drew(self, board: SearchBoard, rules: Rules) -> "Clues":
        before = self.passed_over(board.reach) if rules.draw_by_choice else self.cannot_hold(board.reach)
        return Clues((*before.possible, EVERY_TILE), (*before.likely, EVERY_TILE), self.holds_back)

    def passed(self, board: SearchBoard, rules: Rules, draws: int) -> "Clues":
        by_choice = rules.draw_by_choice and rules.drawn_enough(draws)
        return self.passed_over(board.reach) if by_choice else self.cannot_hold(board.reach)

    def placed(self, board: SearchBoard, rules: Rules, cell: Spot, tile: Bit) -> "Clues":
        """`board` is as it was before."""
        possible = _less_one(self.possible, tile)
        if self.holds_back or not self.likely[-1] & tile:
            return Clues(possible, possible, holds_back=True)
        points = points_for(board, rules, cell, tile)
        dearer = board.reach & worth_more_than(points) if rules.tile_points == "sum" else 0
        for gap, wanted in board.gaps.items():
            if points_for(board, rules, gap, wanted) > points:
                dearer |= wanted
        return Clues(possible, _without(_less_one(self.likely, tile), dearer))


def dealt(size: int, holds_back: bool = False) -> Clues:
    return Clues((EVERY_TILE,) * size, (EVERY_TILE,) * size, holds_back)


def after_opening(clues: Sequence[Clues], rules: Rules, seat: int, tile: Bit) -> list[Clues]:
    left = [*clues[:seat], dealt(len(clues[seat].possible) - 1, clues[seat].holds_back), *clues[seat + 1 :]]
    if rules.opening == "free":
        return left
    return [each.cannot_hold(_outranking(rules, tile)) for each in left]


def read_clues(view: TriominosView) -> list[Clues]:
    """By seat."""
    *_, (_, clues) = follow_clues(view)
    return list(clues)


def follow_clues(view: TriominosView) -> Iterator[tuple[Event, tuple[Clues, ...]]]:
    """Each event, and the clues once it has happened. Only `holds_back` carries over to the next round."""
    rules, clues = view.rules, [dealt(0)] * len(view.scores)
    board, draws = SearchBoard(), 0
    for event in view.events:
        match event:
            case RoundBegan():
                clues = [
                    dealt(size, old.holds_back) for size, old in zip(event.hand_sizes, clues, strict=True)
                ]
                board, draws = SearchBoard(event.board), event.draws
            case Placed(opening=True):
                clues = after_opening(clues, rules, event.seat, BIT[event.placement.tile])
                board = SearchBoard([event.placement])
            case Placed():
                lay = spot(*event.placement.cell), BIT[event.placement.tile]
                clues[event.seat] = clues[event.seat].placed(board, rules, *lay)
                board.lay(*lay)
                draws = 0
            case Drew():
                clues[event.seat] = clues[event.seat].drew(board, rules)
                draws += 1
            case Passed():
                clues[event.seat] = clues[event.seat].passed(board, rules, draws)
                draws = 0
        yield event, tuple(clues)


class WatchedRound(Round):
    """A round that gathers clues as it is played."""

    __slots__ = ("clues",)
    clues: list[Clues]

    def copy(self) -> Self:
        twin = super().copy()
        twin.clues = self.clues[:]
        return twin

    def open(self, tile: Bit) -> None:
        self.clues = after_opening(self.clues, self.rules, self.seat, tile)
        super().open(tile)

    def place(self, cell: Spot, tile: Bit) -> None:
        self.clues[self.seat] = self.clues[self.seat].placed(self.board, self.rules, cell, tile)
        super().place(cell, tile)

    def draw(self) -> None:
        self.clues[self.seat] = self.clues[self.seat].drew(self.board, self.rules)
        super().draw()

    def pass_turn(self) -> None:
        self.clues[self.seat] = self.clues[self.seat].passed(self.board, self.rules, self.draws)
        super().pass_turn()


class Guesser:
    """Fills in what one view cannot see, in ways that fit the clues."""

    def __init__(self, view: TriominosView, random: Random) -> None:
        self.view = view
        self.clues = read_clues(view)
        self.board = SearchBoard(view.board)
        self.hand = set_of(view.hand)
        self.unseen = set_of(view.unseen)
        self._unseen_tiles = members(self.unseen)
        self._others = [seat for seat in range(len(view.scores)) if seat != view.seat]
        self._random = random
        # A guessed round is played as the first of those that are left.
        self._rules = view.rules._replace(rounds=view.rules.last_round - view.round + 1)

    def guess(self, greedy: Sequence[bool]) -> WatchedRound:
        """`greedy` tells by seat who is taken to have always played for the most points."""
        view = self.view
        hands = self.deal(self.wanted(greedy)) or self.deal(self.wanted([False] * len(greedy)))
        # Clues so tight that chance never meets them all: any hands are better than none.
        hands = hands or self.deal([(self.unseen, seat) for _, seat in self.wanted(greedy)])
        if view.seat is not None:
            hands[view.seat] = self.hand
        held = sum(hands)
        # A set-up position may leave tiles out of the game, so not all the rest need be in the pile.
        rest = sorted((tile for tile in self._unseen_tiles if not tile & held), key=self._anywhere)
        world = WatchedRound(
            self._rules,
            self.board.copy(),
            hands,
            rest[: view.pile_size],
            list(view.scores),
            view.to_move or 0,
            view.draws,
        )
        world.clues = self.clues[:]
        return world

    def _anywhere(self, _: Bit) -> float:
        return self._random.random()

    def wanted(self, greedy: Sequence[bool]) -> list[tuple[TileSet, int]]:
        """Each hidden tile's candidates and holder, the hardest to fill first."""
        wanted = [
            (candidates & self.unseen, seat)
            for seat in self._others
            for candidates in (self.clues[seat].likely if greedy[seat] else self.clues[seat].possible)
        ]
        return sorted(wanted, key=lambda each: each[0].bit_count())

    def deal(self, wanted: Sequence[tuple[TileSet, int]]) -> list[TileSet]:
        """Hands by seat, or none at all if every attempt ran out of candidates."""
        tiles, random = self._unseen_tiles, self._random.random
        for _ in range(ATTEMPTS):
            hands, left = [0] * len(self.clues), self.unseen
            for candidates, seat in wanted:
                if not (open_to := candidates & left):
                    break
                while not (tile := tiles[int(random() * len(tiles))]) & open_to:
                    pass
                hands[seat] |= tile
                left ^= tile
            else:
                return hands
        return []


def _without(candidates: Candidates, tiles: TileSet) -> Candidates:
    others = ~tiles
    return tuple([each & others for each in candidates])


def _less_one(candidates: Candidates, tile: Bit) -> Candidates:
    """Drop the narrowest set that allows the tile: whichever it really was, the true hand still fits."""
    for index, each in enumerate(candidates):
        if each & tile:
            return candidates[:index] + candidates[index + 1 :]
    return candidates[1:]


@cache
def _outranking(rules: Rules, tile: Bit) -> TileSet:
    ranks = {bit: opening_rank(rules, name) for name, bit in BIT.items()}
    return sum(other for other, rank in ranks.items() if rank > ranks[tile])
