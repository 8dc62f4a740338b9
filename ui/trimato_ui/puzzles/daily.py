"""The screen of one day's puzzle, which keeps the result and offers to share it."""

from collections.abc import Sequence

from trimato.copies import fingerprint
from trimato.daily.bank import Daily
from trimato.puzzle import Outcome
from trimato_ui.base import days
from trimato_ui.base.markup import Child, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.puzzles import parts
from trimato_ui.puzzles.progress import Progress
from trimato_ui.puzzles.saves import Result, Try
from trimato_ui.puzzles.sharing import Sharing
from trimato_ui.puzzles.solving import Solving
from trimato_ui.session.routes import Puzzles
from trimato_ui.session.session import Session
from trimato_ui.widgets.buttons import link_to


class DayScreen(Solving):
    """Opened `as_today`, it gives way to a new day's puzzle when its reader comes back to it."""

    def __init__(self, session: Session, progress: Progress, daily: Daily, *, as_today: bool) -> None:
        self._as_today = as_today
        self._opened = days.today()
        self._sharing = Sharing(session.host, self.open)
        earlier = progress.solved.tries.get(daily.day, Try())
        self._clues = set(earlier.clues)
        # What is drawn first is no step of the reader's.
        self._begun = False
        super().__init__(session, progress, daily, days.day_name(daily.day))
        self.attempt.resume(earlier.moves, earlier.step)
        self._begun = True

    @property
    def _result(self) -> Result:
        return self.progress.of(self.daily.day)

    def reset(self) -> None:
        super().reset()
        if self._begun:
            self.advanced()

    def ended(self, outcome: Outcome) -> None:
        super().ended(outcome)
        day, result = self.daily.day, self._result
        if outcome is Outcome.SOLVED:
            # Midnight may have passed while the reader was thinking.
            on_time = self._opened <= day and days.today() <= day + days.DAY
            self._note(result._replace(solved=True, on_time=on_time), self.attempt.match.moves)
        else:
            self._note(result._replace(misses=result.misses + 1), ())

    def advanced(self) -> None:
        """The same step of a hint counts once, also after a new try or a reload."""
        moves, step = self.attempt.match.moves, self.attempt.step
        if step:
            self._clues.add(fingerprint(moves, step))
        self._note(self._result._replace(hints=len(self._clues)), moves)

    def _note(self, result: Result, moves: Sequence[str]) -> None:
        reached = Try(tuple(moves), self.attempt.step, tuple(sorted(self._clues)))
        self.progress.note(self.daily.day, result, reached)

    def standing(self) -> str:
        return _("You have solved this one.") if self._result.solved else super().standing()

    def reward(self) -> Child:
        today = days.today()
        line = parts.streak(self.progress, today) if self._result.on_time else ""
        return el("div.reward", parts.week(self.progress, self.daily.day), line and el("p", line))

    def onward(self) -> Child:
        more = link_to(_("More puzzles"), Puzzles(self.daily.game, parts.OVERVIEW))
        share = button(
            _("Share"), lambda: self._sharing.offer(self.daily, self.progress), "primary", focus=True
        )
        return [deliberate(more), deliberate(share)]

    def shown(self) -> None:
        untouched = not (self.attempt.match.moves or self._result.misses or self._result.hints)
        if self._as_today and days.today() != self.daily.day and (self._result.solved or untouched):
            self.session.open(Puzzles(self.daily.game))
