"""All that the play screen knows of whoever has the match."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from trimato_ui.base.markup import Child
from trimato_ui.session.table_view import Notes, TableView

if TYPE_CHECKING:
    from trimato_ui.play.panels import Panel
    from trimato_ui.play.screen import PlayScreen


class Holder(Protocol):
    """It takes and gives plain data and never answers a request, so the match may be on another device.

    What comes of a request is told to the watcher, at once or later.
    """

    @property
    def table_view(self) -> TableView: ...

    @property
    def companions(self) -> "Sequence[Companion]": ...

    def watch(self, watcher: Callable[[TableView], object]) -> None:
        """Tell of every change from now on, except those that only the screen's own notes bring."""

    def play(self, moves: Sequence[str], notes: Notes) -> None:
        """A decision of the seat in view, with its notes afterwards. Raises IllegalMove."""

    def keep_notes(self, notes: Notes) -> None:
        """Those of the seat in view."""

    def set_help(self, seat: int, wanted: bool) -> None: ...

    def take_back(self) -> None: ...

    def go_on(self) -> None:
        """To the next step of a round's end."""

    def rematch(self) -> None: ...

    def uncover(self) -> None: ...

    def cover(self) -> None:
        """The screen may have changed hands."""

    def hide(self) -> None:
        """Cover the table at a player's wish, even one that is not shared."""

    def pause(self, paused: bool) -> None:
        """Bots and showdowns go on by themselves only while someone can watch."""


class Companion:
    """Acts after each change of a holder's table, and may add to its screen. By default it does neither."""

    @property
    def saves_game(self) -> bool:
        """Whether the game would outlast a reload."""
        return False

    def played(self, seat: int) -> None:
        """This seat has moved. `changed` follows."""

    def changed(self) -> None:
        """Something that is worth keeping has changed, and is not drawn yet."""

    def shown(self, play: "PlayScreen") -> None:
        """The screen has come into sight, also for the first time."""

    def hidden(self) -> None:
        """The screen has gone out of sight, perhaps for good."""

    def left(self) -> None:
        """Another screen takes over. `hidden` came first."""

    def storage_changed(self) -> None:
        """Another tab wrote something."""

    def notices(self, play: "PlayScreen") -> Child:
        return None

    def buttons(self, play: "PlayScreen") -> Child:
        """For the menu and the result."""
        return None

    def before_rematch(self, play: "PlayScreen") -> Child:
        """The result's main button, if that is not Rematch."""
        return None

    def after_result(self, play: "PlayScreen") -> Child:
        return None

    def panel(self, play: "PlayScreen", panel: "Panel") -> "Panel":
        return panel
