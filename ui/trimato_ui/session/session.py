"""What lasts from screen to screen within one page."""

from abc import ABC, abstractmethod

from trimato.record import Record
from trimato_ui.session.host import Host
from trimato_ui.session.routes import Edit, Home, Route, SavedGame
from trimato_ui.session.saves import Save, Saves
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark


class Session(ABC):
    def __init__(self, host: Host, saves: Saves) -> None:
        self.host = host
        self.saves = saves
        self.settings = Settings(host.library)
        self.screen = Screen()
        # The way into the editor for a game whose players have just agreed to see its hands there.
        self.agreed_to_edit: Edit | None = None
        self.apply_settings()

    def apply_settings(self) -> None:
        self.settings.read()
        self.host.motion = self.settings.get("motion", True)
        self.host.large_print = self.settings.get("large_print", False)

    @abstractmethod
    def open(self, route: Route | None) -> None:
        """Show a route's screen, without changing the address."""

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen = screen
        screen.enter()

    def start(self, bookmark: Bookmark, *, replace: bool = True) -> None:
        """Save a match as a new game and go to it. Back skips this screen, if the game is to `replace` it."""
        self.go_to(self.saves.put(self.saves.table_at(bookmark)), replace=replace)

    @abstractmethod
    def start_by_link(self, record: Record) -> None:
        """Start a game whose other people play elsewhere. The first person is the one here."""

    def go_to(self, save: Save, *, replace: bool = True) -> None:
        # The address changes a moment later. Until then a second tap must find nothing to press.
        self.open(Home())
        self.host.go(SavedGame(save.name), replace=replace)
