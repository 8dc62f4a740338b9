"""Showing a code, and taking one in. The two elements are those of web/js/lib/codes.js."""

from collections.abc import Callable
from functools import partial

from trimato import link
from trimato.errors import Fault
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import N_, _, explain
from trimato_ui.holder.phones import codes
from trimato_ui.session.host import Host
from trimato_ui.widgets.fields import copy_status

ADVICE = N_(
    "Both devices have to be on the same Wi-Fi: no guest network, no mobile data and no VPN. "
    "If one asks about the local network, allow it."
)
NO_NETWORK = N_("This device is on no network, or its browser allows no direct connections.")


class Showing:
    """A code as a picture, and as text to copy."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._copy: tuple[str, bool] | None = None

    def picture(self, code: str) -> Node:
        if not code:
            return el("div.code")
        return el("qr-code.code", key=code, data_code=code, role="img", aria_label=_("QR code"))

    def copying(self, code: str) -> Child:
        copy = partial(self._host.copy, code, lambda done: setattr(self, "_copy", (code, done)))
        done = self._copy[1] if self._copy and self._copy[0] == code else None
        return [
            button(_("Copy the code"), copy, disabled=not code),
            el("p.muted.said", done is not None and copy_status(done), role="status"),
            done is False and el("textarea", value=code, readonly=True, rows=3, aria_label=_("The code")),
        ]


class Taking:
    """A code by camera or by pasting. `take` raises Fault."""

    def __init__(self, take: Callable[[str], object], *, front: bool) -> None:
        self._take = take
        self._front = front
        self.scanning = False
        self._pasted = ""
        self._fault: Fault | None = None

    def reset(self) -> None:
        self.scanning, self._pasted, self._fault = False, "", None

    def camera(self) -> Node:
        facing = "user" if self._front else "environment"
        return el(
            "qr-scanner.code",
            el("video", playsinline=True, aria_hidden=True),
            el(
                "p",
                _("There is no camera, or it was refused. Copy and paste the code instead."),
                role="alert",
            ),
            button(
                icon("switch"),
                partial(setattr, self, "_front", not self._front),
                "round",
                aria_label=_("Use the other camera"),
            ),
            key=facing,
            data_facing=facing,
            on_input=self._try,
        )

    def scan_button(self, label: str) -> Node:
        scan = partial(setattr, self, "scanning", True)
        return button([icon("camera"), el("span", label)], scan, "primary", key="scan")

    def field(self) -> Child:
        label = _("Paste the code")
        return [
            el(
                "input",
                type="text",
                value=self._pasted,
                placeholder=label,
                aria_label=label,
                autocomplete="off",
                autocapitalize="off",
                spellcheck="false",
                on_input=self._paste,
            ),
            el("p.error.said", explain(self._fault) if self._fault else None, role="alert"),
        ]

    def _paste(self, text: str) -> None:
        # A code that is pasted beside a wrong one takes its place.
        added = text.replace(self._pasted, "", 1)
        self._pasted = added if link.is_in(added[: codes.LONGEST]) else text
        self._try(self._pasted)

    def _try(self, text: str) -> None:
        self._fault = None
        try:
            if text.strip():
                self._take(text)
                self.reset()
        except Fault as fault:
            self._fault = fault
