"""Pictures that stand still: a lesson's opening moment, or a table with hands below it."""

from collections.abc import Iterable, Sequence
from math import ceil
from textwrap import wrap

from trimato import Match
from trimato import lesson as lessons
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _, listing
from trimato_ui.games.replays import GameReplays
from trimato_ui.scenes.drawing import clamp, emblem, label, name_tag, panel, spread
from trimato_ui.scenes.fitting import LEAST_SIDE
from trimato_ui.scenes.shapes import GOLD, INK, Box, Layout, Piece, Scene
from trimato_ui.showing.timeline import Hands, Timeline

MARGIN = 6
# The width in pixels of a tile or card in a hand, at most.
WIDEST = 84
SUM_ROOM = 54
STRIP, PAPER = "#143833", "#f6ecd4"
# The width of an average letter, in font sizes.
LETTER = 0.55


def still(match: Match, width: float, height: float) -> tuple[Scene, str]:
    """The scene, to be drawn on felt, and its alternative text. Raises RecordError for a faulty lesson."""
    lesson = lessons.read(match)
    timeline = Timeline(match, lesson)
    eyes, mover = lessons.eyes_for(match, lesson), match.after(lesson.start).to_move
    if lesson.mode == "try" and eyes != lessons.OPEN and mover is not None:
        eyes = mover
    stop = timeline.opening()
    sight = timeline.sight(stop, eyes)
    hands = timeline.highlighted(hands_layout(timeline.replays, sight.hands, sums=lesson.sums), sight.marks)
    lines = [sight.refusal] if sight.refusal else timeline.sums(stop)
    written, taken = _written(lines, width, height)
    scene = with_hands(sight.felt.scene, hands, len(sight.hands), width, height - taken)
    headline = [f"{sight.reveal.headline.rstrip('.!')}."] if sight.reveal else []
    sentences = [f"{line.rstrip('.')}." for line in lines]
    described = " ".join([lesson.text, *headline, *sentences, *scene.description, *scene.secret_description])
    return scene._replace(pieces=(*scene.pieces, *written)), lesson.alt or described.strip()


def _written(lines: Sequence[str], width: float, height: float) -> tuple[list[Piece], float]:
    """Lines of text along the bottom of a picture, and the height that they take: two fifths at most."""
    if not lines:
        return [], 0
    for size in range(max(round(width / 25), 7), 6, -1):
        letters = max(int((width - 4 * MARGIN) / size / LETTER), 1)
        rows = [row for line in lines for row in wrap(line, letters)]
        taken = len(rows) * size * 1.35 + 2 * MARGIN
        if taken <= height * 0.4:
            break
    top = height - taken
    # They must leave room for the table. The alternative text still has them.
    if top < LEAST_SIDE:
        return [], 0
    texts = [
        label(f"line:{index}", row, (width / 2, top + MARGIN + (index + 0.5) * size * 1.35), size, INK)
        for index, row in enumerate(rows)
    ]
    return [panel("lines", Box(0, top, width, taken), PAPER), *texts], taken


def with_hands(
    table: Layout, hands: Layout, rows: int, width: float, height: float, least: float = 0
) -> Scene:
    """A table above some hands, in pixels. Below the scale `least`, a board is cropped around its focus."""
    strip = min(rows * clamp(height * 0.19, 48, 96), height * 0.42) + MARGIN * bool(rows)
    top, below = _flattened(table(width, height - strip), width, height - strip, least), hands(width, strip)
    backing = [panel("hands", Box(0, height - strip, width, strip), STRIP)] if rows else []
    pieces = [*top.pieces, *backing, *(piece._replace(y=piece.y + height - strip) for piece in below.pieces)]
    return Scene(
        tuple(piece._replace(entrance=None) for piece in pieces),
        description=(*top.description, *below.description),
        secret_description=top.secret_description,
    )


def hands_layout(replays: GameReplays, hands: Hands, *, sums: bool = False) -> Layout:
    """Each hand beside its holder, in as many columns as make the pieces largest."""

    def scene(width: float, height: float) -> Scene:
        area = Box(0, 0, width, height).grown(-MARGIN)
        ways = [_hands(replays, hands, area, columns, sums) for columns in range(1, min(len(hands), 3) + 1)]
        _size, pieces = max(ways, key=lambda way: way[0], default=(0, []))
        line = _("%(name)s holds %(pieces)s.")
        told = [
            line % {"name": seat.name, "pieces": listing([replays.piece_name(each) for each in hand])}
            for seat, hand in hands.items()
            if hand
        ]
        return Scene(tuple(pieces), description=tuple(told))

    return scene


def _hands(
    replays: GameReplays, hands: Hands, area: Box, columns: int, sums: bool
) -> tuple[float, list[Piece]]:
    """The width of the smallest piece, and all pieces."""
    wide, tall = area.width / columns, area.height / ceil(len(hands) / columns)
    sizes, pieces = [], []
    for index, (seat, hand) in enumerate(hands.items()):
        cell = Box(area.x + index % columns * wide, area.y + index // columns * tall, wide, tall)
        indent, tag = _holder(seat, tuple(hands), cell)
        arts = [replays.piece_art(name) for name in hand]
        box = arts[0].box if arts else Box(0, 0, 1, 1)
        total = sums and replays.hand_sum(hand).rpartition(" ")[2]
        if total:
            tag.append(
                label(f"sum:{seat.number}", f"= {total}", (cell.right - 6, cell.centre[1]), 17, GOLD, "right")
            )
        room = Box(cell.x + indent, cell.y, max(wide - indent - SUM_ROOM * bool(total), 1), max(tall, 1))
        size, centres = spread(len(arts), room, box.height / box.width, WIDEST, replays.LEAST_SHOWN)
        scale = size / box.width
        pieces += tag
        for place, (name, art, (x, y)) in enumerate(zip(hand, arts, centres, strict=True)):
            # Equal cards are told apart by their count, so that each glides to its own place.
            id = f"held:{seat.number}:{name}:{hand[:place].count(name)}"
            pieces.append(Piece(id, art, x, y - box.centre[1] * scale, scale))
        sizes.append(size)
    return min(sizes), pieces


def _holder(seat: Seat, among: Seating, cell: Box) -> tuple[float, list[Piece]]:
    """The room taken, and the emblem, with the name if there is room for it."""
    x, y = cell.x + 3, cell.centre[1]
    if cell.width < 460:
        return 30, [emblem(f"holder:{seat.number}", seat, (x + 11, y), 22)]
    return 118, [
        each._replace(id=f"holder:{each.id}") for each in name_tag(seat, (x, y), 16, 110, among=among)
    ]


def extent_of(pieces: Iterable[Piece]) -> Box:
    """The box around some pieces, with a little air."""
    return Box.around(
        (piece.x + x * piece.scale, piece.y + y * piece.scale)
        for piece in pieces
        for x, y in (piece.art.box[:2], (piece.art.box.right, piece.art.box.bottom))
    ).grown(14)


def _flattened(scene: Scene, width: float, height: float, least: float) -> Scene:
    """A scene in pixels, as a camera would show it: close around what is there."""
    shown = [piece for piece in scene.pieces if piece.alpha]
    if not scene.framing or not shown:
        return scene
    extent = extent_of(shown)
    scale = clamp(min(width / extent.width, height / extent.height), least, scene.framing.largest)
    wanted_x, wanted_y = (scene.framing.focus or extent).centre
    x = _middle(wanted_x, extent.x, extent.right, width / scale)
    y = _middle(wanted_y, extent.y, extent.bottom, height / scale)
    pieces = [
        piece._replace(
            x=(piece.x - x) * scale + width / 2,
            y=(piece.y - y) * scale + height / 2,
            scale=piece.scale * scale,
        )
        for piece in shown
    ]
    return scene._replace(pieces=tuple(pieces), framing=None)


def _middle(wanted: float, low: float, high: float, sight: float) -> float:
    return (low + high) / 2 if sight >= high - low else clamp(wanted, low + sight / 2, high - sight / 2)
