"""From who wins this round's slots to who wins the game."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from trimato.bots.strategy import chances_from, shares_of_win
from trimato.bots.tomatomat.showdowns import WORLDS, Lanes
from trimato.tomatomat.cards import SLOTS, stars
from trimato.tomatomat.view import TomatomatView

# The spread of the stars still to be won, against the root of the sum of their squares.
SPREAD = 0.5


class Outlook:
    def __init__(self, view: TomatomatView) -> None:
        self.worth = [stars(*stack) for stack in view.stacks]
        self._scores = view.scores
        machines = view.rules.machines
        to_come = SLOTS * (view.rules.rounds - view.round)
        self._squares_to_come = to_come * sum(stars(each) ** 2 for each in machines) / len(machines)
        self._known: dict[tuple[int, ...], list[float]] = {}

    def before_round(self) -> list[float]:
        squares = self._squares_to_come + sum(each**2 for each in self.worth)
        return chances_from(self._scores, SPREAD * sqrt(squares))

    def chances(self, winners: Sequence[Sequence[Lanes]]) -> list[float]:
        """By seat, averaged over the worlds. `winners` are by slot and seat."""
        # One byte a world: the winner's seat plus one, or 0 for a tie.
        named = [
            sum((won >> 7) * (seat + 1) for seat, won in enumerate(slot)).to_bytes(WORLDS) for slot in winners
        ]
        totals = [0.0] * len(self._scores)
        for outcome, worlds in Counter(zip(*named, strict=True)).items():
            if outcome not in self._known:
                self._known[outcome] = self._after(outcome)
            for seat, chance in enumerate(self._known[outcome]):
                totals[seat] += chance * worlds
        return [total / WORLDS for total in totals]

    def _after(self, outcome: tuple[int, ...]) -> list[float]:
        scores, squares = list(self._scores), self._squares_to_come
        for winner, worth in zip(outcome, self.worth, strict=True):
            if winner:
                scores[winner - 1] += worth
            else:
                # A stack that stays is played for again.
                squares += worth**2 + 4 * worth
        return (
            chances_from(scores, SPREAD * sqrt(squares)) if self._squares_to_come else shares_of_win(scores)
        )
