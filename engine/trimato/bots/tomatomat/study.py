"""The expert's turn: try placings of the hand, each followed by the best use of the cards still to come."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import combinations, product
from random import Random

from trimato.bots.explanation import Explanation
from trimato.bots.strategy import Plan
from trimato.bots.tomatomat.guesses import Guesser
from trimato.bots.tomatomat.outlook import Outlook
from trimato.bots.tomatomat.showdowns import AS_HEAP, Heap, heap_of
from trimato.bots.tomatomat.simple import ALL_SLOTS
from trimato.bots.tomatomat.trial import Trial
from trimato.tomatomat.cards import Card, in_order
from trimato.tomatomat.notation import Move, read_move
from trimato.tomatomat.view import TomatomatView

Placing = tuple[Move, ...]

SCOUTING_TRIALS = 5
WIDTH = 20
# The odds in an explanation come from so many of the latest trials.
TRIALS_FOR_ODDS = 12


class TomatomatStudy:
    patience = 6
    mixing = 0.008

    def __init__(self, view: TomatomatView, random: Random, time_is_up: Callable[[], bool]) -> None:
        self._view = view
        self._time_is_up = time_is_up
        self._guesser = Guesser(view, random)
        self._outlook = Outlook(view)
        self._laid = [heap_of(cards) for cards in view.laid]
        self._latest: deque[Trial] = deque(maxlen=TRIALS_FOR_ODDS)
        self._scouts = [self._trial()]
        self._read: dict[Plan, tuple[list[Heap], list[Card]]] = {}

    def shortlist(self) -> list[Plan]:
        """Placings that suit one guess at the draws best, and those that suit them all on average."""
        view = self._view
        while len(self._scouts) < SCOUTING_TRIALS and not self._time_is_up():
            self._scouts.append(self._trial())
        placings = self._placings()
        added = [self._with([0] * len(self._laid), placing) for placing in placings]
        totals, favourites = [0.0] * len(placings), []
        for trial in self._scouts:
            # Plan the whole round, take this turn's cards back, and try them everywhere.
            heaps, cards = self._laid[:], [*view.hand, *trial.draws]
            for card, slot in zip(view.hand, trial.complete(heaps, cards), strict=False):
                heaps[slot] -= AS_HEAP[card]
            one, two, three, four = (
                {more: at[heap + more] for more in set(column)}
                for at, heap, column in zip(trial.prospects, heaps, zip(*added, strict=True), strict=True)
            )
            values = [one[a] + two[b] + three[c] + four[d] for a, b, c, d in added]
            totals = [total + value for total, value in zip(totals, values, strict=True)]
            favourites.append(values.index(max(values)))
        best = sorted(range(len(placings)), key=lambda index: -totals[index])
        chosen = list(dict.fromkeys([best[0], *favourites, *best]))[:WIDTH]
        return [tuple(map(str, placings[index])) for index in chosen]

    def sample(self, plans: Sequence[Plan]) -> list[float]:
        trial = self._trial()
        return [trial.chance(self._completed(trial, plan)) for plan in plans]

    def explain(self, plan: Plan, rival: Plan = ()) -> Explanation:
        # Imported late: a bot explains nothing.
        from trimato.bots.tomatomat.claims import Future, explain

        def future_of(plan: Plan) -> Future:
            return Future(
                self._view.seat or 0, [(each, self._completed(each, plan)) for each in self._latest]
            )

        return explain(self._view, plan, rival, future_of)

    def _trial(self) -> Trial:
        self._latest.append(Trial(self._view, self._view.seat or 0, self._guesser, self._outlook))
        return self._latest[-1]

    def _placings(self) -> list[Placing]:
        """Every different way to lay this turn's cards."""
        count = self._view.to_lay
        ways = (
            tuple(sorted(map(Move, cards, slots), key=lambda move: (move.slot, move.card)))
            for cards in combinations(self._view.hand, count)
            for slots in product(ALL_SLOTS, repeat=count)
        )
        return list(dict.fromkeys(ways))

    def _completed(self, trial: Trial, plan: Plan) -> list[Heap]:
        if plan not in self._read:
            placing = [read_move(move) for move in plan]
            hand, used = Counter(self._view.hand), Counter(move.card for move in placing)
            if extra := in_order(*(used - hand)):
                raise ValueError(f"The card {extra[0]} is laid more often than the hand holds it.")
            self._read[plan] = self._with(self._laid, placing), list((hand - used).elements())
        after, kept = self._read[plan]
        heaps = after[:]
        trial.complete(heaps, kept + trial.draws)
        return heaps

    @staticmethod
    def _with(heaps: Sequence[Heap], placing: Sequence[Move]) -> list[Heap]:
        after = list(heaps)
        for card, slot in placing:
            after[slot] += AS_HEAP[card]
        return after
