"""What the editor needs from a game. Each game has one `EDITING`, in its module `editing`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from trimato.errors import Fault
from trimato.record import Record
from trimato_ui.base.markup import Action, Child
from trimato_ui.base.seating import Seating, seat_players
from trimato_ui.games import Control
from trimato_ui.scenes.shapes import Art, Intent, Scene


class Thing(NamedTuple):
    """A tile, card or machine, under the name that records and highlights give it."""

    name: str
    art: Art
    label: str


class Option(NamedTuple):
    thing: Thing
    action: Action
    note: str = ""
    chosen: bool | None = None
    # The game has no more of it.
    spent: bool = False


class Group(NamedTuple):
    title: str
    options: Sequence[Option]
    # Shown only when asked for.
    folded: bool = False
    # Stands in for the options while there are none, so that nothing moves when the first arrives.
    empty: str = ""


class Tray(NamedTuple):
    """What can go to one place."""

    title: str
    groups: Sequence[Group]
    controls: Sequence[Control] = ()


class Holding(NamedTuple):
    """A place off the table, such as a hand, and what lies there."""

    place: Intent
    title: str
    things: Sequence[Thing]


class Bench:
    """Lays out a first deal, which may be impossible for a while. `change` takes the new deal."""

    def __init__(self, record: Record, change: Callable[[Any], object]) -> None:
        self.change = change
        self.look(record)
        self.open(None)

    def look(self, record: Record) -> None:
        self.deal: Any = record.deals[0]
        self.rules: Any = record.rules
        self.seating: Seating = seat_players(record.players)

    def open(self, place: Intent | None) -> None:
        """The place whose tray is out."""
        self.place = place
        self.remark = ""
        self.unfolded = False

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    @property
    def to_move(self) -> int | None:
        """None where the rules say who starts."""
        raise NotImplementedError

    def give_turn(self, seat: int) -> None:
        raise NotImplementedError

    def scene(self, width: float, height: float) -> Scene:
        """Its hit areas are places."""
        raise NotImplementedError

    def tray(self, place: Intent) -> Tray:
        raise NotImplementedError

    def hand(self, seat: int) -> Holding:
        raise NotImplementedError

    def seat_fields(self, seat: int) -> Child:
        return None

    def spare(self) -> list[Holding]:
        """The holdings that belong to no seat."""
        return []

    def table_fields(self) -> Child:
        return None

    def plainly(self, fault: Fault) -> Fault:
        """The engine's objection, with names in place of its notation."""
        return fault


class Editing(NamedTuple):
    # A small position for two, as a record writes it, and a marked line about it.
    starter: Mapping[str, Any]
    pitch: str
    # Whose eyes suit a new lesson, if not the usual ones.
    eyes: str | None
    bench: type[Bench]
    # (rules, seats, written) -> deal; raises RecordError
    sketch: Callable[[Any, int, dict[str, Any]], Any]
    # (deal, rules, for each new seat the old one or None) -> deal
    reseated: Callable[[Any, Any, Sequence[int | None]], Any]
    # From an open view: that moment as a first deal, and what can be highlighted off the table.
    position: Callable[[Any], Any]
    things: Callable[[Any], list[Thing]]
    # (open view, seating, width, height): the table, with an area ("mark", name) for each highlight
    marking: Callable[[Any, Seating, float, float], Scene]


def editing_for(game: str) -> Editing:
    editing: Editing = import_module(f"trimato_ui.games.{game}.editing").EDITING
    return editing
