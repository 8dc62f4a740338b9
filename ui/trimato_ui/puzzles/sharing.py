"""A day's result as a message. It names neither a move nor the theme."""

from collections.abc import Callable
from functools import partial

from trimato.daily.bank import Daily
from trimato_ui.base.markup import Node, button, el
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.puzzles import days, parts
from trimato_ui.puzzles.progress import Progress
from trimato_ui.session.host import Host
from trimato_ui.session.routes import Puzzles
from trimato_ui.widgets.dialogs import dialog
from trimato_ui.widgets.fields import copy_status

# Of each kind. The sentence has the exact numbers.
MOST_SYMBOLS = 6


def message(daily: Daily, progress: Progress, address: str) -> str:
    result = progress.of(daily.day)
    symbols = "🟥" * min(result.misses, MOST_SYMBOLS) + "💡" * min(result.hints, MOST_SYMBOLS) + "🟩"
    lines = [
        f"Trimato · {ui_for(daily.game).title} · {days.day_name(daily.day)}",
        f"{symbols} {parts.how_solved(result)}",
        parts.streak(progress, daily.day) if result.on_time else "",
        f"{address}#{Puzzles(daily.game, daily.day.isoformat())}",
    ]
    return "\n".join(filter(None, lines))


class Sharing:
    """It uses the system's share sheet. Without one, it has its screen `open` a dialog to copy from."""

    def __init__(self, host: Host, open: Callable[[Callable[[], Node] | None], object]) -> None:
        self._host, self._open = host, open
        self._text = self._status = ""

    def offer(self, daily: Daily, progress: Progress) -> None:
        self._text, self._status = message(daily, progress, self._host.address), ""
        self._host.share_text(self._text, partial(self._open, self._dialog))

    def _dialog(self) -> Node:
        return dialog(
            _("Share"),
            partial(self._open, None),
            el("textarea", value=self._text, rows=7, readonly=True, aria_label=_("Your result")),
            button(
                _("Copy the text"), partial(self._host.copy, self._text, self._copied), "primary", focus=True
            ),
            el("p.muted.copied", self._status, role="status"),
        )

    def _copied(self, done: bool) -> None:
        self._status = copy_status(done)
