"""A day's result as a message. It names neither a move nor the theme."""

from collections.abc import Callable
from functools import partial

from trimato.daily.bank import Daily
from trimato_ui.base import days
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.puzzles import parts
from trimato_ui.puzzles.progress import Progress
from trimato_ui.session.host import Host
from trimato_ui.session.routes import Puzzles
from trimato_ui.widgets.dialogs import dialog
from trimato_ui.widgets.sending import Sender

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
    """It has its screen `open` a dialog that shows the message."""

    def __init__(self, host: Host, open: Callable[[Callable[[], Node] | None], object]) -> None:
        self._host, self._open = host, open

    def offer(self, daily: Daily, progress: Progress) -> None:
        self._open(partial(self._dialog, message(daily, progress, self._host.address), Sender(self._host)))

    def _dialog(self, text: str, sender: Sender) -> Node:
        return dialog(
            _("Share"),
            partial(self._open, None),
            el("textarea", value=text, rows=7, readonly=True, aria_label=_("Your result")),
            sender.draw(text, _("Send your result"), focus=True),
        )
