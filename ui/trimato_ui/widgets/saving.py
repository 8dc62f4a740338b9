"""The notice for something that could not be saved as it should."""

from functools import partial
from typing import Any

from trimato_ui.base.markup import Child, button
from trimato_ui.base.text import _
from trimato_ui.library.slot import Slot, Trouble
from trimato_ui.session.host import Host
from trimato_ui.widgets.dialogs import notice


class TroubleNotice:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._dismissed: Trouble | None = None

    def draw(self, slot: Slot[Any]) -> Child:
        trouble = slot.trouble
        if trouble is None:
            self._dismissed = None
        if trouble is self._dismissed:
            return None
        dismiss = button(_("OK"), partial(setattr, self, "_dismissed", trouble))
        if trouble is Trouble.COPIED:
            return notice(_("This had changed in another tab, so your version is saved as a copy."), dismiss)
        text = _("Storage is full or blocked, so this is not saved. Go on, and export it to keep it.")
        return notice(text, button(_("Export"), partial(self._host.export, slot.key)), dismiss)
