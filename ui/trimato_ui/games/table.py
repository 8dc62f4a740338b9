"""What the table needs from a game. A game's `words` and `round_end` modules are these protocols."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from trimato.game import Event, RoundEnded, View
from trimato.options import Rules
from trimato_ui.base.seating import Seating
from trimato_ui.scenes.shapes import Layout
from trimato_ui.session.table_view import RevealStep
from trimato_ui.widgets.log import Entry

V_contra = TypeVar("V_contra", bound=View, contravariant=True)
E_contra = TypeVar("E_contra", bound=RoundEnded, contravariant=True)
R_contra = TypeVar("R_contra", bound=Rules, contravariant=True)


class Words(Protocol[V_contra, E_contra, R_contra]):
    """A game in sentences. Each method that gives text may give "" where the game has nothing to say."""

    def log(self, events: Sequence[Event], rules: R_contra, seating: Seating) -> list[Entry]:
        """The lines for these public events, oldest first."""

    def stage_of_game(self, view: V_contra) -> str:
        """How far the game has come, for the bar."""

    def holding(self, table: V_contra | E_contra, seat: int) -> str:
        """How much a seat holds, for its card."""

    def supply(self, view: V_contra) -> str:
        """What is left to draw, for a corner of the felt."""

    def alert(self, view: V_contra, seating: Seating) -> str:
        """A warning that the end is near."""

    def sound(self, events: Sequence[Event]) -> str:
        """The name of the sound for a move's public events."""


class Reveal(NamedTuple):
    """What one step of a round's end shows and says."""

    title: str
    scene: Layout
    headline: str
    lines: Sequence[str]
    onward: str
    sound: str = ""
    # In place of the headline and lines, for those who cannot see the scene.
    told: Sequence[str] = ()

    @property
    def spoken(self) -> Sequence[str]:
        return self.told or [self.headline, *self.lines]


class Feat(NamedTuple):
    """One of a game's highlights."""

    title: str
    entry: Entry


class Finale(Protocol[E_contra]):
    """A finished game, looked back on."""

    def final_table(self, event: E_contra, seating: Seating) -> Layout: ...

    def feats(self, events: Sequence[Event], seating: Seating) -> list[Feat]:
        """The highlights among these public events, the finest first."""


class RoundEndScenes(Protocol[E_contra]):
    """A round's end, as steps that everyone watches."""

    def steps(self, event: E_contra) -> Sequence[RevealStep]: ...

    def reveal(self, event: E_contra, step: int, seating: Seating) -> Reveal: ...
