"""A turn of Climb: tap a card to lay it."""

from functools import partial

from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.drawing import badge, spread
from trimato_ui.scenes.shapes import Box, Hit, Intent, Picture, Piece, Scene


def row(cards, verb, width, height):
    """Cards side by side. With a `verb`, each can be pressed."""
    size, centres = spread(len(cards), Box(0, 0, width, height), 1, 60, centred=True)
    pieces = [Piece(card, badge(card), *at, size / 30) for card, at in zip(cards, centres, strict=True)]
    hits = [
        Hit(Intent(verb, piece.id), Box.centred((piece.x, piece.y), size, size), f"Card {number}", piece.id)
        for number, piece in enumerate(pieces, 1)
        if verb
    ]
    return Scene(tuple(pieces), tuple(hits))


class ClimbTurn(Turn):
    @property
    def prompt(self):
        return f"{self.seating[self.view.to_move].name}, lay a card"

    def felt(self):
        return Picture("Cards laid", partial(row, self.view.laid, None))

    def rack(self):
        scene = partial(row, self.view.hand, self.play and "card")
        return (
            Picture("Your cards", scene, lambda intent: self.play([intent.what])) if self.view.hand else None
        )

    def suggest(self, moves):
        self.remark = Remark(told=f"Lay {moves[0]}.")
