"""The life of a screen, as its host sees it."""

from trimato_ui.base.markup import Node
from trimato_ui.session.routes import Route


class Screen:
    """One page of the app. As it is, it shows nothing: Home is plain HTML beside the app's root."""

    def draw(self) -> Node:
        return Node("div", {}, ())

    def press(self, key: str) -> bool:
        """A key outside any field or dialog, as `keys.shortcut` names it. True if it was used."""
        return False

    def enter(self) -> None:
        """The screen takes over."""

    def follow(self, route: Route | None) -> bool:
        """The address changed. True if this screen shows that one too, and so stays."""
        return False

    def hidden(self) -> None:
        """The tab went out of sight."""

    def shown(self) -> None:
        """The tab came back."""

    def storage_changed(self) -> None:
        """Another tab wrote something."""

    def leave(self) -> None:
        """Another screen takes over."""
