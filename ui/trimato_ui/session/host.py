"""What a screen may ask of the page around it. The browser is one host; tests have another."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

from trimato_ui.base.markup import Action
from trimato_ui.library.library import Library
from trimato_ui.library.storage import Storage
from trimato_ui.scenes.shapes import Scene
from trimato_ui.session.connection import Address, Connection, Listener
from trimato_ui.session.routes import Route

Cancel = Callable[[], object]
Device = Literal["phone", "tablet", "desktop"]
T = TypeVar("T")


class Host(Protocol):
    """The screen is drawn again after every event and every callback."""

    library: Library
    # What lasts through a reload, and belongs to this tab alone.
    tab: Storage
    # The site's absolute address, ending in a slash.
    address: str
    language: str
    # True inside someone else's page, where there is no Home and nothing is stored.
    guest: bool
    # The player's own choice; `calm` also follows the system's.
    motion: bool
    large_print: bool
    # Whether `share_file` can be called.
    shares_files: bool
    has_mouse: bool

    @property
    def device(self) -> Device:
        """By the window's size, and whether it is touched."""

    @property
    def calm(self) -> bool:
        """Whether things should appear at once, without motion."""

    def go(self, route: Route, *, replace: bool = False) -> None:
        """Open another screen."""

    def rename(self, route: Route) -> None:
        """Change the address, and stay on this screen."""

    def back(self, route: Route) -> None:
        """Return to `route`, from which this address was opened, so that Back does not meet it twice."""

    def reload(self) -> None: ...

    def later(self, seconds: float, action: Action) -> Cancel: ...

    def think(self, task: Callable[[], T], answered: Callable[[T], object], failed: Action) -> Cancel:
        """Run a picklable call to the engine off the page's thread."""

    def sound(self, name: str) -> None: ...

    def vibrate(self) -> None: ...

    def connect(self, listener: Listener, offer: Address | None = None) -> Connection:
        """Offer a connection to another device, or answer its `offer`. The listener hears later."""

    def keep_awake(self, wanted: bool) -> None: ...

    def export(self, key: str) -> None:
        """Offer to share, save or copy what the library has under this key."""

    def download(self, name: str, content: str | bytes, kind: str) -> None: ...

    def share_file(self, name: str, content: bytes, kind: str) -> None:
        """Offer a file to the device's other apps."""

    def png(self, scene: Scene, width: float, height: float, background: str) -> bytes:
        """The scene as the canvas paints it."""

    def copy(self, text: str, done: Callable[[bool], object]) -> None: ...

    def share_text(self, text: str, shared: Action, unable: Action) -> None:
        """Offer the system's share sheet, where there is one. If it is cancelled, neither is called."""

    def print_page(self) -> None: ...

    def take_import(self) -> bytes | None:
        """What the page was given without Python: a file or paste on Home, or names in the early set-up."""
