"""The screen that says what could not be opened, and leads back."""

from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _
from trimato_ui.session.host import Host
from trimato_ui.session.routes import Home
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.buttons import link_to, reload_button


class Problem(Screen):
    """Given a host to `reload`, it offers that too."""

    def __init__(self, message: str, reload: Host | None = None, *, way_home: bool = True) -> None:
        self._message = message
        self._reload = reload
        self._way_home = way_home

    def draw(self) -> Node:
        return el(
            "main.sheet.problem",
            el("h1", _("That could not be opened"), tabindex=-1, focus=self._message),
            el("p", self._message, role="alert"),
            self._reload is not None and reload_button(self._reload),
            self._way_home and link_to(_("Home"), Home(), "primary"),
        )
