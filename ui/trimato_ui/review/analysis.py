"""The coach's work on a finished game, one decision at a time, so that it can be stopped and taken up."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from trimato import Match
from trimato.bots import coach
from trimato_ui.session.host import Cancel, Host

# Fixed, so that two looks at one game differ only by the time that they had.
SEED = 1

T = TypeVar("T")


class Analysis:
    def __init__(self, host: Host, match: Match) -> None:
        self.match = match
        self.decisions = coach.decisions(match)
        self.verdicts: list[coach.Verdict] = []
        # Before each judged decision, as an onlooker would have put them.
        self.chances: list[tuple[float, ...]] = []
        self.failed = False
        self._host = host
        self._cancel: Cancel | None = None

    @property
    def running(self) -> bool:
        return self._cancel is not None

    @property
    def complete(self) -> bool:
        return len(self.verdicts) == len(self.decisions)

    @property
    def reports(self) -> list[coach.Report]:
        return coach.review(self.match, zip(self.decisions, self.verdicts, strict=False))

    @property
    def course(self) -> list[tuple[float, ...]]:
        """Every seat's winning chance through the game, which ends in the result."""
        return [*self.chances, coach.chances(self.match.view(None))] if self.complete else self.chances

    def run(self) -> None:
        self.stop()
        self.failed = False
        if self.complete:
            return
        decision = self.decisions[len(self.verdicts)]
        before = self.match.after(decision.move)
        judging, forecasting = coach.pace(len(self.decisions))
        if len(self.chances) == len(self.verdicts):
            self._ask(partial(coach.chances, before.view(None), SEED, seconds=forecasting), self.chances)
        else:
            view = before.view(decision.seat)
            self._ask(partial(coach.judge, view, decision.played, SEED, seconds=judging), self.verdicts)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _ask(self, task: Callable[[], T], answers: list[T]) -> None:
        def answered(answer: T) -> None:
            answers.append(answer)
            self.run()

        self._cancel = self._host.think(task, answered, self._fail)

    def _fail(self) -> None:
        self.stop()
        self.failed = True
