"""The record of a match: reading it with every check but the moves', and writing it. See docs/records.md."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from trimato import checks, jsontext
from trimato.errors import N_, RecordError
from trimato.game import GAMES, Game, game_named
from trimato.options import Rules
from trimato.shuffle import FixedShuffler

VERSION = 1
MAX_MOVES = 20_000
MAX_NAME = 40
KEYS = ("format", "version", "game", "rules", "players", "deals", "moves")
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
    players: tuple[Player, ...]
    deals: tuple[object, ...] = ()
    moves: tuple[str, ...] = ()
    extra: Extra = NO_EXTRA
    deal_extras: tuple[Extra, ...] = ()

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
    game = read_game(checks.required(found, "game"))
    rules = game.rule_book.read(found.get("rules", {}))
    players = read_players(game, checks.required(found, "players"))
    moves = _read_moves(found.get("moves", []))
    deals, deal_extras = _read_deals(game, rules, len(players), found.get("deals", []))
    return Record(game, rules, players, deals, moves, _unknown(found, KEYS), deal_extras)


def to_document(record: Record) -> dict[str, Any]:
    deals = [record.game.write_deal(deal) for deal in record.deals]
    for deal, extra in zip(deals, record.deal_extras, strict=False):
        deal.update(extra)
    return {
        "format": "trimato",
        "version": VERSION,
        "game": record.game.name,
        "rules": record.game.rule_book.write(record.rules),
        "players": [
            {"name": player.name, **({"bot": player.bot} if player.bot else {}), **player.extra}
            for player in record.players
        ],
        "deals": deals,
        "moves": list(record.moves),
        **record.extra,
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
    return tuple(_read_player(player, seat) for seat, player in enumerate(players))


def _read_player(written: object, seat: int) -> Player:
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
        raise RecordError(
            N_("This record has format version %(version)s and needs a newer Trimato. Update and try again."),
            version=checks.quoted(version),
        )
    checks.one_of(version, "version", [known])


def _read_moves(written: object) -> tuple[str, ...]:
    moves = checks.items(written, "moves")
    if len(moves) > MAX_MOVES:
        raise RecordError(N_("The record has more than the limit of 20,000 moves."))
    return tuple(moves)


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
