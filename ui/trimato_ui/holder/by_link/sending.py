"""The companion of a game by link: it ends a turn with Send, and asks the questions that are due."""

from collections.abc import Callable
from functools import partial

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import N_, _
from trimato_ui.holder.by_link import questions
from trimato_ui.holder.by_link.game import Arrival, LinkGame
from trimato_ui.holder.local import LocalHolder
from trimato_ui.play.panels import Panel
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.scenes.names import IN_HEADLINE, short_name
from trimato_ui.session.host import Host
from trimato_ui.session.table_view import Phase
from trimato_ui.showing.addresses import is_local
from trimato_ui.widgets.dialogs import notice

NOTICES = {
    Arrival.OLDER: N_("That link is an older one. This is the game as it stands now."),
    Arrival.SET_ASIDE: N_(
        "That link belongs to a version of this game that you set aside. It is in the menu."
    ),
}


class Sending(Companion):
    def __init__(self, host: Host, holder: LocalHolder, game: LinkGame, arrival: Arrival) -> None:
        self._host, self._holder, self._game, self._arrival = host, holder, game, arrival
        # The link that was last copied, so that the words about it go with the next move.
        self._copied = ""

    def played(self, seat: int) -> None:
        self._game.owed |= seat in self._game.table.here

    def shown(self, play: PlayScreen) -> None:
        """Open the question that is due, if any."""
        if self._game.undecided:
            self._ask(play, questions.which_line)
        elif not self._game.claimed:
            self._ask(play, questions.who_is_here)

    def hidden(self) -> None:
        # Another tab's Home could send the link.
        self._game.table.retractor = None

    def notices(self, play: PlayScreen) -> Child:
        dismiss = button(_("OK"), partial(setattr, self, "_arrival", Arrival.SAME))
        return self._arrival in NOTICES and notice(_(NOTICES[self._arrival]), dismiss)

    def buttons(self, play: PlayScreen) -> Child:
        return [
            play.table.phase is not Phase.RESULT and self._who_is_here(play),
            bool(self._game.lines)
            and button(_("Other versions"), partial(self._ask, play, questions.which_line)),
        ]

    def before_rematch(self, play: PlayScreen) -> Child:
        send = button([icon("send"), _("Send the result")], partial(self._send, play), "primary")
        return [send, el("p.muted.copied", self._status, role="status")]

    def panel(self, play: PlayScreen, panel: Panel) -> Panel:
        if play.table.phase is not Phase.AWAY:
            return panel
        if not self._game.claimed:
            return panel._replace(actions=self._who_is_here(play, "primary"))
        owed, status = self._game.owed, self._status
        to = {"name": short_name(play.seating[play.view.to_move or 0], play.seating, IN_HEADLINE)}
        words = _("Send to %(name)s") % to if owed else _("Send again")
        label = icon("send"), el("span", keeping_names(words, play.seating))
        look = "primary.send" if owed else "send"
        send = button(label, partial(self._send, play), look, key="send", focus=True)
        # It lies where the button that ended the turn was.
        panel = panel._replace(actions=deliberate(send, len(play.view.events)))
        if status:
            panel = panel._replace(remark=el("p.remark.hint", status), spoken=[status])
        headline = _("%(name)s is next") % to if owed else panel.headline
        return panel._replace(headline=headline, spoken=[*panel.spoken, headline])

    @property
    def _link(self) -> str:
        return f"{self._host.address}#turn={self._game.packed}"

    @property
    def _status(self) -> str:
        if self._copied == self._link:
            return _("Copied. Paste it into a message.")
        if is_local(self._host.address):
            return _("This address works only on this computer. Share from the published site instead.")
        return ""

    def _who_is_here(self, play: PlayScreen, look: str = "") -> Node:
        return button(_("Who is here?"), partial(self._ask, play, questions.who_is_here), look)

    def _ask(self, play: PlayScreen, question: Callable[[PlayScreen, LinkGame, Action], Node]) -> None:
        def answered() -> None:
            self._holder.changed()
            play.open(None)
            self.shown(play)

        play.open(lambda play: question(play, self._game, answered))

    def _send(self, play: PlayScreen) -> None:
        values = {"game": play.title, "name": play.seating[play.view.to_move or 0].name}
        if self._game.match.over:
            greeting = _("Our game of %(game)s is over. See how it ended:") % values
        else:
            greeting = _("Your turn in %(game)s, %(name)s:") % values
        link = self._link
        self._game.sent()
        self._holder.changed()

        def copied(done: bool) -> None:
            self._copied = link if done else ""
            if not done:
                play.open(lambda play: questions.link_to_copy(play, link))

        message = f"{greeting} {link}"
        self._host.share_text(message, partial(self._host.copy, message, copied))
