"""Setting a game up, on one page: how you play, who plays, and by which rules."""

import trimato
from trimato.record import Record
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.play.game_form import GameForm
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.fields import checkbox


class SetUp(Screen):
    def __init__(self, session: Session, game: str) -> None:
        self._session = session
        self._form = GameForm(session.settings, game)
        self._ui = ui_for(self._form.game.name)
        self._open_hands = False

    def draw(self) -> Node:
        form = self._form
        label = _("Open hands"), el("small", _("No secrets and no covers between turns"))
        open_hands = checkbox(label, self._open_hands, self._set_open_hands) if self._ui.open_hand else None
        start = form.start_button(_("Start the game"), self._start)
        return set_up_page(self._ui.title, form.how(), form.who(), form.rules(open_hands), start)

    def hidden(self) -> None:
        self._form.remember()

    def leave(self) -> None:
        self._form.remember()

    def _set_open_hands(self, wanted: bool) -> None:
        self._open_hands = wanted

    def _start(self) -> None:
        form = self._form
        match = trimato.Match(Record(form.game, form.game.rule_book.read(form.options), form.players))
        self._session.start(Bookmark(match, {"open_hands": self._open_hands}))


def set_up_page(title: str, *parts: Child) -> Node:
    return el("div.sheet.setup", bar(title, _("new game")), el("main.with-ways", parts))
