"""Who has won, from the summaries of finished games and pads."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from trimato.record import Player
from trimato_ui.base.seating import seat_players
from trimato_ui.library.envelope import has_scores, unwrap
from trimato_ui.library.library import Library, original

# In milliseconds. Games that ended within this time of each other belong to one evening.
EVENING = 8 * 3_600_000


class Entrant(NamedTuple):
    """A person, however their name was capitalised, or all the bots of one level."""

    person: str = ""
    bot: str = ""


class Finished(NamedTuple):
    game: str
    # Each with the name that they had in it.
    players: dict[Entrant, str]
    winners: frozenset[Entrant]
    updated: int


def entrant(name: str, bot: str | None) -> Entrant:
    return Entrant(bot=bot) if bot else Entrant(name.casefold())


def finished(library: Library, keys: Iterable[str]) -> list[Finished]:
    """The oldest first. Copies count once: a game as it first ended, and a pad as it was last corrected."""
    found: dict[str, Finished] = {}
    for key in keys:
        envelope = unwrap(library.get(key)) if key.startswith(("game:", "pad:")) else None
        # A game that was ended early has no winners, and counts for nobody.
        if not envelope or not has_scores(summary := envelope.summary) or not summary["winners"]:
            continue
        seating = seat_players([Player(each["name"], _bot(each)) for each in summary["players"]])
        seats = [(entrant(seat.name, seat.bot), seat.name) for seat in seating]
        winners = frozenset(seats[int(seat)][0] for seat in summary["winners"])
        result = Finished(summary["game"], dict(seats), winners, envelope.updated)
        is_pad = key.startswith("pad:")
        same = original(key) if is_pad else envelope.first_deal or key
        if same not in found or (result.updated > found[same].updated) == is_pad:
            found[same] = result
    return sorted(found.values(), key=lambda result: result.updated)


def wins(results: Sequence[Finished], who: Entrant) -> int:
    return sum(who in result.winners for result in results)


def evening(library: Library, key: str) -> list[Finished]:
    """The games that the players of this one finished together in the hours before it, and itself."""
    for last in finished(library, [key]):
        return [
            result
            for result in finished(library, dict.fromkeys([key, *library.recent]))
            if result.players.keys() == last.players.keys() and 0 <= last.updated - result.updated <= EVENING
        ]
    return []


def _bot(player: Mapping[str, object]) -> str | None:
    bot = player.get("bot")
    return bot if isinstance(bot, str) else None
