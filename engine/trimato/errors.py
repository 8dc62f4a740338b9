"""Errors that keep their sentence apart from its values, so that a page can translate them."""

from collections.abc import Callable
from enum import Enum


def N_(message: str) -> str:
    """Mark a sentence for the catalogues without translating it yet."""
    return message


class Fault(ValueError):
    """Something that a person can put right. A value may be another fault: its cause."""

    def __init__(self, sentence: str, /, **values: object) -> None:
        self.sentence = sentence
        self.values = values

    def worded(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.worded(translate) if isinstance(value, Fault) else value
            for name, value in self.values.items()
        }
        return translate(self.sentence) % values

    def __str__(self) -> str:
        return self.worded(str)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class RecordError(Fault):
    """A record, a link or an option cannot be read."""


class NeedsNewerTrimato(RecordError):
    """A later release wrote it, so an update will open it."""


class IllegalMove(Fault):
    """A move was refused. `reason` is a member of `Refusal`, here or in the game's package."""

    def __init__(self, reason: Enum, /, **values: object) -> None:
        self.sentence = reason.value
        self.values = values
        self.reason = reason


class Refusal(Enum):
    """The reasons that every game shares."""

    OVER = N_("The game is over.")
    NOT_A_MOVE = N_("%(text)s is not a move. A move looks like %(example)s.")
    NOTHING_TO_TAKE_BACK = N_("No move can be taken back now.")
