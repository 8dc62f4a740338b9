"""The stages in which one slot is settled, each with one cause."""

from enum import IntEnum, auto
from typing import NamedTuple

from trimato.tomatomat.events import SlotResult


class ShowdownStage(IntEnum):
    CARDS = auto()
    POLICE = auto()
    THIEVES = auto()
    DOUBLING = auto()
    VERDICT = auto()


class SlotAtStage(NamedTuple):
    slot: int
    result: SlotResult
    stage: ShowdownStage
    scores: tuple[int, ...]
