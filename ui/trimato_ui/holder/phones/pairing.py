"""The middle's dialog that invites one phone after another."""

from collections.abc import Callable
from functools import partial

from trimato.errors import N_, Fault
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat, keeping_names
from trimato_ui.base.text import _
from trimato_ui.holder.local import LocalHolder
from trimato_ui.holder.phones import codes
from trimato_ui.holder.phones.exchange import ADVICE, NO_NETWORK, Showing, Taking
from trimato_ui.holder.phones.phone import Phone
from trimato_ui.holder.phones.phones import Phones
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.connection import Address, Listener, Status
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.saves import Save
from trimato_ui.widgets.dialogs import dialog

SECONDS_TO_CONNECT = 10


class Offer:
    """One code for one seat. Its connection passes to the phone that `joined` makes."""

    def __init__(
        self, host: Host, game: str, seat: int, name: str, joined: Callable[["Offer"], Phone]
    ) -> None:
        self.seat = seat
        self._host, self._joined = host, joined
        self._invitation = partial(codes.Invitation, game, seat, name)
        self.code = self.user = ""
        self.answered = False
        self.trouble = ""
        self._phone: Phone | None = None
        self._stop_waiting: Cancel = lambda: None
        self.connection = host.connect(Listener(self._ready, self._changed, self._received))

    def accept(self, answer: Address) -> None:
        self.answered = True
        self.connection.accept(answer)
        # It goes on trying, since the phone may be asking its owner for permission.
        self._stop_waiting = self._host.later(SECONDS_TO_CONNECT, partial(setattr, self, "trouble", ADVICE))

    def withdraw(self) -> None:
        self._stop_waiting()
        self.connection.close()

    def _ready(self, address: Address) -> None:
        if address.places:
            self.code, self.user = codes.write(self._invitation(address), self._host.address), address.user
        else:
            self.trouble = NO_NETWORK

    def _changed(self, status: Status) -> None:
        if self._phone:
            self._phone.changed(status)
        elif status is Status.OPEN:
            self._stop_waiting()
            self._phone = self._joined(self)
        elif status is Status.CLOSED:
            self.trouble = ADVICE if self.answered else NO_NETWORK

    def _received(self, text: str) -> None:
        if self._phone:
            self._phone.received(text)


class Pairing:
    def __init__(self, play: PlayScreen, phones: Phones, holder: LocalHolder, save: Save) -> None:
        self._play, self._phones, self._holder, self._save = play, phones, holder, save
        self._showing, self._taking = Showing(play.host), Taking(self._take, front=True)
        self._offer: Offer | None = None
        self._seat = 0
        self._used: set[str] = set()
        self._news = ""
        self.is_open = False

    def open(self) -> None:
        offer, people = self._offer, self._holder.table.people
        if not self.is_open and (not offer or offer.trouble or offer.seat not in self._lacking()):
            self._news = ""
            self._choose(next(iter(self._lacking() or people)))
        self.is_open = True
        self._play.open(self._draw)

    def stop(self) -> None:
        if self._offer:
            self._offer.withdraw()
        self._offer = None

    def _close(self) -> None:
        """The code stays good, in case this was a slip of the finger."""
        self.is_open = False
        self._taking.reset()
        self._play.open(None)

    def _lacking(self) -> list[int]:
        """The people without a working phone. Those who have lost theirs come first."""
        phones = self._phones.of(self._save)
        lacking = [
            seat
            for seat in self._holder.table.people
            if seat not in phones or phones[seat].status is not Status.OPEN
        ]
        return sorted(lacking, key=lambda seat: seat not in phones)

    def _choose(self, seat: int) -> None:
        self.stop()
        self._taking.reset()
        self._seat, match = seat, self._holder.table.match
        if seat in self._lacking():
            self._offer = Offer(self._play.host, match.game, seat, match.players[seat].name, self._joined)

    def _take(self, text: str) -> None:
        answer, offer = codes.read(codes.Answer, text), self._offer
        if answer.to in self._used:
            raise Fault(N_("This code has been used already. Let the phone scan the one that is shown here."))
        if not offer or answer.to != offer.user:
            raise Fault(N_("This code answers another one. Let the phone scan the one that is shown here."))
        self._used.add(answer.to)
        offer.accept(answer.address)

    def _joined(self, offer: Offer) -> Phone:
        self._offer, seat = None, offer.seat
        phone = Phone(self._holder.table.match.game, seat, offer.connection, self._phones.count)
        self._phones.add(self._save, self._holder, seat, phone)
        self._news = _("%(name)s has joined.") % {"name": self._play.seating[seat].name}
        if self.is_open and (lacking := self._lacking()):
            self._choose(next((other for other in lacking if other > seat), lacking[0]))
        elif self.is_open:
            self._close()
        return phone

    def _draw(self, play: PlayScreen) -> Node:
        phones = self._phones.of(self._save)
        seats = [
            button(
                [emblem(seat), el("bdi", seat.name, translate="no"), self._mark(phones.get(seat.number))],
                partial(self._choose, seat.number) if seat.number != self._seat else None,
                aria_pressed=seat.number == self._seat,
            )
            for seat in play.seating
            if not seat.bot
        ]
        remove = deliberate(button(_("Play without this phone"), self._remove, key="remove"), self._seat)
        back = button(_("Back to the game"), self._close, key="back")
        return dialog(
            _("Use your own phones"),
            self._close,
            el("div.row.invited", seats, role="group", aria_label=_("Players")),
            el("p.said.joined", keeping_names(self._news, play.seating), role="status"),
            self._step(play.seating[self._seat]),
            bool(phones) and el("div.menu", self._seat in phones and remove, back),
        )

    def _mark(self, phone: Phone | None) -> Child:
        return el("small", _("joined") if phone.present else _("away")) if phone else None

    def _step(self, seat: Seat) -> Child:
        offer, taking = self._offer, self._taking

        def say(text: str, **attrs: object) -> Node:
            return el("p", keeping_names(text % {"name": seat.name}, self._play.seating), **attrs)

        if not offer and seat.number not in self._lacking():
            return say(_("%(name)s plays on a phone."))
        if not offer:
            return button(_("Show a new code"), partial(self._choose, seat.number), "primary")
        if offer.trouble:
            return [
                el("h3", _("The phone could not be reached"), tabindex=-1, focus=True),
                el("p", _(offer.trouble), role="alert"),
                button(_("Try again"), partial(self._choose, seat.number), "primary"),
                button(_("Pass the device"), self._close),
            ]
        if offer.answered:
            return say(_("Connecting to %(name)s's phone…"), role="status", tabindex=-1, focus=True)
        if taking.scanning:
            picture = taking.camera()
            steps = [
                say(_("%(name)s, hold your phone's code in front of the camera."), data_needs="camera"),
                button(_("Show the first code again"), taking.reset, key="scan"),
            ]
        else:
            picture = self._showing.picture(offer.code)
            steps = [
                say(_("%(name)s, scan this with your phone's camera. Your phone then shows a code too.")),
                taking.scan_button(_("Scan the phone's code")),
            ]
        by_hand = el("div.by-hand", self._showing.copying(offer.code), taking.field())
        return el("div.exchange", picture, el("div.stack", steps, by_hand))

    def _remove(self) -> None:
        self._phones.remove(self._seat)
        self._close()
