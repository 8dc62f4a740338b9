"""The screen of one day's puzzle, which keeps the result and offers to share it."""

from trimato.daily.bank import Daily
from trimato.puzzle import Outcome
from trimato_ui.base.markup import Child, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.games.puzzles import Clue
from trimato_ui.puzzles import days, parts
from trimato_ui.puzzles.progress import Progress, Result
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
        self._clues: set[str] = set()
        self._sharing = Sharing(session.host, self.open)
        super().__init__(session, progress, daily, days.day_name(daily.day))

    @property
    def _result(self) -> Result:
        return self.progress.of(self.daily.day)

    def ended(self, outcome: Outcome) -> None:
        super().ended(outcome)
        day, result = self.daily.day, self._result
        if outcome is Outcome.SOLVED:
            # Midnight may have passed while the reader was thinking.
            on_time = self._opened <= day and days.today() <= day + days.DAY
            self.progress.note(day, result._replace(solved=True, on_time=on_time))
        else:
            self.progress.note(day, result._replace(misses=result.misses + 1))

    def hinted(self, clue: Clue) -> None:
        """The same words count once, also after a new try or a reload."""
        self._clues.add(clue.text)
        self.progress.note(self.daily.day, self._result._replace(hints=len(self._clues)))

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
