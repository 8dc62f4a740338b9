"""The seats that bots fill. They play at a pace that people can follow."""

from collections.abc import Callable, Sequence
from functools import partial
from random import getrandbits

from trimato import bots
from trimato.bots.strategy import strategy_for
from trimato.game import View
from trimato_ui.session.host import Cancel, Host

# Seconds for each move. Longer than any search, since a quick answer would tell of a forced move.
PACE = 1.3
FALLBACK = "club"


class BotSeats:
    def __init__(self, host: Host, play: Callable[[Sequence[str]], object], seed: int | None) -> None:
        self._host = host
        self._seed = seed
        self._play = play
        self._pending: list[Cancel] = []
        self._answer: Sequence[str] = ()
        self._due = False
        # Whether the worker has failed, so that the club bot stands in.
        self.standing_in = False

    def start(self, level: str, view: View, pause: float = 0) -> None:
        self.stop()
        if pause:
            self._pending.append(self._host.later(pause, partial(self.start, level, view)))
        elif level == "expert":
            # An empty task first: the worker's own start must not count against the pace.
            self._think(int, lambda _: self._search(view), view)
        else:
            self._at_once(level if level in bots.LEVELS else FALLBACK, view)

    def stop(self) -> None:
        """Stop thinking, and drop any answer that is still to come."""
        for cancel in self._pending:
            cancel()
        self._pending, self._answer, self._due = [], (), False

    def _search(self, view: View) -> None:
        self.standing_in = False
        self._pending.append(self._host.later(PACE, self._time_is_up))
        self._think(self._planning("expert", view), self._answered, view)

    def _planning(self, level: str, view: View) -> Callable[[], Sequence[str]]:
        """A search that has to be repeatable counts its samples, where another watches the clock."""
        if self._seed is None:
            return partial(bots.plan, level, view, getrandbits(32))
        return partial(bots.plan, level, view, self._seed, iterations=strategy_for(view.game).samples)

    def _think(self, task: Callable[[], object], answered: Callable[..., object], view: View) -> None:
        self._pending.append(self._host.think(task, answered, partial(self._failed, view)))

    def _failed(self, view: View) -> None:
        self.stop()
        self.standing_in = True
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
