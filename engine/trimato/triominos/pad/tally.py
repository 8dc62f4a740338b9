"""Counting a pad, one entry after the other. What an entry scores is left to `scoring`, as in a match."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from trimato.errors import N_
from trimato.game import Part, added, points_of, replaced
from trimato.triominos import scoring
from trimato.triominos.pad.entries import BOXES, Adjust, Draw, EndRound, Entry, Pass, Place
from trimato.triominos.rules import HAND_SIZES, Rules
from trimato.triominos.tiles import Tile


class Doubt(Enum):
    """Why an entry may be a slip. It is counted all the same, since the table knows best."""

    TILE_TWICE = N_("%(tile)s has been entered before in this round.")
    DRAW_TOO_MANY = N_("That is more draws than a turn allows.")
    OUT_OF_TURN = N_("It was another player's turn.")
    BONUS_ON_OPENING = N_("An opening tile touches no other, so its bonus is left out.")
    HAND_LEFT = N_("Whoever goes out has no tiles left, so that hand is left out.")
    AFTER_THE_END = N_("The game was over by now, so nothing from here on is counted.")


class PadWarning(NamedTuple):
    # The entry's place in the pad, from 0.
    entry: int
    reason: Doubt
    tile: Tile = ""

    def __str__(self) -> str:
        return self.reason.value % {"tile": self.tile}


class Standing(NamedTuple):
    """Where the game stands between two entries."""

    scores: tuple[int, ...]
    # How many tiles each seat holds, if every tile and draw has been entered.
    held: tuple[int, ...]
    # What this round has brought so far, whether it is counted or not.
    gains: tuple[int, ...]
    round: int = 1
    # How many entries came before this round.
    round_start: int = 0
    laid: tuple[Tile, ...] = ()
    # None until someone opens the round.
    to_move: int | None = None
    draws: int = 0
    # The round that ended the game, once one has.
    final_round: int | None = None
    # The round began before the pad did, so its opening is past and `held` is a guess.
    under_way: bool = False

    @property
    def opened(self) -> bool:
        return self.under_way or bool(self.laid)

    def draws_of(self, seat: int) -> int:
        return self.draws if seat == self.to_move else 0


class Line(NamedTuple):
    """An entry with its arithmetic."""

    number: int
    entry: Entry
    parts: tuple[Part, ...]
    warnings: tuple[PadWarning, ...]
    before: Standing
    after: Standing

    @property
    def counted(self) -> bool:
        return self.before.final_round is None

    @property
    def opening(self) -> bool:
        return isinstance(self.entry, Place) and not self.before.opened

    @property
    def from_paper(self) -> bool:
        """Plain points before the first move are the scores so far."""
        return isinstance(self.entry, Adjust) and self.before.round == 1 and self.before.to_move is None

    @property
    def round_gains(self) -> tuple[int, ...]:
        """By seat, what the round has brought up to and with this entry."""
        return added(self.before.gains, self.parts)

    def gained(self, seat: int) -> int:
        return points_of(part for part in self.parts if part.seat == seat)


def start(seats: int) -> Standing:
    return Standing(scores=(0,) * seats, held=(HAND_SIZES[seats],) * seats, gains=(0,) * seats)


def count(rules: Rules, box: int, before: Standing, number: int, entry: Entry) -> Line:
    parts = _parts(rules, before, entry)
    after = before._replace(
        scores=before.scores if before.final_round else added(before.scores, parts),
        gains=added(before.gains, parts),
    )
    if isinstance(entry, EndRound):
        after = _next_round(rules, after, number)
    elif not isinstance(entry, Adjust):
        after = _moved_on(after, entry)
    return Line(number, entry, parts, tuple(_warnings(rules, box, before, number, entry)), before, after)


def _parts(rules: Rules, before: Standing, entry: Entry) -> tuple[Part, ...]:
    match entry:
        case EndRound():
            return scoring.for_round_end(rules, entry.hand_worths, entry.out)
        case Adjust():
            return (Part(entry.seat, entry.kind, entry.points),)
        case Place() if not before.opened:
            return scoring.for_opening(rules, entry.seat, entry.tile)
        case Place():
            return scoring.for_tile(rules, entry.seat, entry.tile, entry.bonus)
        case Draw():
            return scoring.for_drawing(rules, entry.seat, before.draws_of(entry.seat))
        case _:
            return scoring.for_passing(rules, entry.seat, before.draws_of(entry.seat))


def _moved_on(standing: Standing, entry: Place | Draw | Pass) -> Standing:
    seat, held = entry.seat, standing.held
    if isinstance(entry, Draw):
        draws = standing.draws_of(seat) + 1
        return standing._replace(to_move=seat, draws=draws, held=replaced(held, seat, held[seat] + 1))
    if isinstance(entry, Place):
        laid = (*standing.laid, entry.tile)
        standing = standing._replace(laid=laid, held=replaced(held, seat, max(held[seat] - 1, 0)))
    return standing._replace(to_move=(seat + 1) % len(held), draws=0)


def _next_round(rules: Rules, ended: Standing, number: int) -> Standing:
    is_final = rules.ends_game(ended.round, ended.scores)
    return start(len(ended.scores))._replace(
        scores=ended.scores,
        round=ended.round + 1,
        round_start=number + 1,
        final_round=ended.final_round or (ended.round if is_final else None),
    )


def _warnings(rules: Rules, box: int, before: Standing, number: int, entry: Entry) -> Iterator[PadWarning]:
    if before.final_round == before.round - 1 and number == before.round_start:
        yield PadWarning(number, Doubt.AFTER_THE_END)
    if isinstance(entry, EndRound):
        shown = Counter(tile for hand in entry.hands if isinstance(hand, tuple) for tile in hand)
        for tile, times in shown.items():
            if times + before.laid.count(tile) > BOXES[box].count(tile):
                yield PadWarning(number, Doubt.TILE_TWICE, tile)
        if entry.out is not None and entry.hands[entry.out]:
            yield PadWarning(number, Doubt.HAND_LEFT)
        return
    if not isinstance(entry, Adjust) and before.to_move not in (None, entry.seat):
        yield PadWarning(number, Doubt.OUT_OF_TURN)
    if isinstance(entry, Draw) and rules.drawn_enough(before.draws_of(entry.seat)):
        yield PadWarning(number, Doubt.DRAW_TOO_MANY)
    if isinstance(entry, Place) and before.laid.count(entry.tile) >= BOXES[box].count(entry.tile):
        yield PadWarning(number, Doubt.TILE_TWICE, entry.tile)
    if isinstance(entry, Place) and entry.bonus and not before.opened:
        yield PadWarning(number, Doubt.BONUS_ON_OPENING)
