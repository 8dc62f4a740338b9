"""The ways into a pad: a new one, or a saved one."""

from functools import partial

from trimato import ScorePad
from trimato_ui.library.slot import Slot
from trimato_ui.pad.main_page import MainPage
from trimato_ui.pad.saves import PADS, KeptPad, PadSave
from trimato_ui.pad.scorer import Scorer
from trimato_ui.pad.screen import PadScreen
from trimato_ui.session.routes import Home, Pad
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session


class Pads:
    """The last pad stays as it was left, with its undo and any form."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._library = session.host.library
        self._last: Scorer | None = None

    def screen_for(self, route: Pad) -> Screen:
        """Raises RecordError."""
        if not route.name:
            from trimato_ui.pad.setup import PadSetUp

            return PadSetUp(self._session.settings, self._start)
        if self._last and self._last.save.name == route.name and not self._last.save.deleted:
            return PadScreen(self._last)
        return PadScreen(self._hold(Slot.open(self._library, PADS, route.name)))

    def _start(self, pad: ScorePad) -> None:
        save = Slot(self._library, PADS, KeptPad(pad))
        # An export carries the name, so that it finds its own save again.
        pad.extra["id"] = save.name
        save.write()
        self._hold(save)
        # The address changes a moment later. Until then a second tap must find nothing to press.
        self._session.open(Home())
        self._session.host.go(Pad(save.name), replace=True)

    def _again(self, scorer: Scorer) -> None:
        self._start(scorer.pad.blank())

    def _hold(self, save: PadSave) -> Scorer:
        self._last = scorer = Scorer(self._session.host, save)
        scorer.turn_to(MainPage(scorer, partial(self._again, scorer)))
        return scorer
