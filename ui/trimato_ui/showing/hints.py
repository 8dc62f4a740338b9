"""A hint from the coach, shown on the turn that asked."""

from functools import partial

from trimato.bots import coach
from trimato.game import View
from trimato_ui.base.text import _
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.session.host import Cancel, Host


def ask(host: Host, turn: Turn[View]) -> Cancel:
    def show(hint: coach.Hint) -> None:
        busy = turn.remark is not waiting
        turn.suggest(hint.moves)
        reason = _(hint.reason.value) % hint.values
        turn.remark = Remark(reason, f"{turn.remark.told} {reason}", secret=True)
        if busy:
            turn.resume()

    turn.remark = waiting = Remark(_("The coach is thinking…"))
    # Without the worker, a short look on the page's own thread still gives a hint.
    return host.think(partial(coach.hint, turn.view), show, lambda: show(coach.hint(turn.view, seconds=0.1)))
