"""The ways into a pad: a new one, a saved one, a file."""

from functools import partial

from trimato import ScorePad
from trimato_ui.pad.main_page import MainPage
from trimato_ui.pad.saves import PadSave, read_file
from trimato_ui.pad.scorer import Scorer
from trimato_ui.pad.screen import PadScreen
from trimato_ui.session.routes import Home, Pad
from trimato_ui.session.saves import Trouble
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session


class Pads:
    """The last pad stays as it was left, with its undo and any form. So does each that storage refused."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._storage = session.host.storage
        self._held: list[Scorer] = []

    def screen_for(self, route: Pad) -> Screen:
        """Raises RecordError."""
        if not route.name:
            from trimato_ui.pad.setup import PadSetUp

            return PadSetUp(self._session.settings, self._start)
        for scorer in self._held:
            if scorer.save.name == route.name and not scorer.save.deleted:
                return PadScreen(scorer)
        return PadScreen(self._hold(PadSave.open(self._storage, route.name)))

    def import_file(self, file: bytes) -> None:
        """Raises RecordError."""
        self._go_to(PadSave.imported(self._storage, read_file(file)))

    def _start(self, pad: ScorePad) -> None:
        save = PadSave(self._storage, pad)
        save.write()
        self._go_to(save)

    def _again(self, scorer: Scorer) -> None:
        self._start(scorer.pad.blank())

    def _go_to(self, save: PadSave) -> None:
        self._hold(save)
        # The address changes a moment later. Until then a second tap must find nothing to press.
        self._session.open(Home())
        self._session.host.go(Pad(save.name), replace=True)

    def _hold(self, save: PadSave) -> Scorer:
        scorer = Scorer(self._session.host, save)
        scorer.turn_to(MainPage(scorer, partial(self._again, scorer)))
        self._held = [*(held for held in self._held if held.save.trouble is Trouble.NOT_SAVED), scorer]
        return scorer
