"""A match, and where its players are in it. The table alone decides which view is drawn."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Protocol

from trimato import Match, record
from trimato.game import RoundEnded, View
from trimato.record import Player
from trimato_ui.session.table_view import HELP, RevealStep, Role, TableView
from trimato_ui.session.table_view import Notes as Notes
from trimato_ui.session.table_view import Phase as Phase

RevealSteps = Callable[[RoundEnded], Sequence[RevealStep]]

# The record's key for where its players are, in an export or a link.
STATE_KEY = "table_state"
TableState = Mapping[str, object]
NO_STATE: TableState = {}


class Bookmark(NamedTuple):
    """A match, and where its players are in it: what `Table.dump` gives, or nothing for its latest turn."""

    match: Match
    state: TableState = NO_STATE

    @classmethod
    def read(cls, match: Match) -> "Bookmark":
        """From a match as it was exported or shared."""
        extra = dict(match.record.extra)
        state = extra.pop(STATE_KEY, None)
        if not isinstance(state, dict):
            return cls(match)
        return cls(Match(match.record._replace(extra=extra)), state)

    def dumps(self) -> str:
        kept = self.match.record
        return record.write(
            kept._replace(extra={**kept.extra, STATE_KEY: self.state}) if self.state else kept
        )


class Addition(Protocol):
    """What a companion has to have saved together with the table."""

    def dump(self) -> TableState: ...

    def for_home(self) -> Mapping[str, object]: ...


class Table:
    """`seats` are played at this device whenever a person has them: all, or in a game by link none."""

    def __init__(
        self,
        match: Match,
        steps: RevealSteps,
        *,
        open_hands: bool = False,
        seats: Collection[int] | None = None,
    ) -> None:
        self.set_match(match)
        self.open_hands = open_hands
        self.addition: Addition | None = None
        self.notes: list[Notes] = [{} for _ in match.players]
        self.step = 0
        self._steps = steps
        if seats is None:
            seats = () if match.record.post_id else range(len(match.players))
        self.seats = seats
        # The seats that have joined with a phone, and whether it is there now. Never saved.
        self.phones: Mapping[int, bool] = {}
        # Round ends from before this table was laid are not shown again.
        self.rounds_shown = len(self._round_ends)
        # The seat that tapped its cover. Never saved, so a reload always covers.
        self._looking: int | None = None
        self._hidden = False
        # The seat that may still take its move back.
        self.retractor: int | None = None

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.players) if not player.bot]

    @property
    def here(self) -> list[int]:
        return [seat for seat in self.people if seat in self.seats and not self.phones.get(seat)]

    @property
    def shared(self) -> bool:
        """Whether several people who see this device have secrets from each other."""
        return bool(self.phones) or (len(self.here) > 1 and not self.open_hands)

    @property
    def alone(self) -> bool:
        """Whether one person plays against bots, who do not mind a move being taken back."""
        return len(self.people) == 1 and not self.match.record.post_id

    @property
    def phase(self) -> Phase:
        if self.round_end:
            return Phase.REVEAL
        seat = self.match.to_move
        if seat is None:
            return Phase.RESULT
        if seat not in self.here:
            return Phase.BOT if self.match.players[seat].bot else Phase.AWAY
        covered = self._looking != seat if self.shared else self._hidden
        return Phase.COVERED if covered else Phase.TURN

    @property
    def view(self) -> View:
        """The one view that may be drawn, spoken or logged now."""
        phase = self.phase
        if phase is Phase.TURN:
            return self._view_of(self.match.to_move)
        unseen = len(self.here) == 1 and not self._hidden and not self.phones
        return self._view_of(self.here[0] if unseen and phase in (Phase.BOT, Phase.AWAY) else None)

    @property
    def public_view(self) -> View:
        return self._view_of(None)

    @property
    def bot_view(self) -> View:
        """What the bot to move may know."""
        assert self.phase is Phase.BOT
        return self._view_of(self.match.to_move)

    @property
    def round_end(self) -> RoundEnded | None:
        """The end of a round that the players have not seen through yet."""
        waiting = self._round_ends[self.rounds_shown :]
        return waiting[0] if waiting else None

    @property
    def steps(self) -> Sequence[RevealStep]:
        return self._steps(self.round_end) if self.round_end else ()

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, as far as they have been shown."""
        return self.steps[self.step].scores if self.round_end else self.view.scores

    def for_screen(self) -> TableView:
        view, phase, events_shown = self.view, self.phase, len(self.public_view.events)
        open_hands = self.open_hands and not self.phones
        if self.round_end:
            events_shown = self._ends_at[self.rounds_shown] + (self.step == len(self.steps) - 1)
        return TableView(
            phase=phase,
            players=self.match.players,
            here=self.here,
            shared=self.shared,
            view=view,
            open_views=[self._view_of(seat) for seat in range(len(self.notes))] if open_hands else [],
            notes=[
                dict(own) if open_hands or seat == view.seat else {HELP: own.get(HELP)}
                for seat, own in enumerate(self.notes)
            ],
            moves_played=len(self.match.moments) - 1,
            retractor=None if self.retractor in self._on_phones else self.retractor,
            round_end=self.round_end,
            step=self.step,
            events_shown=events_shown,
            scores=self.scores,
            winners=self.match.winners if phase is Phase.RESULT else [],
            role=Role.MIDDLE if self.phones else Role.WHOLE,
        )

    def for_phone(self, seat: int) -> TableView:
        """The table as this seat's own phone shows it, whoever is looking at this device."""
        table, view = self.for_screen(), self._view_of(seat)
        phase = table.phase
        if phase in (Phase.COVERED, Phase.TURN, Phase.AWAY):
            phase = Phase.TURN if seat == self.match.to_move else Phase.AWAY
        return table._replace(
            phase=phase,
            here=[seat],
            shared=False,
            view=view,
            # The true count would tell how far another's turn has come.
            moves_played=view.events[-1].move if view.events else 0,
            open_views=[],
            notes=[dict(own) if each == seat else {} for each, own in enumerate(self.notes)],
            retractor=seat if seat == self.retractor else None,
            role=Role.PHONE,
        )

    def set_phones(self, phones: Mapping[int, bool]) -> None:
        if bool(phones) != bool(self.phones):
            self.hide()
        self.phones = dict(phones)
        if self._looking in self._on_phones:
            self.cover()

    def uncover(self) -> None:
        if self.phase is Phase.COVERED:
            self._looking, self._hidden = self.match.to_move, False
            if not self.alone:
                self.retractor = None

    def cover(self) -> None:
        """Cover a shared table, since the screen may have changed hands."""
        self._looking = None

    def hide(self) -> None:
        """Cover the table at a player's wish, even one that is not shared."""
        self._looking, self._hidden = None, True

    def play(self, moves: Sequence[str]) -> None:
        """Play all of the moves, or none: raises IllegalMove."""
        mover = self.match.to_move
        trial = self.match.after(len(self.match.moves))
        for move in moves:
            trial.play(move)
        self.set_match(trial)
        seat = mover if mover in (*self.here, *self._on_phones) else self.retractor
        self.retractor = seat if seat is not None and self._before_move_of(seat) is not None else None
        if trial.to_move != mover or self.round_end:
            self.cover()

    def take_back(self) -> None:
        if self.retractor is not None and (moves := self._before_move_of(self.retractor)) is not None:
            self.set_match(self.match.after(moves))
            self.retractor = None
            self.cover()

    def set_players(self, players: Sequence[Player]) -> None:
        """If other people play here now, the table is covered: whoever holds the device may have left."""
        match, here = copy(self.match), self.here
        for seat, player in enumerate(players):
            match.set_player(seat, player.name, player.bot)
        if match.changes != self.match.changes:
            self.set_match(match)
            self.retractor = None
        if self.here != here:
            self.hide()

    def end(self) -> None:
        if self.match.over:
            # A move from a phone came first.
            return
        match = copy(self.match)
        match.end()
        self.set_match(match)
        self.retractor = None

    def advance(self, *, skipping: bool = False) -> None:
        """Show the next step of a round's end, or when skipping the next one that waits."""
        steps = self.steps
        if not steps:
            return
        self.step += 1
        while skipping and self.step < len(steps) and not steps[self.step].waits:
            self.step += 1
        if self.step >= len(steps):
            self.rounds_shown += 1
            self.step = 0

    def set_match(self, match: Match) -> None:
        self.match = match
        self._views: dict[int | None, View] = {}
        ends = {
            at: event for at, event in enumerate(self.public_view.events) if isinstance(event, RoundEnded)
        }
        self._ends_at, self._round_ends = list(ends), list(ends.values())

    def show_again_from(self, rounds: int) -> None:
        if rounds != self.rounds_shown:
            self.rounds_shown, self.step = rounds, 0

    def with_new(self, match: Match) -> "Table":
        """The same people, sitting down to another match."""
        table = Table(match, self._steps, seats=self.seats)
        table.restore(self.for_rematch())
        return table

    def for_rematch(self) -> TableState:
        """How its players like to play."""
        wishes = [{HELP: own[HELP]} if HELP in own else {} for own in self.notes]
        return {"open_hands": self.open_hands, "notes": wishes}

    @classmethod
    def at(cls, bookmark: Bookmark, steps: RevealSteps) -> "Table":
        table = cls(bookmark.match, steps)
        table.restore(bookmark.state)
        return table

    def for_home(self) -> Mapping[str, object]:
        """What is added to its save's summary."""
        return self.addition.for_home() if self.addition else {}

    def dump(self) -> dict[str, object]:
        return {
            "open_hands": self.open_hands,
            "rounds_shown": self.rounds_shown,
            "step": self.step,
            "retractor": self.retractor,
            "notes": self.notes,
            **({"hidden": True} if self._hidden or self.phones else {}),
            **(self.addition.dump() if self.addition else {}),
        }

    def restore(self, saved: TableState) -> None:
        """Take what makes sense: the record is the game, and this is only where the players were in it."""
        self.open_hands = saved.get("open_hands") is True
        self._hidden = saved.get("hidden") is True
        self.rounds_shown = _index(saved.get("rounds_shown"), self.rounds_shown + 1, self.rounds_shown)
        self.step = _index(saved.get("step"), len(self.steps), 0)
        retractor = saved.get("retractor")
        if type(retractor) is int and retractor in self.here and self._before_move_of(retractor) is not None:
            self.retractor = retractor
        notes = saved.get("notes")
        if isinstance(notes, list) and len(notes) == len(self.notes):
            self.notes = [dict(own) if isinstance(own, dict) else {} for own in notes]

    @property
    def _on_phones(self) -> list[int]:
        return [seat for seat in self.people if self.phones.get(seat)]

    def _before_move_of(self, seat: int) -> int | None:
        """How many moves there were before this seat's last, if that may be taken back."""
        moments = self.match.moments
        for moves in range(len(moments) - 1, 0, -1):
            if moments[moves].changes:
                break
            mover = moments[moves - 1].state.to_move
            if mover == seat:
                return moves - 1 if self.match.after(moves).can_take_back else None
            if not self.alone or any(isinstance(event, RoundEnded) for event in moments[moves].events):
                break
        return None

    def _view_of(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]


def _index(value: object, stop: int, default: int) -> int:
    return value if type(value) is int and 0 <= value < stop else default
