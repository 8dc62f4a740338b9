"""The screen that stands in for a feature while its archive arrives."""

from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _
from trimato_ui.session.host import Cancel
from trimato_ui.session.screen import Screen


class Fetching(Screen):
    def __init__(self, cancel: Cancel) -> None:
        self._cancel = cancel

    def draw(self) -> Node:
        return el("main.sheet.problem", el("h1", _("Setting up the table…")), aria_busy=True)

    def leave(self) -> None:
        self._cancel()
