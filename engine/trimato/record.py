"""The record of a match: reading it with every check but the moves', and writing it. See docs/records.md."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

from trimato import checks, jsontext
from trimato.changes import Change, EndedEarly, HandedOver, Renamed, SeatTaken
from trimato.errors import N_, NeedsNewerTrimato, RecordError
from trimato.game import GAMES, Game, game_named, replaced
from trimato.options import Rules
from trimato.shuffle import FixedShuffler

# A record is written as version 1 unless it needs more, so that older releases open what they can.
VERSION = 2
MAX_CHANGES = 1_000
MAX_MOVES = 20_000
MAX_NAME = 40
# The bots that every game has. Its strategy may add baselines to measure them against.
LEVELS = ("easy", "club", "expert")
KEYS = ("format", "version", "game", "rules", "players", "deals", "moves")
CHANGES = "changes"
# Line breaks, tabs and a terminal's escape codes.
CONTROLS = re.compile(r"\r\n|\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# The key under which a game by link has its id.
POST = "post"
POST_ID = re.compile("[0-9a-f]{16}")

# Keys that this version does not know, kept to be written back.
Extra = Mapping[str, object]
NO_EXTRA: Extra = {}


class Player(NamedTuple):
    name: str
    bot: str | None = None
    extra: Extra = NO_EXTRA


class Record(NamedTuple):
    game: Game
    rules: Rules
    # As the game began.
    players: tuple[Player, ...]
    deals: tuple[object, ...] = ()
    moves: tuple[str, ...] = ()
    extra: Extra = NO_EXTRA
    deal_extras: tuple[Extra, ...] = ()
    changes: tuple[Change, ...] = ()

    @property
    def post_id(self) -> str | None:
        """The name of a game that is played by link. It is also the seed of the deals to come."""
        match self.extra.get(POST):
            case {"id": str(found)} if POST_ID.fullmatch(found.lower()):
                return found.lower()
        return None

    def deal_from_id(self, earlier: Sequence[object]) -> object:
        """The deal after these in a game by link, the same on every device."""
        shuffler = FixedShuffler(f"{self.post_id} {len(earlier)}")
        return self.game.shuffle(self.rules, len(self.players), earlier, shuffler)

    def without_changes(self) -> "Record":
        """As if the latest players had sat there from the start, and nobody had ended the game."""
        return self._replace(players=reduce(players_after, self.changes, self.players), changes=())


def players_after(players: tuple[Player, ...], change: Change) -> tuple[Player, ...]:
    match change:
        case Renamed(seat=seat, name=name):
            return replaced(players, seat, players[seat]._replace(name=name))
        case HandedOver(seat=seat, bot=bot):
            return replaced(players, seat, players[seat]._replace(bot=bot))
    return players


def read(source: str | bytes) -> Record:
    return from_document(jsontext.read(source))


def write(record: Record) -> str:
    return jsontext.write(to_document(record))


def from_document(document: object) -> Record:
    if not isinstance(document, dict):
        raise RecordError(N_("This is not a Trimato record: it must be an object in braces."))
    found = checks.fields(document, "record", KEYS)
    checks.one_of(checks.required(found, "format"), "format", ["trimato"])
    check_version(checks.required(found, "version"), VERSION)
    # In version 1 it is a key like any unknown one.
    keys = KEYS if found["version"] == 1 else (*KEYS, CHANGES)
    found = checks.fields(found, "record", keys)
    game = read_game(checks.required(found, "game"))
    rules = game.rule_book.read(found.get("rules", {}))
    players = read_players(game, checks.required(found, "players"))
    moves = _read_moves(found.get("moves", []))
    deals, deal_extras = _read_deals(game, rules, len(players), found.get("deals", []))
    changes = _read_changes(found.get(CHANGES, []), len(players), len(moves)) if CHANGES in keys else ()
    return Record(game, rules, players, deals, moves, _unknown(found, keys), deal_extras, changes)


def to_document(record: Record) -> dict[str, Any]:
    deals = [record.game.write_deal(deal) for deal in record.deals]
    for deal, extra in zip(deals, record.deal_extras, strict=False):
        deal.update(extra)
    newer = bool(record.changes) or any(key in deal for deal in deals for key in record.game.version_2_keys)
    return {
        "format": "trimato",
        "version": 2 if newer else 1,
        "game": record.game.name,
        "rules": record.game.rule_book.write(record.rules),
        "players": [
            {"name": player.name, **({"bot": player.bot} if player.bot else {}), **player.extra}
            for player in record.players
        ],
        "deals": deals,
        "moves": list(record.moves),
        **record.extra,
        **({CHANGES: [write_change(change) for change in record.changes]} if newer else {}),
    }


def read_game(name: object) -> Game:
    return game_named(checks.one_of(name, "game", GAMES))


def read_players(game: Game, written: object) -> tuple[Player, ...]:
    players = checks.items(written, "players")
    if len(players) not in game.seats:
        raise RecordError(
            N_("This game is for %(low)s to %(high)s players, not %(count)s."),
            low=game.seats[0],
            high=game.seats[-1],
            count=len(players),
        )
    return tuple(read_player(player, seat) for seat, player in enumerate(players))


def read_player(written: object, seat: int) -> Player:
    where = f"players[{seat}]"
    found = checks.fields(written, where, ("name", "bot"))
    name = _tidy_name(checks.text(found.get("name", ""), f"{where}.name"))
    bot = found.get("bot")
    if bot is not None:
        bot = checks.text(bot, f"{where}.bot").strip().lower()
    return Player(name or f"Player {seat + 1}", bot or None, _unknown(found, ("name", "bot")))


def _tidy_name(written: str) -> str:
    """One line that is safe to print, or nothing if none of it would show."""
    name = CONTROLS.sub(" ", checks.printable(written)).strip()
    # An accent typed as a mark of its own is no extra character. Composing is slow on a flood of marks.
    if len(name) > 4 * MAX_NAME or len(unicodedata.normalize("NFC", name)) > MAX_NAME:
        raise RecordError(
            N_("The name %(name)s is longer than the limit of %(limit)s characters."),
            name=checks.quoted(name),
            limit=MAX_NAME,
        )
    return "" if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name) else name


def check_version(version: object, known: int) -> None:
    if type(version) is int and version > known:
        raise NeedsNewerTrimato(
            N_("This record has format version %(version)s and needs a newer Trimato. Update and try again."),
            version=checks.quoted(version),
        )
    checks.one_of(version, "version", range(1, known + 1))


def _read_moves(written: object) -> tuple[str, ...]:
    moves = checks.items(written, "moves")
    if len(moves) > MAX_MOVES:
        raise RecordError(N_("The record has more than the limit of 20,000 moves."))
    return tuple(moves)


def _read_changes(written: object, seats: int, moves: int) -> tuple[Change, ...]:
    entries = checks.items(written, CHANGES)
    check_changes(len(entries))
    changes: list[Change] = []
    for number, entry in enumerate(entries):
        where = f"{CHANGES}[{number}]"
        found = checks.fields(entry, where, ("after", "kind", "seat", "name", "bot", "by"))
        earliest = changes[-1].move if changes else 0
        after = checks.whole(checks.required(found, "after"), f"{where}.after", earliest, moves)
        changes.append(_read_change(found, where, after, seats))
    return tuple(changes)


def check_changes(count: int) -> None:
    if count > MAX_CHANGES:
        raise RecordError(N_("The record has more than the limit of 1,000 changes."))


def _read_change(found: dict[str, Any], where: str, after: int, seats: int) -> Change:
    def seat_under(key: str) -> int:
        return checks.whole(checks.required(found, key), f"{where}.{key}", 0, seats - 1)

    kind = checks.one_of(checks.required(found, "kind"), f"{where}.kind", ("name", "bot", "taken", "end"))
    if kind == "end":
        return EndedEarly(after)
    seat = seat_under("seat")
    if kind == "taken":
        return SeatTaken(after, seat, seat_under("by"))
    player = read_player({kind: checks.required(found, kind)}, seat)
    return Renamed(after, seat, player.name) if kind == "name" else HandedOver(after, seat, player.bot)


def write_change(change: Change) -> dict[str, object]:
    match change:
        case Renamed():
            return {"after": change.move, "kind": "name", "seat": change.seat, "name": change.name}
        case HandedOver():
            return {"after": change.move, "kind": "bot", "seat": change.seat, "bot": change.bot}
        case SeatTaken():
            return {"after": change.move, "kind": "taken", "seat": change.seat, "by": change.by}
    return {"after": change.move, "kind": "end"}


def _read_deals(
    game: Game, rules: Rules, seats: int, written: object
) -> tuple[tuple[object, ...], tuple[Extra, ...]]:
    deals: list[object] = []
    extras = []
    for number, deal in enumerate(checks.items(written, "deals"), 1):
        try:
            found = checks.fields(deal, f"deals[{number - 1}]", game.deal_keys)
            deals.append(game.read_deal(rules, seats, deals, found))
        except RecordError as cause:
            raise RecordError(N_("In deal %(number)s: %(cause)s"), number=number, cause=cause) from None
        extras.append(_unknown(found, game.deal_keys))
    return tuple(deals), tuple(extras)


def _unknown(found: Mapping[str, object], known: Sequence[str]) -> Extra:
    return {key: value for key, value in found.items() if key not in known}
