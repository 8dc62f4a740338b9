"""Hints, and the review of a game. Each judgement is made from one view: by what that player could know."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trimato.bots import check_on_turn, randomness
from trimato.bots.explanation import Explanation, Reason, Wording
from trimato.bots.search import DOUBT, Effort, check_seed, estimate, gap, race, read_effort
from trimato.bots.strategy import Plan, Study, shares_of_win, strategy_for
from trimato.checks import quoted
from trimato.errors import N_
from trimato.game import RoundEnded, View
from trimato.match import Match

# Standard errors that a loss must exceed. A game has dozens of decisions, so 2 would often cry wolf.
CERTAINTY = 2.6
# No number of samples removes the evaluation's own error, so noise is never put lower than this.
LEAST_NOISE = 0.03
LEAST_SAMPLES = 8
# The bots that make the obvious moves, and the winning chance that a good find must gain on theirs.
WORTH_PRAISE = {"greedy": 0.06, "easy": 0.15}


class Hint(NamedTuple):
    # The rest of the turn, as far as it can be known.
    moves: Plan
    explanation: Explanation

    @property
    def reason(self) -> Reason:
        """Its value is an English sentence, whose placeholders `values` fills."""
        return self.explanation.reason

    @property
    def values(self) -> Mapping[str, object]:
        return self.explanation.values

    def __str__(self) -> str:
        rival = " ".join(self.explanation.rival)
        return f"{' '.join(self.moves)}{rival and f', rather than {rival}'}: {self.explanation.told()}"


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
    # For a good find: the obvious move, and the chance that was gained on it.
    obvious: Plan = ()
    gain: float = 0.0
    # What speaks for the better move of a mistake, or for a good find.
    reason: Explanation | None = None

    @property
    def loss(self) -> float:
        return self.chance_better - self.chance_played

    @property
    def is_mistake(self) -> bool:
        return self.loss > self.noise

    @property
    def weight(self) -> float:
        """The winning chance that a mistake lost, or that a good find gained."""
        return self.loss if self.is_mistake else self.gain

    def told(self, translate: Wording = str, piece_name: Wording | None = None) -> str:
        """The explanation up to its rule of thumb."""
        if not self.reason:
            return translate(N_("The coach finds no clearly better move."))
        worth = translate(N_("Of 100 games from here, the better move wins about %(count)s more."))
        return f"{self.reason.told(translate, piece_name)} {worth % {'count': round(100 * self.weight)}}"

    def __str__(self) -> str:
        return f"{self.told()} {self.reason.rule() if self.reason else ''}".rstrip()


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
    """The expert's first choice, and why. Unless `seconds` is given, a view always gets the same hint."""
    check_on_turn(view)
    study, best = _search(view, seed, _effort(seed, seconds, iterations, strategy_for(view.game).samples))
    return Hint(best, study.explain(best))


def recent(view: View) -> View:
    """All that the coach reads of a view. Its size does not grow with the game."""
    memory = strategy_for(view.game).memory
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if memory and isinstance(event, RoundEnded) and event.round <= view.round - memory:
            return replace(view, events=view.events[index + 1 :])
    return view


def decisions(match: Match) -> list[Decision]:
    """Every finished decision so far. A forced move is none."""
    strategy, game, moves, moments = strategy_for(match.game), match.record.game, match.moves, match.moments
    found, index = [], 0
    while index < len(moves):
        state = moments[index].state
        view = game.view(state, state.to_move, ())
        length = strategy.plan_length(view)
        if view.seat is not None and len(view.legal_moves) > 1 and index + length <= len(moves):
            found.append(Decision(index, view.seat, tuple(moves[index : index + length])))
        index += length
    return found


def judge(
    view: View,
    played: Sequence[str],
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Verdict:
    """Compare what was played with the hint, which at the same effort is therefore never a mistake."""
    check_on_turn(view)
    strategy, played = strategy_for(view.game), _checked(view, played)
    effort = _effort(seed, seconds, iterations, strategy.samples)
    # There are up to three steps.
    effort = effort._replace(seconds=effort.seconds / 3)
    study, better = _search(view, seed, effort)
    better = played if sorted(better) == sorted(played) else better
    # The winner of a race was partly lucky, so it is measured again on samples of its own.
    verdict = _compared(study, played, better, effort, LEAST_NOISE)
    if verdict.is_mistake:
        return verdict._replace(reason=study.explain(better, played))
    for bot, margin in WORTH_PRAISE.items():
        obvious = strategy.instant[bot](view, Random(seed or 0)) if bot in strategy.instant else played
        if verdict.loss <= LEAST_NOISE / 2 and sorted(obvious) != sorted(played):
            lead = _compared(study, obvious, played, effort, margin)
            if lead.is_mistake:
                return verdict._replace(
                    obvious=obvious, gain=lead.loss, reason=study.explain(played, obvious)
                )
    return verdict


def chances(
    view: View, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> tuple[float, ...]:
    """Each seat's winning chance if all play on alike. Any view will do, the onlooker's too."""
    strategy = strategy_for(view.game)
    budget = _effort(seed, seconds, iterations, strategy.forecasts).start()
    if view.to_move is None:
        return tuple(shares_of_win(view.scores))
    view = recent(view)
    forecast = strategy.forecaster(view, randomness(seed or 0, view))
    # A slow device takes longer, rather than tell a wild guess.
    samples = [forecast() for _ in range(iterations or strategy.forecasts)]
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


def _effort(seed: int | None, seconds: float | None, iterations: int | None, usual: int) -> Effort:
    check_seed(seed)
    return read_effort(seconds, usual if seconds is None and iterations is None else iterations, 0)


def _search(view: View, seed: int | None, effort: Effort) -> tuple[Study, Plan]:
    """The one search behind hints and verdicts."""
    view, budget = recent(view), effort.start()
    study = strategy_for(view.game).study(view, randomness(seed or 0, view), budget.time_is_up)
    best, *_ = race(study, study.shortlist(), budget)
    return study, best


def _compared(study: Study, played: Plan, better: Plan, effort: Effort, margin: float) -> Verdict:
    """A loss within the `margin` counts as noise, and the sampling ends once it is sure to be no more."""
    plans, budget = list(dict.fromkeys([played, better])), effort.start()
    of_played: list[float] = []
    of_better: list[float] = []
    while len(of_played) < LEAST_SAMPLES or budget.allows_more(len(of_played)):
        sample = study.sample(plans)
        of_played.append(sample[0])
        of_better.append(sample[-1])
        if len(of_played) % max(study.patience, LEAST_SAMPLES) == 0:
            loss = gap(of_better, of_played)
            if loss.mean + DOUBT * loss.error < margin:
                break
    chance, loss = estimate(of_played).mean, gap(of_better, of_played)
    noise = max(margin, _widened(CERTAINTY, len(of_played)) * loss.error)
    if loss.mean <= 0:
        return Verdict(played, played, chance, chance, noise)
    return Verdict(played, better, chance, estimate(of_better).mean, noise)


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
