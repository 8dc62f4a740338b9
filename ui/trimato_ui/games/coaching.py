"""What hints and reviews need from a game: its `coaching` module."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from trimato.game import View
from trimato_ui.base.seating import Seating
from trimato_ui.scenes.shapes import Layout

V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class Coaching(Protocol[V_contra]):
    def piece_name(self, piece: str) -> str: ...

    def instruction(self, view: V_contra, moves: Sequence[str], rival: Sequence[str]) -> str:
        """A hint as a sentence that says what goes where. Its reason may speak of the `rival`."""

    def contrasted(self, view: V_contra, moves: Sequence[str], other: Sequence[str]) -> list[str]:
        """A decision in a few short lines, which tell it from the `other`."""

    def laid_out(
        self,
        view: V_contra,
        moves: Sequence[str],
        other: Sequence[str],
        seating: Seating,
        later: Sequence[str],
    ) -> Layout:
        """A decision on the table, marked where it differs from the `other`, and what may come `later`."""
