"""What happens in a round of Tri-Ominos."""

from dataclasses import dataclass
from typing import ClassVar

from trimato.game import Event, RoundEnded
from trimato.triominos.board import Placement, Point
from trimato.triominos.tiles import Tile


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    hand_sizes: tuple[int, ...]
    pile_size: int
    # Empty unless the round starts from a set-up position.
    board: tuple[Placement, ...]
    # Those that the seat to move has made by then.
    draws: int


@dataclass(frozen=True, slots=True)
class Received(Event):
    """Private: the tiles that a seat was dealt, or the one it drew."""

    seat: int
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Placed(Event):
    ends_turn: ClassVar[bool] = True

    seat: int
    placement: Placement
    opening: bool
    # The middle points of the rings that it completed.
    hexagons: tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    ends_turn: ClassVar[bool] = True

    seat: int


@dataclass(frozen=True, slots=True)
class HandsShown(RoundEnded):
    # None when the round was blocked.
    went_out: int | None
    # The seat that went out, or those with the lowest hand.
    round_winners: tuple[int, ...]
    board: tuple[Placement, ...]
    hands: tuple[tuple[Tile, ...], ...]
    hand_worths: tuple[int, ...]
    pile_size: int
    # The tile with which the round ended, unless that was a pass.
    last_tile: Placed | None
