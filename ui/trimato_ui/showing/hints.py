"""Asks the coach for a hint, and shows it on the turn that asked."""

from functools import partial
from typing import Any

from trimato.bots import coach
from trimato_ui.base.text import _
from trimato_ui.games import Remark, Turn
from trimato_ui.session.host import Cancel, Host


def ask(host: Host, turn: Turn) -> Cancel:
    def show(hint: Any) -> None:
        turn.suggest(hint.moves)
        reason = _(hint.reason.value) % hint.values
        turn.remark = Remark(reason, f"{turn.remark.told} {reason}", secret=True)

    turn.remark = Remark(_("The coach is thinking…"))
    # Without the worker, a short look on the page's own thread still gives a hint.
    return host.think(partial(coach.hint, turn.view), show, lambda: show(coach.hint(turn.view, seconds=0.1)))
