"""The goals and highlights that a lesson of Tomatomat may have. Their slots count from 1, as in moves."""

from collections.abc import Sequence

from trimato.game import Event, GoalKind, GoalValue, Marks
from trimato.tomatomat.cards import SLOTS
from trimato.tomatomat.events import Showdown


def _won(events: Sequence[Event], seat: int, slot: GoalValue) -> bool:
    showdowns = (event for event in events if isinstance(event, Showdown))
    return any(each.slots[int(slot) - 1].settlement.winner == seat for each in showdowns)


GOALS = {"slot": GoalKind(range(1, SLOTS + 1), _won, needs_round_end=True)}
# A slot or a card.
MARKS = Marks(r"[1-4]|[RBGY][12TP]", '"3", "R2"')
