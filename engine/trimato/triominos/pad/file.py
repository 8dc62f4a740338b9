"""A score pad as versioned JSON. See docs/formats.md."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato import checks, jsontext, record
from trimato.errors import N_, RecordError
from trimato.record import Extra, Player
from trimato.triominos import GAME
from trimato.triominos.pad import entries
from trimato.triominos.pad.entries import Adjust, Entry
from trimato.triominos.rules import RULE_BOOK, Rules

FORMAT = "trimato-pad"
VERSION = 2
USUAL_BOX, LARGE_BOX = entries.BOXES
KEYS = ("format", "version", "rules", "tiles", "under_way", "players", "entries")
# Several times the longest game, and within a file's 1 MB.
MAX_ENTRIES = 10_000


class SetUp(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    # How many tiles the box has.
    tiles: int = USUAL_BOX
    # Whether the first entry falls in the middle of a round.
    under_way: bool = False


class PadFile(NamedTuple):
    set_up: SetUp
    entries: Sequence[Entry]
    extra: Extra


def read(source: str | bytes) -> PadFile:
    found = checks.fields(jsontext.read(source), "pad", KEYS)
    checks.one_of(checks.required(found, "format"), "format", [FORMAT])
    record.check_version(checks.required(found, "version"), VERSION)
    rules = RULE_BOOK.read(found.get("rules", {}))
    set_up = SetUp(
        rules,
        read_players(checks.required(found, "players")),
        read_box(found.get("tiles", USUAL_BOX)),
        checks.flag(found.get("under_way", False), "under_way"),
    )
    written = checks.items(checks.required(found, "entries"), "entries")
    check_length(len(written))
    return PadFile(
        set_up, read_entries(written, set_up), {key: found[key] for key in found if key not in KEYS}
    )


def write(pad: PadFile) -> str:
    """As version 1 wherever that can say it all, so that earlier releases open it."""
    rules, players, tiles, under_way = pad.set_up
    newer = ({} if tiles == USUAL_BOX else {"tiles": tiles}) | ({"under_way": True} if under_way else {})
    return jsontext.write(
        {
            "format": FORMAT,
            "version": VERSION if newer or any(isinstance(entry, Adjust) for entry in pad.entries) else 1,
            "rules": RULE_BOOK.write(rules),
            **newer,
            "players": [{"name": player.name, **player.extra} for player in players],
            "entries": [entries.write(entry) for entry in pad.entries],
            **pad.extra,
        }
    )


def read_box(written: object) -> int:
    return checks.one_of(written, "tiles", list(entries.BOXES))


def read_players(written: object) -> tuple[Player, ...]:
    return record.read_players(record.read_game(GAME.name), written)


def check_length(length: int) -> None:
    if length > MAX_ENTRIES:
        raise RecordError(N_("A score pad holds at most 10,000 entries."))


def read_entries(written: Sequence[object], set_up: SetUp) -> list[Entry]:
    found: list[Entry] = []
    try:
        found.extend(entries.read(entry, len(set_up.players), set_up.tiles) for entry in written)
    except RecordError as cause:
        raise RecordError(N_("In entry %(number)s: %(cause)s"), number=len(found) + 1, cause=cause) from None
    return found
