"""The companion of a game by link: it ends a turn with Send, and asks the questions that are due."""

from collections.abc import Callable
from functools import partial

from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import N_, _
from trimato_ui.holder.by_link import questions
from trimato_ui.holder.by_link.game import Arrival, Delivery, LinkGame
from trimato_ui.holder.local import LocalHolder
from trimato_ui.play.panels import Panel
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.scenes.names import IN_HEADLINE, short_name
from trimato_ui.session.host import Host
from trimato_ui.session.routes import TurnLink
from trimato_ui.session.table_view import Phase
from trimato_ui.showing.addresses import is_local
from trimato_ui.widgets.dialogs import notice
from trimato_ui.widgets.sending import Sender

NOTICES = {
    Arrival.OLDER: N_("That link is an older one. This is the game as it stands now."),
    Arrival.SET_ASIDE: N_(
        "That link belongs to a version of this game that you set aside. It is in the menu."
    ),
    Arrival.REMATCH: N_("This is a rematch. You have the same seat as before."),
}
HEADLINES = {Delivery.OWED: N_("Not sent yet"), Delivery.UNKNOWN: N_("Did %(name)s get this turn?")}


class Sending(Companion):
    def __init__(self, host: Host, holder: LocalHolder, game: LinkGame, arrival: Arrival) -> None:
        self._host, self._holder, self._game, self._arrival = host, holder, game, arrival
        self._changes = game.match.changes
        self._address = game.packed
        self._play: PlayScreen | None = None
        self._sender = Sender(host, self._sent, self._copy_by_hand)

    def played(self, seat: int) -> None:
        if seat in self._game.table.here:
            self._game.delivery = Delivery.OWED

    def changed(self) -> None:
        game = self._game
        game.note_hand_on_show()
        if game.match.changes != self._changes:
            self._changes, game.delivery = game.match.changes, Delivery.OWED
        # A messenger's "Open in browser" takes the address along, and nothing else.
        if game.packed != self._address:
            self._address = game.packed
            self._host.rename(TurnLink(game.packed))

    def shown(self, play: PlayScreen) -> None:
        """Open the question that is due, if any."""
        self._play = play
        if self._game.undecided:
            self._ask(play, questions.which_line)
        elif not self._game.claimed:
            self._ask(play, questions.WhoIsHere().draw)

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
        if self._game.delivery is Delivery.SENT:
            return None
        unsent = self._game.delivery is Delivery.OWED and el("p.copied", _("Not sent yet"))
        return [unsent, self._sender.draw(self._message(), _("Send the result"))]

    def after_result(self, play: PlayScreen) -> Child:
        sent = self._game.delivery is Delivery.SENT
        return sent and self._sender.draw(self._message(), _("Send the result"), "")

    def panel(self, play: PlayScreen, panel: Panel) -> Panel:
        if end := play.table.round_end:
            # A browser with empty storage shows a round's end again, also to those who know it.
            skip = partial(self._skip, self._game.table.rounds_shown + 1)
            label = _("Skip round %(round)s") % {"round": end.round}
            return panel._replace(
                actions=[deliberate(button(label, skip, "quiet"), end.round), panel.actions]
            )
        if play.table.phase is not Phase.AWAY:
            return panel
        if not self._game.claimed:
            return panel._replace(actions=self._who_is_here(play, "primary"))
        delivery, text = self._game.delivery, self._message()
        to = {"name": short_name(play.seating[play.view.to_move or 0], play.seating, IN_HEADLINE)}
        due = delivery is not Delivery.SENT
        send = keeping_names((_("Send to %(name)s") if due else _("Remind %(name)s")) % to, play.seating)
        buttons = self._sender.buttons(text, send, "primary" if due else "", focus=True)
        # They lie where the button that ended the turn was.
        panel = panel._replace(actions=[deliberate(each, len(play.view.events)) for each in buttons])
        if status := self._sender.status(text) or self._caution():
            panel = panel._replace(remark=el("p.remark.hint", status), spoken=[status])
        headline = _(HEADLINES[delivery]) % to if due else panel.headline
        return panel._replace(headline=headline, spoken=[*panel.spoken, headline])

    def _message(self) -> str:
        return f"{self._game.words}\n{self._host.address}#{TurnLink(self._game.packed)}"

    def _caution(self) -> str:
        if self._game.delivery is Delivery.UNKNOWN:
            return _("This browser cannot tell. Sending it twice does no harm.")
        if len(self._game.table.here) < len(self._game.table.seats):
            return _("A bot plays for you. To take over again, choose Players in the menu.")
        if is_local(self._host.address):
            return _("This address works only on this computer. Share from the published site instead.")
        return ""

    def _who_is_here(self, play: PlayScreen, look: str = "") -> Node:
        return button(_("Who is here?"), lambda: self._ask(play, questions.WhoIsHere().draw), look)

    def _ask(self, play: PlayScreen, question: Callable[[PlayScreen, LinkGame, Action], Node]) -> None:
        def answered() -> None:
            self._changes = self._game.match.changes
            self._holder.changed()
            play.open(None)
            self.shown(play)

        play.open(lambda play: question(play, self._game, answered))

    def _skip(self, rounds: int) -> None:
        self._game.table.show_again_from(rounds)
        self._holder.changed()

    def _sent(self, text: str) -> None:
        """A share sheet answers late, and by then the move may have been taken back."""
        if text == self._message():
            self._game.delivery, self._game.table.retractor = Delivery.SENT, None
            self._holder.changed()

    def _copy_by_hand(self, text: str) -> None:
        if self._play:
            self._play.open(lambda play: questions.copy_by_hand(play, text, partial(self._sent, text)))
