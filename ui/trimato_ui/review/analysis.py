"""The coach's work on a finished game, a step at a time, so that it can be stopped and taken up."""

from bisect import bisect, insort
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from trimato import Match
from trimato.bots import coach
from trimato.bots.course import Chances, Finding, PlayedTurn, Swing, deciding, turns_of
from trimato.game import View
from trimato_ui.base.text import _
from trimato_ui.session.host import Cancel, Host

# The work of a forecast, where that of a verdict is 1.
FORECAST = 0.25
# So much work must have been timed before the rest is estimated.
ENOUGH_TO_TELL = 3

T = TypeVar("T")


class Tally:
    """What is known of one seat so far. Findings are kept with the weightiest first."""

    def __init__(self) -> None:
        self.decisions = self.judged = 0
        self.mistakes: list[Finding] = []
        self.finds: list[Finding] = []


class Analysis:
    """No step, and nothing that the screen reads between two steps, costs more late in a long game."""

    def __init__(self, host: Host, match: Match) -> None:
        self.match = match
        self.turns = turns_of(match)
        self.decisions = coach.decisions(match)
        self.tallies = [Tally() for _ in match.players]
        self.judged: list[Finding] = []
        self.first_finding: Finding | None = None
        # Before each turn, as an onlooker would have put them, and in the end the result.
        self.chances: list[Chances] = []
        # These two wait until all is judged.
        self.reports: list[coach.Report] = []
        self.deciding: Finding | Swing | None = None
        # The mistakes that have been put right in a puzzle.
        self.solved: set[coach.Decision] = set()
        self.failed = False
        self._host = host
        self._cancel: Cancel | None = None
        self._cursor, self._played, self._moves = match.after(0), 0, match.moves
        self._timed_work = self._timed_seconds = 0.0
        for decision in self.decisions:
            self.tallies[decision.seat].decisions += 1
        self._steps = self._planned()[::-1]

    @property
    def running(self) -> bool:
        return self._cancel is not None

    @property
    def complete(self) -> bool:
        return bool(self.reports)

    @property
    def seconds_left(self) -> float | None:
        """At the pace that this device has kept so far."""
        work = len(self.decisions) - len(self.judged) + FORECAST * (len(self.turns) - len(self.chances))
        return work * self._timed_seconds / self._timed_work if self._timed_work >= ENOUGH_TO_TELL else None

    def name_of(self, turn: PlayedTurn) -> str:
        one_round = self.turns[0].round == self.turns[-1].round
        text = _("Turn %(turn)s") if one_round else _("Round %(round)s, turn %(turn)s")
        return text % {"round": turn.round, "turn": turn.number}

    def run(self) -> None:
        self.stop()
        self.failed = False
        self._step(None)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _planned(self) -> list[coach.Decision | PlayedTurn]:
        """People want to hear of their own moves, so the bots' come last and the chart gives way at first."""
        bots = [each for each in self.decisions if self.match.players[each.seat].bot]
        own = [each for each in self.decisions if not self.match.players[each.seat].bot]
        rest: list[coach.Decision | PlayedTurn] = [*own[ENOUGH_TO_TELL:], *self.turns]
        rest.sort(key=lambda step: step.start if isinstance(step, PlayedTurn) else step.move)
        return [*own[:ENOUGH_TO_TELL], *rest, *bots]

    def _step(self, began: float | None) -> None:
        """The first step is not timed, since it may wait for the worker to start."""
        self._cancel = None
        if not self._steps:
            self._sum_up()
        elif isinstance(step := self._steps[-1], PlayedTurn):
            self._ask(
                partial(coach.chances, self._view(step.start, None)), self.chances.append, FORECAST, began
            )
        else:
            task = partial(coach.judge, self._view(step.move, step.seat), step.played)
            self._ask(task, partial(self._note, step), 1, began)

    def _ask(
        self, task: Callable[[], T], keep: Callable[[T], None], work: float, began: float | None
    ) -> None:
        def answered(answer: T) -> None:
            now = monotonic()
            if began is not None:
                self._timed_work += work
                self._timed_seconds += now - began
            keep(answer)
            self._steps.pop()
            self._step(now)

        self._cancel = self._host.think(task, answered, self._fail)

    def _view(self, moves: int, seat: int | None) -> View:
        """One match walks through the game, since going back to a move would sift all events before it."""
        if moves < self._played:
            self._cursor, self._played = self.match.after(0), 0
        for move in self._moves[self._played : moves]:
            self._cursor.play(move)
        self._played = moves
        return coach.recent(self._cursor.view(seat))

    def _note(self, decision: coach.Decision, verdict: coach.Verdict) -> None:
        turn = self.turns[bisect(self.turns, decision.move, key=lambda turn: turn.end)]
        finding, tally = Finding(turn, decision, verdict), self.tallies[decision.seat]
        self.judged.append(finding)
        tally.judged += 1
        if finding.weight:
            insort(
                tally.mistakes if verdict.is_mistake else tally.finds, finding, key=lambda each: -each.weight
            )
            self.first_finding = self.first_finding or finding

    def _sum_up(self) -> None:
        if not self.complete:
            self.chances.append(coach.chances(self.match.view(None)))
            self.reports = coach.review(self.match, [(each.decision, each.verdict) for each in self.judged])
            self.deciding = deciding(self.turns, self.chances, [each for each in self.judged if each.weight])

    def _fail(self) -> None:
        self.stop()
        self.failed = True
