"""The four decks moving one place round the table, as a scene."""

from trimato.tomatomat.cards import PLACES
from trimato.tomatomat.events import Showdown
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.words import DECKS
from trimato_ui.scenes.drawing import badge, clamp, label, name_tag, panel
from trimato_ui.scenes.shapes import CHALK, INK, IVORY, Box, Entrance, Piece, Scene

# Clockwise from the top left.
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def scene(event: Showdown, seating: Seating, width: float, height: float) -> Scene:
    across, down = min(width / 2 - 20, 280), min(height / 2 - 24, 200)
    boxes = [
        Box.centred((width / 2 + x * (across / 2 + 16), height / 2 + y * (down / 2 + 16)), across, down)
        for x, y in CORNERS
    ]
    size = clamp(down / 10, 13, 17)
    scale = max((down - 2 * size - 28) / art.CARD.height, 0.2) * 0.9
    places: list[Piece] = []
    decks: list[Piece] = []
    lines = []
    for place, box in enumerate(boxes):
        (x, y), (from_x, from_y) = box.centre, boxes[place - 1].centre
        # The decks lie in order, and each has come from the place before.
        deck = DECKS[(event.decks[0] + place - 1) % PLACES]
        places += [
            panel(f"place:{place}", box),
            Piece(f"arrow:{place}", art.ARROW, (x + from_x) / 2, (y + from_y) / 2, 1, 90 * place - 90),
        ]
        corner = box.x + 7, box.y + size + 2
        if place < len(seating):
            places += name_tag(seating[place], corner, size, across - 14, IVORY, among=seating)
            stars = badge(str(event.scores[place]), starred=True)
            places.append(Piece(f"score:{place}", stars, box.x + stars.box.width / 2 + 6, box.bottom - 17))
            lines.append(_("%(name)s gets deck %(deck)s.") % {"name": seating[place].name, "deck": deck})
        else:
            places.append(label(f"resting:{place}", _("resting"), corner, size, CHALK, "left"))
        journey = Entrance(from_x - x, from_y - y, alpha=1, delay=0.5, seconds=1)
        decks += [
            Piece(
                f"deck:{deck}:{layer}", art.BACK, x + 3 * layer, y + size - 3 * layer, scale, entrance=journey
            )
            for layer in (-1, 0, 1)
        ]
        decks.append(
            Piece(
                f"letter:{deck}", badge(deck, IVORY, INK), x + 3, y + size - 3, scale * 1.4, entrance=journey
            )
        )
    return Scene((*places, *decks), description=tuple(lines))
