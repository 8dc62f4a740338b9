"""The screen of a theme's puzzles, one after another."""

from trimato.daily import bank
from trimato.errors import N_, Fault
from trimato.puzzle import Outcome
from trimato_ui.base.markup import Child, deliberate
from trimato_ui.base.text import _
from trimato_ui.puzzles import parts
from trimato_ui.puzzles.progress import Progress
from trimato_ui.puzzles.solving import Solving
from trimato_ui.session.routes import Puzzles
from trimato_ui.session.session import Session
from trimato_ui.widgets.buttons import link_to


class PracticeScreen(Solving):
    """Puzzles count from 1. Raises Fault for a number that the theme does not have."""

    def __init__(self, session: Session, progress: Progress, game: str, theme: str, number: int) -> None:
        puzzles = bank.for_practice(game, theme)
        if not 1 <= number <= len(puzzles):
            raise Fault(N_("This theme has %(count)s puzzles."), count=len(puzzles))
        self._number, self._last = number, number == len(puzzles)
        title = f"{_(bank.themes_of(game)[theme].name)} {number}"
        super().__init__(session, progress, puzzles[number - 1], title)

    def ended(self, outcome: Outcome) -> None:
        super().ended(outcome)
        if outcome is Outcome.SOLVED:
            self.progress.note_practice(self.daily.day)

    def onward(self) -> Child:
        label, page = _("Next puzzle"), f"{self.daily.theme}/{self._number + 1}"
        if self._last:
            label, page = _("More puzzles"), parts.OVERVIEW
        way = link_to(label, Puzzles(self.daily.game, page), "primary")
        return deliberate(way._replace(attrs=way.attrs | {"focus": True}))
