"""The four machines and everyone's cards below them, as a scene."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import NamedTuple

from trimato.tomatomat.cards import SLOTS, Card, stars
from trimato.tomatomat.deal import Row
from trimato.tomatomat.events import Stack
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _
from trimato_ui.games.tomatomat import art
from trimato_ui.games.tomatomat.words import NUMERALS, at_slots, card_name, card_names, slot_name
from trimato_ui.scenes.drawing import badge, clamp, label, name_tag, panel, spread
from trimato_ui.scenes.shapes import CHALK, GOLD, INK, IVORY, Box, Entrance, Hit, Intent, Piece, Scene

MARGIN = 7
LEAST_APART = 24
# From this width, names stand beside their rows rather than above them.
WIDE = 600


class Arranging(NamedTuple):
    """The turn of the seat that is looking."""

    seat: int
    hand: Sequence[Card]
    # From a card's index in the hand to its slot.
    slots: Mapping[int, int]
    picked: int | None
    # Whether the player chose that card, rather than being handed the next.
    chosen: bool = False


class Slots(NamedTuple):
    stacks: Sequence[Stack]
    counts: Sequence[Sequence[int]]
    scores: Sequence[int]
    to_move: int | None = None
    # By seat, the laid cards that may be shown.
    faces: Mapping[int, Row] = {}
    # By seat, how many cards each slot got in the latest turn.
    news: Mapping[int, Sequence[int]] = {}
    arranging: Arranging | None = None


def scene(table: Slots, seating: Seating, width: float, height: float) -> Scene:
    own = table.arranging.seat if table.arranging else None
    gutter = clamp(width * 0.24, 160, 220) if width >= WIDE else 0
    column = min((width - 2 * MARGIN - gutter) / SLOTS, 190)
    left = (width - gutter - column * SLOTS) / 2
    shares = [2.5 if seat.number == own else 1.7 if seat.number in table.faces else 1 for seat in seating]
    size = clamp(height / 34, 12.5, 17)
    tag_room = 0 if gutter else size + 7
    free = height - 2 * MARGIN - tag_room * len(seating)
    machines = min(column * 1.42 + 22, free * 2.9 / (2.9 + sum(shares)), 215)
    unit = min((free - machines) / sum(shares), column * 0.8, 96)
    y = MARGIN + (free - machines - unit * sum(shares)) / 2

    def cells(top: float, tall: float) -> list[Box]:
        gap = 4 if gutter and tall > 50 else 2
        return [
            Box(left + gutter + slot * column + 3, top + gap, column - 6, tall - 2 * gap)
            for slot in range(SLOTS)
        ]

    pieces: list[Piece] = []
    hits: list[Hit] = []
    spots: list[Hit] = []
    for slot, cell in enumerate(cells(y, machines)):
        pieces += stack_pieces(slot, table.stacks[slot], cell)
        if table.arranging:
            hits.append(Hit(Intent("slot", slot), cell, slot_name(slot, table.stacks[slot]), receives=True))
            spots.append(hits[-1]._replace(box=Box(cell.x, 0, cell.width, height)))
    y += machines
    for seat, share in zip(seating, shares, strict=True):
        tag = (left + 4, y + (tag_room + 2 if tag_room else unit * share) / 2)
        colour = GOLD if seat.number == table.to_move else CHALK
        pieces += name_tag(
            seat, tag, size, (gutter or column * SLOTS) - 8, colour, table.scores[seat.number], seating
        )
        for slot, cell in enumerate(cells(y + tag_room, unit * share)):
            if table.arranging and seat.number == own:
                pieces += _own_cell(table, table.arranging, seat, slot, cell, hits)
            else:
                pieces += _laid(table, seat, slot, cell)
        y += tag_room + unit * share
    # Buttons this close would hide each other. The same cards have theirs in the hand.
    # Nor has a laid card one while another waits to be laid, since a tap there lays that.
    laying = table.arranging is not None and table.arranging.picked is not None
    crowded = [
        hit
        for hit in hits
        if hit.carries
        and (laying or any(0 < dist(hit.box.centre, other.box.centre) < LEAST_APART for other in hits))
    ]
    return Scene(
        tuple(pieces),
        tuple(hit for hit in hits if hit not in crowded),
        _description(table, seating),
        _faces_told(table, seating),
        spots=(*spots, *crowded),
    )


def stack_pieces(slot: int, stack: Stack, cell: Box) -> list[Piece]:
    """A slot's numeral and its machines, as large as the cell allows."""
    size = clamp(cell.height / 9, 12, 17)
    scale = max(min((cell.width - 2) / art.MACHINE.width, (cell.height - size - 8) / art.MACHINE.height), 0.1)
    half = art.MACHINE.height * scale / 2
    x, y = cell.centre[0], cell.bottom - half - 1
    pieces = [label(f"numeral:{slot}", NUMERALS[slot], (x, y - half - size / 2 - 6), size)]
    for depth in range(min(len(stack) - 1, 3), 0, -1):
        pieces.append(
            Piece(f"beneath:{slot}:{depth}", art.BENEATH, x, y, scale, angle=4 * (-1) ** depth * depth)
        )
    arrival = Entrance(dy=-30, delay=0.06 * slot)
    pieces.append(Piece(f"machine:{slot}:{stack[-1]}", art.machine(stack[-1]), x, y, scale, entrance=arrival))
    if len(stack) > 1:
        more = badge(f"+{stars(*stack[:-1])}", starred=True)
        pieces.append(Piece(f"more:{slot}", more, x, y + half * 0.78, clamp(scale, 0.8, 1.2)))
    return pieces


def _laid(table: Slots, seat: Seat, slot: int, cell: Box) -> list[Piece]:
    count, key = table.counts[seat.number][slot], f"{seat.number}:{slot}"
    faces = table.faces[seat.number][slot] if seat.number in table.faces else ()
    size = clamp(cell.height * 0.42, 13, 20)
    if faces:
        width, centres = spread(len(faces), cell, art.CARD_ASPECT, 64, 0.36, centred=True)
        return [
            Piece(f"face:{key}:{index}", art.card(card), *centre, width / art.CARD.width)
            for index, (card, centre) in enumerate(zip(faces, centres, strict=True))
        ]
    width = min(cell.height / art.CARD_ASPECT, cell.width * 0.46, 56)
    scale = width / art.CARD.width
    if not count:
        return [Piece(f"empty:{key}", art.EMPTY, *cell.centre, scale)]
    fresh = table.news.get(seat.number, [0] * SLOTS)[slot]
    figure_room = size * (1.5 if count > 9 else 1.2)
    step = min(width * 0.2, (cell.width - figure_room - width - 2) / max(count - 1, 1))
    span = width + step * (count - 1)
    left = max(min(cell.centre[0] - span / 2, cell.right - figure_room - span), cell.x)
    pieces = []
    for index in range(count):
        new = index >= count - fresh
        arrival = Entrance(dy=40, angle=-12, delay=0.05 * slot) if new else None
        x = left + width / 2 + step * index
        pieces.append(
            Piece(f"back:{key}:{index}", art.BACK, x, cell.centre[1], scale, 6 * new, entrance=arrival)
        )
    at = left + span + figure_room / 2 + 2, cell.centre[1]
    if fresh:
        return [*pieces, Piece(f"count:{key}", badge(str(count), IVORY, INK), *at, size / 19)]
    return [*pieces, label(f"figure:{key}", str(count), at, size, IVORY)]


def _own_cell(
    table: Slots, turn: Arranging, seat: Seat, slot: int, cell: Box, hits: list[Hit]
) -> list[Piece]:
    """Earlier cards above, and this turn's face up below them."""
    pieces = [panel(f"zone:{slot}", cell, stroke=GOLD if turn.picked is not None else "#ffffff40", dash=5)]
    inner = cell.grown(-5)
    here = [index for index, at in turn.slots.items() if at == slot]
    earlier = 0.0
    if table.counts[seat.number][slot]:
        # Cards that lie face up are there to be read, so they have all the room until more arrive.
        earlier = inner.height * (0.34 if seat.number not in table.faces else 0.46 if here else 1)
        pieces += _laid(table, seat, slot, inner._replace(height=earlier - 3))
    below = Box(inner.x, inner.y + earlier, inner.width, inner.height - earlier)
    width, centres = spread(len(here), below, art.CARD_ASPECT, 84, 0.36, centred=True)
    for index, centre in zip(here, centres, strict=True):
        card = turn.hand[index]
        piece = Piece(
            f"card:{index}", art.card(card), *centre, width / art.CARD.width, entrance=Entrance(dy=70)
        )
        pieces.append(piece)
        if index == turn.picked:
            pieces.append(piece._replace(id="picked", art=art.PICKED, entrance=None))
        # Once a card is chosen, a tap on a slot lays it there whatever else lies at that slot.
        if not turn.chosen:
            name = _("Move card %(number)s") % {"number": index + 1}
            box = Box.centred(centre, width, width * art.CARD_ASPECT)
            hits.append(Hit(Intent("laid", index), box, name, f"{name}: {card_name(card)}", carries=piece))
    return pieces


def _description(table: Slots, seating: Seating) -> tuple[str, ...]:
    line = _("%(name)s has %(cards)s.")
    return (
        *(slot_name(slot, stack) + "." for slot, stack in enumerate(table.stacks)),
        *(line % {"name": seat.name, "cards": at_slots(table.counts[seat.number])} for seat in seating),
    )


def _faces_told(table: Slots, seating: Seating) -> tuple[str, ...]:
    return tuple(
        _("%(name)s at %(slot)s: %(cards)s.")
        % {"name": seating[seat].name, "slot": NUMERALS[slot], "cards": card_names(cards)}
        for seat, row in table.faces.items()
        for slot, cards in enumerate(row)
        if cards
    )
