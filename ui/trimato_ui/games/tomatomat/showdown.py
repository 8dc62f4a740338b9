"""One slot's showdown as a scene: the machine between a cell and a hideout, and each player's cards."""

from enum import IntEnum, auto
from typing import NamedTuple

from trimato.tomatomat.events import SlotResult
from trimato.tomatomat.showdown import Fate, Shown
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.slots import stack_pieces
from trimato_ui.games.tomatomat.words import arithmetic, card_names, slot_name
from trimato_ui.scenes.drawing import badge, clamp, label, name_tag, panel, spread, stacked, text_width
from trimato_ui.scenes.shapes import CHALK, GOLD, IVORY, Box, Entrance, Piece, Scene


class Stage(IntEnum):
    CARDS = auto()
    POLICE = auto()
    THIEVES = auto()
    DOUBLING = auto()
    VERDICT = auto()


class Moment(NamedTuple):
    slot: int
    result: SlotResult
    stage: Stage
    scores: tuple[int, ...]


# When a card leaves its row: to the cell with the police, or to the hideout with a thief.
LEAVES = {
    Fate.ARRESTS: Stage.POLICE,
    Fate.STOPPED: Stage.POLICE,
    Fate.STEALS: Stage.THIEVES,
    Fate.STOLEN: Stage.THIEVES,
}


def scene(moment: Moment, seating: Seating, width: float, height: float) -> Scene:
    machine, cell, hideout, area = _layout(len(seating), width, height)
    pieces = stack_pieces(moment.slot, moment.result.stack, machine)
    cards: list[tuple[Shown, Piece]] = []
    for seat, row in zip(seating, stacked(len(seating), area, 150, 5), strict=True):
        frame, own = _row(moment, seat, row)
        pieces += frame
        cards += zip(moment.result.settlement.cards[seat.number], own, strict=True)
    for shown, piece in cards:
        pieces += _in_row(moment.stage, shown, piece)
    if moment.stage >= Stage.POLICE:
        pieces += _led_away(cards, (Fate.ARRESTS, Fate.STOPPED), cell)
    if moment.stage >= Stage.THIEVES:
        pieces += _led_away(cards, (Fate.STOLEN, Fate.STEALS), hideout)
    return Scene(tuple(pieces), description=_description(moment, seating))


def _layout(seats: int, width: float, height: float) -> tuple[Box, Box, Box, Box]:
    whole = Box.centred((width / 2, height / 2), min(width - 16, 940), height - 14)
    x, y = whole.x, whole.y
    if width > 1.25 * height:
        side = whole.width * 0.27
        tall = min(whole.height * 0.46, 250)
        machine = Box(x, y, side, tall)
        cell, hideout = stacked(2, Box(x, y + tall + 8, side, whole.height - tall - 8), 130, 8)
        return machine, cell, hideout, Box(x + side + 14, y, whole.width - side - 14, whole.height)
    tall = clamp(whole.height - seats * 112, whole.height * 0.24, 190)
    wide = min(whole.width / 3, tall * 0.62)
    side = (whole.width - wide) / 2 - 8
    cell, hideout = (Box(left, y + tall * 0.2, side, tall * 0.76) for left in (x, whole.right - side))
    return (
        Box(x + side + 8, y, wide, tall),
        cell,
        hideout,
        Box(x, y + tall + 8, whole.width, whole.height - tall - 8),
    )


def _row(moment: Moment, seat: Seat, row: Box) -> tuple[list[Piece], list[Piece]]:
    """The row's frame and figures, and its cards."""
    settlement, key = moment.result.settlement, f"{moment.slot}:{seat.number}"
    own, settled = settlement.cards[seat.number], moment.stage is Stage.VERDICT
    won = settled and settlement.winner == seat.number
    size = clamp(row.height / 6, 12.5, 17)
    working = arithmetic(own) if settled else ""
    working_room = min(text_width(working, size * 0.9), row.width * 0.55)
    figure_room = clamp(row.height * 0.62, 40, 74)
    line = row.y + size * 0.6 + 5
    frame = [panel(f"row:{seat.number}", row, "#f4bf4522" if won else "#ffffff14", GOLD if won else "")]
    frame += name_tag(
        seat, (row.x + 8, line), size, row.width - working_room - 24, IVORY, moment.scores[seat.number]
    )
    area = Box(row.x + 8, line + size * 0.6 + 4, row.width - figure_room - 10, row.height - size * 1.2 - 15)
    if settled:
        total = (
            str(settlement.totals[seat.number]),
            (row.right - 10, area.centre[1]),
            clamp(row.height / 2.7, 20, 42),
        )
        frame.append(
            label(f"total:{key}", *total, GOLD if won else IVORY, "right")._replace(
                entrance=Entrance(scale=2)
            )
        )
    if working and not working.isdigit():
        fitted = size * 0.9 * working_room / text_width(working, size * 0.9)
        frame.append(label(f"working:{key}", working, (row.right - 10, line), fitted, CHALK, "right"))
    if not own:
        frame.append(label(f"none:{key}", _("no cards"), (area.x + 2, area.centre[1]), size, CHALK, "left"))
    width, centres = spread(len(own), area, art.CARD_ASPECT, 76, 0.4)
    cards = []
    for index, (shown, centre) in enumerate(zip(own, centres, strict=True)):
        flip = Entrance(alpha=1, delay=0.1 + 0.1 * seat.number + 0.03 * index, seconds=0.5, back=art.BACK)
        cards.append(
            Piece(
                f"shown:{key}:{index}", art.card(shown.card), *centre, width / art.CARD.width, entrance=flip
            )
        )
    return frame, cards


def _in_row(stage: Stage, shown: Shown, piece: Piece) -> list[Piece]:
    """A card that has left stays behind as a shadow, so that everyone still sees who laid it."""
    if stage >= LEAVES.get(shown.fate, Stage.VERDICT + 1):
        shadow = piece._replace(id=f"shadow:{piece.id}", entrance=None)
        veil = art.STRUCK if shown.fate in (Fate.STOLEN, Fate.STOPPED) else art.VEIL
        return [shadow, shadow._replace(id=f"veil:{piece.id}", art=veil)]
    if stage >= Stage.DOUBLING and shown.fate is Fate.DOUBLES:
        x, y, scale = piece.x - 14 * piece.scale, piece.y + 33 * piece.scale, max(piece.scale * 0.9, 0.55)
        return [piece, Piece(f"double:{piece.id}", badge("×2"), x, y, scale, entrance=Entrance(scale=2.5))]
    return [piece]


def _led_away(cards: list[tuple[Shown, Piece]], fates: tuple[Fate, Fate], place: Box) -> list[Piece]:
    going = [(shown, piece) for fate in fates for shown, piece in cards if shown.fate is fate]
    width, centres = spread(len(going), place, art.CARD_ASPECT, 62, 0.45, centred=True)
    pieces = []
    for (shown, piece), (x, y) in zip(going, centres, strict=True):
        tilt = {Fate.STOLEN: -8, Fate.STEALS: 6}.get(shown.fate, 0)
        pieces.append(piece._replace(x=x, y=y, scale=width / art.CARD.width, angle=tilt))
        if shown.fate is Fate.STOPPED:
            pieces.append(
                pieces[-1]._replace(
                    id=f"bars:{piece.id}", art=art.BARS, entrance=Entrance(dy=-30, delay=0.35)
                )
            )
    return pieces


def _description(moment: Moment, seating: Seating) -> tuple[str, ...]:
    settlement = moment.result.settlement
    line = (
        _("%(name)s: %(cards)s. Total %(total)s.")
        if moment.stage is Stage.VERDICT
        else "%(name)s: %(cards)s."
    )
    return slot_name(moment.slot, moment.result.stack) + ".", *(
        line % {"name": seat.name, "cards": card_names([shown.card for shown in own]), "total": total}
        for seat, own, total in zip(seating, settlement.cards, settlement.totals, strict=True)
    )
