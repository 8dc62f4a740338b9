"""A turn at the table: what its player sees, picks up and presses."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

from trimato.errors import IllegalMove
from trimato.game import View
from trimato_ui.base.markup import Action
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import explain
from trimato_ui.scenes.shapes import Picture
from trimato_ui.session.host import Cancel
from trimato_ui.session.table_view import Notes
from trimato_ui.widgets.buttons import Control

V = TypeVar("V", bound=View)
# It raises IllegalMove.
PlayMoves = Callable[[Sequence[str]], object]


class Remark(NamedTuple):
    """An answer to the player's last press."""

    shown: str = ""
    # Said in its place to a player who has asked to hear their hand.
    told: str = ""
    # Whether even `shown` must not be spoken to the whole table.
    secret: bool = False


class Needs(NamedTuple):
    """What the rack holds and the felt shows, so that the screen can share its room out between them."""

    pieces: int
    # In the felt's own units.
    width: float
    height: float


class Turn(Protocol[V]):
    """The table as one view has it, and what its player has picked up but not played yet.

    Without `play`, or off turn, there is only the picture. A player who is `planning` waits at their own
    phone, and may handle their hand.
    """

    view: V
    seating: Seating
    notes: Notes
    play: PlayMoves | None
    # To be called after changing the notes.
    keep: Action
    planning: bool
    _remark: Remark
    # How many there have been, so that one which is made twice is heard twice.
    remarks: int
    # Set by the first call for a hint, so that the turn keeps its answer.
    ask_again: Callable[[], Cancel] | None

    def __init__(
        self,
        view: V,
        seating: Seating,
        notes: Notes,
        play: PlayMoves | None = None,
        keep: Action = lambda: None,
        *,
        planning: bool = False,
    ) -> None:
        self.view = view
        self.seating = seating
        self.notes = notes
        self.play = play if view.legal_moves else None
        self.keep = keep
        self.planning = planning
        self._remark, self.remarks = Remark(), 0
        self.ask_again = None
        self.prepare()

    def prepare(self) -> None:
        """Set up the game's own fields."""

    def carry_on(self, before: Self) -> None:
        """The game has moved on while the player was planning: keep what they had in their fingers."""
        return

    def refused(self, moves: Sequence[str], refusal: IllegalMove) -> None:
        """Say why. On a phone, this comes a moment after `play` has returned."""
        self.remark = Remark(explain(refusal))

    @property
    def remark(self) -> Remark:
        return self._remark

    @remark.setter
    def remark(self, remark: Remark) -> None:
        self._remark, self.remarks = remark, self.remarks + 1

    @property
    @abstractmethod
    def prompt(self) -> str:
        """Who does what next. It is spoken, so it names no secret."""

    @property
    def explanation(self) -> str:
        """Why it is this player's turn, where the last move does not say."""
        return ""

    @property
    def needs(self) -> Needs | None:
        """None for a rack that is content with its usual room."""
        return None

    def tips(self) -> Mapping[str, str]:
        """What a beginner should know just now, most urgent first, by the names that a device remembers."""
        return {}

    @abstractmethod
    def felt(self) -> Picture: ...

    @abstractmethod
    def rack(self) -> Picture | None: ...

    def tools(self) -> list[Control]:
        return []

    def commands(self) -> list[Control]:
        """The buttons that make a move."""
        return []

    def press(self, key: str) -> bool:
        """A key that belongs to no button. True if it was used."""
        return False

    def tell_hand(self) -> None:
        """Say the whole hand at once, as its rack labels it."""
        rack = self.rack()
        labels = [hit.secret_label for hit in rack.scene(1000, 100).hits] if rack else []
        self.remark = Remark(told=" ".join(f"{label}." for label in labels))

    @abstractmethod
    def suggest(self, moves: Sequence[str]) -> None:
        """Show these moves without playing them."""

    def resume(self) -> None:
        """A suggestion has come while the player was busy: leave their own work on show."""
        return
