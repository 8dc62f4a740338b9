"""What a screen may ask of the page around it. The browser is one host; tests have another."""

from collections.abc import Callable
from typing import Any, Protocol

from trimato_ui.base.markup import Action, Node
from trimato_ui.scenes.shapes import Scene

Cancel = Callable[[], None]


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """None also when storage is blocked."""

    def set(self, key: str, value: str) -> None:
        """Raises StorageError."""


class MemoryStorage:
    """Keeps things until the page closes."""

    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value


class Host(Protocol):
    """The screen is drawn again after every event and every callback."""

    storage: Storage
    # The site's absolute address, ending in a slash.
    address: str
    language: str
    # True inside someone else's page, where there is no Home and nothing is stored.
    guest: bool
    # The player's own choice; `calm` also follows the system's.
    motion: bool

    @property
    def calm(self) -> bool:
        """Whether things should appear at once, without motion."""

    def go(self, route: str, *, replace: bool = False) -> None:
        """Open another screen; "" is Home."""

    def rename(self, route: str) -> None:
        """Change the address, and stay on this screen."""

    def reload(self) -> None: ...

    def later(self, seconds: float, action: Action) -> Cancel: ...

    def think(self, task: Callable[[], Any], answered: Callable[[Any], object], failed: Action) -> Cancel:
        """Run a picklable call to the engine off the page's thread."""

    def sound(self, name: str) -> None: ...

    def keep_awake(self, wanted: bool) -> None: ...

    def download(self, name: str, content: str | bytes, kind: str) -> None: ...

    def png(self, scene: Scene, width: float, height: float, background: str) -> bytes:
        """The scene as the canvas paints it."""

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...

    def take_import(self) -> bytes | None:
        """What was picked, dropped or pasted on Home."""


class Screen:
    """One page of the app."""

    def draw(self) -> Node:
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """A key outside any field or dialog, as `keys.shortcut` names it. True if it was used."""
        return False

    def enter(self) -> None:
        """The screen takes over."""

    def hidden(self) -> None:
        """The tab went out of sight."""

    def shown(self) -> None:
        """The tab came back."""

    def storage_changed(self) -> None:
        """Another tab wrote something."""

    def leave(self) -> None:
        """Another screen takes over."""
