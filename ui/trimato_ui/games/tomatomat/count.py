"""One player's points at a slot as a row of pips, so that the longest row is seen to win."""

from collections.abc import Sequence

from trimato.tomatomat.cards import coin_value
from trimato.tomatomat.showdown import Fate, Settlement, Shown
from trimato.tomatomat.tally import tally
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.stages import ShowdownStage
from trimato_ui.scenes.shapes import GOLD, Box, Entrance, Piece

# In seconds: the counting waits for the cause to be seen, and has a pace and a limit.
PAUSE, PACE, LONGEST = 0.7, 0.16, 1.0
PIP = 22


def figure(settlement: Settlement, seat: int, stage: ShowdownStage) -> int:
    """What a seat has, once this stage's cause has acted."""
    if stage >= ShowdownStage.DOUBLING:
        return settlement.totals[seat]
    counted = tally(settlement.cards[seat])
    return counted.kept if stage >= ShowdownStage.THIEVES else counted.laid


def longest(settlement: Settlement) -> int:
    """The places that the longest row will need, so that all rows and stages have one measure."""
    return max(len(_pips(own, ShowdownStage.VERDICT)) for own in settlement.cards)


def pieces(
    own: Sequence[Shown], cards: Sequence[Piece], stage: ShowdownStage, track: Box, places: int
) -> list[Piece]:
    """Each pip comes from its card, one after another."""
    pitch = min(track.height * 1.08, track.width / max(places, 1))
    pips = _pips(own, stage)
    found = []
    for place, (index, unit, kind) in enumerate(pips):
        card, colour = cards[index], own[index].card[0]
        x, y = track.x + pitch * (place + 0.5), track.centre[1]
        alike = [pip for pip in pips if pip[2] == kind]
        delay = PAUSE + alike.index((index, unit, kind)) * min(PACE, LONGEST / len(alike))
        drawn = {"coin": art.pip(colour), "double": art.pip(colour, GOLD), "lost": art.LOST_PIP}[kind]
        way = (
            Entrance(scale=2, delay=delay)
            if kind == "lost"
            else Entrance(card.x - x, card.y - y, delay=delay)
        )
        found.append(Piece(f"{kind}:{card.id}:{unit}", drawn, x, y, pitch / PIP, entrance=way))
    return found


def _pips(own: Sequence[Shown], stage: ShowdownStage) -> list[tuple[int, int, str]]:
    """For each pip its card's index, its number on that card, and its kind."""
    units = [(index, unit) for index, shown in enumerate(own) for unit in range(coin_value(shown.card))]
    lost = [each for each in units if stage >= ShowdownStage.THIEVES and own[each[0]].fate is Fate.STOLEN]
    doubled = [
        each for each in units if stage >= ShowdownStage.DOUBLING and own[each[0]].fate is Fate.DOUBLES
    ]
    kinds = {"coin": [each for each in units if each not in lost], "double": doubled, "lost": lost}
    return [(index, unit, kind) for kind, pips in kinds.items() for index, unit in pips]
