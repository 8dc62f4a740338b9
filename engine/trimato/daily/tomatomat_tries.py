"""A Tomatomat puzzle's try beside its answers: which cards lie wrong, and what each one does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from trimato.lesson import Goal
from trimato.tomatomat.cards import SLOTS, Card
from trimato.tomatomat.events import Showdown
from trimato.tomatomat.notation import Move
from trimato.tomatomat.showdown import settle

READER, OTHER = 0, 1
# How a slot ends for the reader.
LOST, TIED, WON = -1, 0, 1


class Placing:
    """The reader's last `moves`, and the showdown that they led to."""

    def __init__(self, showdown: Showdown, moves: Sequence[Move]) -> None:
        self.showdown, self.moves = showdown, moves
        self._ending = cache(self._settled)

    def cards_at(self, slot: int) -> tuple[Card, ...]:
        return _cards_at(slot, self.moves)

    def ending(self, slot: int, *without: Card) -> int:
        return self._ending(slot, tuple((Counter(self.cards_at(slot)) - Counter(without)).elements()))

    def effect(self, move: Move) -> int:
        """Above 0 if its slot ends better with the card than without, and below if worse."""
        return self.ending(move.slot) - self.ending(move.slot, move.card)

    def misplaced(self, goal: Goal) -> list[Move]:
        """The cards that the nearest answer lays elsewhere, the least useful first."""
        ways = (
            sorted((Counter(self.moves) - Counter(answer)).elements(), key=self.effect)
            for answer in self._answers(goal)
        )
        return min(ways, key=lambda way: (len(way), sum(map(self.effect, way))))

    def _answers(self, goal: Goal) -> Iterator[list[Move]]:
        showdown = self.showdown
        own, other = (score - showdown.gained(seat) for seat, score in enumerate(showdown.scores))
        for slots in product(range(SLOTS), repeat=len(self.moves)):
            moves = [Move(move.card, slot) for move, slot in zip(self.moves, slots, strict=True)]
            gains = [
                self._ending(slot, _cards_at(slot, moves)) * result.stars
                for slot, result in enumerate(showdown.slots)
            ]
            won = sum(gain for gain in gains if gain > 0)
            if won >= int(goal.value) if goal.kind == "points" else own + sum(gains) > other:
                yield moves

    def _settled(self, slot: int, instead: tuple[Card, ...]) -> int:
        result = self.showdown.slots[slot]
        own, other = ([shown.card for shown in row] for row in result.settlement.cards)
        earlier = (Counter(own) - Counter(self.cards_at(slot))).elements()
        winner = settle(result.stack[-1], [[*earlier, *instead], other]).winner
        return {READER: WON, OTHER: LOST, None: TIED}[winner]


def _cards_at(slot: int, moves: Sequence[Move]) -> tuple[Card, ...]:
    return tuple(move.card for move in moves if move.slot == slot)
