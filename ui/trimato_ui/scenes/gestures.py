"""What fingers mean on a canvas: a tap, a drag, a pan or a pinch."""

from math import dist
from typing import Protocol

from trimato_ui.scenes.camera import Viewport
from trimato_ui.scenes.shapes import Hit, Point

# How far a finger may wander and still tap, in pixels.
SLOP = 9


class Carrier(Protocol):
    def lift(self, hit: Hit) -> None: ...
    def carry(self, point: Point) -> None: ...
    def release(self, *, dropped: bool) -> None: ...


class Gestures:
    """Points are in the canvas's own pixels."""

    def __init__(self, viewport: Viewport, carrier: Carrier) -> None:
        self._viewport = viewport
        self._carrier = carrier
        self._fingers: dict[int, Point] = {}
        self._start: Point = (0, 0)
        self._dragging = False
        # The area under the first finger, and whether the gesture has become more than a tap on it.
        self.pressed: Hit | None = None
        self.wandered = False

    @property
    def panning(self) -> bool:
        return bool(self._fingers) and self.wandered and not self._dragging

    def down(self, finger: int, point: Point, hit: Hit | None) -> None:
        if self._dragging:
            return
        self.wandered = bool(self._fingers)
        if not self._fingers:
            self._start, self.pressed = point, hit
        self._fingers[finger] = point

    def move(self, finger: int, point: Point) -> None:
        if finger not in self._fingers:
            return
        if not self.wandered:
            if dist(point, self._start) < SLOP:
                return
            self.wandered = True
            if self.pressed and self.pressed.carries and not self._scrolls_to(point):
                self._dragging = True
                self._carrier.lift(self.pressed)
        last, self._fingers[finger] = self._fingers[finger], point
        others = [at for other, at in self._fingers.items() if other != finger]
        if self._dragging:
            self._carrier.carry(point)
        elif others:
            # Scaling about the finger that stays keeps both on their spots.
            self._viewport.zoom(dist(point, others[0]) / max(dist(last, others[0]), 1), others[0])
        else:
            self._viewport.pan(point[0] - last[0], point[1] - last[1])

    def _scrolls_to(self, point: Point) -> bool:
        """Along a rack that is longer than its room, a swipe scrolls. A piece leaves it upwards."""
        framing, (x, y) = self._viewport.framing, self._start
        too_long = framing is not None and not framing.zooms and any(self._viewport.hidden_sides)
        return too_long and abs(point[0] - x) > 2 * abs(point[1] - y)

    def up(self, finger: int, *, cancelled: bool = False) -> None:
        if self._fingers.pop(finger, None) and self._dragging:
            self._dragging = False
            self._carrier.release(dropped=not cancelled)

    def abandon(self) -> None:
        """The screen changed hands in mid-gesture."""
        for finger in list(self._fingers):
            self.up(finger, cancelled=True)
        self.pressed = None
