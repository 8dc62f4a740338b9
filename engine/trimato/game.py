"""What a game provides, so that the match, the record and the table need not know which one it is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from trimato.installed import GAMES as GAMES
from trimato.options import RuleBook, Rules
from trimato.shuffle import Shuffler

T = TypeVar("T")


class Part(NamedTuple):
    """One line of a score: all the parts of all events add up to the scores."""

    seat: int
    kind: str
    points: int


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, caused by move number `move` (0 is the first deal)."""

    ends_turn: ClassVar[bool] = False

    move: int
    parts: tuple[Part, ...] = field(default=(), kw_only=True)
    private_to: int | None = field(default=None, kw_only=True)

    @property
    def points(self) -> int:
        return points_of(self.parts)

    def gained(self, seat: int) -> int:
        return points_of(part for part in self.parts if part.seat == seat)


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    """A round's closing event. Each game adds its final table, since the next deal follows at once."""

    round: int
    scores_before: tuple[int, ...]
    scores: tuple[int, ...]
    # By seat, what the whole round brought. The match fills it in.
    round_gains: tuple[int, ...] = field(default=(), kw_only=True)

    @property
    def gains(self) -> tuple[int, ...]:
        """By seat, what the closing itself brought."""
        return tuple(map(self.gained, range(len(self.scores))))


class Secrets(Protocol):
    """What only the open view has. Each game adds what is still to be drawn."""

    @property
    def hands(self) -> tuple[tuple[str, ...], ...]: ...


@dataclass(frozen=True, slots=True)
class View:
    """What one seat may know. The onlooker's `seat` is None. Each game adds its own fields."""

    game: str
    rules: Rules
    seat: int | None
    to_move: int | None
    round: int
    scores: tuple[int, ...]
    legal_moves: tuple[str, ...]
    events: tuple[Event, ...]
    hand: tuple[str, ...]
    secrets: Secrets | None = field(default=None, kw_only=True)


class State(Protocol):
    """Everything about one moment, secrets included. It compares by value, and a move makes a new one."""

    @property
    def to_move(self) -> int | None:
        """None once the round has ended."""

    @property
    def round(self) -> int: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def over(self) -> bool: ...


GoalValue = int | str


class GoalKind(NamedTuple):
    """A puzzle's goal that only this game has."""

    choices: Sequence[GoalValue]
    # (public events of an attempt, the reader's seat, one of the choices)
    reached: Callable[[Sequence[Event], int, GoalValue], bool]
    # Whether an attempt has to go on until the round has ended.
    needs_round_end: bool = False


class Marks(NamedTuple):
    """What a lesson may highlight: a regular expression for upper-case text, and examples for a message."""

    pattern: str
    examples: str


R = TypeVar("R", bound=Rules)
D = TypeVar("D")
S = TypeVar("S", bound=State)
M = TypeVar("M")

# A state, and the events that led to it.
Transition = tuple[S, Sequence[Event]]


class GameOf(NamedTuple, Generic[R, D, S, M]):
    """One game's functions, over its own types of rules, deal, state and move."""

    name: str
    seats: range
    rule_book: RuleBook[R]
    deal_keys: tuple[str, ...]
    # (rules, seats, earlier deals, randomness or what a record says)
    shuffle: Callable[[R, int, Sequence[D], Shuffler], D]
    read_deal: Callable[[R, int, Sequence[D], dict[str, object]], D]
    write_deal: Callable[[D], dict[str, object]]
    # (rules, seats, deal, the state that ended the last round)
    begin: Callable[[R, int, D, S | None], Transition[S]]
    read_move: Callable[[str], M]
    # Raises IllegalMove.
    play: Callable[[S, M], Transition[S]]
    legal_moves: Callable[[S], list[str]]
    # Whether the move that caused these events showed its player nothing new.
    may_take_back: Callable[[Sequence[Event]], bool]
    view: Callable[[S, int | None, tuple[Event, ...]], View]
    open_view: Callable[[S, tuple[Event, ...]], View]
    goals: Mapping[str, GoalKind]
    marks: Marks
    # The keys of a deal that version 1 of the record lacks.
    version_2_keys: tuple[str, ...] = ()
    # The classes of its view, its events and its refusals. Without them, no seat can move to a phone.
    classes: tuple[type, ...] = ()


# A game as shared code sees it: that code only hands a game's values back to the same game.
Game = GameOf[Rules, object, State, object]


@cache
def game_named(name: str) -> Game:
    """A game is imported only when it is played: start-up in the browser pays for every class."""
    game: Game = import_module(GAMES[name].rules).GAME
    return game


def points_of(parts: Iterable[Part]) -> int:
    return sum(part.points for part in parts)


def added(scores: Sequence[int], parts: Iterable[Part]) -> tuple[int, ...]:
    totals = list(scores)
    for part in parts:
        totals[part.seat] += part.points
    return tuple(totals)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
