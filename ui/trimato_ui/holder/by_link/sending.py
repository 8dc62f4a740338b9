"""The table of a game by link: it ends a turn with Send, and offers no replay before the game is over."""

from functools import partial

from trimato import Match
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, button, deliberate, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import N_, _
from trimato_ui.holder.by_link import questions
from trimato_ui.holder.by_link.game import Arrival, LinkTable
from trimato_ui.holder.resuming import ResumablePlay
from trimato_ui.play import panels
from trimato_ui.scenes.names import IN_HEADLINE, short_name
from trimato_ui.session.routes import Home
from trimato_ui.session.saves import Save
from trimato_ui.session.session import Session
from trimato_ui.session.table import Phase
from trimato_ui.showing.addresses import is_local
from trimato_ui.widgets.buttons import link_to
from trimato_ui.widgets.dialogs import notice

NOTICES = {
    Arrival.OLDER: N_("That link is an older one. This is the game as it stands now."),
    Arrival.SET_ASIDE: N_(
        "That link belongs to a version of this game that you set aside. It is in the menu."
    ),
}


class LinkPlay(ResumablePlay):
    table: LinkTable

    def __init__(self, session: Session, save: Save, table: LinkTable, arrival: Arrival) -> None:
        super().__init__(session, save)
        self.bot_seed = int(table.match.record.post_id or "0", 16)
        self._arrival = arrival
        # The link that was last copied, so that the words about it go with the next move.
        self._copied = ""
        self.ask()

    def ask(self) -> None:
        """Open the question that is due, if any."""
        self._changed()
        if self.table.undecided:
            self.open(lambda _play: questions.which_line(self, self.table, self.ask))
        elif not self.table.claimed:
            self._ask_who()
        else:
            self.open(None)

    def hidden(self) -> None:
        # Another tab's Home could send the link.
        self.table.retractor = None
        super().hidden()

    def shown(self) -> None:
        if self.table.undecided or not self.table.claimed:
            self.ask()
        super().shown()

    def panel(self) -> panels.Panel:
        panel = super().panel()
        return self._away(panel) if self.table.phase is Phase.AWAY else panel

    def cover_words(self) -> tuple[str, str]:
        return super().cover_words() if self.table.shared else (_("Your turn, %(name)s"), _("Take my turn"))

    def notices(self) -> Child:
        if self._arrival not in NOTICES:
            return super().notices()
        dismiss = button(_("OK"), partial(setattr, self, "_arrival", Arrival.SAME))
        return [notice(_(NOTICES[self._arrival]), dismiss), super().notices()]

    def farewell(self) -> Child:
        label = icon("send"), _("Send the result")
        told = el("p.muted.copied", self._status, role="status")
        return [button(label, self._send, "primary"), told]

    def exits(self) -> Child:
        ended = self.table.phase is Phase.RESULT
        own = [
            not ended and button(_("Who is here?"), self._ask_who),
            bool(self.table.lines)
            and button(
                _("Other versions"),
                partial(self.open, lambda _play: questions.which_line(self, self.table, self.ask)),
            ),
        ]
        if ended:
            return [own, super().exits()]
        return [own, button(_("Export"), self.export), link_to(_("Home"), Home())]

    def rematch(self, match: Match) -> None:
        self._session.start_by_link(match.record._replace(deals=()), self.table.here)

    @property
    def _next(self) -> dict[str, str]:
        return {"name": short_name(self.seating[self.view.to_move or 0], self.seating, IN_HEADLINE)}

    @property
    def _link(self) -> str:
        return f"{self.host.address}#turn={self.table.packed}"

    @property
    def _status(self) -> str:
        if self._copied == self._link:
            return _("Copied. Paste it into a message.")
        if is_local(self.host.address):
            return _("This address works only on this computer. Share from the published site instead.")
        return ""

    def _ask_who(self) -> None:
        self.open(lambda _play: questions.who_is_here(self, self.table, self.ask))

    def _away(self, panel: panels.Panel) -> panels.Panel:
        table = self.table
        if not table.claimed:
            return panel._replace(actions=button(_("Who is here?"), self._ask_who, "primary"))
        words = _("Send to %(name)s") % self._next if table.owed else _("Send again")
        label = icon("send"), el("span", keeping_names(words, self.seating))
        send = button(label, self._send, "primary.send" if table.owed else "send", key="send", focus=True)
        # It lies where the button that ended the turn was.
        panel = panel._replace(actions=deliberate(send, len(self.view.events)))
        if self._status:
            panel = panel._replace(remark=el("p.remark.hint", self._status), spoken=[self._status])
        headline = _("%(name)s is next") % self._next if table.owed else panel.headline
        return panel._replace(headline=headline, spoken=[*panel.spoken, headline])

    def _send(self) -> None:
        values = {"game": self.title, "name": self.seating[self.view.to_move or 0].name}
        if self.table.match.over:
            greeting = _("Our game of %(game)s is over. See how it ended:") % values
        else:
            greeting = _("Your turn in %(game)s, %(name)s:") % values
        link = self._link
        self.table.sent()

        def copied(done: bool) -> None:
            self._copied = link if done else ""
            if not done:
                self.open(lambda _play: questions.link_to_copy(self, link))

        message = f"{greeting} {link}"
        self.host.share_text(message, partial(self.host.copy, message, copied))
