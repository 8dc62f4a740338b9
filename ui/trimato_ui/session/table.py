"""Whose eyes are on the screen. The table alone decides which view is drawn."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Self

from trimato import Match, record
from trimato.game import Event, RoundEnded, View
from trimato.scores import ScoreSheet, sheet


class Phase(Enum):
    COVERED = auto()
    TURN = auto()
    BOT = auto()
    # A person who plays at another device is to move.
    AWAY = auto()
    REVEAL = auto()
    RESULT = auto()


class RevealStep(NamedTuple):
    """One step of showing a round's end."""

    scores: tuple[int, ...]
    # Whether it stays until someone taps, or leads on by itself.
    waits: bool = True


RevealSteps = Callable[[RoundEnded], Sequence[RevealStep]]
# A seat's private notes, such as the order of its rack. Saved as JSON.
Notes = dict[str, object]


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


class Table:
    """`here` are the seats of the people at this device: by default all, and in a game by link none.

    `keep` is called after every change, before anything can draw its result.
    """

    def __init__(
        self,
        match: Match,
        steps: RevealSteps,
        *,
        open_hands: bool = False,
        here: Collection[int] | None = None,
    ) -> None:
        self._replace(match)
        self.open_hands = open_hands
        self.keep: Callable[[], object] = lambda: None
        self.notes: list[Notes] = [{} for _ in match.players]
        self.step = 0
        self._steps = steps
        self.people = [seat for seat, player in enumerate(match.players) if not player.bot]
        if here is None:
            here = () if match.record.post_id else self.people
        self.here = [seat for seat in self.people if seat in here]
        # Round ends from before this table was laid are not shown again.
        self._rounds_shown = len(self._round_ends)
        # The seat that tapped its cover. Never saved, so a reload always covers.
        self._looking: int | None = None
        self._hidden = False
        # The seat that may still take its move back.
        self.retractor: int | None = None

    @property
    def shared(self) -> bool:
        """Whether several people at this device have secrets from each other."""
        return len(self.here) > 1 and not self.open_hands

    @property
    def alone(self) -> bool:
        """Whether one person plays against bots, who do not mind a move being taken back."""
        return len(self.people) == 1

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
        watching_alone = phase in (Phase.BOT, Phase.AWAY) and len(self.here) == 1 and not self._hidden
        return self._view_of(self.here[0] if watching_alone else None)

    @property
    def public_view(self) -> View:
        return self._view_of(None)

    @property
    def events_shown(self) -> Sequence[Event]:
        """The public events, up to a round's end that has not been seen through."""
        events = self.public_view.events
        if not self.round_end:
            return events
        told = self.step == len(self.steps) - 1
        return events[: self._ends_at[self._rounds_shown] + told]

    def rounds_back(self) -> Iterator[Sequence[Event]]:
        """The events shown, round by round from the latest."""
        events = self.events_shown
        stop = len(events)
        for start in reversed([0, *(end + 1 for end in self._ends_at[: self._rounds_shown])]):
            yield events[start:stop]
            stop = start

    @property
    def open_views(self) -> list[View]:
        """Every seat's view, if the players chose to show each other their hands."""
        return [self._view_of(seat) for seat in range(len(self.notes))] if self.open_hands else []

    @property
    def bot_view(self) -> View:
        """What the bot to move may know."""
        assert self.phase is Phase.BOT
        return self._view_of(self.match.to_move)

    @property
    def round_end(self) -> RoundEnded | None:
        """The end of a round that the players have not seen through yet."""
        waiting = self._round_ends[self._rounds_shown :]
        return waiting[0] if waiting else None

    @property
    def steps(self) -> Sequence[RevealStep]:
        return self._steps(self.round_end) if self.round_end else ()

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores, as far as they have been shown."""
        return self.steps[self.step].scores if self.round_end else self.view.scores

    @property
    def score_sheet(self) -> ScoreSheet:
        """The scores by round as far as they have been shown, with the round in play."""
        in_play = None if self.phase is Phase.RESULT else (self.round_end or self.view).round
        return sheet(self.events_shown, self.scores, in_play)

    def uncover(self) -> None:
        if self.phase is Phase.COVERED:
            self._looking, self._hidden = self.match.to_move, False
            if not self.alone:
                self.retractor = None
            self.keep()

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
        self._replace(trial)
        seat = mover if mover in self.here else self.retractor
        self.retractor = seat if seat is not None and self._before_move_of(seat) is not None else None
        if trial.to_move != mover or self.round_end:
            self.cover()
        self.keep()

    def take_back(self) -> None:
        if self.retractor is not None and (moves := self._before_move_of(self.retractor)) is not None:
            self._replace(self.match.after(moves))
            self.retractor = None
            self.cover()
            self.keep()

    def advance(self, *, skipping: bool = False) -> None:
        """Show the next step of a round's end, or when skipping the next one that waits."""
        steps = self.steps
        if not steps:
            return
        self.step += 1
        while skipping and self.step < len(steps) and not steps[self.step].waits:
            self.step += 1
        if self.step >= len(steps):
            self._rounds_shown += 1
            self.step = 0
        self.keep()

    @classmethod
    def at(cls, bookmark: Bookmark, steps: RevealSteps) -> Self:
        table = cls(bookmark.match, steps)
        table.restore(bookmark.state)
        return table

    @property
    def bookmark(self) -> Bookmark:
        state = self.dump()
        return Bookmark(self.match, {} if state == Table(self.match, self._steps).dump() else state)

    def for_home(self) -> Mapping[str, object]:
        """What this kind of table adds to its save's summary."""
        return {}

    def dump(self) -> dict[str, object]:
        return {
            "open_hands": self.open_hands,
            "rounds_shown": self._rounds_shown,
            "step": self.step,
            "retractor": self.retractor,
            "notes": self.notes,
        }

    def restore(self, saved: TableState) -> None:
        """Take what makes sense: the record is the game, and this is only where the players were in it."""
        self.open_hands = saved.get("open_hands") is True
        self._rounds_shown = _index(saved.get("rounds_shown"), self._rounds_shown + 1, self._rounds_shown)
        self.step = _index(saved.get("step"), len(self.steps), 0)
        retractor = saved.get("retractor")
        if type(retractor) is int and retractor in self.here and self._before_move_of(retractor) is not None:
            self.retractor = retractor
        notes = saved.get("notes")
        if isinstance(notes, list) and len(notes) == len(self.notes):
            self.notes = [dict(own) if isinstance(own, dict) else {} for own in notes]

    def _before_move_of(self, seat: int) -> int | None:
        """How many moves there were before this seat's last, if that may be taken back."""
        moments = self.match.moments
        for moves in range(len(moments) - 1, 0, -1):
            mover = moments[moves - 1].state.to_move
            if mover == seat:
                return moves - 1 if self.match.after(moves).can_take_back else None
            if not self.alone or any(isinstance(event, RoundEnded) for event in moments[moves].events):
                break
        return None

    def _replace(self, match: Match) -> None:
        self.match = match
        self._views: dict[int | None, View] = {}
        ends = {
            at: event for at, event in enumerate(self.public_view.events) if isinstance(event, RoundEnded)
        }
        self._ends_at, self._round_ends = list(ends), list(ends.values())

    def _view_of(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]


def _index(value: object, stop: int, default: int) -> int:
    return value if type(value) is int and 0 <= value < stop else default
