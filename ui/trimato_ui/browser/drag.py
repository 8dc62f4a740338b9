"""A piece in the hand: it floats on a small canvas of its own, and snaps to where it may go."""

from typing import Any

from pyscript import web, window

from trimato_ui.browser.painter import Painter
from trimato_ui.browser.stage import Stage
from trimato_ui.scenes.camera import Camera
from trimato_ui.scenes.shapes import Art, Hit, Intent, Piece, Point

# How near a place must be to draw the piece to it, in pixels.
SNAP = 26
LIFTED = 1.12


class Drag:
    def __init__(self, source: Stage) -> None:
        self._source = source
        self._held: Hit | None = None
        self._target: Intent | None = None
        self._canvas: Any = None
        self._painted: tuple[Art, float] | None = None

    def lift(self, hit: Hit) -> None:
        self._held, self._target, self._painted = hit, None, None
        self._canvas = web.canvas(classes="carried")
        self._canvas.setAttribute("aria-hidden", "true")
        self._source.page.root.append(self._canvas)
        if self._source.picture.lift:
            self._source.picture.lift(hit.intent)
            self._source.page.draw()

    def carry(self, point: Point) -> None:
        if not (self._held and self._held.carries):
            return
        at = self._source.to_window(point, self._source.box)
        art, turned = self._held.carries.art, self._source.picture.turned
        scale = self._held.carries.scale * self._source.viewport.camera.scale * LIFTED
        self._target = None
        for stage in self._source.page.stages:
            box, camera = stage.box, stage.viewport.camera
            if not box.distance(at):
                spot = camera.to_scene(stage.from_window(at, box))
                hit = stage.scene.hit_at(spot, SNAP / camera.scale, receiving=True)
                on_board = stage.scene.framing and stage.scene.framing.zooms
                self._target = hit.intent if hit else Intent("point", spot) if on_board else None
                if hit and (snap := hit.snap):
                    at = stage.to_window(camera.to_screen((snap.x, snap.y)), box)
                    art, scale, turned = snap.art, snap.scale * camera.scale, stage.picture.turned
                break
        self._paint(art, scale)
        self._canvas.style["transform"] = (
            f"translate({at[0]}px, {at[1]}px) rotate({180 * turned}deg)"
            f" translate({art.box.x * scale}px, {art.box.y * scale}px)"
        )

    def release(self, *, dropped: bool) -> None:
        held, self._held = self._held, None
        self._canvas.remove()
        if dropped and held and self._target and self._source.picture.drop:
            self._source.picture.drop(held.intent, self._target)
            self._source.page.draw()

    def _paint(self, art: Art, scale: float) -> None:
        if self._painted == (art, scale):
            return
        self._painted = art, scale
        width, height = art.box.width * scale, art.box.height * scale
        self._canvas.update(style={"width": f"{width}px", "height": f"{height}px"})
        painter = Painter(self._canvas)
        painter.resize(width, height, window.devicePixelRatio)
        painter.paint([Piece("", art)], Camera(scale, -art.box.x * scale, -art.box.y * scale))
