"""One match of any game. Playing, loading and replaying all go through `Match.play`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from importlib import import_module
from itertools import takewhile
from random import Random, SystemRandom
from types import EllipsisType
from typing import Any, NamedTuple

from trimato import checks, jsontext, record
from trimato import link as links
from trimato.changes import Change, EndedEarly, HandedOver, Renamed, SeatTaken
from trimato.errors import N_, IllegalMove, RecordError, Refusal
from trimato.game import Event, RoundEnded, State, Transition, View
from trimato.record import Player, Record
from trimato.scores import difference


class Moment(NamedTuple):
    """The state after a move, and what happened on the way there."""

    move: str
    state: State
    events: Sequence[Event]
    # Who makes the next move: the players once the `changes` that followed this one are made.
    players: tuple[Player, ...]
    changes: tuple[Change, ...] = ()


class Match:
    """Made by `new` or `load`."""

    def __init__(self, start: Record, seed: int | None = None) -> None:
        self._start = start
        self._game = start.game
        # None stands for the system's randomness, which can be neither copied nor pickled.
        self._random = None if seed is None else Random(seed)
        self._deals = list(start.deals)
        # By seat: how many moments were sifted, the last of them, and the events that the seat may know.
        self._sifted: dict[int | None, tuple[int, Moment | None, tuple[Event, ...]]] = {}
        self._moments = [Moment("", *self._begin_round(0, None), start.players)]
        for change in start.changes:
            self._replay(start, change.move)
            self._add(change)
        self._replay(start, len(start.moves))

    def _replay(self, start: Record, until: int) -> None:
        played = len(self._moments) - 1
        for number, move in enumerate(start.moves[played:until], played + 1):
            if len(self._deals) > len(start.deals) and not self.over and not start.post_id:
                # Against a fresh shuffle, the move would be legal or not by chance.
                raise RecordError(
                    N_("Move %(number)s belongs to round %(round)s, whose deal is not listed."),
                    number=number,
                    round=self._state.round,
                )
            try:
                self.play(move)
            except IllegalMove as cause:
                raise RecordError(
                    N_("At move %(number)s, %(move)s: %(cause)s"),
                    number=number,
                    move=checks.quoted(move),
                    cause=cause,
                ) from None

    def __repr__(self) -> str:
        return f"<Match of {self.game} after {len(self._moments) - 1} moves, scores {self.scores}>"

    def __copy__(self) -> "Match":
        """A separate match. States and events never change, so the two can share them."""
        twin = object.__new__(type(self))
        vars(twin).update(
            vars(self),
            _moments=self._moments[:],
            _deals=self._deals[:],
            _random=copy(self._random),
            _sifted=dict(self._sifted),
        )
        return twin

    @property
    def game(self) -> str:
        return self._game.name

    @property
    def rules(self) -> Any:
        """Each game has other options as attributes."""
        return self._start.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self._moments[-1].players

    @property
    def moves(self) -> list[str]:
        return [moment.move for moment in self._moments[1:]]

    @property
    def moments(self) -> Sequence[Moment]:
        """The first deal, then one for each move. They hold every secret."""
        return tuple(self._moments)

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(change for moment in self._moments for change in moment.changes)

    @property
    def to_move(self) -> int | None:
        return None if self.ended_early else self._state.to_move

    @property
    def scores(self) -> list[int]:
        return list(self._state.scores)

    @property
    def over(self) -> bool:
        return self._state.over or self.ended_early

    @property
    def ended_early(self) -> bool:
        return any(isinstance(change, EndedEarly) for change in self._moments[-1].changes)

    @property
    def winners(self) -> list[int]:
        scores = self._state.scores
        return [seat for seat, score in enumerate(scores) if self._state.over and score == max(scores)]

    def legal_moves(self) -> list[str]:
        return [] if self.over else self._game.legal_moves(self._state)

    def play(self, move: str) -> None:
        """Raises IllegalMove, and then nothing has changed."""
        if self.over:
            raise IllegalMove(Refusal.OVER)
        parsed = self._game.read_move(move)
        state, events = self._game.play(self._state, parsed)
        if state.to_move is None:
            events = [self._with_gains(each) if isinstance(each, RoundEnded) else each for each in events]
        if state.to_move is None and not state.over:
            state, dealt = self._begin_round(state.round - self._moments[0].state.round + 1, state)
            events = [*events, *dealt]
        self._moments.append(Moment(str(parsed), state, events, self.players))

    def set_player(
        self, seat: int, name: str | EllipsisType = ..., bot: str | EllipsisType | None = ...
    ) -> None:
        """Rename a seat, give it to a bot, or with `bot=None` to a person again. Raises ValueError."""
        with _checking_arguments():
            old = self.players[self._checked(seat)]
            wanted = {"name": old.name if name is ... else name, "bot": old.bot if bot is ... else bot}
            new = record.read_player(wanted, seat)
            if new.bot not in (None, old.bot):
                checks.one_of(new.bot, "bot", record.LEVELS)
        moves = len(self._moments) - 1
        self._change(
            *([Renamed(moves, seat, new.name)] if new.name != old.name else []),
            *([HandedOver(moves, seat, new.bot)] if new.bot != old.bot else []),
        )

    def take_seat(self, seat: int, by: int) -> None:
        """Write down that the device at which seat `by` plays has taken `seat` too. Raises ValueError."""
        self._change(SeatTaken(len(self._moments) - 1, self._checked(seat), self._checked(by)))

    def end(self) -> None:
        """End the game now, with no winners. Raises IllegalMove if it is over."""
        if self.over:
            raise IllegalMove(Refusal.OVER)
        self._change(EndedEarly(len(self._moments) - 1))

    @property
    def can_take_back(self) -> bool:
        """Whether there is a last move, and it showed its player nothing new."""
        last = self._moments[-1]
        return bool(last.move) and not self.ended_early and self._game.may_take_back(last.events)

    def take_back(self) -> None:
        if not self.can_take_back:
            raise IllegalMove(Refusal.NOTHING_TO_TAKE_BACK)
        self._moments = self.after(len(self._moments) - 2).with_changes(self._moments[-1].changes)._moments

    def with_changes(self, changes: Iterable[Change]) -> "Match":
        """A separate match in which these follow the last move, wherever they were made."""
        changed = copy(self)
        changed._change(*(replace(change, move=len(self._moments) - 1) for change in changes))
        return changed

    def link(self, site: str) -> str:
        """The address that opens this match in the app at `site`."""
        return f"{links.site_address(site)}#r={links.pack(self.dumps())}"

    def _repr_svg_(self) -> str | None:
        """A notebook's picture of the table as it stands, if an installed package draws one."""
        # By name, which keeps it out of the browser's standard library.
        painters = import_module("importlib.metadata").entry_points(group="trimato.pictures")
        return next((painter.load()(self) for painter in painters), None)

    def after(self, moves: int) -> "Match":
        """A separate match after so many moves and the changes before the next, with the same deals."""
        with _checking_arguments():
            checks.whole(moves, "moves", 0, len(self._moments) - 1)
        earlier = copy(self)
        del earlier._moments[moves + 1 :]
        return earlier

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or with None what anyone at the table may."""
        if seat is not None:
            self._checked(seat)
        return self._closed(self._game.view(self._state, seat, self._events_for(seat)))

    def open_view(self) -> View:
        """Everything, for replays and the editor only."""
        events = tuple(event for moment in self._moments for event in (*moment.events, *moment.changes))
        return self._closed(self._game.open_view(self._state, events))

    @property
    def record(self) -> Record:
        return self._start._replace(deals=tuple(self._deals), moves=tuple(self.moves), changes=self.changes)

    def dumps(self) -> str:
        return record.write(self.record)

    @property
    def _state(self) -> State:
        return self._moments[-1].state

    def _checked(self, seat: int) -> int:
        with _checking_arguments():
            return checks.whole(seat, "seat", 0, len(self.players) - 1)

    def _closed(self, view: View) -> View:
        return replace(view, to_move=None, legal_moves=()) if self.ended_early else view

    def _change(self, *changes: Change) -> None:
        with _checking_arguments():
            record.check_changes(len(self.changes) + len(changes))
        for change in changes:
            self._add(change)

    def _add(self, change: Change) -> None:
        last = self._moments[-1]
        if isinstance(change, Renamed):
            change = replace(change, was=last.players[change.seat].name)
        elif isinstance(change, EndedEarly) and self.over:
            raise RecordError(N_("A game that is over cannot be ended early."))
        players = record.players_after(last.players, change)
        self._moments[-1] = last._replace(players=players, changes=(*last.changes, change))

    def _events_for(self, seat: int | None) -> tuple[Event, ...]:
        """Only the moments since this seat last looked are sifted, so a long game stays quick."""
        count, last, events = self._sifted.get(seat, (0, None, ()))
        if count > len(self._moments) or self._moments[count - 1] is not last:
            count, events = 0, ()
        since = (event for moment in self._moments[count:] for event in (*moment.events, *moment.changes))
        events += tuple(event for event in since if event.private_to in (None, seat))
        self._sifted[seat] = len(self._moments), self._moments[-1], events
        return events

    def _with_gains(self, end: RoundEnded) -> RoundEnded:
        """A round starts with the moment in which it is dealt."""
        this_round = takewhile(lambda moment: moment.state.round == end.round, reversed(self._moments))
        *_, first = this_round
        return replace(end, round_gains=difference(end.scores, first.state.scores))

    def _begin_round(self, index: int, last: State | None) -> Transition[State]:
        seats = len(self._start.players)
        if index == len(self._deals):
            self._deals.append(
                self._start.deal_from_id(self._deals)
                if self._start.post_id
                else self._game.shuffle(self.rules, seats, self._deals, self._random or SystemRandom())
            )
        return self._game.begin(self.rules, seats, self._deals[index], last)


@contextmanager
def _checking_arguments() -> Iterator[None]:
    """Arguments pass the same checks as records, but no record is at fault."""
    try:
        yield
    except RecordError as error:
        raise ValueError(str(error)) from None


def new(
    game: str,
    players: int | Sequence[str] = 2,
    preset: str = "classic",
    seed: int | None = None,
    **options: object,
) -> Match:
    """Start a match. Raises ValueError for a bad argument."""
    with _checking_arguments():
        chosen = record.read_game(game)
        if isinstance(players, int):
            players = [""] * checks.whole(players, "players", chosen.seats[0], chosen.seats[-1])
        seated = record.read_players(chosen, [{"name": name} for name in checks.items(players, "players")])
        rules = chosen.rule_book.read({"preset": preset, **options})
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {checks.quoted(seed)}.")
    return Match(Record(chosen, rules, seated), seed)


def load(source: str | bytes) -> Match:
    """Replay a record, or the link in a message. Raises RecordError, naming the cause and the place."""
    text = jsontext.decoded(source)
    match = Match(record.read(links.unpack(text) if links.is_message(text) else text))
    # What opens must open again once saved, and writing can lengthen it.
    jsontext.check_size(len(match.dumps().encode()))
    return match
