"""The table for a game that is kept in this browser."""

import json

import trimato
from trimato.errors import N_, RecordError
from trimato.link import pack
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import _
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.envelope import read_export
from trimato_ui.session.routes import Home, SavedGame, SavedReplay, SavedReview, Turn
from trimato_ui.session.saves import Save, Trouble
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark, Phase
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
        session.host.go(Turn(pack(bookmark.dumps())), replace=True)
    else:
        session.start(bookmark)


class SavedPlay(PlayScreen):
    def __init__(self, session: Session, save: Save) -> None:
        super().__init__(session.host, session.settings, save.table)
        self._session = session
        self._save = save
        self._name = save.name
        self._dismissed: Trouble | None = None

    def draw(self) -> Node:
        if self._save.name != self._name:
            self._name = self._save.name
            self.host.rename(SavedGame(self._name))
        return super().draw()

    def notices(self) -> Child:
        trouble = self._save.trouble
        if trouble is None:
            self._dismissed = None
        if trouble is self._dismissed:
            return super().notices()
        dismiss = button(_("OK"), lambda: setattr(self, "_dismissed", trouble))
        if trouble is Trouble.COPIED:
            return notice(
                _("This game had changed in another tab, so your moves are saved as a copy."), dismiss
            )
        text = _("Storage is full or blocked, so this game is not saved. Play on, and export it to keep it.")
        return notice(text, button(_("Export"), self.export), dismiss)

    @property
    def is_saved(self) -> bool:
        return self._save.trouble is not Trouble.NOT_SAVED

    @property
    def reload_advice(self) -> str:
        return _("Reloading may help. Your game is saved.") if self.is_saved else super().reload_advice

    def exits(self) -> Child:
        return [
            self.table.phase is Phase.RESULT and link_to(_("Review"), SavedReview(self._name)),
            link_to(_("Replay"), SavedReplay(self._name)),
            button(_("Share"), self._share),
            button(_("Export"), self.export),
            link_to(_("Home"), Home()),
        ]

    def _share(self) -> None:
        from trimato.by_link import disclosed
        from trimato.lesson import Lesson, attach
        from trimato_ui.showing.share import Position, Share

        table = self.table
        match, ended = attach(disclosed(table.match), Lesson()), table.phase is Phase.RESULT
        position = None if ended else Position(Lesson(start=len(match.moves)), table.dump())
        share = Share(self.host, match, position, in_play=not ended)
        self.open(lambda play: share.draw(lambda: play.open(None)))

    def rematch(self, match: trimato.Match) -> None:
        self._session.start(Bookmark(match, {"open_hands": self.table.open_hands}))

    def export(self) -> None:
        name = f"{self.table.match.game}-{self._name}.json"
        self.host.download(name, self.table.bookmark.dumps(), "application/json")

    def shown(self) -> None:
        super().shown()
        self.storage_changed()

    def storage_changed(self) -> None:
        if self._save.overtaken:
            self._session.show(Elsewhere(self._session, self._name))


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
