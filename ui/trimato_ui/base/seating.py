"""Who sits where: the names that the table shows, and each seat's colour and emblem."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from trimato.record import Player
from trimato_ui.base.markup import Child, el
from trimato_ui.base.text import _, listing

# None of them is the colour of a game's pieces, and white reads on each.
COLOURS = ("#c22f7d", "#6a4fd0", "#0a7c8a", "#b35607", "#5a7712", "#566579")

# Heart, moon, fish, crown, flower and lightning, each within 24 by 24.
EMBLEMS = (
    "M12 20C6 15.8 4 13 4 9.8A4.3 4.3 0 0 1 12 7.7A4.3 4.3 0 0 1 20 9.8C20 13 18 15.8 12 20Z",
    "M11.5 4A8.2 8.2 0 1 0 19.8 14A6.6 6.6 0 0 1 11.5 4Z",
    "M3 12C6 6 12 5.5 16 10.2L20.5 7V17L16 13.8C12 18.5 6 18 3 12Z",
    "M5.5 18L3.8 7.5L8.8 11.5L12 5L15.2 11.5L20.2 7.5L18.5 18Z",
    "M9.6 8.7A3.2 3.2 0 1 1 14.4 8.7A3.2 3.2 0 1 1 15.9 13.3A3.2 3.2 0 1 1 12 16.1"
    "A3.2 3.2 0 1 1 8.1 13.3A3.2 3.2 0 1 1 9.6 8.7Z",
    "M14 3L5.5 13.5H11L10 21L18.5 10.5H13Z",
)


class Seat(NamedTuple):
    number: int
    name: str
    bot: str | None = None

    @property
    def colour(self) -> str:
        return COLOURS[self.number]

    @property
    def emblem(self) -> str:
        return EMBLEMS[self.number]


Seating = tuple[Seat, ...]


def default_name(seat: int) -> str:
    return _("Player %(number)s") % {"number": seat + 1}


def seat_players(players: Sequence[Player]) -> Seating:
    """Players of one name are told apart by their seat's number."""
    names = [_legible(player.name, seat) for seat, player in enumerate(players)]
    folded = [name.casefold() for name in names]
    return tuple(
        Seat(seat, _isolated(name) + (f" ({seat + 1})" if folded.count(folded[seat]) > 1 else ""), player.bot)
        for seat, (name, player) in enumerate(zip(names, players, strict=True))
    )


def shown_name(name: str, seat: int) -> str:
    return _isolated(_legible(name, seat))


def winners_line(seating: Seating, winners: Sequence[int]) -> str:
    if not winners:
        return _("The game was ended early")
    text = _("%(name)s wins!") if len(winners) == 1 else _("%(name)s share the win!")
    return text % {"name": listing([seating[seat].name for seat in winners])}


@lru_cache(128)
def keeping_names(text: str, seating: Seating) -> Child:
    """A sentence whose players' names a browser's translation leaves alone."""
    if not any(seat.name in text for seat in seating):
        return text
    # One pattern for the whole table, since compiling one for each sentence would slow a tap.
    names = sorted((re.escape(seat.name) for seat in seating), key=len, reverse=True)
    parts = re.split(rf"(?<!\w)({'|'.join(names)})(?!\w)", text)
    return tuple(
        el("bdi", part, key=part, translate="no") if index % 2 else part for index, part in enumerate(parts)
    )


def _legible(name: str, seat: int) -> str:
    # Controls that reverse or isolate text would reach into the sentence around the name.
    name = re.sub("[\0-\x1f\u202a-\u202e\u2066-\u2069]", " ", unicodedata.normalize("NFC", name))
    name = " ".join(name.split())
    blank = all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name)
    return default_name(seat) if blank or name == f"Player {seat + 1}" else name


def _isolated(name: str) -> str:
    """Keep right-to-left script from reordering its neighbours."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if right_to_left else name
