"""Handing text on to another app, through the system's share sheet."""

from typing import Any

from pyscript import window

from trimato_ui.base.markup import Action
from trimato_ui.browser.events import guarded, options


def share_text(text: str, unable: Action) -> None:
    def refused(error: Any) -> None:
        # The player closed the sheet, or it is still open from a first tap.
        if error.name not in ("AbortError", "InvalidStateError"):
            unable()

    if hasattr(window.navigator, "share"):
        window.navigator.share(options(text=text)).then(guarded(lambda _: None), guarded(refused))
    else:
        unable()
