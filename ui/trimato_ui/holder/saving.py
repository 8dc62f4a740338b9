"""The companion that saves a game after each change, and offers what can be done with a saved game."""

from functools import partial

from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import _
from trimato_ui.library.slot import Trouble
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.routes import Home, SavedGame, SavedReplay, SavedReview
from trimato_ui.session.saves import Save
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table_view import Phase
from trimato_ui.widgets.buttons import link_to
from trimato_ui.widgets.evening import evening_tally
from trimato_ui.widgets.saving import TroubleNotice


class Saving(Companion):
    def __init__(self, session: Session, save: Save) -> None:
        self._session, self._save = session, save
        self.table = save.content
        self._notice = TroubleNotice(session.host)

    @property
    def name(self) -> str:
        return self._save.name

    @property
    def saves_game(self) -> bool:
        return self._save.trouble is not Trouble.NOT_SAVED

    def changed(self) -> None:
        name = self.name
        self._save.write()
        if self.name != name:
            self._session.host.rename(SavedGame(self.name))

    def shown(self, play: PlayScreen) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        if self._save.overtaken:
            self._session.show(Elsewhere(self._session, self.name))

    def notices(self, play: PlayScreen) -> Child:
        return self._notice.draw(self._save)

    def after_result(self, play: PlayScreen) -> Child:
        return evening_tally(play.host.library, self._save.key, play.seating)

    def buttons(self, play: PlayScreen) -> Child:
        ended = self.table.phase is Phase.RESULT
        # A replay or a link to it would show the hands of those who play elsewhere.
        may_look = not self.table.match.record.post_id or (ended and bool(self.table.match.winners))
        return [
            ended and bool(self.table.match.winners) and link_to(_("Review"), SavedReview(self.name)),
            may_look and link_to(_("Replay"), SavedReplay(self.name)),
            may_look and button(_("Share"), partial(self._share, play)),
            button(_("Export"), partial(play.host.export, self._save.key)),
            link_to(_("Home"), Home()),
        ]

    def _share(self, play: PlayScreen) -> None:
        from trimato.by_link import disclosed
        from trimato.lesson import Lesson, attach
        from trimato_ui.showing.share import Position, Share

        table = self.table
        match, ended = attach(disclosed(table.match), Lesson()), table.phase is Phase.RESULT
        position = None if ended else Position(Lesson(start=len(match.moves)), table.dump())
        share = Share(play.host, match, position, in_play=not ended)
        play.open(lambda play: share.draw(lambda: play.open(None)))


class Elsewhere(Screen):
    """A tab that has been overtaken stands still, so that its bots and timers cannot race the other's."""

    def __init__(self, session: Session, name: str) -> None:
        self._resume = lambda: session.open(SavedGame(name))

    def draw(self) -> Node:
        return el(
            "main.sheet.problem",
            el("h1", _("This game went on in another tab")),
            el("p", _("No move is lost. You can take it up here, where it stands now.")),
            button(_("Continue here"), self._resume, "primary", focus=True),
        )
