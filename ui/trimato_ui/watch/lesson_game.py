"""A whole game from a lesson's start, which nothing saves."""

from collections.abc import Callable

from trimato import Match
from trimato.lesson import OPEN, Lesson, attach
from trimato_ui.base.markup import Child, button
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.holder.local import LocalHolder
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark, Table
from trimato_ui.watch.viewer import Exits
from trimato_ui.widgets.dialogs import notice


def lesson_game(
    host: Host, settings: Settings, match: Match, lesson: Lesson, exits: Exits | None
) -> PlayScreen:
    ui, start = ui_for(match.game), attach(match.after(lesson.start), Lesson())
    open_hands = lesson.eyes == OPEN and bool(ui.open_hand)
    holder = LocalHolder(host, Table(start, ui.round_end.steps, open_hands=open_hands))
    # An embed has shown the text beside its picture already.
    text = "" if host.guest else lesson.text
    holder.companions.append(
        Introduction(text, lambda: exits and exits(Bookmark(holder.table.match, holder.table.dump())))
    )
    return PlayScreen(host, settings, holder, lesson.title)


class Introduction(Companion):
    """The author's words, and the ways out of the lesson."""

    def __init__(self, text: str, exits: Callable[[], Child]) -> None:
        self._text, self._exits = text, exits

    def notices(self, play: PlayScreen) -> Child:
        return self._text and notice(self._text, button(_("OK"), lambda: setattr(self, "_text", "")))

    def buttons(self, play: PlayScreen) -> Child:
        return self._exits()
