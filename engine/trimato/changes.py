"""What happens to a game besides its moves. Each is kept in the record, and is a public event in views."""

from dataclasses import dataclass, field

from trimato.game import Event


@dataclass(frozen=True, slots=True)
class Change(Event):
    """Its `move` is the number of moves that came before it."""


@dataclass(frozen=True, slots=True)
class Renamed(Change):
    seat: int
    name: str
    # The match fills it in.
    was: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class HandedOver(Change):
    seat: int
    # The level that plays the seat from here on, or None for a person again.
    bot: str | None


@dataclass(frozen=True, slots=True)
class SeatTaken(Change):
    """In a game by link, a device that had shown the hand of seat `by` took this seat too."""

    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class EndedEarly(Change):
    pass
