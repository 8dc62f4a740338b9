"""Where a draft comes from: a game's starting position, the gallery, or a link."""

from collections.abc import Callable
from functools import partial

from trimato.errors import RecordError
from trimato.game import GAMES
from trimato_ui.base.markup import Child, Node, button, el, link
from trimato_ui.base.text import _, explain, language
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.parts import drawn
from trimato_ui.games import ui_for


class Start:
    def __init__(self, begin: Callable[..., object]) -> None:
        self._begin = begin
        self._pasted = self._problem = ""

    def draw(self) -> Child:
        paste = el("textarea", value=self._pasted, rows=2, spellcheck="false", on_input=self._paste)
        return [
            el("div.starters", [self._starter(game) for game in GAMES]),
            el("div.row", link(_("Choose a ready example"), f"gallery.html?lang={language()}")),
            el("label.written", el("span", _("Or paste a link, a snippet or a record")), paste),
            self._problem and el("p.error", self._problem, role="alert"),
            el("div.row", button(_("Open it"), self._open, disabled=not self._pasted.strip())),
            el("p.muted", _("To start from a finished game, open its replay and choose Edit in the menu.")),
        ]

    def _starter(self, game: str) -> Node:
        editing, draft = ui_for(game).editing(), drafts.starter(game)
        things = editing.position_editor(*draft.position, lambda deal: None).hand(0).things
        return el(
            "button.starter",
            el("span.things", [drawn(thing) for thing in things], aria_hidden=True),
            el("strong", ui_for(game).title),
            el("span", _(editing.STARTER.pitch)),
            type="button",
            on_click=partial(self._begin, draft),
        )

    def _paste(self, text: str) -> None:
        self._pasted, self._problem = text, ""

    def _open(self) -> None:
        try:
            self._begin(drafts.opened(self._pasted))
        except RecordError as fault:
            self._problem = explain(fault)
