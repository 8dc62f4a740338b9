"""The companion on a phone that says how things stand with the middle."""

from functools import partial

from trimato_ui.base.markup import Action, Child, button, deliberate, el
from trimato_ui.base.text import N_, _, explain
from trimato_ui.holder.phones.messages import Refusal
from trimato_ui.holder.phones.stand_in import StandIn
from trimato_ui.play.panels import Panel
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.connection import Status
from trimato_ui.widgets.dialogs import notice

WAITING = N_("Waiting for the other device")


class Reception(Companion):
    def __init__(self, stand_in: StandIn, leave: Action) -> None:
        self._stand_in, self._leave = stand_in, leave

    def buttons(self, play: PlayScreen) -> Child:
        return deliberate(button(_("Leave the table"), self._leave))

    def notices(self, play: PlayScreen) -> Child:
        stand_in = self._stand_in
        anew = deliberate(button(_("Scan a new code"), self._leave))
        if stand_in.status is Status.CUT:
            return notice(
                _("No connection. This phone keeps trying, and you can play on the other device."), anew
            )
        if stand_in.resting:
            return notice(" ".join([_(Refusal.RESTING.value), _("Another game needs a new code.")]), anew)
        dismiss = partial(setattr, stand_in, "refusal", None)
        return notice(explain(stand_in.refusal), button(_("OK"), dismiss)) if stand_in.refusal else None

    def panel(self, play: PlayScreen, panel: Panel) -> Panel:
        stand_in = self._stand_in
        if play.turn.planning and not stand_in.is_live:
            return panel._replace(headline=_(WAITING), seat=None, spoken=())
        if stand_in.pending:
            # The style sheet holds it back for as long as a move usually takes.
            return panel._replace(
                remark=el("p.remark.on-its-way", _("Your move is on its way…"), key="sending")
            )
        return panel
