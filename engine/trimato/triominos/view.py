"""What a seat may know of Tri-Ominos, built up from nothing."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trimato.game import Event, Part, View, points_of
from trimato.triominos.board import Placement
from trimato.triominos.notation import DRAW, PASS
from trimato.triominos.rules import Rules
from trimato.triominos.state import State, legal_moves, parts_for, placements
from trimato.triominos.tiles import TILES, Tile


class Fit(NamedTuple):
    """A legal placement, and what it would score."""

    placement: Placement
    parts: tuple[Part, ...]

    @property
    def points(self) -> int:
        return points_of(self.parts)


class Secrets(NamedTuple):
    hands: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class TriominosView(View):
    rules: Rules
    # In the order of laying.
    board: tuple[Placement, ...]
    hand: tuple[Tile, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    # So far in this turn.
    draws: int
    fits: tuple[Fit, ...]
    # None unless this seat may make that move now.
    draw_cost: int | None
    pass_cost: int | None
    # Only in the open view.
    secrets: Secrets | None = field(default=None, kw_only=True)

    @property
    def fallback(self) -> tuple[str, int]:
        """The move of a seat with no tile that fits, and its cost. Anyone at the table can tell."""
        if self.pile_size and not self.rules.drawn_enough(self.draws):
            return DRAW, self.rules.draw_cost(self.draws)
        return PASS, self.rules.pass_cost(self.draws)

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles that are neither on the board nor in this seat's hand."""
        seen = {*self.hand, *(placement.tile for placement in self.board)}
        return tuple(tile for tile in TILES if tile not in seen)


def for_seat(state: State, seat: int | None, events: tuple[Event, ...]) -> TriominosView:
    on_turn = seat is not None and seat == state.to_move
    legal = tuple(legal_moves(state)) if on_turn else ()
    return TriominosView(
        game="triominos",
        rules=state.rules,
        seat=seat,
        to_move=state.to_move,
        round=state.round,
        scores=state.scores,
        legal_moves=legal,
        events=events,
        board=state.board.placements,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        pile_size=len(state.pile),
        draws=state.draws,
        fits=tuple(Fit(each, parts_for(state, each)) for each in placements(state)) if on_turn else (),
        draw_cost=state.rules.draw_cost(state.draws) if DRAW in legal else None,
        pass_cost=state.rules.pass_cost(state.draws) if PASS in legal else None,
    )


def opened(state: State, events: tuple[Event, ...]) -> TriominosView:
    """The view of the seat to move, with everyone's secrets."""
    return replace(for_seat(state, state.to_move, events), secrets=Secrets(state.hands, state.pile))
