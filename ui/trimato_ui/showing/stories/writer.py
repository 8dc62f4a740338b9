"""A story's format: frames that point into tables, so that what repeats is written once."""

import json
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from trimato.link import pack
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import language
from trimato_ui.scenes.shapes import Art, Box, Piece, Shape, Text
from trimato_ui.showing.captions import Caption

VERSION = 1
MOST_BYTES = 1_000_000
MOST_FRAMES = 3_000


class TooLarge(Exception):
    """The story would pass a limit of the format, or take too long to make."""


class Area(NamedTuple):
    """Something to press on a panel."""

    box: Box
    label: str
    pressed: bool | None


class Panel(NamedTuple):
    """One picture of a frame, such as the felt or a hand. They stand one below the other."""

    label: str
    # Its share of the frame's height, where the width is 320.
    height: float
    # The part of the scene on show, and the width in pixels below which it scrolls rather than shrinks.
    box: Box
    least: float
    pieces: tuple[Piece, ...]
    description: tuple[str, ...] = ()
    areas: tuple[Area, ...] = ()


class SeatCard(NamedTuple):
    """What a seat's card says."""

    score: str
    note: str
    to_move: bool


class Misfit(NamedTuple):
    """A refused press: a line, and marks on the first panel of the frame that stays."""

    line: str
    pieces: tuple[Piece, ...]


# A press leads to a frame by its number, to a misfit, or nowhere.
Target = int | Misfit | None


class Button(NamedTuple):
    label: str
    target: Target
    # "primary", "plain" or "tool".
    look: str = "primary"
    icon: str = ""


class Frame(NamedTuple):
    panels: tuple[Panel, ...]
    caption: Caption = Caption("")
    standings: tuple[SeatCard, ...] = ()
    # For all the panels' areas, in order.
    targets: Sequence[Target] = ()
    buttons: Sequence[Button] = ()
    # How long it stands before `following`: in a puzzle at once, and in a replay when that is played through.
    seconds: float = 0
    following: int | None = None


class Story:
    """Fill in the fields and `frames`, then take `packed()`. `record` is the text that it belongs to."""

    def __init__(self, record: str, mode: str = "diagram", title: str = "") -> None:
        self.record, self.mode, self.title = record, mode, title
        self.seating: Seating = ()
        self.labels: dict[str, str] = {}
        self.frames: list[Frame] = []
        self.first = 0

    def packed(self) -> str:
        """Raises TooLarge."""
        tables = _Tables()
        frames = [tables.frame(frame) for frame in self.frames]
        written = {
            "story": VERSION,
            "record": crc32(self.record.encode()),
            "mode": self.mode,
            "language": language(),
            "title": self.title,
            "labels": self.labels,
            "seats": [[seat.name, seat.colour, seat.emblem] for seat in self.seating],
            "first": self.first,
            **tables.rows,
            "frames": frames,
        }
        text = json.dumps(written, ensure_ascii=False, separators=(",", ":"))
        if len(text.encode()) > MOST_BYTES or len(frames) > MOST_FRAMES:
            raise TooLarge
        return pack(text)


class _Tables:
    def __init__(self) -> None:
        names = "texts", "shapes", "arts", "pieces", "areas", "panels", "misfits"
        self.rows: dict[str, list[object]] = {name: [] for name in names}
        self._numbers: dict[tuple[str, Hashable], int] = {}
        # Hashing a piece walks all its shapes, and most are the very same objects from frame to frame.
        self._arts: dict[int, int] = {}

    def frame(self, frame: Frame) -> dict[str, object]:
        caption = frame.caption
        written = {
            "panels": [self._panel(panel) for panel in frame.panels],
            "words": [self._text(each) for each in (caption.headline, caption.remarks, caption.comment)],
            "seat": caption.seat and caption.seat.number,
            "look": caption.look or None,
            "standings": [
                [self._text(score), self._text(note), int(now)] for score, note, now in frame.standings
            ],
            "targets": [self._target(target) for target in frame.targets],
            "buttons": [
                [self._text(label), self._target(target), look, self._text(icon)]
                for label, target, look, icon in frame.buttons
            ],
            "seconds": _short(frame.seconds) or None,
            "following": frame.following,
        }
        return {key: value for key, value in written.items() if value not in (None, [])}

    def _add(self, table: str, row: Hashable) -> int:
        number = self._numbers.setdefault((table, row), len(self.rows[table]))
        if number == len(self.rows[table]):
            self.rows[table].append(row)
        return number

    def _text(self, text: str) -> int:
        return self._add("texts", text)

    def _target(self, target: Target) -> int | None:
        if isinstance(target, Misfit):
            return -1 - self._add("misfits", (self._text(target.line), self._pieces(target.pieces)))
        return target

    def _panel(self, panel: Panel) -> int:
        areas = ((*map(_short, box), self._text(label), pressed) for box, label, pressed in panel.areas)
        row = (
            self._text(panel.label),
            _short(panel.height),
            tuple(map(_short, panel.box)),
            round(panel.least),
            self._pieces(panel.pieces),
            tuple(map(self._text, panel.description)),
            tuple(self._add("areas", area) for area in areas),
        )
        return self._add("panels", row)

    def _pieces(self, pieces: Iterable[Piece]) -> tuple[int, ...]:
        return tuple(self._piece(piece) for piece in pieces if piece.alpha)

    def _piece(self, piece: Piece) -> int:
        place = _short(piece.x), _short(piece.y), _short(piece.scale, 3), _short(piece.angle)
        return self._add("pieces", (self._art(piece.art), *place, _short(piece.alpha, 2)))

    def _art(self, art: Art) -> int:
        if id(art) not in self._arts:
            shapes = tuple(self._add("shapes", self._shape(shape)) for shape in art.shapes)
            self._arts[id(art)] = self._add("arts", shapes)
        return self._arts[id(art)]

    def _shape(self, shape: Shape) -> Hashable:
        if isinstance(shape, Text):
            place = map(_short, (shape.x, shape.baseline, shape.size))
            return "text", shape.text, shape.fill, *place, shape.weight, shape.align
        return "path", shape.outline, shape.fill, shape.stroke, _short(shape.width), _short(shape.dash)


def _short(number: float, digits: int = 1) -> float:
    rounded = round(number, digits)
    return int(rounded) if rounded == int(rounded) else rounded
