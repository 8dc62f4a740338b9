"""What the editor needs from a game. A game's `editing` module is the protocol `Editing`."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from trimato.errors import Fault
from trimato.options import Rules
from trimato_ui.base.markup import Action, Child
from trimato_ui.base.seating import Seating
from trimato_ui.games.table import V_contra
from trimato_ui.scenes.shapes import Art, Intent, Scene
from trimato_ui.session.table_view import Notes
from trimato_ui.widgets.buttons import Control

R = TypeVar("R", bound=Rules)
D = TypeVar("D")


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


class PositionEditor(Protocol[R, D]):
    """Lays out a first deal, which may be impossible for a while. `change` takes the new deal."""

    deal: D
    rules: R
    seating: Seating
    change: Callable[[D], object]
    # The place whose tray is out, the answer to the last press in it, and whether its folded group is open.
    place: Intent | None
    remark: str
    unfolded: bool

    def __init__(self, deal: D, rules: R, seating: Seating, change: Callable[[D], object]) -> None:
        self.change = change
        self.look(deal, rules, seating)
        self.open(None)

    def look(self, deal: D, rules: R, seating: Seating) -> None:
        self.deal, self.rules, self.seating = deal, rules, seating

    def open(self, place: Intent | None) -> None:
        self.place = place
        self.remark = ""
        self.unfolded = False

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat to move, or None where the rules say who starts."""

    @abstractmethod
    def give_turn(self, seat: int) -> None: ...

    @abstractmethod
    def scene(self, width: float, height: float) -> Scene:
        """The table, whose hit areas are places."""

    @abstractmethod
    def tray(self, place: Intent) -> Tray: ...

    @abstractmethod
    def hand(self, seat: int) -> Holding: ...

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


class Starter(NamedTuple):
    """A small position for two as a record writes it, a marked line about it, and the eyes that suit it."""

    deal: Mapping[str, object]
    pitch: str
    eyes: str | None = None


class Editing(Protocol[V_contra, R, D]):
    @property
    def STARTER(self) -> Starter: ...

    @property
    def GOALS(self) -> Mapping[str, str]:
        """Marked names for the game's own kinds of goal."""

    @property
    def HAS_MISFITS(self) -> bool:
        """Whether a refused move can be shown on the table."""

    def unplayed(self, notes: Notes) -> str:
        """A sentence on what a turn's notes hold that is not played yet, or ""."""

    def position_editor(
        self, deal: D, rules: R, seating: Seating, change: Callable[[D], object]
    ) -> PositionEditor[R, D]: ...

    def sketch(self, rules: R, seats: int, written: dict[str, object]) -> D:
        """A deal that can be drawn, though perhaps not played. Raises RecordError."""

    def reseated(self, deal: D, rules: R, seats: Sequence[int | None]) -> D:
        """The deal for other players. `seats` has each new seat's old one, or None."""

    def position(self, view: V_contra) -> D:
        """The moment of an open view, as a first deal."""

    def things(self, view: V_contra) -> list[Thing]:
        """What can be highlighted off the table, in an open view."""

    def marking(self, view: V_contra, seating: Seating, width: float, height: float) -> Scene:
        """The table of an open view, with an area ("mark", name) for each possible highlight."""

    def reworded(self, refusal: Fault) -> Fault:
        """The refusal of a move, with names in place of the engine's notation."""
