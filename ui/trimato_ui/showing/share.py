"""A game or a position as a link. The record travels in the fragment, which no server sees."""

from typing import NamedTuple

from trimato import Match
from trimato.lesson import Lesson, attach
from trimato.link import pack
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.session.host import Host
from trimato_ui.session.table import Bookmark, TableState
from trimato_ui.showing.addresses import is_local
from trimato_ui.widgets.dialogs import dialog, warning
from trimato_ui.widgets.fields import checkbox
from trimato_ui.widgets.sending import Sender


class Position(NamedTuple):
    """What opens a match at the moment on show."""

    lesson: Lesson
    state: TableState


class Share:
    """A game that is `in_play` is shared at its position, unless the player says otherwise."""

    def __init__(self, host: Host, match: Match, position: Position | None, *, in_play: bool) -> None:
        self._host = host
        self._match = match
        self._sender = Sender(host)
        self._position = position
        self._agreed = match.over
        self._choose(at_position=in_play)

    def draw(self, close: Action) -> Node:
        if self._agreed:
            return dialog(_("Share"), close, self._offer())
        return warning(_("Share"), close, self._question(close))

    def _question(self, close: Action) -> Child:
        return [
            el("p", el("strong", _("This game is not over"))),
            el("p", _("Whoever has the link can see every hand, and all that is still to be drawn.")),
            el(
                "div.menu",
                deliberate(button(_("Cancel"), close, focus=True)),
                deliberate(button(_("Share anyway"), lambda: setattr(self, "_agreed", True)), secret=True),
            ),
        ]

    def _offer(self) -> Child:
        local = _("This address works only on this computer. Share from the published site instead.")
        return [
            el("p", _("The whole game is in the link. Nothing is uploaded.")),
            self._position and checkbox(_("Open at this position"), self._at_position, self._choose),
            el("input.link", type="text", readonly=True, value=self._link, aria_label=_("Link")),
            is_local(self._host.address) and el("p.error", local),
            self._sender.draw(self._link, _("Send the link"), focus=True),
        ]

    def _choose(self, at_position: bool) -> None:
        self._at_position = at_position
        shared = Bookmark(self._match)
        if at_position and self._position:
            shared = Bookmark(attach(self._match, self._position.lesson), self._position.state)
        self._link = f"{self._host.address}#r={pack(shared.dumps())}"
