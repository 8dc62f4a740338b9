"""Hints, and the review of a game. Each judgement is made from one view: by what that player could know."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from trimato.bots import SECONDS_A_TURN, check_on_turn, randomness
from trimato.bots.search import check_seed, estimate, gap, race, read_effort
from trimato.bots.strategy import Plan, shares_of_win, strategy_for
from trimato.checks import quoted
from trimato.game import View
from trimato.match import Match

SECONDS_A_VERDICT = 0.5
SECONDS_A_FORECAST = 0.06
SECONDS_A_REVIEW = 30.0
# Standard errors that a loss must exceed. A game has dozens of decisions, so 2 would often cry wolf.
CERTAINTY = 2.6
# No number of samples removes the evaluation's own error, so noise is never put lower than this.
LEAST_NOISE = 0.02
LEAST_SAMPLES = 8


class Hint(NamedTuple):
    # The rest of the turn, as far as it can be known.
    moves: Plan
    # Its value is an English sentence, whose placeholders `values` fills.
    reason: Enum
    values: dict[str, object]

    def __str__(self) -> str:
        return f"{' '.join(self.moves)}: {self.reason.value % self.values}"


class Decision(NamedTuple):
    # How many moves came before it: `match.after(move).view(seat)` is what the player saw.
    move: int
    seat: int
    played: Plan


class Verdict(NamedTuple):
    """Chances run from 0 to 1. When nothing better was found, `better` is what was played."""

    played: Plan
    better: Plan
    chance_played: float
    chance_better: float
    noise: float

    @property
    def loss(self) -> float:
        return self.chance_better - self.chance_played

    @property
    def is_mistake(self) -> bool:
        return self.loss > self.noise


class Report(NamedTuple):
    """One seat's game: its fair share of the win, less `lost`, plus `given` and `luck`, is `result`."""

    seat: int
    decisions: int
    mistakes: int
    costliest: tuple[tuple[Decision, Verdict], ...]
    # Winning chance that this seat's mistakes gave away, and its part of what the others' did.
    lost: float
    given: float
    # These two are None until the game is over.
    luck: float | None
    result: float | None


def hint(
    view: View, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Hint:
    """The expert's first choice, and why."""
    check_on_turn(view)
    check_seed(seed)
    budget = read_effort(seconds, iterations, SECONDS_A_TURN).start()
    study = strategy_for(view.game).study(view, randomness(seed, view), budget.time_is_up)
    best, *_ = race(study, study.shortlist(), budget)
    return Hint(best, *study.explain(best))


def decisions(match: Match) -> list[Decision]:
    """Every finished decision so far. A forced move is none."""
    strategy, moves = strategy_for(match.game), match.moves
    found, index = [], 0
    while index < len(moves):
        before = match.after(index)
        view = before.view(before.to_move)
        length = strategy.plan_length(view)
        if view.seat is not None and len(view.legal_moves) > 1 and index + length <= len(moves):
            found.append(Decision(index, view.seat, tuple(moves[index : index + length])))
        index += length
    return found


def pace(count: int, seconds: float = SECONDS_A_REVIEW) -> tuple[float, float]:
    """Seconds for each `judge` and each `chances`, so that `count` of both take at most about `seconds`."""
    each = min(seconds / max(count, 1), 2.0)
    return 0.88 * each, 0.12 * each


def judge(
    view: View,
    played: Sequence[str],
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Verdict:
    """Compare what was played with the best that the expert finds, from the view at the decision's start."""
    check_on_turn(view)
    check_seed(seed)
    played = _checked(view, played)
    effort = read_effort(seconds, iterations, SECONDS_A_VERDICT)
    whole, first_half = effort.start(), effort.start(0.5)
    study = strategy_for(view.game).study(view, randomness(seed, view), whole.time_is_up)
    rivals = [played if sorted(plan) == sorted(played) else plan for plan in study.shortlist()]
    better, *_ = race(study, list(dict.fromkeys([*rivals, played])), first_half)

    # The winner of a race was partly lucky, so it is measured again on samples of its own.
    plans = list(dict.fromkeys([played, better]))
    budget = whole._replace(iterations=first_half.iterations)
    samples: list[list[float]] = []
    while len(samples) < LEAST_SAMPLES or budget.allows_more(len(samples)):
        samples.append(study.sample(plans))
        if better == played and len(samples) >= 2 * study.patience:
            break
    of_played, of_better = [each[0] for each in samples], [each[-1] for each in samples]
    chance, loss = estimate(of_played).mean, gap(of_better, of_played)
    noise = max(LEAST_NOISE, _widened(CERTAINTY, len(samples)) * loss.error)
    if loss.mean <= 0:
        return Verdict(played, played, chance, chance, noise)
    return Verdict(played, better, chance, estimate(of_better).mean, noise)


def chances(
    view: View, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> tuple[float, ...]:
    """Each seat's winning chance if all play on alike. Any view will do, the onlooker's too."""
    check_seed(seed)
    budget = read_effort(seconds, iterations, SECONDS_A_FORECAST).start()
    if view.to_move is None:
        return tuple(shares_of_win(view.scores))
    forecast = strategy_for(view.game).forecaster(view, randomness(seed, view))
    samples = [forecast()]
    while budget.allows_more(len(samples)):
        samples.append(forecast())
    return tuple(sum(of_seat) / len(samples) for of_seat in zip(*samples, strict=True))


def review(match: Match, verdicts: Iterable[tuple[Decision, Verdict]], most: int = 3) -> list[Report]:
    """Sum verdicts up by seat. What no mistake accounts for is put down to luck."""
    judged = list(verdicts)
    seats = len(match.players)
    mistakes = sorted((each for each in judged if each[1].is_mistake), key=lambda each: -each[1].loss)
    all_lost = sum(verdict.loss for _, verdict in mistakes)
    reports = []
    for seat in range(seats):
        own = [(decision, verdict) for decision, verdict in mistakes if decision.seat == seat]
        lost = sum(verdict.loss for _, verdict in own)
        given = (all_lost - lost) / (seats - 1)
        result = shares_of_win(match.scores)[seat] if match.over else None
        luck = None if result is None else result - 1 / seats + lost - given
        count = sum(decision.seat == seat for decision, _ in judged)
        reports.append(Report(seat, count, len(own), tuple(own[:most]), lost, given, luck, result))
    return reports


def _checked(view: View, played: Sequence[str]) -> Plan:
    length = strategy_for(view.game).plan_length(view)
    if isinstance(played, str) or len(played) != length:
        raise ValueError(f"played must be a tuple of the moves of this decision, which has {length}.")
    for move in played:
        if move not in view.legal_moves:
            raise ValueError(f"{quoted(move)} is not a legal move in this view.")
    return tuple(played)


def _widened(errors: float, samples: int) -> float:
    """Student's correction, to first order: few samples are unsure of their own spread."""
    return errors + (errors**3 + errors) / (4 * (samples - 1))
