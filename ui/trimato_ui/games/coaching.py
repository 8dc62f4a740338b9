"""What hints and reviews need from a game: its `coaching` module."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from trimato.bots.strategy import Explanation
from trimato.game import View
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _
from trimato_ui.scenes.shapes import Layout

V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class Coaching(Protocol[V_contra]):
    @property
    def RULES_OF_THUMB(self) -> Mapping[str, str]:
        """What to look for next time, by the names of the reasons that each rule stands behind."""

    def piece_name(self, piece: str) -> str: ...

    def instruction(self, view: V_contra, moves: Sequence[str]) -> str:
        """A decision as a sentence that says what goes where."""

    def contrasted(self, view: V_contra, moves: Sequence[str], other: Sequence[str]) -> list[str]:
        """A decision in a few short lines, which tell it from the `other`."""

    def laid_out(
        self,
        view: V_contra,
        moves: Sequence[str],
        other: Sequence[str],
        seating: Seating,
        why: Explanation | None,
    ) -> Layout:
        """A decision on the table, marked where it differs from the `other`, with what `why` speaks of."""

    def at_stake(self, explanation: Explanation) -> str:
        """What the difference between two decisions comes to, or "" if the reason says it all."""


def worded(coaching: Coaching[View], explanation: Explanation) -> str:
    reason, values = explanation
    pieces = {key: coaching.piece_name(str(values[key])) for key in values if key.startswith("piece")}
    return _(reason.value) % (values | pieces)


def rule_of_thumb(coaching: Coaching[View], explanation: Explanation | None) -> str:
    name = explanation and explanation[0].name
    return next((_(rule) for names, rule in coaching.RULES_OF_THUMB.items() if name in names.split()), "")
