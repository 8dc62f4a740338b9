"""What the middle and a phone tell each other. Each side takes it for a stranger's data."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import TypeVar

from trimato import changes, errors, jsontext
from trimato.errors import N_, IllegalMove, RecordError
from trimato.game import Event, RoundEnded, View, game_named
from trimato_ui.holder.phones import typed_json
from trimato_ui.holder.phones.typed_json import Misfit, Reader
from trimato_ui.session.table_view import Notes, Phase

Single = str | int | bool | None
# Flat, so that no phone can make the save too deep to open again.
FlatNotes = dict[str, Single | list[Single]]


class Refusal(Enum):
    UNREADABLE = N_("A message between the devices could not be read. Nothing has changed.")
    TOO_LONG = N_("A message between the devices was too long. Nothing has changed.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    MOVED_ON = N_("The game had moved on before your move arrived, so it was not made.")
    RESTING = N_("The game is not open on the device in the middle.")


@dataclass(frozen=True)
class FromPhone:
    pass


@dataclass(frozen=True)
class Request(FromPhone):
    """It holds only for the table that was `Shown` with this number, so it is met once or not at all."""

    at: int


@dataclass(frozen=True)
class Play(Request):
    moves: tuple[str, ...]
    notes: FlatNotes


class TakeBack(Request):
    pass


class GoOn(Request):
    pass


class Rematch(Request):
    pass


@dataclass(frozen=True)
class Keep(FromPhone):
    notes: FlatNotes


@dataclass(frozen=True)
class Sight(FromPhone):
    """Whether the phone shows the game."""

    shown: bool


class Leave(FromPhone):
    pass


@dataclass(frozen=True)
class FromMiddle:
    pass


@dataclass(frozen=True)
class Events(FromMiddle):
    """The seat's events from number `start` on. A long game comes in several such messages."""

    start: int
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Shown(Events):
    """The seat's `TableView`, with the last of its events."""

    at: int
    # Without events.
    view: View
    phase: Phase
    players: tuple[tuple[str, str | None], ...]
    # None while the phone has the latest itself.
    notes: FlatNotes | None
    moves_played: int
    may_take_back: bool
    round_end: RoundEnded | None
    step: int
    events_shown: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Refused(FromMiddle):
    """By the name of its reason, since each device speaks its own language."""

    reason: str
    values: dict[str, Single]

    @classmethod
    def of(cls, refusal: IllegalMove) -> "Refused":
        return cls(refusal.reason.name, {name: str(value) for name, value in refusal.values.items()})

    def refusal(self, game: str) -> IllegalMove:
        kinds = Refusal, errors.Refusal, *game_named(game).classes
        for reason in (each for kind in kinds if issubclass(kind, Enum) for each in kind):
            if reason.name == self.reason and set(re.findall(r"%\((\w+)\)", reason.value)) == set(
                self.values
            ):
                return IllegalMove(reason, **self.values)
        return IllegalMove(Refusal.UNREADABLE)


class Resting(FromMiddle):
    """The middle shows another screen, until the next `Shown`."""


class Dismissed(FromMiddle):
    """The seat is played elsewhere from now on."""


Message = TypeVar("Message", FromPhone, FromMiddle)
LONGEST = {FromPhone: 4_000, FromMiddle: 200_000}
EVENTS_AT_ONCE = 100
CLASSES = (
    *(Play, TakeBack, GoOn, Rematch, Keep, Sight, Leave),
    *(Events, Shown, Refused, Resting, Dismissed),
    *(changes.Renamed, changes.HandedOver, changes.SeatTaken, changes.EndedEarly),
)

write = typed_json.write


def read(kind: type[Message], game: str, text: str) -> Message:
    """Raises IllegalMove."""
    if len(text) > LONGEST[kind]:
        raise IllegalMove(Refusal.TOO_LONG)
    try:
        return _reader(game).read(kind, jsontext.read(text))
    except (RecordError, Misfit):
        raise IllegalMove(Refusal.UNREADABLE) from None


def flat(notes: Notes) -> FlatNotes:
    """Notes that were imported may hold anything. Those that could not travel are dropped."""
    text = write(notes)
    try:
        return Reader().read(FlatNotes, jsontext.read(text, LONGEST[FromPhone] // 2))
    except (RecordError, Misfit):
        return {}


@cache
def _reader(game: str) -> Reader:
    return Reader(*CLASSES, *game_named(game).classes)
