"""The cards of a draw as a scene. Each keeps its place, so that one already laid can be picked again."""

from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.slots import Arranging
from trimato_ui.games.tomatomat.words import NUMERALS, card_name
from trimato_ui.scenes.drawing import badge, spread
from trimato_ui.scenes.shapes import FELT, IVORY, Box, Entrance, Hit, Intent, Piece, Scene


def scene(turn: Arranging, live: bool, width: float, height: float) -> Scene:
    area = Box(8, 11, width - 16, height - 17)
    wide, centres = spread(
        len(turn.hand),
        area._replace(height=min(area.height, area.width / 2)),
        art.CARD_ASPECT,
        92,
        1.1,
        centred=True,
    )
    scale = wide / art.CARD.width
    pieces, hits = [], []
    for index, (card, (x, _y)) in enumerate(zip(turn.hand, centres, strict=True)):
        picked, slot, y = index == turn.picked, turn.slots.get(index), area.centre[1]
        dealt = Entrance(alpha=1, delay=0.05 * index, back=art.BACK)
        piece = Piece(f"card:{index}:{card}", art.card(card), x, y - 4 * picked, scale, entrance=dealt)
        label = _("Card %(number)s") % {"number": index + 1}
        told = f"{label}: {card_name(card)}"
        if slot is None:
            pieces.append(piece)
        else:
            pieces.append(piece._replace(alpha=0.3))
            pieces.append(Piece(f"at:{index}", badge(NUMERALS[slot], FELT, IVORY), x, piece.y, scale * 1.3))
            told = _("%(card)s, laid at %(slot)s") % {"card": told, "slot": NUMERALS[slot]}
        if picked:
            pieces.append(piece._replace(id="picked", art=art.PICKED, entrance=None))
        box = Box.centred((x, piece.y), wide, wide * art.CARD_ASPECT).grown(0.05 * wide)
        hits.append(Hit(Intent("card", index), box, label, told, picked, piece, receives=True))
    if live:
        return Scene(tuple(pieces), tuple(hits))
    return Scene(tuple(pieces), secret_description=tuple(hit.secret_label for hit in hits))
