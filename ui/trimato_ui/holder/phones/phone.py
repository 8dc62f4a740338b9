"""A joined phone, as the middle has it: what it is sent, and what it may ask."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from trimato import IllegalMove, Match
from trimato.game import Event
from trimato_ui.holder.local import LocalHolder
from trimato_ui.holder.phones import messages
from trimato_ui.holder.phones.messages import EVENTS_AT_ONCE, FromMiddle, FromPhone, Refusal
from trimato_ui.session.connection import Connection, Status
from trimato_ui.session.table_view import Notes, Phase, TableView


class Phone:
    """`moved` hears when it comes, goes or has `left`."""

    def __init__(self, game: str, seat: int, connection: Connection, moved: Callable[[], object]) -> None:
        self._game, self._seat, self._connection, self._moved = game, seat, connection, moved
        self._holder: LocalHolder | None = None
        self.status = Status.OPEN
        self.left = False
        self._in_sight = True
        # The seat's latest table and its number. Both go on while the phone is cut off.
        self._table: TableView | None = None
        self._at = 0
        # What the phone has.
        self._sent_at = 0
        self._events: Sequence[Event] = ()
        self._notes: Notes | None = None

    @property
    def present(self) -> bool:
        return self.status is Status.OPEN and self._in_sight

    def sit_at(self, holder: LocalHolder | None) -> None:
        self._holder, self._table = holder, None

    def show(self) -> None:
        """Nothing is sent unless the seat's own table has changed, so even silence tells no secret."""
        if not self._holder:
            return
        table = self._holder.table.for_phone(self._seat)
        notes, table = table.notes[self._seat], table._replace(notes=())
        if table != self._table:
            self._table, self._at = table, self._at + 1
        if self.status is Status.OPEN and self._sent_at != self._at:
            self._send_table(table, notes)

    def rest(self) -> None:
        self.sit_at(None)
        self._send(messages.Resting())

    def dismiss(self) -> None:
        self._send(messages.Dismissed())
        self._connection.close()

    def changed(self, status: Status) -> None:
        self.status = status
        self._moved()

    def received(self, text: str) -> None:
        try:
            self._obey(messages.read(FromPhone, self._game, text))
        except IllegalMove as refusal:
            self._send(messages.Refused.of(refusal))

    def _obey(self, message: FromPhone) -> None:
        holder, table = self._holder, self._table
        if isinstance(message, messages.Sight):
            self._in_sight = message.shown
            self._moved()
        elif isinstance(message, messages.Leave):
            self.left = True
            self._moved()
        elif isinstance(message, messages.Keep):
            self._keep(dict(message.notes))
        elif not holder or not table:
            raise IllegalMove(Refusal.RESTING)
        elif isinstance(message, messages.Play):
            self._play(holder, table, message)
        elif isinstance(message, messages.Request) and message.at != self._at:
            # Someone else was quicker to go on, which needs no words.
            if isinstance(message, messages.TakeBack):
                raise IllegalMove(Refusal.MOVED_ON)
        elif isinstance(message, messages.TakeBack) and table.retractor is not None:
            holder.take_back()
        elif isinstance(message, messages.GoOn) and table.phase is Phase.REVEAL:
            holder.go_on()
        elif isinstance(message, messages.Rematch) and table.phase is Phase.RESULT:
            holder.rematch()
        else:
            raise IllegalMove(Refusal.NOT_YOUR_TURN)

    def _play(self, holder: LocalHolder, table: TableView, play: messages.Play) -> None:
        if play.at != self._at:
            raise IllegalMove(Refusal.MOVED_ON)
        if table.phase is not Phase.TURN:
            raise IllegalMove(Refusal.NOT_YOUR_TURN)
        _check_decision(holder.table.match, self._seat, play.moves)
        self._notes = dict(play.notes)
        holder.table.notes[self._seat] = dict(play.notes)
        holder.move(play.moves)

    def _keep(self, notes: Notes) -> None:
        if self._holder:
            self._notes = notes
            self._holder.keep_notes_of(self._seat, notes)

    def _send_table(self, table: TableView, notes: Notes) -> None:
        events = table.view.events
        start = _in_common(events, self._events)
        while len(events) - start > EVENTS_AT_ONCE:
            self._send(messages.Events(start, events[start : start + EVENTS_AT_ONCE]))
            start += EVENTS_AT_ONCE
        shown = messages.Shown(
            start=start,
            events=events[start:],
            at=self._at,
            view=replace(table.view, events=()),
            phase=table.phase,
            players=tuple((player.name, player.bot) for player in table.players),
            notes=None if notes == self._notes else messages.flat(notes),
            moves_played=table.moves_played,
            may_take_back=table.retractor is not None,
            round_end=table.round_end,
            step=table.step,
            events_shown=table.events_shown,
            scores=table.scores,
            winners=tuple(table.winners),
        )
        self._send(shown)
        self._sent_at, self._events, self._notes = self._at, events, notes

    def _send(self, message: FromMiddle) -> None:
        self._connection.send(messages.write(message))


def _check_decision(match: Match, seat: int, moves: Sequence[str]) -> None:
    """Raises IllegalMove. Moves that followed a draw could, by being refused, tell what would be drawn."""
    if not moves:
        raise IllegalMove(Refusal.UNREADABLE)
    trial, before = copy(match), match.view(seat)
    for move in moves[:-1]:
        trial.play(move)
        view = trial.view(seat)
        if (view.to_move, view.round) != (seat, before.round) or len(view.hand) >= len(before.hand):
            raise IllegalMove(Refusal.NOT_YOUR_TURN)
        before = view
    trial.play(moves[-1])


def _in_common(events: Sequence[Event], known: Sequence[Event]) -> int:
    if events[: len(known)] == known:
        return len(known)
    pairs = enumerate(zip(events, known, strict=False))
    return next((index for index, (one, other) in pairs if one != other), len(events))
