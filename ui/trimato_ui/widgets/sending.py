"""Send and Copy, side by side, for any text that is to reach other people."""

from collections.abc import Callable
from functools import partial

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import _
from trimato_ui.session.host import Host

Hearer = Callable[[str], object]


class Sender:
    """`sent` hears of a text once it is shared or copied, and `by_hand` if neither can be done."""

    def __init__(
        self, host: Host, sent: Hearer = lambda _text: None, by_hand: Hearer = lambda _text: None
    ) -> None:
        self._host, self._sent, self._by_hand = host, sent, by_hand
        # The last text that was to be copied, and whether it was.
        self._copy: tuple[str, bool] = "", False

    def buttons(self, text: str, label: Child, look: str = "primary", *, focus: bool = False) -> list[Node]:
        mouse, copy = self._host.has_mouse, partial(self._host.copy, text, partial(self._copied, text))
        share = partial(self._host.share_text, text, partial(self._sent, text), copy)
        sending = button(
            [icon("send"), el("span", label)], share, f"send.{look}", key="send", focus=focus and not mouse
        )
        copying = button(_("Copy"), copy, "copy", key="copy", focus=focus and mouse)
        return [copying, sending] if mouse else [sending, copying]

    def status(self, text: str) -> str:
        if self._copy[0] != text:
            return ""
        if self._copy[1]:
            return _("Copied. Paste it into a message.")
        return _("Copying is blocked here. Select the text and copy it yourself.")

    def draw(self, text: str, label: Child, look: str = "primary", *, focus: bool = False) -> Child:
        return [
            el("div.sending", self.buttons(text, label, look, focus=focus)),
            el("p.muted.copied", self.status(text), role="status"),
        ]

    def is_blocked(self, text: str) -> bool:
        return self._copy == (text, False)

    def _copied(self, text: str, done: bool) -> None:
        self._copy = text, done
        (self._sent if done else self._by_hand)(text)
