"""The goals and highlights that a lesson of Tri-Ominos may have."""

from collections.abc import Sequence

from trimato.game import Event, GoalKind, GoalValue, Marks

BONUSES = ("bridge", "two_sides", "hexagon", "triple", "zero", "going_out")


def _earned(events: Sequence[Event], seat: int, bonus: GoalValue) -> bool:
    return any((part.seat, part.kind) == (seat, bonus) for event in events for part in event.parts)


GOALS = {"bonus": GoalKind(BONUSES, _earned)}
# A cell, or a tile: three rising numbers.
MARKS = Marks(r"-?[0-9]{1,4},-?[0-9]{1,4}|(?=.{3}$)0*1*2*3*4*5*", '"1,0", "124"')
