"""The camera: which part of a scene is in sight, chosen for the player until they take over."""

from typing import NamedTuple

from trimato_ui.scenes.drawing import clamp
from trimato_ui.scenes.shapes import Box, Framing, Point

# How much closer than its automatic limit a player may zoom.
CLOSE_UP = 1.6
# Below this share of its largest scale, a scene's neighbouring hit areas lie under one finger.
FINGER_SCALE = 0.27
# The strip along the bottom where the camera's own buttons lie, in pixels.
BUTTONS = 44


class Camera(NamedTuple):
    """A scene's point p is on screen at p * scale + (x, y)."""

    scale: float = 1
    x: float = 0
    y: float = 0

    def to_scene(self, point: Point) -> Point:
        return (point[0] - self.x) / self.scale, (point[1] - self.y) / self.scale

    def to_screen(self, point: Point) -> Point:
        return point[0] * self.scale + self.x, point[1] * self.scale + self.y


class Viewport:
    def __init__(self) -> None:
        self.camera = Camera()
        self.size: Point = (0, 0)
        self.framing: Framing | None = None
        self.headroom = 0.0
        self._by_hand = False

    def frame(self, framing: Framing | None, size: Point, *, afresh: bool = False) -> None:
        """Follow a new scene. What the player chose stays until the scene grows or hides what matters."""
        # A line of text that wraps changes only the height, perhaps in the middle of a drag.
        last, resized, turned = self.framing, size != self.size, size[0] != self.size[0]
        self.framing, self.size = framing, size
        if not framing:
            self.camera = Camera()
        elif not framing.zooms:
            start = Camera(framing.largest) if afresh or not last else self.camera
            self._look(start)
            if framing.focus and (afresh or resized or not last or framing.focus != last.focus):
                self.reveal(framing.focus)
        elif afresh or turned or not last or framing.bounds != last.bounds or not self._by_hand:
            self._choose(framing)
        elif framing.focus and framing.focus != last.focus and not self._shows_some(framing.focus):
            self.reveal(framing.focus)

    @property
    def hidden_sides(self) -> tuple[bool, bool]:
        """Whether there is more to the left, and to the right."""
        if not self.framing:
            return False, False
        sight, bounds = self._sight().grown(1), self.framing.bounds
        return bounds.x < sight.x, bounds.right > sight.right

    @property
    def is_far(self) -> bool:
        """Whether the scene is too small to aim at."""
        return self.camera.scale < self._finger_scale

    def fit(self) -> None:
        if self.framing:
            self._by_hand = True
            self._centre(self.framing.bounds.centre, self._scale_for(self.framing.bounds, self.framing))

    def pan(self, dx: float, dy: float) -> None:
        self._by_hand = True
        self._look(self.camera._replace(x=self.camera.x + dx, y=self.camera.y + dy))

    def zoom(self, factor: float, about: Point | None = None) -> None:
        if not (self.framing and self.framing.zooms):
            return
        self._by_hand = True
        about = about or (self.size[0] / 2, self.size[1] / 2)
        whole = self._scale_for(self.framing.bounds, self.framing)
        scale = clamp(self.camera.scale * factor, whole * 0.7, self.framing.largest * CLOSE_UP)
        x, y = self.camera.to_scene(about)
        self._look(Camera(scale, about[0] - x * scale, about[1] - y * scale))

    def reveal(self, box: Box) -> None:
        """Move as little as brings a box into sight."""
        sight, scale = self._sight(), self.camera.scale
        dx = _shift(sight.x - box.x, sight.right - box.right)
        dy = _shift(sight.y - box.y, sight.bottom - box.bottom)
        if dx or dy:
            self.pan(dx * scale, dy * scale)

    def close_in(self, point: Point) -> None:
        if self.is_far:
            self.zoom(1.5 * self._finger_scale / self.camera.scale, point)

    @property
    def _finger_scale(self) -> float:
        return FINGER_SCALE * self.framing.largest if self.framing else 0

    def _choose(self, framing: Framing) -> None:
        """Show the whole scene; but if that is too small to read and hit, the part that matters."""
        scale = self._scale_for(framing.bounds, framing)
        if framing.focus:
            in_the_clear = self._scale_for(framing.focus, framing, BUTTONS + self.headroom)
            scale = min(max(scale, framing.readable), in_the_clear)
        self._centre(framing.bounds.centre, scale)
        if framing.focus:
            self.reveal(framing.focus)
        self._by_hand = False

    def _scale_for(self, box: Box, framing: Framing, taken: float = 0) -> float:
        scale = min(self.size[0] / box.width, (self.size[1] - taken) / box.height)
        return clamp(scale, framing.smallest, framing.largest)

    def _sight(self) -> Box:
        taken = BUTTONS if self.framing and self.framing.zooms else 0
        return Box.around(
            map(self.camera.to_scene, [(0, self.headroom), (self.size[0], self.size[1] - taken)])
        )

    def _shows_some(self, box: Box) -> bool:
        sight = self._sight()
        return box.x < sight.right and sight.x < box.right and box.y < sight.bottom and sight.y < box.bottom

    def _centre(self, point: Point, scale: float) -> None:
        self._look(Camera(scale, self.size[0] / 2 - point[0] * scale, self.size[1] / 2 - point[1] * scale))

    def _look(self, camera: Camera) -> None:
        """Move the camera, but keep the scene: a board may leave half the screen empty, a rack none."""
        if not self.framing:
            return
        bounds, slack = self.framing.bounds, 0.5 if self.framing.zooms else 0

        def held(offset: float, low: float, high: float, length: float) -> float:
            return clamp(
                offset, length * (1 - slack) - high * camera.scale, length * slack - low * camera.scale
            )

        self.camera = Camera(
            camera.scale,
            held(camera.x, bounds.x, bounds.right, self.size[0]),
            held(camera.y, bounds.y, bounds.bottom, self.size[1]),
        )


def _shift(least: float, most: float) -> float:
    """The shortest move within these limits. What is too large to fit is centred."""
    return clamp(0, least, most) if least <= most else (least + most) / 2
