"""Scores written out as a rules article prints them: 4 + 3 + 3 + 40 for the bridge = 50."""

from collections.abc import Sequence
from itertools import takewhile

from trimato.game import Event, Part
from trimato.scores import gained
from trimato.triominos.events import Drew, HandsShown, Passed, Placed
from trimato.triominos.tiles import worth
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _, number
from trimato_ui.games.triominos.words import PARTS

REASONS = {
    "triple": N_("%(points)s for the triple"),
    "zero": N_("%(points)s for 0-0-0"),
    "hexagon": N_("%(points)s for the hexagon"),
    "two_sides": N_("%(points)s for two sides"),
    "bridge": N_("%(points)s for the bridge"),
    "draw": N_("%(points)s for a draw"),
    "pass": N_("%(points)s for passing"),
    "going_out": N_("%(points)s for going out"),
    "hand": N_("%(points)s from another hand"),
    "own_hand": N_("%(points)s for their own hand"),
}


def sums(events: Sequence[Event], seating: Seating) -> list[str]:
    """The latest turn with its draws, or at a round's end the hands and then what they score."""
    last = events[-1]
    if isinstance(last, HandsShown):
        hands = [
            _("%(name)s holds %(pieces)s.") % {"name": seat.name, "pieces": hand_sum(hand)}
            for seat, hand in zip(seating, last.hands, strict=True)
            if hand
        ]
        scoring = dict.fromkeys(part.seat for part in last.parts)
        return [*hands, *(_equation([last], seat, seating) for seat in scoring)]
    if not isinstance(last, Drew | Placed | Passed):
        return []
    draws = [*takewhile(lambda event: isinstance(event, Drew), reversed(events[:-1]))]
    return [_equation([*reversed(draws), last], last.seat, seating)]


def hand_sum(hand: Sequence[str]) -> str:
    terms = " + ".join(str(worth(tile)) for tile in hand)
    return f"{terms} = {worth(*hand)}" if len(hand) > 1 else terms


def _equation(events: Sequence[Event], seat: int, seating: Seating) -> str:
    each = [_term(event, part) for event in events for part in event.parts if part.seat == seat]
    terms = " ".join(each)
    # The first term's sign is part of its number.
    terms = terms[:1].strip("+") + terms[2:]
    if len(each) == 1 and terms.startswith("("):
        terms = terms[1:-1]
    total = number(gained(events, seat))
    return f"{seating[seat].name}: " + (f"{terms} = {total}" if terms else total)


def _term(event: Event, part: Part) -> str:
    if part.kind == "tile" and isinstance(event, Placed) and part.points == sum(event.placement.numbers):
        return " ".join(f"+ {corner}" for corner in event.placement.numbers)
    if part.kind == "difference" and isinstance(event, HandsShown):
        own = event.hand_worths[part.seat]
        return f"+ ({own + part.points} \N{MINUS SIGN} {own})"
    sign = "\N{MINUS SIGN}" if part.points < 0 else "+"
    return f"{sign} " + _(REASONS.get(part.kind) or PARTS[part.kind]) % {"points": abs(part.points)}
