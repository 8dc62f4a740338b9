"""The painter, which draws pieces on a canvas."""

from base64 import b64decode
from collections.abc import Sequence
from itertools import takewhile
from math import ceil, cos, log2, radians, sin
from typing import Any, NamedTuple

from pyscript import web

from trimato_ui.browser.pen import Pen, bitmap, pixels, spare_canvas
from trimato_ui.scenes.camera import Camera
from trimato_ui.scenes.drawing import rounded
from trimato_ui.scenes.shapes import Art, Path, Piece, Scene
from trimato_ui.scenes.svg import view_box

# Larger art is plain, so a bitmap of it would cost memory and save nothing.
LARGEST_BITMAP = 600
# Pixels to a unit in an exported picture, which keeps it sharp on a phone.
PNG_RATIO = 2.5
# Fewer pieces than this are drawn sooner than they are copied.
LEAST_GROUND = 14


class Ground(NamedTuple):
    """The lowest pieces as they were last drawn at rest: on a board, its tiles."""

    pieces: tuple[Piece, ...]
    camera: Camera
    size: tuple[int, int]
    canvas: Any

    def lies_under(self, pieces: Sequence[Piece], camera: Camera) -> bool:
        return camera == self.camera and tuple(pieces[: len(self.pieces)]) == self.pieces


class Painter:
    """Paints on a `web.canvas`, through its raw context."""

    def __init__(self, canvas: web.canvas) -> None:
        context = canvas.getContext("2d")
        self._canvas = context.canvas
        self._size = (0, 0)
        self._ratio = 1.0
        self._pen = Pen(context)
        self._clear, self._stamp = context.clearRect, context.drawImage
        self._ground: Ground | None = None
        self._last: object = None

    def resize(self, width: float, height: float, ratio: float) -> None:
        size = pixels(width, height, ratio)
        if (size, ratio) != (self._size, self._ratio):
            self._ground = self._ground if ratio == self._ratio else None
            self._ratio = ratio
            self._size = self._canvas.width, self._canvas.height = size
            self._pen.reset()

    def paint(self, pieces: Sequence[Piece], camera: Camera, *, hurried: bool = False) -> None:
        """At rest every outline is drawn, to be sharp. In a hurry, each piece is one cached bitmap."""
        self._pen.place(1, 0, 0, 1, 0, 0)
        self._clear(0, 0, *self._size)
        ground, done = self._ground, 0
        # One of another size may lack a strip, which does for the moment before the camera sets off.
        if ground and ground.lies_under(pieces, camera) and (hurried or ground.size == self._size):
            self._pen.set("globalAlpha", 1)
            self._stamp(ground.canvas, 0, 0)
            done = len(ground.pieces)
        lowest = _leading_run(pieces)
        # They may be at rest while something above them still moves.
        at_rest = not hurried or self._last == (lowest, camera)
        self._last = lowest, camera
        if at_rest and len(lowest) >= max(LEAST_GROUND, done + 1):
            self._lay(lowest[done:], camera, hurried=False)
            self._ground, done = Ground(lowest, camera, self._size, self._copy()), len(lowest)
        self._lay(pieces[done:], camera, hurried=hurried)

    def _copy(self) -> Any:
        canvas = self._ground.canvas if self._ground else spare_canvas()
        canvas.width, canvas.height = self._size
        canvas.getContext("2d").drawImage(self._canvas, 0, 0)
        return canvas

    def _lay(self, pieces: Sequence[Piece], camera: Camera, *, hurried: bool) -> None:
        zoom, left, top = (value * self._ratio for value in camera)
        for piece in pieces:
            scale = piece.scale * zoom
            if piece.alpha <= 0 or scale <= 0:
                continue
            along, across = cos(radians(piece.angle)) * scale, sin(radians(piece.angle)) * scale
            x, y = piece.x * zoom + left, piece.y * zoom + top
            self._pen.place(along * piece.breadth, across * piece.breadth, -across, along, x, y)
            self._pen.set("globalAlpha", piece.alpha)
            box = piece.art.box
            # Shapes that overlap can only fade as one from a bitmap.
            if (hurried or piece.alpha < 1) and max(box.width, box.height) * scale < LARGEST_BITMAP:
                self._stamp(bitmap(piece.art, 2 ** (ceil(2 * log2(scale)) / 2)), *box)
            else:
                self._pen.draw(piece.art)

    def forget(self) -> None:
        """What was drawn is stale: a font has arrived, or the browser has dropped its canvases."""
        bitmap.cache_clear()
        self._ground = None
        self._pen.reset()


def _leading_run(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """The first pieces, as far as they are of one kind."""
    kind = pieces[0].id.partition(":")[0] + ":" if pieces else ""
    return tuple(takewhile(lambda piece: piece.id.startswith(kind), pieces))


def png(scene: Scene, width: float, height: float, background: str) -> bytes:
    box = view_box(scene, width, height)
    scale = width / box.width
    canvas = web.canvas()
    painter = Painter(canvas)
    painter.resize(width, height, PNG_RATIO)
    # Square and opaque, since some platforms turn what is transparent black.
    ground = Piece("", Art((Path(rounded(box.grown(9), 1), background),), box))
    painter.paint([ground, *scene.pieces], Camera(scale, -box.x * scale, -box.y * scale))
    return b64decode(canvas.toDataURL("image/png").partition(",")[2])
