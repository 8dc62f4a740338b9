"""A hint from the coach, shown on the turn that asked."""

from functools import partial
from typing import TYPE_CHECKING

from trimato.game import View
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.session.host import Cancel, Host

if TYPE_CHECKING:
    from trimato.bots.coach import Hint


def ask(host: Host, turn: Turn[View]) -> Cancel:
    turn.ask_again = turn.ask_again or Adviser(host, turn).ask
    return turn.ask_again()


class Adviser:
    """One turn's hint. It is searched for once, however often the player asks or stops waiting."""

    def __init__(self, host: Host, turn: Turn[View]) -> None:
        self._host = host
        self._turn = turn
        self._hint: Hint | None = None
        self._searching = False
        # What the turn says for as long as its player waits.
        self._waiting: Remark | None = None

    def ask(self) -> Cancel:
        self._turn.remark = self._waiting = Remark(_("The coach is thinking…"))
        if self._hint:
            self._show(self._hint)
        elif not self._searching:
            self._searching = True
            self._search()
        return partial(setattr, self, "_waiting", None)

    def _search(self) -> None:
        from trimato.bots import coach

        # Without the worker the page does the same search itself, so that the hint is the same.
        search = partial(coach.hint, self._turn.view)
        self._host.think(search, self._show, lambda: self._show(search()))

    def _show(self, hint: "Hint") -> None:
        self._hint, turn = hint, self._turn
        if not self._waiting:
            return
        busy, coaching = turn.remark is not self._waiting, ui_for(turn.view.game).coaching()
        turn.suggest(hint.moves)
        reason = hint.explanation.told(_, coaching.piece_name)
        shown = f"{coaching.instruction(turn.view, hint.moves, hint.explanation.rival)} {reason}"
        turn.remark = Remark(shown, turn.remark.told and f"{turn.remark.told} {reason}", secret=True)
        if busy:
            turn.resume()
