"""A whole game from a lesson's start, on a table that nothing keeps."""

from trimato import Match
from trimato.lesson import OPEN, Lesson, attach
from trimato_ui.base.markup import Child, button
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Table
from trimato_ui.watch.viewer import Exits
from trimato_ui.widgets.dialogs import notice


class UnsavedPlay(PlayScreen):
    def __init__(
        self, host: Host, settings: Settings, match: Match, lesson: Lesson, exits: Exits | None
    ) -> None:
        ui, start = ui_for(match.game), attach(match.after(lesson.start), Lesson())
        open_hands = lesson.eyes == OPEN and bool(ui.open_hand)
        super().__init__(host, settings, Table(start, ui.round_end.steps, open_hands=open_hands))
        self.title = lesson.title or self.title
        self._exits = exits
        # An embed has shown it beside its picture already.
        self._introduction = "" if host.guest else lesson.text

    def notices(self) -> Child:
        if self._introduction:
            return notice(self._introduction, button(_("OK"), lambda: setattr(self, "_introduction", "")))
        return super().notices()

    def exits(self) -> Child:
        return self._exits and self._exits(self.table.bookmark)
