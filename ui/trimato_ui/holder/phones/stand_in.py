"""The holder on a joined phone. It has no match: it is sent its seat's table, and sends moves."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from trimato import IllegalMove
from trimato.game import Event
from trimato.record import Player
from trimato_ui.holder.phones import codes, messages
from trimato_ui.holder.phones.messages import FromMiddle, FromPhone, Refusal
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.connection import Address, Listener, Status
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings
from trimato_ui.session.table_view import HELP, Notes, Phase, Role, TableView

MOST_EVENTS = 100_000
# In pixels. Any size would do.
REHEARSED = 360, 360


class StandIn:
    """It makes its `play_screen` with the first table. `arrived` hears of each, with the one before."""

    def __init__(self, host: Host, settings: Settings, invitation: codes.Invitation) -> None:
        self._host, self._settings = host, settings
        self.invitation = invitation
        self.companions: list[Companion] = []
        self.status = Status.CONNECTING
        # This phone's answer: None until it is made, and empty if there can be none.
        self.code: str | None = None
        self.play_screen: PlayScreen | None = None
        # At first too, since the phone joins while it is held up for the whole table to see.
        self.covered = True
        self.resting = self.dismissed = False
        self.refusal: IllegalMove | None = None
        # The move that is on its way.
        self.pending: Sequence[str] = ()
        self.arrived: Callable[[TableView | None], object] = lambda _before: None
        self._watcher: Callable[[TableView], object] = lambda _table: None
        self._table: TableView | None = None
        self._at = 0
        self._events: tuple[Event, ...] = ()
        self._notes: Notes = {}
        self._in_sight = True
        listener = Listener(self._ready, self._changed, self._received)
        self._connection = host.connect(listener, invitation.address)

    @property
    def is_live(self) -> bool:
        return self.status is Status.OPEN and not self.resting

    @property
    def table_view(self) -> TableView:
        table = self._table
        assert table
        notes = [dict(self._notes) if seat in table.here else {} for seat in range(len(table.players))]
        if self.is_live:
            return table._replace(notes=notes)
        return table._replace(
            notes=notes, phase=Phase.AWAY if table.phase is Phase.TURN else table.phase, retractor=None
        )

    def watch(self, watcher: Callable[[TableView], object]) -> None:
        self._watcher = watcher

    def play(self, moves: Sequence[str], notes: Notes) -> None:
        if not self.pending:
            self.pending, self._notes, self.refusal = moves, dict(notes), None
            self._send(messages.Play(self._at, tuple(moves), messages.flat(notes)))

    def keep_notes(self, notes: Notes) -> None:
        self._notes = dict(notes)
        self._send(messages.Keep(messages.flat(notes)))

    def set_help(self, seat: int, wanted: bool) -> None:
        self.keep_notes(self._notes | {HELP: wanted})

    def take_back(self) -> None:
        self._send(messages.TakeBack(self._at))

    def go_on(self) -> None:
        self._send(messages.GoOn(self._at))

    def rematch(self) -> None:
        self._send(messages.Rematch(self._at))

    def uncover(self) -> None:
        self.covered = False

    def cover(self) -> None:
        """A phone stays with its owner."""

    def hide(self) -> None:
        self.covered = True

    def pause(self, paused: bool) -> None:
        """The middle sets the pace."""

    def set_sight(self, shown: bool) -> None:
        if shown != self._in_sight:
            self._in_sight = shown
            self._send(messages.Sight(shown))

    def leave(self) -> None:
        self._send(messages.Leave())
        self._connection.close()

    def _send(self, message: FromPhone) -> None:
        self._connection.send(messages.write(message))

    def _ready(self, address: Address) -> None:
        answer = codes.Answer(self.invitation.address.user, address)
        self.code = codes.write(answer, self._host.address) if address.places else ""

    def _changed(self, status: Status) -> None:
        if self.status is Status.CONNECTING and not self._in_sight:
            self._send(messages.Sight(False))
        self.status = status
        self._show()

    def _show(self) -> None:
        if self._table:
            self._watcher(self.table_view)

    def _received(self, text: str) -> None:
        try:
            self._obey(messages.read(FromMiddle, self.invitation.game, text))
        except IllegalMove as refusal:
            self.refusal = refusal

    def _obey(self, message: FromMiddle) -> None:
        if isinstance(message, messages.Events):
            if not 0 <= message.start <= min(len(self._events), MOST_EVENTS):
                raise IllegalMove(Refusal.UNREADABLE)
            events = self._events[: message.start] + message.events
            if isinstance(message, messages.Shown):
                self._take_up(message, events)
            self._events = events
        elif isinstance(message, messages.Refused):
            self._refused(message.refusal(self.invitation.game))
        elif isinstance(message, messages.Resting):
            self.resting = True
            self._show()
        else:
            self.dismissed, self.status = True, Status.CLOSED
            self._connection.close()

    def _refused(self, refusal: IllegalMove) -> None:
        moves, self.pending = self.pending, ()
        if moves and self.play_screen and not isinstance(refusal.reason, Refusal):
            self.play_screen.turn.refused(moves, refusal)
        else:
            self.refusal = refusal

    def _take_up(self, shown: messages.Shown, events: tuple[Event, ...]) -> None:
        seat = self.invitation.seat
        table = TableView(
            phase=shown.phase,
            players=[Player(*player) for player in shown.players],
            here=[seat],
            shared=False,
            view=replace(shown.view, events=events),
            open_views=[],
            notes=[],
            moves_played=shown.moves_played,
            retractor=seat if shown.may_take_back else None,
            round_end=shown.round_end,
            step=shown.step,
            events_shown=shown.events_shown,
            scores=shown.scores,
            winners=shown.winners,
            role=Role.PHONE,
        )
        notes: Notes = self._notes if shown.notes is None else {**shown.notes}
        self._rehearse(table, notes)
        before, self._table, self._notes, self._at = self._table, table, notes, shown.at
        self.pending, self.resting = (), False
        if self.play_screen:
            self._show()
        else:
            self.play_screen = PlayScreen(self._host, self._settings, self)
        self.arrived(before)

    def _rehearse(self, table: TableView, notes: Notes) -> None:
        """Values of the right types can still make no sense, such as a ninth seat. Drawing them tells."""
        view, twin = table.view, copy(self)
        twin._table, twin._notes, twin.companions = table, notes, []
        twin.status, twin.resting = Status.OPEN, False
        try:
            if (view.game, view.seat) != self.invitation[:2] or table.phase is Phase.COVERED:
                raise ValueError
            for node in PlayScreen(self._host, self._settings, twin).draw().walk():
                if "picture" in node.attrs:
                    node.attrs["picture"].scene(*REHEARSED)
        except Exception:
            raise IllegalMove(Refusal.UNREADABLE) from None
