"""The companion that saves a game after each change, and offers what can be done with a saved game."""

import json
from functools import partial

from trimato.errors import N_, RecordError
from trimato.link import pack
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import _
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.envelope import read_export
from trimato_ui.session.routes import Home, SavedGame, SavedReplay, SavedReview, TurnLink
from trimato_ui.session.saves import Save, Stamp, Trouble
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table_view import Phase
from trimato_ui.widgets.buttons import link_to
from trimato_ui.widgets.dialogs import notice


def import_game(session: Session, file: bytes | None) -> None:
    """Start the game that Home was given. Raises RecordError."""
    if file is None:
        raise RecordError(N_("There is nothing to import. Pick, drop or paste a record on Home."))
    if "trimato" not in file.decode(json.detect_encoding(file), "replace").lower():
        raise RecordError(N_("This is not a Trimato game. Import a file that Export has saved."))
    bookmark = read_export(file)
    if bookmark.match.record.post_id:
        session.host.go(TurnLink(pack(bookmark.dumps())), replace=True)
    else:
        session.start(bookmark)


class Saving(Companion):
    def __init__(self, session: Session, save: Save) -> None:
        self._session, self._save = session, save
        self.table = save.table
        self._dismissed: Trouble | None = None

    @property
    def name(self) -> str:
        return self._save.name

    @property
    def saves_game(self) -> bool:
        return self._save.trouble is not Trouble.NOT_SAVED

    @property
    def stamp(self) -> Stamp | None:
        """None unless storage holds this very table."""
        return self.stamp_of(self.name) if self._save.is_current else None

    def stamp_of(self, name: str) -> Stamp | None:
        return self._session.saves.stamp(name)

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
        trouble = self._save.trouble
        if trouble is None:
            self._dismissed = None
        if trouble is self._dismissed:
            return None
        dismiss = button(_("OK"), lambda: setattr(self, "_dismissed", trouble))
        if trouble is Trouble.COPIED:
            return notice(
                _("This game had changed in another tab, so your moves are saved as a copy."), dismiss
            )
        text = _("Storage is full or blocked, so this game is not saved. Play on, and export it to keep it.")
        return notice(text, button(_("Export"), self._export), dismiss)

    def buttons(self, play: PlayScreen) -> Child:
        ended = self.table.phase is Phase.RESULT
        # A replay or a link to it would show the hands of those who play elsewhere.
        may_look = not self.table.match.record.post_id or (ended and bool(self.table.match.winners))
        return [
            ended and bool(self.table.match.winners) and link_to(_("Review"), SavedReview(self.name)),
            may_look and link_to(_("Replay"), SavedReplay(self.name)),
            may_look and button(_("Share"), partial(self._share, play)),
            button(_("Export"), self._export),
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

    def _export(self) -> None:
        name = f"{self.table.match.game}-{self.name}.json"
        self._session.host.download(name, self.table.bookmark.dumps(), "application/json")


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
