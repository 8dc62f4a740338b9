"""The search that both games share: race a few plans over the same guesses, and stop once it is settled."""

from collections.abc import Callable, Sequence
from math import exp, inf, sqrt
from operator import sub
from random import Random
from time import monotonic
from typing import NamedTuple

from trimato.bots.strategy import Plan, Study
from trimato.checks import quoted

# A plan leaves the race when, even this many standard errors up, it would gain too little to matter.
DOUBT = 2.0
TOO_LITTLE = 0.002

Clock = Callable[[], float]


class Effort(NamedTuple):
    """How long to think: by the clock, or for a number of samples, which is repeatable."""

    seconds: float = inf
    iterations: float = inf
    clock: Clock = monotonic

    def start(self, share: float = 1.0) -> "Budget":
        return Budget(self.clock() + self.seconds * share, self.iterations * share, self.clock)


class Budget(NamedTuple):
    deadline: float
    iterations: float
    clock: Clock

    def time_is_up(self) -> bool:
        return self.clock() >= self.deadline

    def allows_more(self, samples: int) -> bool:
        return samples < self.iterations and not self.time_is_up()


def read_effort(seconds: float | None, iterations: int | None, default_seconds: float) -> Effort:
    if seconds is not None and iterations is not None:
        raise ValueError("Give seconds or iterations, not both.")
    if iterations is not None:
        if type(iterations) is not int or not 1 <= iterations <= 10**9:
            raise ValueError(f"iterations must be a whole number from 1 to 10**9, not {quoted(iterations)}.")
        return Effort(iterations=iterations)
    if seconds is None:
        return Effort(default_seconds)
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= 86_400:
        raise ValueError(f"seconds must be a number above 0 and up to 86400, not {quoted(seconds)}.")
    return Effort(seconds)


def check_seed(seed: int | None) -> None:
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {quoted(seed)}.")


class Estimate(NamedTuple):
    mean: float
    # The standard error of the mean; infinite while there is only one sample.
    error: float


def estimate(samples: Sequence[float]) -> Estimate:
    count = len(samples)
    mean = sum(samples) / count
    if count < 2:
        return Estimate(mean, inf)
    return Estimate(mean, sqrt(sum((each - mean) ** 2 for each in samples) / (count - 1) / count))


def gap(ahead: Sequence[float], behind: Sequence[float]) -> Estimate:
    """Sample by sample, so that the luck which two plans share cancels out."""
    return estimate(list(map(sub, ahead, behind)))


def race(study: Study, plans: Sequence[Plan], budget: Budget) -> dict[Plan, float]:
    """How much winning chance each plan gives away, beginning with the winner, which gives away none."""
    samples: dict[Plan, list[float]] = {plan: [] for plan in plans}
    running = list(samples)
    count, next_look = 0, study.patience
    while len(running) > 1 and budget.allows_more(count):
        for plan, chance in zip(running, study.sample(running), strict=True):
            samples[plan].append(chance)
        count += 1
        if count >= next_look:
            running = _contenders(running, samples)
            next_look = count + count // 4 + 1
    if count < min(study.patience, 4):
        # So few samples know less than the order of the shortlist does.
        return {plans[0]: 0.0}
    winner = _leader(running, samples)
    return {winner: 0.0} | {plan: max(0.0, gap(samples[winner], own).mean) for plan, own in samples.items()}


def pick(costs: dict[Plan, float], mixing: float, random: Random) -> Plan:
    """The winner of a race or, with some `mixing`, any plan that came close."""
    if not mixing:
        return next(iter(costs))
    return random.choices(list(costs), [exp(-cost / mixing) for cost in costs.values()])[0]


def _leader(running: Sequence[Plan], samples: dict[Plan, list[float]]) -> Plan:
    return max(running, key=lambda plan: sum(samples[plan]))


def _contenders(running: Sequence[Plan], samples: dict[Plan, list[float]]) -> list[Plan]:
    leader = _leader(running, samples)

    def may_still_win(plan: Plan) -> bool:
        behind = gap(samples[leader], samples[plan])
        return DOUBT * behind.error - behind.mean > TOO_LITTLE

    return [plan for plan in running if plan == leader or may_still_win(plan)]
