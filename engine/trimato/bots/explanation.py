"""One claim about the difference between two moves. All that the coach says of them comes from it."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple, Self

Wording = Callable[[str], str]


class Reason(Enum):
    """A game's kinds of claim. A member is a marked sentence, its rule of thumb, and a clue for Retry."""

    rule: str
    clue: str

    def __new__(cls, fact: str, rule: str = "", clue: str = "") -> Self:
        reason = object.__new__(cls)
        reason._value_, reason.rule, reason.clue = fact, rule, clue
        return reason

    @staticmethod
    def piece_name(piece: str) -> str:
        """In English."""
        return piece


class Explanation(NamedTuple):
    """It is true of one move, and false of its `rival`."""

    reason: Reason
    # For the sentences' placeholders. Those whose name begins with "piece" are tiles or cards.
    values: Mapping[str, object] = {}
    # Empty where a move has no rival, or nothing sets it apart.
    rival: tuple[str, ...] = ()
    # A marked sentence on how often the difference counts.
    odds: str = ""
    # False if some other part of the move goes against the reason's rule of thumb.
    obeys: bool = True
    # The later moves that the claim speaks of, to be shown on the table: after the move, and after its rival.
    then: tuple[str, ...] = ()
    otherwise: tuple[str, ...] = ()

    def told(self, translate: Wording = str, piece_name: Wording | None = None) -> str:
        return self._filled((self.reason.value, self.odds), translate, piece_name)

    def rule(self, translate: Wording = str) -> str:
        return translate(self.reason.rule) if self.obeys and self.reason.rule else ""

    def clue(self, translate: Wording = str, piece_name: Wording | None = None) -> str:
        """What to look for, short of the move itself."""
        return self._filled((self.rule(), self.reason.clue), translate, piece_name)

    def _filled(self, sentences: tuple[str, ...], translate: Wording, piece_name: Wording | None) -> str:
        name = piece_name or self.reason.piece_name
        values = {
            key: name(str(each)) if key.startswith("piece") else each for key, each in self.values.items()
        }
        return " ".join(translate(sentence) % values for sentence in sentences if sentence)


def in_100(chance: float) -> int:
    """To the nearest five, and never a certainty, since it is an estimate."""
    return min(max(5 * round(20 * chance), 2), 98)
