"""A showdown's counts, written out as a rules article prints them."""

from collections.abc import Sequence

from trimato.game import Event
from trimato.tomatomat.cards import coin_value
from trimato.tomatomat.events import Showdown, SlotResult
from trimato.tomatomat.showdown import Fate, Shown
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import words


def sums(events: Sequence[Event], seating: Seating) -> list[str]:
    """A line for each machine with cards at it."""
    showdown = events[-1]
    if not isinstance(showdown, Showdown):
        return []
    return [
        _machine(slot, result, seating)
        for slot, result in enumerate(showdown.slots)
        if any(result.settlement.cards)
    ]


def _machine(slot: int, result: SlotResult, seating: Seating) -> str:
    settlement = result.settlement
    counts = [
        f"{seat.name} {_count(cards, total)}"
        for seat, cards, total in zip(seating, settlement.cards, settlement.totals, strict=True)
        if cards
    ]
    remarks = settlement.arrests and words.arrests(settlement.arrests), words.thefts(settlement)
    return " ".join(filter(None, [f"{words.NUMERALS[slot]}: {', '.join(counts)}.", *remarks]))


def _count(cards: Sequence[Shown], total: int) -> str:
    terms = [term for term in map(_term, cards) if term]
    return str(total) if terms in ([], [str(total)]) else f"{' + '.join(terms)} = {total}"


def _term(shown: Shown) -> str:
    if shown.fate is Fate.DOUBLES:
        return f"{coin_value(shown.card)}\N{MULTIPLICATION SIGN}2"
    if shown.fate is Fate.STOLEN:
        return _("0 (%(coin)s stolen)") % {"coin": coin_value(shown.card)}
    return str(shown.worth) if shown.fate is Fate.COUNTS else ""
