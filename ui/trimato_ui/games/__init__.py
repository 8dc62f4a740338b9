"""What the table needs from a game. Each game's package has one `UI`, imported when it is first played."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from trimato.game import Event
from trimato_ui.base.markup import Action, Child
from trimato_ui.base.seating import Seating
from trimato_ui.scenes.shapes import Picture, Scene
from trimato_ui.session.table import Notes, Steps


class Entry(NamedTuple):
    """One line of the log. `seat` is None for what the table itself did."""

    seat: int | None
    text: str
    detail: str = ""
    points: int | None = None


class Control(NamedTuple):
    """A button of the turn, disabled without an action."""

    label: str
    action: Action | None
    key: str = ""
    icon: str = ""


class Remark(NamedTuple):
    """An answer to the player's last press."""

    shown: str = ""
    # Said in its place to a player who has asked to hear their hand.
    told: str = ""
    # Whether even `shown` must not be spoken to the whole table.
    secret: bool = False


class Reveal(NamedTuple):
    """One step of a round's end."""

    title: str
    scene: Callable[[float, float], Scene]
    headline: str
    lines: Sequence[str]
    onward: str
    sound: str = ""


class Field(NamedTuple):
    """A house rule in the set-up. Labels are marked, and translated when shown."""

    option: str
    label: str
    choices: Mapping[Any, str] = {}
    # One for each number of an option that has several.
    captions: Sequence[str] = ()
    # Whether it may be left empty.
    optional: bool = False


class Turn:
    """The table as one view has it, and what its player has picked up but not played yet.

    `play` takes moves and raises IllegalMove. Without it, or off turn, there is only the picture.
    """

    def __init__(
        self,
        view: Any,
        seating: Seating,
        notes: Notes,
        play: Callable[[Sequence[str]], object] | None = None,
        keep: Action = lambda: None,
    ) -> None:
        self.view = view
        self.seating = seating
        self.notes = notes
        self.play = play if view.legal_moves else None
        # To be called after changing the notes.
        self.keep = keep
        self.remark = Remark()
        self.prepare()

    def prepare(self) -> None:
        """Set up the game's own fields."""

    @property
    def prompt(self) -> str:
        """Who does what next. It is spoken, so it names no secret."""
        raise NotImplementedError

    def felt(self) -> Picture:
        raise NotImplementedError

    def rack(self) -> Picture | None:
        raise NotImplementedError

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

    def suggest(self, moves: Sequence[str]) -> None:
        """Show these moves without playing them."""
        raise NotImplementedError


class GameUi(NamedTuple):
    """Strings here are marked, and translated when shown."""

    title: str
    # For the cover's button, with %(name)s.
    uncover: str
    presets: Mapping[str, str]
    fields: Sequence[Field]
    children: Mapping[str, Any]
    children_label: str
    turn: type[Turn]
    steps: Steps
    # (closing event, step, seating)
    reveal: Callable[[Any, int, Seating], Reveal]
    # (events, rules, seating), oldest first
    log: Callable[[Sequence[Event], Any, Seating], list[Entry]]
    stage_of_game: Callable[[Any], str]
    # (view or closing event, seat)
    holding: Callable[[Any, int], str]
    aid_title: str
    aid: Callable[[Any, Seating], Child]
    # The sound for a move's public events, or "".
    sound: Callable[[Sequence[Event]], str]
    keys: Mapping[str, str]
    score_sign: str = ""
    # (view): a few words for a corner of the felt
    supply: Callable[[Any], str] = lambda view: ""
    # (view, seating): that the end is near
    alert: Callable[[Any, Seating], str] = lambda view, seating: ""
    aid_tells_hand: bool = False
    # Whether a seat can choose to find its moves without help.
    offers_help: bool = False
    # A seat's hand as markup, in a game that can be played with open hands.
    open_hand: Callable[[Any], Child] | None = None


def ui_for(game: str) -> GameUi:
    ui: GameUi = import_module(f"trimato_ui.games.{game}").UI
    return ui
