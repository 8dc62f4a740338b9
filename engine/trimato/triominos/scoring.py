"""Who opens, and what openings, placements and the end of a round score."""

from collections.abc import Collection, Sequence

from trimato.game import Part, points_of
from trimato.triominos.board import Board, Cell, Contact, Placement
from trimato.triominos.rules import Rules
from trimato.triominos.tiles import NUMBERS, Tile, worth

HEXAGONS = ("hexagon", "hexagon2", "hexagon3")
# What a place on the board can earn, from the least to the best shape.
BONUSES = ("bridge", "two_sides", *HEXAGONS)


def opening_rank(rules: Rules, tile: Tile) -> tuple[int, ...]:
    """Of all tiles in hand, the one of the highest rank opens."""
    low, middle, high = NUMBERS[tile]
    return (tile == "000" and rules.zero_opens, low == high, low + middle + high, high, middle)


def free_opener(round_number: int, seats: int) -> int:
    """The seat that opens a round where any tile may."""
    return (round_number - 1) % seats


def for_opening(rules: Rules, seat: int, tile: Tile) -> tuple[Part, ...]:
    if tile == "000":
        return _with_bonus(rules, seat, tile, "zero", rules.zero_bonus)
    return _with_bonus(rules, seat, tile, "triple", rules.triple_bonus if len(set(tile)) == 1 else 0)


def bonus_of(contact: Contact) -> str | None:
    """Only the best shape counts, even where a lesser one would pay more."""
    if contact.hexagons:
        return HEXAGONS[len(contact.hexagons) - 1]
    if contact.sides > 1:
        return "two_sides"
    return "bridge" if contact.bridge else None


def bonus_points(rules: Rules, bonus: str | None) -> int:
    return (rules.bridge, rules.two_sides, *rules.hexagons)[BONUSES.index(bonus)] if bonus else 0


def for_tile(rules: Rules, seat: int, tile: Tile, bonus: str | None) -> tuple[Part, ...]:
    kind = "hexagon" if bonus in HEXAGONS else bonus or ""
    return _with_bonus(rules, seat, tile, kind, bonus_points(rules, bonus))


def for_placing(rules: Rules, seat: int, tile: Tile, contact: Contact) -> tuple[Part, ...]:
    return for_tile(rules, seat, tile, bonus_of(contact))


def points_for(rules: Rules, board: Board, placement: Placement) -> int:
    return points_of(for_placing(rules, 0, placement.tile, board.contact(placement.cell)))


def best_places(rules: Rules, board: Board, tiles: Collection[Tile]) -> dict[Cell, int]:
    """The most that one of these tiles would score at each place where one fits."""
    best: dict[Cell, int] = {}
    for placement in board.fits(tiles):
        best[placement.cell] = max(points_for(rules, board, placement), best.get(placement.cell, 0))
    return best


def best_points(rules: Rules, board: Board, tiles: Collection[Tile]) -> dict[Tile, int]:
    """The most that each of these tiles would score now, for those that fit."""
    best: dict[Tile, int] = {}
    for placement in board.fits(tiles):
        best[placement.tile] = max(points_for(rules, board, placement), best.get(placement.tile, 0))
    return best


def for_drawing(rules: Rules, seat: int, draws: int) -> tuple[Part, ...]:
    return (Part(seat, "draw", -rules.draw_cost(draws)),)


def for_passing(rules: Rules, seat: int, draws: int) -> tuple[Part, ...]:
    return (Part(seat, "pass", -rules.pass_cost(draws)),)


def round_winners(hand_worths: Sequence[int], went_out: int | None) -> tuple[int, ...]:
    """The seat that went out or, in a blocked round, those with the lowest hand."""
    if went_out is not None:
        return (went_out,)
    return tuple(seat for seat, held in enumerate(hand_worths) if held == min(hand_worths))


def hands_matter(rules: Rules, went_out: int | None) -> bool:
    """Whether the tiles left in hand change what a round's end scores."""
    return rules.blocked != "none" if went_out is None else rules.collect_hands


def for_round_end(rules: Rules, hand_worths: Sequence[int], went_out: int | None) -> tuple[Part, ...]:
    if went_out is not None:
        return _for_going_out(rules, went_out, hand_worths)
    if rules.blocked == "own":
        return tuple(Part(seat, "own_hand", -held) for seat, held in enumerate(hand_worths))
    lowest = round_winners(hand_worths, None)
    return tuple(part for seat in lowest for part in _for_lowest_hand(rules, seat, hand_worths))


def _for_going_out(rules: Rules, seat: int, hand_worths: Sequence[int]) -> tuple[Part, ...]:
    collected = [held for other, held in enumerate(hand_worths) if other != seat and rules.collect_hands]
    return (Part(seat, "going_out", rules.going_out), *(Part(seat, "hand", held) for held in collected))


def _for_lowest_hand(rules: Rules, seat: int, hand_worths: Sequence[int]) -> tuple[Part, ...]:
    own = hand_worths[seat]
    others = [held for other, held in enumerate(hand_worths) if other != seat]
    if rules.blocked == "differences":
        return tuple(Part(seat, "difference", held - own) for held in others)
    if rules.blocked == "totals":
        return (*(Part(seat, "hand", held) for held in others), Part(seat, "own_hand", -own))
    return ()


def _with_bonus(rules: Rules, seat: int, tile: Tile, kind: str, bonus: int) -> tuple[Part, ...]:
    plain = Part(seat, "tile", worth(tile) if rules.tile_points == "sum" else 1)
    return (plain, Part(seat, kind, bonus)) if bonus else (plain,)
