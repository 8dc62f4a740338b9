"""A game that is played by link: its id, its link, its hidden hands, and what a seat has seen of it."""

from collections.abc import Collection
from random import SystemRandom

from trimato import jsontext, link
from trimato.errors import N_, RecordError
from trimato.game import RoundEnded
from trimato.match import Match
from trimato.record import POST, POST_ID, Record, to_document


def start(record: Record, after: str | None = None) -> Match:
    """A new game by link, whose fresh id fixes every deal. A rematch names the game that it comes `after`."""
    post = {"id": f"{SystemRandom().getrandbits(64):016x}"} | ({"after": after} if after else {})
    return Match(record._replace(extra={**record.extra, POST: post}))


def rematch_of(match: Match) -> str | None:
    match match.record.extra.get(POST):
        case {"after": str(earlier)} if POST_ID.fullmatch(earlier):
            return earlier
    return None


def packed(match: Match) -> str:
    """What follows `#turn=`: the record without the deals that follow from its id."""
    record = match.record
    deals = list(record.deals)
    while deals and not any(record.deal_extras[len(deals) - 1 :]):
        if deals[-1] != record.deal_from_id(deals[:-1]):
            break
        deals.pop()
    document = to_document(record._replace(deals=tuple(deals)))
    if not deals:
        del document["deals"]
    return link.pack(jsontext.write(document))


def hides_hands(match: Match) -> bool:
    """Also once it is ended early, or ending it would be a way to look."""
    return bool(match.record.post_id) and (match.ended_early or not match.over)


def disclosed(match: Match) -> Match:
    """The match as an ordinary one, whose hands may be shown. Raises RecordError while it hides them."""
    record = match.record
    if not record.post_id:
        return match
    if hides_hands(match):
        raise RecordError(
            N_("This game by link was ended early, so its hands stay hidden.")
            if match.over
            else N_("This game is being played by link, so its hands stay hidden until it is over.")
        )
    return Match(record._replace(extra={key: value for key, value in record.extra.items() if key != POST}))


def moves_seen(match: Match, seats: Collection[int]) -> int:
    """How far these seats have played: to the last of their moves, and the bots' moves that followed it."""
    seen = 0
    for moves, moment in enumerate(match.moments[:-1]):
        mover = moment.state.to_move or 0
        if mover in seats or (seen == moves > 0 and moment.players[mover].bot):
            seen = moves + 1
    return seen


def rounds_ended(match: Match, moves: int) -> int:
    """How many rounds ended within the first `moves`."""
    return sum(
        isinstance(event, RoundEnded) for moment in match.moments[: moves + 1] for event in moment.events
    )
