"""One slot's showdown as a scene: the machine, the cause in symbols, and each player's cards and count."""

from trimato.tomatomat.showdown import Fate, Shown
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art, causes, count
from trimato_ui.games.tomatomat.slots import stack_pieces
from trimato_ui.games.tomatomat.stages import ShowdownStage as ShowdownStage
from trimato_ui.games.tomatomat.stages import SlotAtStage as SlotAtStage
from trimato_ui.games.tomatomat.words import arithmetic, card_names, slot_name
from trimato_ui.scenes.drawing import (
    badge,
    clamp,
    fitted,
    label,
    name_tag,
    panel,
    spread,
    stacked,
    text_width,
)
from trimato_ui.scenes.shapes import CHALK, GOLD, IVORY, Art, Box, Entrance, Piece, Point, Scene

# The stage in which a card's fate is told.
TOLD_IN = {
    Fate.ARRESTS: ShowdownStage.POLICE,
    Fate.STOPPED: ShowdownStage.POLICE,
    Fate.STEALS: ShowdownStage.THIEVES,
    Fate.STOLEN: ShowdownStage.THIEVES,
    Fate.DOUBLES: ShowdownStage.DOUBLING,
}
# Lower rows have their name beside the cards, and not above them.
TWO_LINES = 80


def scene(moment: SlotAtStage, seating: Seating, width: float, height: float) -> Scene:
    machine, cause, area = _layout(len(seating), width, height)
    pieces = stack_pieces(moment.slot, moment.result.stack, machine)
    pieces += causes.pieces(moment, seating, cause)
    for seat, row in zip(seating, stacked(len(seating), area, 170, 4), strict=True):
        pieces += _row(moment, seat, seating, row, cause.centre)
    return Scene(tuple(pieces), description=_description(moment, seating))


def _layout(seats: int, width: float, height: float) -> tuple[Box, Box, Box]:
    """The room for the machine, for the cause and for the rows."""
    whole = Box.centred((width / 2, height / 2), min(width - 14, 940), height - 12)
    x, y = whole.x, whole.y
    if width > 1.25 * height:
        side, tall = whole.width * 0.27, min(whole.height * 0.46, 250)
        cause = Box(x, y + tall + 8, side, whole.height - tall - 8)
        return Box(x, y, side, tall), cause, Box(x + side + 12, y, whole.width - side - 12, whole.height)
    tall = clamp(whole.height - seats * 120, whole.height * 0.22, 180)
    wide = min(whole.width / 3, tall * 0.7)
    cause = Box(x + wide + 10, y + 4, whole.width - wide - 14, tall - 4)
    return Box(x, y, wide, tall), cause, Box(x, y + tall + 6, whole.width, whole.height - tall - 6)


def _row(moment: SlotAtStage, seat: Seat, seating: Seating, row: Box, sack: Point) -> list[Piece]:
    settlement, key = moment.result.settlement, f"{moment.slot}:{seat.number}"
    own, settled = settlement.cards[seat.number], moment.stage is ShowdownStage.VERDICT
    won = settled and settlement.winner == seat.number
    size, figure_room = clamp(row.height / 7, 12.5, 17), clamp(row.height * 0.6, 38, 74)
    inner = Box(row.x + 8, row.y + 4, row.width - figure_room - 14, row.height - 8)
    pip = clamp(row.height * 0.17, 10, 24)
    track = Box(inner.x, inner.bottom - pip, inner.width, pip)
    if row.height >= TWO_LINES:
        tag = Box(inner.x, inner.y, row.width - 16, size * 1.3)
        area = Box(inner.x, tag.bottom + 3, inner.width, track.y - tag.bottom - 7)
    else:
        tag = Box(inner.x, inner.y, min(inner.width * 0.46, 170), track.y - inner.y - 2)
        area = Box(tag.right + 2, tag.y, inner.right - tag.right - 2, inner.height)
        track = track._replace(width=tag.width)
    pieces = [panel(f"row:{seat.number}", row, "#f4bf4522" if won else "#ffffff14", GOLD if won else "")]
    pieces += name_tag(
        seat, (tag.x, tag.centre[1]), size, tag.width, IVORY, moment.scores[seat.number], seating
    )
    working = arithmetic(own) if settled else ""
    working = "" if working.isdigit() else working
    beside_name = text_width(seat.name + working, size) + 6 * size < tag.width
    if working and beside_name:
        pieces.append(
            label(f"working:{key}", working, (tag.right, tag.centre[1]), size * 0.9, CHALK, "right")
        )
    if not own:
        text, at = _("no cards"), (area.x + 2, area.centre[1])
        pieces.append(label(f"none:{key}", text, at, fitted(text, size, area.width), CHALK, "left"))
    width, centres = spread(len(own), area, art.CARD_ASPECT, 76, 1.06)
    cards = []
    for index, (shown, centre) in enumerate(zip(own, centres, strict=True)):
        flip = Entrance(alpha=1, delay=0.1 + 0.03 * index, seconds=0.5, back=art.BACK)
        cards.append(
            Piece(
                f"shown:{key}:{index}", art.card(shown.card), *centre, width / art.CARD.width, entrance=flip
            )
        )
        pieces += _marked(moment.stage, shown, cards[-1], sack)
    if working and not beside_name:
        # The pips have been counted by now, so the sum takes their place.
        at = track.x, track.centre[1]
        pieces.append(label(f"working:{key}", working, at, fitted(working, size, track.width), CHALK, "left"))
    else:
        pieces += count.pieces(own, cards, moment.stage, track, count.longest(settlement))
    figure = str(count.figure(settlement, seat.number, moment.stage))
    at, large = (row.right - 10, (area.y + inner.bottom) / 2), fitted("00", 48, figure_room - 8)
    total = label(f"total:{key}:{figure}", figure, at, large, GOLD if won else IVORY, "right")
    return [*pieces, total._replace(entrance=Entrance(scale=1.8, delay=count.PAUSE + count.LONGEST / 2))]


def _marked(stage: ShowdownStage, shown: Shown, card: Piece, sack: Point) -> list[Piece]:
    """A card stays in its row with a mark of its fate, so that every still picture tells all so far."""
    told_in = TOLD_IN.get(shown.fate)
    pieces = [card]

    def over(name: str, drawn: Art, entrance: Entrance) -> None:
        pieces.append(card._replace(id=f"{name}:{card.id}", art=drawn, entrance=entrance))

    if told_in and stage >= told_in:
        if shown.fate is Fate.STOPPED:
            over("bars", art.BARS, Entrance(dy=-30, delay=0.5))
        elif shown.fate is Fate.STOLEN:
            over("struck", art.STRUCK, Entrance(delay=0.5))
        elif shown.fate is Fate.DOUBLES:
            at = card.x + 12 * card.scale, card.y + 34 * card.scale
            pieces.append(
                Piece(
                    f"twice:{card.id}",
                    badge("×2"),
                    *at,
                    card.scale * 1.2,
                    entrance=Entrance(scale=2.5, delay=0.4),
                )
            )
    if stage is told_in:
        pieces.insert(1, card._replace(id=f"acting:{card.id}", art=art.PICKED, entrance=Entrance(scale=1.3)))
        if shown.fate is Fate.STOLEN:
            flight = Entrance(card.x - sack[0], card.y - sack[1], alpha=1, delay=0.5, seconds=1.2)
            pieces.append(Piece(f"taken:{card.id}", card.art, *sack, card.scale, alpha=0, entrance=flight))
    return pieces


def _description(moment: SlotAtStage, seating: Seating) -> tuple[str, ...]:
    settlement, line = moment.result.settlement, _("%(name)s: %(cards)s. Total %(total)s.")
    return slot_name(moment.slot, moment.result.stack) + ".", *(
        line
        % {
            "name": seat.name,
            "cards": card_names([shown.card for shown in own]),
            "total": count.figure(settlement, seat.number, moment.stage),
        }
        for seat, own in zip(seating, settlement.cards, strict=True)
    )
