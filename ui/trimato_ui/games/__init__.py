"""Each game's pictures, words and handling, behind the protocols that lie beside this file."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from trimato.game import GAMES, RoundEnded, View
from trimato.options import Rules
from trimato_ui.base.markup import Child
from trimato_ui.base.seating import Seating
from trimato_ui.games.set_up import Choices
from trimato_ui.games.table import Finale, RoundEndScenes, Words
from trimato_ui.games.turn import Turn

if TYPE_CHECKING:
    from trimato_ui.games.coaching import Coaching
    from trimato_ui.games.editing import Editing
    from trimato_ui.games.guide import Guide
    from trimato_ui.games.puzzles import Puzzles
    from trimato_ui.games.replays import Replays

V = TypeVar("V", bound=View)
E = TypeVar("E", bound=RoundEnded)
R = TypeVar("R", bound=Rules)
D = TypeVar("D")


class GameUiOf(NamedTuple, Generic[V, E, R, D]):
    """One game's interface, over its own types of view, closing event, rules and deal.

    Strings here are marked, and translated when shown.
    """

    title: str
    # For the cover's button, with %(name)s.
    uncover: str
    choices: Choices
    words: Words[V, E, R]
    round_end: RoundEndScenes[E]
    turn: type[Turn[V]]
    aid_title: str
    aid: Callable[[V, Seating], Child]
    keys: Mapping[str, str]
    # These import their modules, which a game at the table does not need.
    guide: "Callable[[], Guide[R]]"
    replays: "Callable[[], Replays[V, E]]"
    coaching: "Callable[[], Coaching[V]]"
    editing: "Callable[[], Editing[V, R, D]]"
    # For a game that has daily puzzles.
    puzzles: "Callable[[], Puzzles[V]] | None" = None
    score_sign: str = ""
    aid_tells_hand: bool = False
    # Whether a seat can choose to find its moves without help.
    offers_help: bool = False
    # A seat's hand as markup, in a game that can be played with open hands.
    open_hand: Callable[[V], Child] | None = None
    # Without one, the result shows the last step of the last round's end, and no highlights.
    finale: Callable[[], Finale[E]] | None = None


# A game as shared code sees it: that code only hands a game's values back to the same game.
GameUi = GameUiOf[View, RoundEnded, Rules, object]


def ui_for(game: str) -> GameUi:
    """It is imported when the game is first played."""
    ui: GameUi = import_module(GAMES[game].interface).UI
    return ui
