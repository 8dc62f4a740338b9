"""The screen that says what could not be opened, and leads back."""

from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import _
from trimato_ui.session.routes import Home
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.buttons import link_to


class Problem(Screen):
    def __init__(self, message: str, *, way_home: bool = True, needs_update: bool = False) -> None:
        self._message = message
        self._way_home = way_home
        self._needs_update = needs_update

    def draw(self) -> Node:
        return el(
            "main.sheet.problem",
            el("h1", _("That could not be opened"), tabindex=-1, focus=self._message),
            el("p", self._message, role="alert"),
            self._needs_update and _update(),
            self._way_home and link_to(_("Home"), Home(), "quiet" if self._needs_update else "primary"),
        )


def _update() -> Child:
    """js/lib/offline.js works the button, and chooses the line."""
    lines = {
        "looking": _("Fetching the new version…"),
        "none": _("No newer version could be fetched. Check your connection, or try again later."),
        "blocked": _("Close Trimato's other tabs first, so that no game is interrupted."),
    }
    return [
        el("button.button.primary", _("Update"), type="button", data_action="fetch-update"),
        el("div", [el("p", line, data_fetching=state) for state, line in lines.items()], role="status"),
    ]
