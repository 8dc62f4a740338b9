"""The seats that bots fill. They play at a pace that people can follow."""

from collections.abc import Callable, Sequence
from functools import partial
from random import getrandbits

from trimato.game import View
from trimato_ui.base.markup import Child, button
from trimato_ui.base.text import _
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.host import Cancel, Host
from trimato_ui.widgets.buttons import reload_button
from trimato_ui.widgets.dialogs import notice

# Seconds for each move. Longer than any search, since a quick answer would tell of a forced move.
PACE = 1.3
FALLBACK = "club"


class BotSeats(Companion):
    def __init__(self, host: Host, play: Callable[[Sequence[str]], object], seed: int | None) -> None:
        self._host = host
        self._seed = seed
        self._play = play
        self._pending: list[Cancel] = []
        self._answer: Sequence[str] = ()
        self._due = False
        # Whether the worker has failed, so that the club bot stands in.
        self._standing_in = False

    def start(self, level: str, view: View, pause: float = 0) -> None:
        self.stop()
        if pause:
            self._pending.append(self._host.later(pause, partial(self.start, level, view)))
        elif level == "expert":
            # An empty task first: the worker's own start must not count against the pace.
            self._think(int, lambda _ready: self._search(view), view)
        else:
            self._at_once(level, view)

    def stop(self) -> None:
        """Stop thinking, and drop any answer that is still to come."""
        for cancel in self._pending:
            cancel()
        self._pending, self._answer, self._due = [], (), False

    def notices(self, play: PlayScreen) -> Child:
        if not self._standing_in:
            return None
        text = _("The expert could not think, so the club bot moved for it.")
        if any(each.saves_game for each in play.holder.companions):
            advice = _("Reloading may help. Your game is saved.")
        else:
            advice = _("Reloading may help, but this game is not saved.")
        dismiss = button(_("OK"), partial(setattr, self, "_standing_in", False))
        return notice(f"{text} {advice}", reload_button(self._host), dismiss)

    def _search(self, view: View) -> None:
        self._standing_in = False
        self._pending.append(self._host.later(PACE, self._time_is_up))
        self._think(self._planning("expert", view), self._answered, view)

    def _planning(self, level: str, view: View) -> Callable[[], Sequence[str]]:
        """A search that has to be repeatable counts its samples, where another watches the clock."""
        # Imported late: a game among people needs no bots.
        from trimato import bots
        from trimato.bots.strategy import strategy_for

        level = level if level in bots.LEVELS else FALLBACK
        if self._seed is None:
            return partial(bots.plan, level, view, getrandbits(32))
        return partial(bots.plan, level, view, self._seed, iterations=strategy_for(view.game).samples)

    def _think(self, task: Callable[[], object], answered: Callable[..., object], view: View) -> None:
        self._pending.append(self._host.think(task, answered, partial(self._failed, view)))

    def _failed(self, view: View) -> None:
        self.stop()
        self._standing_in = True
        self._at_once(FALLBACK, view)

    def _at_once(self, level: str, view: View) -> None:
        self._pending.append(self._host.later(PACE, self._time_is_up))
        self._answer = self._planning(level, view)()

    def _answered(self, moves: Sequence[str]) -> None:
        self._answer = moves
        self._move_if_ready()

    def _time_is_up(self) -> None:
        self._due = True
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._due and (moves := self._answer):
            self.stop()
            self._play(moves)
