"""Setting a pad up: the players and the rules, as for a game."""

from collections.abc import Callable

from trimato import ScorePad
from trimato.triominos import GAME
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _
from trimato_ui.play.game_form import GameForm
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.widgets.bar import bar


class PadSetUp(Screen):
    def __init__(self, settings: Settings, start: Callable[[ScorePad], object]) -> None:
        self._form = GameForm(settings, GAME.name, bots=False)
        self._begin = start

    def draw(self) -> Node:
        form = self._form
        start = form.start_button(_("Start scoring"), self._start)
        return el(
            "div.sheet.setup",
            bar(_("Score pad"), "Tri-Ominos"),
            el("main", form.who(focus=True), form.rules(), start),
        )

    def hidden(self) -> None:
        self._form.remember()

    def leave(self) -> None:
        self._form.remember()

    def _start(self) -> None:
        options = dict(self._form.options)
        preset = str(options.pop("preset"))
        self._begin(ScorePad([player.name for player in self._form.players], preset, **options))
