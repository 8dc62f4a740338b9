"""Setting a game up, on one page: how you play, who plays, and by which rules."""

from collections.abc import Callable, Mapping

import trimato
from trimato import jsontext
from trimato.errors import RecordError
from trimato.record import Record
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.play.game_form import GameForm
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.fields import checkbox

# Marks what js/early/set-up.js hands over.
EARLY_FORMAT = "trimato-set-up"


class SetUp(Screen):
    """The site's builder draws this screen too, for use before Python is up. That page hands over `early`."""

    def __init__(
        self,
        settings: Settings,
        game: str,
        start: Callable[[Bookmark], object],
        start_by_link: Callable[[Record], object],
        early: bytes | None = None,
    ) -> None:
        self._begin, self._begin_by_link = start, start_by_link
        self._form = GameForm(settings, game)
        self._ui = ui_for(self._form.game.name)
        self._open_hands = False
        self._early = _typed_early(early)
        self._form.take(self._early)

    def enter(self) -> None:
        if self._early.get("started") is True and not self._form.problem:
            self._start()

    def draw(self) -> Node:
        form = self._form
        label = _("Open hands"), el("small", _("No secrets and no covers between turns"))
        offered = self._ui.open_hand is not None and not form.by_link
        open_hands = offered and checkbox(label, self._open_hands, self._set_open_hands)
        return el(
            "div.sheet.setup",
            bar(self._ui.title, _("new game")),
            el(
                "main.with-ways",
                # Someone who is typing already keeps the focus.
                form.how(focus=not self._early.get("focused")),
                form.who(),
                form.rules(open_hands),
                form.start_button(_("Start the game"), self._start),
            ),
        )

    def hidden(self) -> None:
        self._form.remember()

    def leave(self) -> None:
        self._form.remember()

    def _set_open_hands(self, wanted: bool) -> None:
        self._open_hands = wanted

    def _start(self) -> None:
        form = self._form
        record = Record(form.game, form.game.rule_book.read(form.options), form.players)
        if form.by_link:
            self._begin_by_link(record)
        else:
            self._begin(Bookmark(trimato.Match(record), {"open_hands": self._open_hands}))


def _typed_early(handed: bytes | None) -> Mapping[str, object]:
    try:
        found = jsontext.read(handed) if handed else None
    except RecordError:
        return {}
    return found if isinstance(found, dict) and found.get("format") == EARLY_FORMAT else {}
