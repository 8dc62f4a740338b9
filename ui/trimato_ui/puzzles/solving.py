"""What the screens of a day's puzzle and of practice share."""

from trimato import link
from trimato.daily.bank import Daily
from trimato.lesson import attach, read
from trimato.puzzle import Outcome
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.puzzles import parts
from trimato_ui.puzzles.attempt import DailyAttempt
from trimato_ui.puzzles.progress import Progress
from trimato_ui.session.routes import Edit, Home, Puzzles
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark
from trimato_ui.showing.captions import Caption
from trimato_ui.watch.trying import Try
from trimato_ui.widgets.buttons import Control, link_to, tool


class Solving(Try):
    attempt: DailyAttempt

    def __init__(self, session: Session, progress: Progress, daily: Daily, title: str) -> None:
        self.session, self.progress, self.daily = session, progress, daily
        match = daily.match(_)
        titled = attach(match, read(match)._replace(title=title))
        super().__init__(session.host, session.settings, titled, self._ways_out)

    @property
    def solved(self) -> bool:
        return self.attempt.finished and self.attempt.outcome is Outcome.SOLVED

    def ended(self, outcome: Outcome) -> None:
        if outcome is Outcome.SOLVED and self.settings.get("sound", False):
            self.host.sound("win")

    def advanced(self) -> None:
        """The reader has made a move, or has been given a hint, and the try goes on."""

    def standing(self) -> str:
        """A line below the task, until the reader moves."""
        return parts.difficulty(self.daily)

    def reward(self) -> Child:
        """What takes the rack's place once the puzzle is solved."""

    def onward(self) -> Child:
        """The buttons that lead on from a solved puzzle."""

    def new_attempt(self) -> DailyAttempt:
        return DailyAttempt(self.puzzle, self.ended, self.advanced)

    def caption(self) -> Caption:
        caption = self.attempt.caption()
        if self.attempt.turn and not self.attempt.match.moves and not caption.look:
            return caption._replace(lines=[self.standing()], comment=caption.remarks)
        if self.solved:
            return caption._replace(
                comment=parts.storage_trouble(self.progress) if self.progress.unsaved else ""
            )
        return caption

    def in_bar(self) -> Child:
        more = Puzzles(self.daily.game, parts.OVERVIEW)
        name = _("More puzzles")
        return el(
            "a.button.round.quiet.more-puzzles", parts.CALENDAR, href=f"#{more}", aria_label=name, title=name
        )

    def middle(self) -> Child:
        return self.reward() if self.solved else super().middle()

    def tool(self, control: Control) -> Node:
        # A double tap must not give the next step of the hint away too.
        return deliberate(tool(control), self.attempt.step) if control.icon == "hint" else tool(control)

    def actions(self) -> Child:
        if not self.solved:
            return super().actions()
        # Pressing twice on the last move must not lead away from its result.
        return [deliberate(tool(Control(_("Reset"), self.reset, "r", "undo"))), self.onward()]

    def storage_changed(self) -> None:
        self.progress.read()

    def _ways_out(self, shown: Bookmark) -> Child:
        return [
            link_to(_("More puzzles"), Puzzles(self.daily.game, parts.OVERVIEW)),
            button(_("Use in your article"), self._publish),
            link_to(_("Home"), Home()),
        ]

    def _publish(self) -> None:
        self.host.go(Edit(link.pack(self.daily.match(_).dumps()), step="publish"))
