"""Which screen an address leads to."""

import re
from importlib import import_module
from typing import TYPE_CHECKING
from urllib.parse import unquote

from trimato.errors import Fault
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _, explain
from trimato_ui.session.host import Host, Screen
from trimato_ui.session.saves import Shelf
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark
from trimato_ui.widgets.problem import Problem

if TYPE_CHECKING:
    from trimato_ui.editor.history import Desk

# A route's first word, and what opens its screen, given the app and the rest.
# Each is imported when first needed.
ROUTES = {
    "edit": "editor.opening:open_editor",
    "new": "play.setup:SetUp",
    "game": "play.saved:open_game",
    "import": "play.saved:open_import",
    "r": "watch.opened:open_link",
    "replay": "watch.opened:open_replay",
    "review": "watch.review:open_review",
}
ROUTE = re.compile(r"(?P<word>\w+)(?:(?:/r)?=(?P<link>.*)|/(?P<name>[\w-]*))?", re.DOTALL)


class Home(Screen):
    """Home is plain HTML beside the app's root, so that it is there before Python."""

    def draw(self) -> Node:
        return el("div")


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.settings = Settings(host.storage)
        self.shelf = Shelf(host.storage)
        self.desk: Desk | None = None
        # The link of a game whose players have just agreed to see its hands in the editor.
        self.agreed_to_edit = ""
        self.screen: Screen = Home()
        host.motion = self.settings.get("motion", True)

    def open(self, route: str) -> None:
        """`route` is the address's fragment, without its #."""
        self.show(Home())
        if not route:
            return
        # Messengers encode a link's signs, and add tracking fields or the sentence's punctuation to it.
        found = ROUTE.match(unquote(route))
        word, rest = (found["word"], found["name"] or found["link"] or "") if found else ("", "")
        if word not in ROUTES:
            self.show(Problem(_("There is nothing at this address. It may be cut off.")))
            return
        module, opener = ROUTES[word].split(":")
        try:
            self.show(getattr(import_module(f"trimato_ui.{module}"), opener)(self, rest))
        except Fault as fault:
            self.show(Problem(explain(fault)))

    def start(self, bookmark: Bookmark) -> None:
        """Save a match as a new game and go to it. Back then leads to where the player came from."""
        save = self.shelf.add(bookmark)
        self.show(Home())
        self.host.go(f"game/{save.name}", replace=True)

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen = screen
        screen.enter()
