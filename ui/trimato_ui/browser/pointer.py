"""Pointers, wheels and keys on one stage."""

from math import exp
from typing import Any

from trimato_ui.browser.stage import Stage
from trimato_ui.scenes import twin
from trimato_ui.scenes.shapes import Box, Hit, Point

# How far beside a hit area a tap still counts, in pixels.
REACH = 20


class Pointer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.gestures = stage.gestures
        self._box = Box(0, 0, 0, 0)
        self._pressed = False
        handlers = {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._up,
            "click": self._click,
            "wheel": self._wheel,
            "keydown": self._key,
            "focusin": self._focus,
        }
        stage.listeners.add(stage.element, handlers)

    def _point(self, event: Any) -> Point:
        return self._stage.from_window((event.clientX, event.clientY), self._box)

    def _locate(self) -> None:
        self._box = self._stage.box

    def _down(self, event: Any) -> None:
        self._pressed = not event.button and not event.target.closest(".button")
        if not self._pressed:
            return
        self._locate()
        self._stage.element.setPointerCapture(event.pointerId)
        point, camera = self._point(event), self._stage.viewport.camera
        hit = self._stage.scene.hit_at(camera.to_scene(point), REACH / camera.scale)
        self.gestures.down(event.pointerId, point, hit)

    def _move(self, event: Any) -> None:
        if event.buttons:
            # Lifting a piece changes the prompt, which may move the stage.
            self._locate()
            self._stage.move_camera(
                lambda: self.gestures.move(event.pointerId, self._point(event)), at_once=True
            )

    def _up(self, event: Any) -> None:
        if self.gestures.panning:
            self._stage.request_paint()
        self.gestures.up(event.pointerId, cancelled=event.type == "pointercancel")

    def _click(self, event: Any) -> None:
        """Taps act here, not on release, so that the click cannot land on whatever appears next."""
        by_pointer, self._pressed = self._pressed and event.detail, False
        hit = self._twin_of(event)
        if by_pointer:
            hit = self.gestures.pressed
            if self.gestures.wandered or self._zoomed_in_to_aim(self._point(event), hit):
                return
        if hit and self._stage.picture.act:
            self._stage.picture.act(hit.intent)
            self._stage.page.draw()

    def _zoomed_in_to_aim(self, point: Point, hit: Hit | None) -> bool:
        """On a board too small to aim at, a tap that is not clearly one place's looks closer."""
        stage, camera = self._stage, self._stage.viewport.camera
        if hit not in stage.scene.hits or stage.scene.crowded_at(
            camera.to_scene(point), REACH / camera.scale
        ):
            stage.move_camera(lambda: stage.viewport.close_in(point))
        return stage.viewport.camera != camera

    def _wheel(self, event: Any) -> None:
        viewport = self._stage.viewport
        # In someone's article the wheel belongs to the article.
        if not viewport.framing or (self._stage.page.guest and not event.ctrlKey):
            return
        event.preventDefault()
        self._locate()
        turned = (event.deltaY or event.deltaX) * (30 if event.deltaMode else 1)
        if viewport.framing.zooms:
            factor = exp(-turned / (100 if event.ctrlKey else 500))
            self._stage.move_camera(lambda: viewport.zoom(factor, self._point(event)))
        else:
            self._stage.move_camera(lambda: viewport.pan(-turned, 0))

    def _key(self, event: Any) -> None:
        hit = self._twin_of(event)
        if hit and event.key in twin.ARROWS and not event.altKey:
            event.preventDefault()
            scene = self._stage.scene
            index = twin.neighbour(scene, scene.hits.index(hit), event.key)
            event.target.parentElement.children.item(index).focus()

    def _focus(self, event: Any) -> None:
        hit = self._twin_of(event)
        if hit and event.target.matches(":focus-visible"):
            self._stage.rest_on(hit.intent)
            self._stage.move_camera(lambda: self._stage.viewport.reveal(hit.box.grown(40)))

    def _twin_of(self, event: Any) -> Hit | None:
        index = event.target.getAttribute("data-index")
        return self._stage.scene.hits[int(index)] if index and event.target.isConnected else None
