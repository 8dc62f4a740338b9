"""What can be entered in a score pad, and how it is written in a pad's file."""

from dataclasses import dataclass
from typing import ClassVar, get_args

from trimato import checks
from trimato.errors import N_, RecordError
from trimato.triominos.scoring import BONUSES
from trimato.triominos.tiles import NUMBERS, TILES, Tile, worth

# The large box also has the mirror image of each tile with three different numbers. A pad names both alike.
BOXES = {56: TILES, 76: (*TILES, *(tile for tile in TILES if len(set(tile)) == 3))}
MAX_POINTS = 9_999
KEYS = ("kind", "seat", "tile", "bonus", "hands", "out", "points")

# What is left in a hand: the sum, or the tiles themselves.
Hand = int | tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Place:
    kind: ClassVar[str] = "place"

    seat: int
    tile: Tile
    bonus: str | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    kind: ClassVar[str] = "draw"

    seat: int


@dataclass(frozen=True, slots=True)
class Pass:
    kind: ClassVar[str] = "pass"

    seat: int


@dataclass(frozen=True, slots=True)
class Adjust:
    """Plain points, which leave the turn where it is."""

    kind: ClassVar[str] = "adjust"

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class EndRound:
    kind: ClassVar[str] = "end_round"

    hands: tuple[Hand, ...]
    # None when the round was blocked.
    out: int | None = None

    @property
    def hand_worths(self) -> tuple[int, ...]:
        return tuple(map(hand_worth, self.hands))


Entry = Place | Draw | Pass | EndRound | Adjust
KINDS = tuple(each.kind for each in get_args(Entry))


def hand_worth(hand: Hand) -> int:
    return hand if isinstance(hand, int) else worth(*hand)


def most_in_hand(box: int) -> int:
    return worth(*BOXES[box])


def write(entry: Entry) -> dict[str, object]:
    if isinstance(entry, EndRound):
        return {"kind": entry.kind, "hands": entry.hands, "out": entry.out}
    written: dict[str, object] = {"kind": entry.kind, "seat": entry.seat}
    if isinstance(entry, Adjust):
        written["points"] = entry.points
    if isinstance(entry, Place):
        written["tile"] = entry.tile
        if entry.bonus is not None:
            written["bonus"] = entry.bonus
    return written


def read(given: object, seats: int, box: int) -> Entry:
    """A checked entry, from an entry or from the object that a file has for it. Raises RecordError."""
    found = checks.fields(write(given) if isinstance(given, Entry) else given, "entry", KEYS)
    entry = _read_kind(checks.one_of(checks.required(found, "kind"), "kind", KINDS), found, seats, box)
    # A misspelt "bonus" or "out" would otherwise change the score in silence.
    for key in found:
        if key not in KEYS or not hasattr(entry, key):
            raise RecordError(N_("This kind of entry has no %(key)s."), key=checks.quoted(key))
    return entry


def _read_kind(kind: str, found: dict[str, object], seats: int, box: int) -> Entry:
    if kind == EndRound.kind:
        hands, out = checks.items(checks.required(found, "hands"), "hands", seats), found.get("out")
        return EndRound(
            tuple(_read_hand(hand, f"hands[{seat}]", box) for seat, hand in enumerate(hands)),
            None if out is None else checks.whole(out, "out", 0, seats - 1),
        )
    seat = checks.whole(checks.required(found, "seat"), "seat", 0, seats - 1)
    if kind == Place.kind:
        tile, bonus = _read_tile(checks.required(found, "tile")), found.get("bonus")
        return Place(seat, tile, None if bonus is None else checks.one_of(bonus, "bonus", BONUSES))
    if kind == Adjust.kind:
        return Adjust(seat, checks.whole(checks.required(found, "points"), "points", -MAX_POINTS, MAX_POINTS))
    return Draw(seat) if kind == Draw.kind else Pass(seat)


def _read_hand(written: object, where: str, box: int) -> Hand:
    if not isinstance(written, list | tuple):
        return checks.whole(written, where, 0, most_in_hand(box))
    if len(written) > box:
        raise RecordError(N_("%(where)s has more tiles than the game."), where=where)
    return tuple(map(_read_tile, written))


def _read_tile(written: object) -> Tile:
    """The numbers may come in any order, and as the app shows them: 4-3-3."""
    numbers = checks.squeezed(checks.text(written, "tile")).replace("-", "")
    if len(numbers) != 3 or (tile := "".join(sorted(numbers))) not in NUMBERS:
        raise RecordError(
            N_("%(tile)s is not a tile. A tile is three numbers from 0 to 5."), tile=checks.quoted(written)
        )
    return tile
