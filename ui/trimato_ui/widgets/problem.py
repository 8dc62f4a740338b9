"""The screen that says what could not be opened, and leads back."""

from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _
from trimato_ui.session.routes import Home
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.buttons import link_to


class Problem(Screen):
    def __init__(self, message: str, *, way_home: bool = True) -> None:
        self._message = message
        self._way_home = way_home

    def draw(self) -> Node:
        return el(
            "main.sheet.problem",
            el("h1", _("That could not be opened"), tabindex=-1, focus=self._message),
            el("p", self._message, role="alert"),
            self._way_home and link_to(_("Home"), Home(), "primary"),
        )
