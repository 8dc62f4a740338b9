"""What a game provides to the bots and the coach: `STRATEGY`, in the module that it names as its `bots`."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from math import exp
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from trimato.bots.explanation import Explanation
from trimato.game import GAMES, View

# The moves of one decision.
Plan = tuple[str, ...]


class Study(Protocol):
    """One decision, as the seat on turn sees it."""

    # Fewer samples than this say too little about their own noise to rule a plan out.
    patience: int
    # Plans that cost about this much winning chance are still played now and then, to stay unpredictable.
    mixing: float

    def shortlist(self) -> list[Plan]:
        """The plans worth a closer look, the most promising first."""

    def sample(self, plans: Sequence[Plan]) -> list[float]:
        """Guess what is hidden, once, and tell each plan's winning chance if that guess is right."""

    def explain(self, plan: Plan, rival: Plan = ()) -> Explanation:
        """What is true of this plan and false of the `rival`, or without one, of the obvious plan."""


V = TypeVar("V", bound=View)
K = TypeVar("K")


class Strategy(NamedTuple, Generic[V]):
    """How bots play one game, from its own kind of view."""

    # The bots that need no search, by name.
    instant: Mapping[str, Callable[[V, Random], Plan]]
    # Its last argument tells whether time is up.
    study: Callable[[V, Random, Callable[[], bool]], Study]
    # How many moves make up the decision that a view is facing.
    plan_length: Callable[[V], int]
    # The share of a whole turn's budget that this decision may use.
    budget_share: Callable[[V], float]
    # From any view: a function that samples every seat's winning chance.
    forecaster: Callable[[V, Random], Callable[[], Sequence[float]]]
    # The effort that is the same on every device, in samples: for a decision, and for a forecast.
    samples: int = 32
    forecasts: int = 32
    # How many rounds the coach looks back on, counting the one in play. None for all.
    memory: int | None = None


@cache
def strategy_for(game: str) -> Strategy[View]:
    strategy: Strategy[View] = import_module(GAMES[game].bots).STRATEGY
    return strategy


def shares_of_win(scores: Sequence[float]) -> list[float]:
    """For final scores. A shared win counts as a fraction."""
    top = max(scores)
    share = 1 / scores.count(top)
    return [share if score == top else 0.0 for score in scores]


def chances_from(scores: Sequence[float], spread: float) -> list[float]:
    """For scores that will still change: a lead of one `spread` multiplies the odds by e."""
    top = max(scores)
    odds = [exp((score - top) / spread) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def any_best(ratings: Mapping[K, float] | Mapping[K, tuple[float, ...]], random: Random) -> K:
    """The key with the highest rating. Chance breaks a tie."""
    top = max(ratings.values())
    return random.choice([key for key, rating in ratings.items() if rating == top])
