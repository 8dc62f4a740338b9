"""A score pad as versioned JSON. See docs/score-pad.md."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato import checks, jsontext, record
from trimato.errors import N_, RecordError
from trimato.record import Extra, Player
from trimato.triominos import GAME
from trimato.triominos.pad import entries
from trimato.triominos.pad.entries import Entry
from trimato.triominos.rules import RULE_BOOK, Rules

FORMAT = "trimato-pad"
VERSION = 1
KEYS = ("format", "version", "rules", "players", "entries")
# Several times the longest game, and within a file's 1 MB.
MAX_ENTRIES = 10_000


class PadFile(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    entries: Sequence[Entry]
    extra: Extra


def read(source: str | bytes) -> PadFile:
    found = checks.fields(jsontext.read(source), "pad", KEYS)
    checks.one_of(checks.required(found, "format"), "format", [FORMAT])
    record.check_version(checks.required(found, "version"), VERSION)
    rules = RULE_BOOK.read(found.get("rules", {}))
    players = read_players(checks.required(found, "players"))
    written = checks.items(checks.required(found, "entries"), "entries")
    check_length(len(written))
    listed = [_read_entry(entry, number, len(players)) for number, entry in enumerate(written, 1)]
    return PadFile(rules, players, listed, {key: found[key] for key in found if key not in KEYS})


def write(pad: PadFile) -> str:
    return jsontext.write(
        {
            "format": FORMAT,
            "version": VERSION,
            "rules": RULE_BOOK.write(pad.rules),
            "players": [{"name": player.name, **player.extra} for player in pad.players],
            "entries": [entries.write(entry) for entry in pad.entries],
            **pad.extra,
        }
    )


def read_players(written: object) -> tuple[Player, ...]:
    return record.read_players(record.read_game(GAME.name), written)


def check_length(length: int) -> None:
    if length > MAX_ENTRIES:
        raise RecordError(N_("A score pad holds at most 10,000 entries."))


def _read_entry(written: object, number: int, seats: int) -> Entry:
    try:
        return entries.read(written, seats)
    except RecordError as cause:
        raise RecordError(N_("In entry %(number)s: %(cause)s"), number=number, cause=cause) from None
