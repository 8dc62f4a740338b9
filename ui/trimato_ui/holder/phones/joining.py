"""A phone's screen: scanning the middle's code, showing its own, and then the game."""

from contextlib import suppress
from functools import partial

from trimato.errors import NeedsNewerTrimato
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat, keeping_names, shown_name
from trimato_ui.base.text import _, explain
from trimato_ui.holder.phones import codes
from trimato_ui.holder.phones.exchange import ADVICE, NO_NETWORK, Showing, Taking
from trimato_ui.holder.phones.reception import WAITING, Reception
from trimato_ui.holder.phones.stand_in import StandIn
from trimato_ui.library.storage import StorageError
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.connection import Status
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.routes import Join
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table_view import Phase, TableView
from trimato_ui.widgets.bar import bar

# A phone cannot tell when its code has been scanned, so its advice comes by the clock.
SECONDS_TO_ADVICE = 12
# In the tab's storage while this phone has a seat. Home reads it too.
KEY = "seated"


class Joining(Screen):
    """One for the whole page, so that a look at Home does not cost the connection."""

    def __init__(self, host: Host, settings: Settings) -> None:
        self._host, self._settings = host, settings
        self._showing, self._taking = Showing(host), Taking(self._take, front=False)
        self.stand_in: StandIn | None = None
        self._reloaded = bool(host.tab.get(KEY))
        self._stop_timer: Cancel = lambda: None
        self._overdue = False
        self._current = self._in_sight = False
        # A browser lets a page vibrate only once it has been touched.
        self._touched = False

    def screen_for(self, packed: str) -> Screen:
        """Raises Fault, and then the phone stays at the table that it has."""
        if packed:
            self._join(codes.read(codes.Invitation, f"r={packed}"))
        return self

    @property
    def play(self) -> PlayScreen | None:
        stand_in = self.stand_in
        return stand_in.play_screen if stand_in and stand_in.status is not Status.CLOSED else None

    def draw(self) -> Node:
        stand_in, play = self.stand_in, self.play
        if stand_in and play:
            return self._cover(stand_in, play) if stand_in.covered else play.draw()
        if stand_in and stand_in.status is not Status.CLOSED and stand_in.code != "":
            return self._answer(stand_in)
        return self._scan()

    def press(self, key: str) -> bool:
        return bool(self.stand_in and not self.stand_in.covered and self.play and self.play.press(key))

    def enter(self) -> None:
        self._current = True
        self.shown()

    def leave(self) -> None:
        self._current = False
        self._taking.reset()
        self.hidden()
        if not self.play:
            self._give_up_seat()

    def shown(self) -> None:
        self._set_sight(True)

    def hidden(self) -> None:
        self._set_sight(False)

    def _set_sight(self, shown: bool) -> None:
        self._in_sight = shown
        if self.stand_in:
            self.stand_in.set_sight(shown)
        if play := self.play:
            play.shown() if shown else play.hidden()
        self._host.keep_awake(shown and bool(self.stand_in))

    def _take(self, text: str) -> None:
        try:
            self._join(codes.read(codes.Invitation, text))
        except NeedsNewerTrimato:
            # In the address bar, the code outlasts the update.
            self._host.go(Join(text.partition("r=")[2]))

    def _join(self, invitation: codes.Invitation) -> None:
        old = self.stand_in
        if old and old.invitation == invitation and old.status is not Status.CLOSED:
            self._forget_code()
            return
        self._quit()
        self.stand_in = stand_in = StandIn(self._host, self._settings, invitation)
        stand_in.companions.append(Reception(stand_in, self._quit))
        stand_in.arrived = self._arrived
        self._stop_timer = self._host.later(SECONDS_TO_ADVICE, partial(setattr, self, "_overdue", True))
        if self._current:
            self._host.keep_awake(self._in_sight)

    def _quit(self) -> None:
        self._stop_timer()
        if self.stand_in:
            self.stand_in.leave()
        self.stand_in, self._overdue = None, False
        self._give_up_seat()
        if self._current:
            self._host.keep_awake(False)

    def _give_up_seat(self) -> None:
        self._reloaded = False
        self._host.tab.remove(KEY)

    def _forget_code(self) -> None:
        """A reload must not answer a code that has been used."""
        if self.play:
            self._host.rename(Join())

    def _arrived(self, before: TableView | None) -> None:
        play = self.play
        if not play or not self._current:
            return
        if not before:
            self._stop_timer()
            self._forget_code()
            self._set_sight(self._in_sight)
            with suppress(StorageError):
                self._host.tab.set(KEY, "true")
        elif play.table.phase is Phase.TURN and before.phase is not Phase.TURN:
            play.sound.play("turn")
            if self._touched:
                self._host.vibrate()

    def _uncover(self, stand_in: StandIn) -> None:
        self._touched = True
        stand_in.uncover()

    def _page(self, headline: Child, *body: Child) -> Node:
        return el(
            "div.sheet.joining",
            bar(self.play.title if self.play else _("Join a table"), ""),
            el("main", el("h2", headline, tabindex=-1, focus=el("h2", headline).text), body),
        )

    def _scan(self) -> Node:
        stand_in, taking = self.stand_in, self._taking
        if not stand_in and not self._reloaded:
            headline, line = _("Play on your own phone"), ""
        elif stand_in and stand_in.dismissed:
            headline, line = (
                _("This phone has left the table"),
                _("Your seat is played on another device now."),
            )
        elif not stand_in or stand_in.play_screen:
            headline, line = _("The connection has ended"), _("The game goes on in the middle.")
        else:
            headline, line = _("That did not connect"), _(ADVICE if stand_in.code else NO_NETWORK)
        how = _(
            "On the device with the game, open the menu and choose “Use your own phones”. Then scan its code."
        )
        steps = el(
            "div.stack",
            line and el("p", line, role="alert"),
            el("p", how),
            not taking.scanning and taking.scan_button(_("Scan the code")),
            el("div.by-hand", taking.field()),
        )
        return self._page(headline, el("div.exchange", taking.scanning and taking.camera(), steps))

    def _answer(self, stand_in: StandIn) -> Node:
        number, code = stand_in.invitation.seat, stand_in.code or ""
        seat = Seat(number, shown_name(stand_in.invitation.name, number))
        headline = _("%(name)s, now show this code to the other device") % {"name": seat.name}
        steps = el(
            "div.stack",
            el("p", _("Press “Scan the phone's code” there, and hold this in front of its camera.")),
            el("div.by-hand", self._showing.copying(code)),
            el(
                "p.said",
                self._overdue and [_("Scanned, and nothing happens?"), " ", _(ADVICE)],
                role="status",
            ),
            el("p.error", explain(stand_in.refusal), role="alert") if stand_in.refusal else None,
            button(_("Scan another code"), self._start_again, "quiet"),
        )
        return self._page(
            [emblem(seat), el("span", keeping_names(headline, (seat,)))],
            el("div.exchange", self._showing.picture(code), steps),
        )

    def _start_again(self) -> None:
        self._quit()
        self._host.rename(Join())

    def _cover(self, stand_in: StandIn, play: PlayScreen) -> Node:
        seat = play.seating[stand_in.invitation.seat]
        values, on_turn = {"name": seat.name}, play.table.phase is Phase.TURN
        headline = (_("Your turn, %(name)s") if on_turn else _("You are at the table, %(name)s")) % values
        if not stand_in.is_live:
            headline = _(WAITING)
        offer = _(play.ui.uncover) % values
        label = emblem(seat), el("span", keeping_names(offer, play.seating))
        uncover = partial(self._uncover, stand_in)
        return self._page(
            el("span", keeping_names(headline, play.seating)),
            el("p", _("Hold your phone so that only you can see it.")),
            deliberate(button(label, uncover, "primary.uncover", style={"--seat": seat.colour}), secret=True),
        )
