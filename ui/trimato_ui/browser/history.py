"""The browser's history, in which Back closes an open dialog.

Opening one adds a second entry for the same address. Entries cannot be removed, and going back is not
immediate, so it stays when the dialog is closed in another way. Back and Forward then pass over it.
"""

from typing import Any

from pyscript import window

from trimato_ui.base.markup import Action
from trimato_ui.browser.events import always

# The states of the screen's own entry, and of the one that was added above it.
SCREEN, DIALOG = "screen", "dialog"


class History:
    def __init__(self, close_dialog: Action) -> None:
        self._close_dialog = close_dialog
        self._dialog_open = False
        self._entry = _current()
        # What waits for the way back to the screen's own entry.
        self._waiting: list[Action] = []
        always("popstate", window, self._moved)

    def follow(self, *, dialog_open: bool) -> None:
        self._dialog_open = dialog_open
        if dialog_open and _current()[0] != DIALOG:
            window.history.replaceState(SCREEN, "")
            window.history.pushState(DIALOG, "")
            self._entry = _current()

    def go(self, address: str, *, replace: bool) -> None:
        if replace:
            self._on_own_entry(lambda: window.location.replace(address))
        elif _current()[0] == DIALOG:
            window.location.replace(address)
        else:
            window.location.assign(address)

    def back(self) -> None:
        self._on_own_entry(window.history.back)

    def rename(self, address: str) -> None:
        def rename() -> None:
            window.history.replaceState(None, "", address)
            self._entry = _current()
            self.follow(dialog_open=self._dialog_open)

        self._on_own_entry(rename)

    def _on_own_entry(self, action: Action) -> None:
        if _current()[0] != DIALOG:
            action()
            return
        if not self._waiting:
            window.history.back()
        self._waiting.append(action)

    def _moved(self, _event: Any) -> None:
        (left, address), self._entry = self._entry, _current()
        waiting, self._waiting = self._waiting, []
        if address != self._entry[1]:
            return
        step = left, self._entry[0]
        if waiting:
            for action in waiting:
                self._on_own_entry(action)
        elif step == (DIALOG, SCREEN):
            self._close_dialog() if self._dialog_open else window.history.back()
        elif step == (SCREEN, DIALOG):
            window.history.forward()


def _current() -> tuple[object, str]:
    return window.history.state, window.location.hash
