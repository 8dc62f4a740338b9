"""Which screen each address under #puzzles/ leads to."""

from trimato_ui.base.text import _
from trimato_ui.session.routes import Puzzles
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.widgets.problem import Problem


class PuzzlePages:
    def __init__(self, session: Session) -> None:
        self._session = session

    def screen_for(self, route: Puzzles) -> Screen:
        return Problem(_("There is nothing at this address. It may be cut off."))
