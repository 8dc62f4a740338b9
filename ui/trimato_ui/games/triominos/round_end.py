"""The end of a round: first the board as it was left, then the hands and the arithmetic."""

from collections.abc import Iterable
from functools import partial

from trimato.triominos.events import HandsShown
from trimato.triominos.tiles import NUMBERS
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _, listing, number, signed
from trimato_ui.games.table import Reveal
from trimato_ui.games.triominos import art, board
from trimato_ui.games.triominos.words import closing_sum, each_pays, placed, tile_name
from trimato_ui.scenes.drawing import clamp, fitted, label, name_tag, panel, spread, stacked
from trimato_ui.scenes.names import IN_HEADLINE, short_name, text_width
from trimato_ui.scenes.shapes import CHALK, GOLD, IVORY, Box, Entrance, Piece, Scene
from trimato_ui.session.table_view import RevealStep


def steps(event: HandsShown) -> list[RevealStep]:
    return [RevealStep(event.scores_before), RevealStep(event.scores)]


def reveal(event: HandsShown, step: int, seating: Seating) -> Reveal:
    title = _("end of the round")
    if step == 0:
        if event.went_out is None:
            headline, line = _("The round is blocked"), _("No tile that is left fits anywhere.")
        else:
            headline = _("%(name)s has no tiles left!") % {"name": seating[event.went_out].name}
            line = _("Everyone may look now.")
        last = [event.last_tile] if event.last_tile else []
        final, lines = (
            board.scene(event.board, last, seating),
            [*(placed(each, seating) for each in last), line],
        )
        return Reveal(title, lambda width, height: final, headline, lines, _("Show the hands"))
    headline, lines = _outcome(event, seating)
    won = any(gain > 0 for gain in event.gains)
    sound, told = "bonus" if won else "draw", [*_held(event, seating), headline, *lines]
    return Reveal(title, partial(_hands, event, seating), headline, lines, "", sound, told)


def _outcome(event: HandsShown, seating: Seating) -> tuple[str, list[str]]:
    def gains(seats: Iterable[int]) -> str:
        return listing(
            [
                f"{short_name(seating[seat], seating, IN_HEADLINE)}\xa0{signed(event.gained(seat))}"
                for seat in seats
            ]
        )

    if not event.parts:
        return _("Nobody scores"), [_("With these rules a blocked round brings no points.")]
    if each_pays(event):
        return _("Everyone loses their own hand"), [gains(range(len(seating)))]
    lines = [closing_sum(event, event.round_winners[0], seating)]
    if event.went_out is None:
        lines.insert(0, _("The lowest hand wins a blocked round."))
    return gains(event.round_winners), lines


def _hands(event: HandsShown, seating: Seating, width: float, height: float) -> Scene:
    area = Box.centred((width / 2, height / 2), min(width - 16, 760), height - 16)
    rows = stacked(len(seating), area, 130, 5)
    pieces = [
        piece for seat, row in zip(seating, rows, strict=True) for piece in _hand(event, seat, row, seating)
    ]
    return Scene(tuple(pieces), description=_held(event, seating))


def _held(event: HandsShown, seating: Seating) -> tuple[str, ...]:
    return tuple(
        _("%(name)s holds %(tiles)s, worth %(worth)s.")
        % {"name": seat.name, "tiles": listing([tile_name(tile) for tile in hand]), "worth": number(worth)}
        for seat, hand, worth in zip(seating, event.hands, event.hand_worths, strict=True)
        if hand
    )


def _hand(event: HandsShown, seat: Seat, row: Box, seating: Seating) -> list[Piece]:
    won = seat.number in event.round_winners and bool(event.parts) and not each_pays(event)
    hand = event.hands[seat.number]
    size = clamp(row.height / 5, 13, 18)
    figure_room = clamp(row.height * 0.8, 40, 76)
    if row.height >= 70:
        tag, tag_room = (row.x + 10, row.y + size + 2), row.width - text_width(_("in hand"), size) - 20
        tiles = Box(row.x + 10, row.y + 2 * size, row.width - figure_room - 14, row.height - 2 * size - 6)
    else:
        tag, tag_room = (row.x + 6, row.centre[1]), row.width * 0.38
        tiles = Box(row.x + tag_room + 8, row.y + 3, row.width - tag_room - figure_room - 8, row.height - 6)
    pieces = [
        panel(f"row:{seat.number}", row, stroke=GOLD if won else ""),
        *name_tag(seat, tag, size, tag_room, IVORY, among=seating),
    ]
    side, centres = spread(len(hand), tiles, 0.9, 84, 1.02)
    for index, (tile, (x, y)) in enumerate(zip(hand, centres, strict=True)):
        entrance = Entrance(dy=12, delay=0.12 * seat.number + 0.03 * index)
        pieces.append(
            Piece(
                f"held:{tile}",
                art.tile(NUMBERS[tile]),
                x,
                y + side * 0.13,
                side / art.SIDE,
                entrance=entrance,
            )
        )
    if not hand:
        text, at = _("No tiles left"), (tiles.x + 2, tiles.centre[1])
        pieces.append(label(f"out:{seat.number}", text, at, fitted(text, size, tiles.width), CHALK, "left"))
    # Where hands score nothing, their sums would be taken for scores.
    if all(part.kind == "going_out" for part in event.parts):
        return pieces
    x, y = row.right - 12, row.centre[1]
    if row.height >= 70:
        pieces.append(label(f"caption:{seat.number}", _("in hand"), (x, tag[1]), size * 0.8, CHALK, "right"))
        y = tiles.centre[1]
    worth, large = str(event.hand_worths[seat.number]), clamp(row.height / 3, 17, 32)
    return [*pieces, label(f"worth:{seat.number}", worth, (x, y), large, GOLD if won else IVORY, "right")]
