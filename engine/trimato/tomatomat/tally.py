"""A settled slot counted up cause by cause, so that a table can show it without adding anything up."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato.tomatomat.cards import coin_value
from trimato.tomatomat.showdown import Fate, Settlement, Shown


class Tally(NamedTuple):
    """One seat's coins at face value: as they were laid, and once the thieves have been."""

    laid: int
    kept: int


def tally(cards: Sequence[Shown]) -> Tally:
    laid = sum(coin_value(shown.card) for shown in cards)
    return Tally(laid, sum(coin_value(shown.card) for shown in cards if shown.fate is not Fate.STOLEN))


def loot(settlement: Settlement, colour: str) -> int:
    """The face value of the coins that this colour's thieves took."""
    stolen = (shown.card for own in settlement.cards for shown in own if shown.fate is Fate.STOLEN)
    return sum(coin_value(card) for card in stolen if card[0] == colour)
