"""A showdown's cause in symbols, for a player who cannot read the sentence below it."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato.tomatomat.cards import POLICE, THIEF, colours_of
from trimato.tomatomat.showdown import Fate
from trimato.tomatomat.tally import loot
from trimato_ui.base.seating import Seating
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.stages import ShowdownStage, SlotAtStage
from trimato_ui.scenes.drawing import badge, emblem, label, spread
from trimato_ui.scenes.shapes import GOLD, IVORY, Art, Box, Entrance, Piece

# Each sentence of symbols is drawn around its own middle, in this much room.
SENTENCE = Box.centred((0, 0), 190, 96)
LEFT, RIGHT = -55, 55


class Symbol(NamedTuple):
    art: Art
    x: float
    scale: float = 1
    y: float = 0


THEN = Symbol(art.ARROW, 0, 1.3)


def pieces(moment: SlotAtStage, seating: Seating, box: Box) -> list[Piece]:
    sentences = _sentences(moment, seating)
    width, centres = spread(len(sentences), box, SENTENCE.height / SENTENCE.width, 250, 1.05, centred=True)
    scale = width / SENTENCE.width
    return [
        Piece(
            f"cause:{moment.slot}:{moment.stage}:{number}:{index}",
            symbol.art,
            x + symbol.x * scale,
            y + symbol.y * scale,
            symbol.scale * scale,
            entrance=Entrance(scale=0.5, delay=0.1 * index),
        )
        for number, (sentence, (x, y)) in enumerate(zip(sentences, centres, strict=True))
        for index, symbol in enumerate(sentence)
    ]


def _sentences(moment: SlotAtStage, seating: Seating) -> Sequence[Sequence[Symbol]]:
    settlement = moment.result.settlement
    match moment.stage:
        case ShowdownStage.CARDS:
            return [[_stars(moment.result.stars), THEN, _sign("?", RIGHT)]]
        case ShowdownStage.POLICE:
            return [
                [
                    Symbol(art.card(colour + POLICE), LEFT),
                    THEN,
                    Symbol(art.card(colour + THIEF), RIGHT),
                    Symbol(art.BARS, RIGHT),
                ]
                for colour in dict.fromkeys(settlement.arrests)
            ]
        case ShowdownStage.THIEVES:
            return [
                [
                    Symbol(art.sack(colour, loot(settlement, colour)), LEFT),
                    THEN,
                    Symbol(art.card(colour + THIEF), RIGHT),
                ]
                for colour in settlement.thefts
            ]
        case ShowdownStage.DOUBLING:
            doubled = {
                shown.card[0] for own in settlement.cards for shown in own if shown.fate is Fate.DOUBLES
            }
            return [
                [Symbol(art.tomato(colour), LEFT, 2), THEN, Symbol(badge("×2"), RIGHT, 2.1)]
                for colour in colours_of(moment.result.stack[-1])
                if colour in doubled
            ]
        case ShowdownStage.VERDICT:
            return [_verdict(moment, seating)]


def _verdict(moment: SlotAtStage, seating: Seating) -> list[Symbol]:
    settlement = moment.result.settlement
    best = max(settlement.totals)
    first, *others = [seat for seat in seating if settlement.totals[seat.number] == best]

    def face(number: int, x: float) -> Symbol:
        piece = emblem("", seating[number], (x, 0), 64)
        return Symbol(piece.art, piece.x, piece.scale, piece.y)

    if not others:
        return [_stars(moment.result.stars), THEN, face(first.number, RIGHT)]
    if len(others) == 1:
        return [face(first.number, LEFT), _sign("=", 0), face(others[0].number, RIGHT)]
    return [_sign(str(best), LEFT), _sign("=", 0), _sign(str(best), RIGHT)]


def _stars(count: int) -> Symbol:
    return Symbol(badge(str(count), GOLD, starred=True), LEFT, 2 if count < 10 else 1.7)


def _sign(text: str, x: float) -> Symbol:
    return Symbol(label("", text, (0, 0), 48, IVORY).art, x)
