"""The holder of a match on this device."""

from collections.abc import Callable, Sequence

from trimato import Match
from trimato.record import Player, Record
from trimato_ui.holder.bot_seats import BotSeats
from trimato_ui.play.protocols import Companion
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.table import Table
from trimato_ui.session.table_view import HELP, Notes, Phase, TableView

# Seconds for a step of a showdown that leads on by itself: long enough for a child to count along.
STEP = 2.8
# Seconds that a bot holds back while its move would end someone's chance to take theirs back.
TIME_TO_TAKE_BACK = 2.8


class LocalHolder:
    """Checks moves, runs the bots and paces a round's end. Its table decides whose view is drawn.

    `start_rematch` is given the next game. Without it, that takes this one's place at the table.
    """

    def __init__(
        self, host: Host, table: Table, start_rematch: Callable[[Record], object] | None = None
    ) -> None:
        self.table = table
        self._host = host
        self._start_rematch = start_rematch
        post_id = table.match.record.post_id
        # The bots of a game by link choose alike on every device.
        self._bots = BotSeats(host, self.move, int(post_id, 16) if post_id else None)
        self.companions: list[Companion] = [self._bots]
        self._watcher: Callable[[TableView], object] = lambda _table: None
        self._stop_step: Cancel = lambda: None
        self._paused = True

    def changed(self) -> None:
        """To be called by whoever changes the table or its players. The companions act before it is drawn."""
        self._tell_companions()
        self._show()

    @property
    def table_view(self) -> TableView:
        return self.table.for_screen()

    def watch(self, watcher: Callable[[TableView], object]) -> None:
        self._watcher = watcher

    def play(self, moves: Sequence[str], notes: Notes) -> None:
        self._set_notes(notes)
        self.move(moves)

    def move(self, moves: Sequence[str]) -> None:
        """A decision of the seat to move, wherever it was made. Raises IllegalMove."""
        seat = self.table.match.to_move
        self.table.play(moves)
        assert seat is not None
        for each in self.companions:
            each.played(seat)
        self.changed()

    def keep_notes(self, notes: Notes) -> None:
        self._set_notes(notes)
        self._tell_companions()

    def keep_notes_of(self, seat: int, notes: Notes) -> None:
        self.table.notes[seat] = dict(notes)
        self._tell_companions()

    def set_help(self, seat: int, wanted: bool) -> None:
        self.table.notes[seat][HELP] = wanted
        self._tell_companions()

    def take_back(self) -> None:
        self.table.take_back()
        self.changed()

    def set_players(self, players: Sequence[Player]) -> None:
        self.table.set_players(players)
        self.changed()

    def end(self) -> None:
        self.table.end()
        self.changed()

    def go_on(self) -> None:
        if steps := self.table.steps:
            self._advance(skipping=not steps[self.table.step].waits and not self._host.calm)

    def rematch(self) -> None:
        match = self.table.match
        record = Record(match.record.game, match.rules, match.players)
        if self._start_rematch:
            self._start_rematch(record)
        else:
            self.table = self.table.with_new(Match(record))
            self.changed()

    def uncover(self) -> None:
        self.table.uncover()
        self.changed()

    def cover(self) -> None:
        self.table.cover()
        self._show()

    def hide(self) -> None:
        self.table.hide()
        self.changed()

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._schedule()

    def _set_notes(self, notes: Notes) -> None:
        if (seat := self.table.view.seat) is not None:
            self.table.notes[seat] = dict(notes)

    def _advance(self, *, skipping: bool = False) -> None:
        self.table.advance(skipping=skipping)
        self.changed()

    def _tell_companions(self) -> None:
        for each in self.companions:
            each.changed()

    def _show(self) -> None:
        self._watcher(self.table_view)
        self._schedule()

    def _schedule(self) -> None:
        table = self.table
        self._stop_step()
        self._bots.stop()
        # Those at their phones are watching, whatever this screen shows.
        if self._paused and not any(table.phones.values()):
            return
        if table.phase is Phase.BOT:
            view = table.bot_view
            pause = TIME_TO_TAKE_BACK if table.retractor is not None and not table.alone else 0
            self._bots.start(table.match.players[view.seat or 0].bot or "", view, pause)
        elif table.phase is Phase.REVEAL and not table.steps[table.step].waits and not self._host.calm:
            self._stop_step = self._host.later(STEP, self._advance)
