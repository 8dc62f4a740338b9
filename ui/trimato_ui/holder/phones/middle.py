"""The companion that makes a device the middle: it invites phones, and keeps them up to date."""

from functools import partial
from typing import TYPE_CHECKING

from trimato.game import game_named
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import _
from trimato_ui.holder.local import LocalHolder
from trimato_ui.holder.phones.phones import Phones
from trimato_ui.play.panels import Panel
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.connection import Status
from trimato_ui.session.saves import Save
from trimato_ui.session.table_view import Phase
from trimato_ui.widgets.dialogs import notice

if TYPE_CHECKING:
    from trimato_ui.holder.phones.pairing import Pairing


class Middle(Companion):
    def __init__(self, phones: Phones, holder: LocalHolder, save: Save) -> None:
        self._phones, self._holder, self._save = phones, holder, save
        self._pairing: Pairing | None = None
        phones.open(save, holder)

    def changed(self) -> None:
        for phone in self._phones.of(self._save).values():
            phone.show()

    def shown(self, play: PlayScreen) -> None:
        # Sending a code with another app must not end the pairing.
        if self._pairing and self._pairing.is_open:
            self._pair(play)

    def left(self) -> None:
        self._phones.close(self._holder)
        if self._pairing:
            self._pairing.stop()

    def buttons(self, play: PlayScreen) -> Child:
        return self._offer(play)

    def _offer(self, play: PlayScreen, look: str = "") -> Node | None:
        table = self._holder.table
        possible = bool(table.people and game_named(table.match.game).classes)
        wanted = table.phase is not Phase.RESULT or bool(table.phones)
        return (
            button(_("Use your own phones"), partial(self._pair, play), look) if possible and wanted else None
        )

    def notices(self, play: PlayScreen) -> Child:
        if self._phones.lost != self._save.name:
            return None
        return notice(
            _("The phones were cut off when this page was loaded again. The game is as it was."),
            button(_("Pass the device"), partial(setattr, self._phones, "lost", None)),
            button(_("Join them again"), partial(self._pair, play)),
        )

    def panel(self, play: PlayScreen, panel: Panel) -> Panel:
        seat, table = panel.seat, play.table
        if table.phase is not Phase.COVERED or not seat:
            return panel
        phones = self._phones.of(self._save)
        if seat.number not in phones:
            # Nobody would look for it in the menu, so the first cover offers it.
            first = table.shared and not table.moves_played and not phones and not self._phones.lost
            offer = first and self._offer(play, "quiet.own-phones")
            return panel._replace(middle=[panel.middle, deliberate(offer)]) if offer else panel
        text = (
            _("%(name)s's phone needs a new code, from the menu. Or play here.")
            if phones[seat.number].status is Status.CLOSED
            else _("%(name)s's phone is away. Wake it, or play here.")
        ) % {"name": seat.name}
        remark = el("p.remark.away", keeping_names(text, play.seating))
        return panel._replace(remark=remark, spoken=[text, *panel.spoken])

    def _pair(self, play: PlayScreen) -> None:
        from trimato_ui.holder.phones.pairing import Pairing

        self._phones.lost = None
        self._pairing = self._pairing or Pairing(play, self._phones, self._holder, self._save)
        self._pairing.open()
