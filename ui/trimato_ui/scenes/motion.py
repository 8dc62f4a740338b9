"""The way from one scene to the next. It is only ever drawn: what can be hit is in place at once."""

from collections.abc import Sequence
from math import cos, pi
from typing import NamedTuple

from trimato_ui.scenes.camera import Camera
from trimato_ui.scenes.shapes import Art, Piece

GLIDE = 0.32
# A camera at rest sets off a frame late, so that the answer to a tap need not wait for a whole new board.
HEAD_START = 0.025


class Glide(NamedTuple):
    start: Piece
    begins: float
    seconds: float
    back: Art | None = None


def _eased(now: float, begins: float, seconds: float) -> float:
    return 1 - (1 - max(0, min((now - begins) / seconds, 1))) ** 3


def _between(start: Sequence[float], end: Sequence[float], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(start, end, strict=True)]


def _pose(piece: Piece) -> tuple[float, ...]:
    return piece.x, piece.y, piece.scale, piece.angle, piece.alpha


class Motion:
    def __init__(self) -> None:
        self._pieces: dict[str, Piece] = {}
        self._glides: dict[str, Glide] = {}
        self._camera = Camera()
        self._camera_from: tuple[Camera, float] | None = None

    def show(self, pieces: Sequence[Piece], now: float, *, afresh: bool = False) -> None:
        """When `afresh`, pieces that were there before jump to their place."""
        glides = {}
        for piece in pieces:
            last = self._pieces.get(piece.id)
            if last is None:
                if piece.entrance:
                    glides[piece.id] = _entering(piece, now)
            elif _pose(last) == _pose(piece):
                if piece.id in self._glides:
                    glides[piece.id] = self._glides[piece.id]
            elif not afresh:
                glides[piece.id] = Glide(self._at(last, now), now, GLIDE)
        # Without its spent entrance, a piece that stays put is equal from one scene to the next.
        self._pieces = {
            piece.id: piece._replace(entrance=None) if piece.entrance else piece for piece in pieces
        }
        self._glides = glides

    def aim(self, camera: Camera, now: float, *, at_once: bool = False) -> None:
        if at_once:
            self._camera_from = None
        elif camera != self._camera:
            start = self.camera(now)
            self._camera_from = start, now + HEAD_START * (start == self._camera)
        self._camera = camera

    def finish(self) -> None:
        self._glides, self._camera_from = {}, None

    def moving(self, now: float) -> bool:
        if self._camera_from and now < self._camera_from[1] + GLIDE:
            return True
        return any(now < glide.begins + glide.seconds for glide in self._glides.values())

    def camera(self, now: float) -> Camera:
        if not self._camera_from or now >= self._camera_from[1] + GLIDE:
            return self._camera
        start, begins = self._camera_from
        return Camera(*_between(start, self._camera, _eased(now, begins, GLIDE)))

    def pieces(self, now: float) -> list[Piece]:
        return [self._at(piece, now) for piece in self._pieces.values()]

    def _at(self, piece: Piece, now: float) -> Piece:
        glide = self._glides.get(piece.id)
        if not glide or now >= glide.begins + glide.seconds:
            return piece
        share = _eased(now, glide.begins, glide.seconds)
        x, y, scale, angle, alpha = _between(_pose(glide.start), _pose(piece), share)
        art = glide.back if glide.back and share < 0.5 else piece.art
        return Piece(
            piece.id, art, x, y, scale, angle, alpha, breadth=abs(cos(share * pi)) if glide.back else 1
        )


def _entering(piece: Piece, now: float) -> Glide:
    way = piece.entrance
    assert way
    start = piece._replace(
        x=piece.x + way.dx,
        y=piece.y + way.dy,
        scale=piece.scale * way.scale,
        angle=piece.angle + way.angle,
        alpha=way.alpha,
    )
    return Glide(start, now + way.delay, way.seconds, way.back)
