"""A picture on the page: its canvas, its twin, its camera and its motion."""

from collections.abc import Callable
from time import monotonic
from typing import Any, Protocol

from pyscript import document, web, window

from trimato_ui.base.markup import Action, el
from trimato_ui.browser.dom import Dom, Mounted
from trimato_ui.browser.events import Listeners, NextFrame
from trimato_ui.browser.painter import Painter
from trimato_ui.scenes import twin
from trimato_ui.scenes.camera import Viewport
from trimato_ui.scenes.fitting import LEAST_SIDE, enlarged
from trimato_ui.scenes.gestures import Carrier, Gestures
from trimato_ui.scenes.motion import Motion
from trimato_ui.scenes.shapes import Box, Intent, Picture, Point, Scene


class Surroundings(Protocol):
    """What a stage needs from the page around it."""

    root: web.Element
    dom: Dom
    next_frame: NextFrame
    guest: bool
    # How much larger than usual the page's text is.
    print_scale: float
    stages: "list[Stage]"

    @property
    def calm(self) -> bool: ...

    def draw(self) -> None: ...


class Stage:
    def __init__(self, page: Surroundings, element: Any, carrier: "Callable[[Stage], Carrier]") -> None:
        self.page = page
        self.element = element
        self.picture = Picture("", lambda width, height: Scene(()))
        self.scene = Scene(())
        self.viewport = Viewport()
        self._motion = Motion()
        self._height = self._ratio = 0.0
        # What the twin was last told, so that it is not told again.
        self._marks: object = None
        self._aim: object = None
        self._tab_stop: Intent | None = None
        canvas = web.canvas()
        canvas.setAttribute("aria-hidden", "true")
        twin_root = document.createElement("div")
        web.div(dom_element=element).append(canvas, twin_root)
        self._painter = Painter(canvas)
        self._twin = Mounted("", twin_root)
        self.listeners = Listeners()
        self.listeners.on_resize(element, self.check_size)
        self.gestures = Gestures(self.viewport, carrier(self))
        page.stages.append(self)

    def show(self, picture: Picture) -> None:
        afresh = picture.reset_key != self.picture.reset_key
        if afresh:
            self.gestures.abandon()
            self._tab_stop = None
        self.picture = picture
        size, ratio = self._measure()
        resized = (size, ratio) != (self.viewport.size, self._ratio)
        scene = enlarged(picture.scene, *size, self.page.print_scale)
        # A board's camera glides when the rack or a tip takes some of its height, or gives it back.
        as_wide = (size[0], ratio) == (self.viewport.size[0], self._ratio)
        glides = as_wide and scene.framing is not None and scene.framing.zooms
        last, camera, blank = self.scene, self.viewport.camera, not self._ratio
        self.scene, self._ratio = scene, ratio
        self.viewport.headroom = picture.headroom
        self.viewport.frame(scene.framing, size, afresh=afresh)
        self._write_twin()
        if afresh or resized or scene.pieces != last.pieces or self.viewport.camera != camera:
            now = monotonic()
            cut = afresh or (resized and not glides) or bool(last.framing) != bool(scene.framing)
            # A board's canvas stays at its tallest, since a new size costs a new buffer and a full repaint.
            self._height = max(size[1], self._height) if glides else size[1]
            self._painter.resize(size[0], self._height, ratio)
            self._motion.show(scene.pieces, now, afresh=cut)
            self._motion.aim(self.viewport.camera, now, at_once=cut)
            # A hidden tab gets no next frame, and must not keep a secret on show.
            if (cut and not blank) or document.hidden:
                self._paint()
            else:
                self.request_paint()

    @property
    def box(self) -> Box:
        """Where it is in the window."""
        box = self.element.getBoundingClientRect()
        return Box(box.left, box.top, box.width, box.height)

    def from_window(self, point: Point, box: Box) -> Point:
        x, y = point
        return (box.right - x, box.bottom - y) if self.picture.turned else (x - box.x, y - box.y)

    def to_window(self, point: Point, box: Box) -> Point:
        x, y = point
        return (box.right - x, box.bottom - y) if self.picture.turned else (box.x + x, box.y + y)

    def check_size(self) -> None:
        if self._measure() != (self.viewport.size, self._ratio):
            self.show(self.picture)
            # Sizes are observed after a frame's callbacks, so the cleared canvas cannot wait for the next.
            self._paint()

    def move_camera(self, action: Action, *, at_once: bool = False) -> None:
        before, sides = self.viewport.camera, self.viewport.hidden_sides
        action()
        if self.viewport.camera != before:
            self._motion.aim(self.viewport.camera, monotonic(), at_once=at_once)
            if sides != self.viewport.hidden_sides:
                self._write_twin()
            self._aim_twin()
            self.request_paint()

    def rest_on(self, intent: Intent) -> None:
        """Tab leaves a hand from where the focus is, and comes back there."""
        if self.picture.is_hand and intent != self._tab_stop:
            self._tab_stop = intent
            self._write_twin()

    def skip_motion(self) -> None:
        if self._motion.moving(monotonic()):
            self._motion.finish()
            self.request_paint()

    def follow_window(self) -> None:
        """After a turn of the phone, whatever the finger was over is somewhere else."""
        self.gestures.abandon()
        self.check_size()

    def repaint(self) -> None:
        self._painter.forget()
        self.request_paint()

    def request_paint(self) -> None:
        self.page.next_frame.add(self._paint)

    def remove(self) -> None:
        self.gestures.abandon()
        self.listeners.remove()
        self.page.dom.empty(self._twin)
        self.page.stages.remove(self)
        self.page.next_frame.discard(self._paint)

    def _measure(self) -> tuple[tuple[float, float], float]:
        return (
            max(self.element.clientWidth, LEAST_SIDE),
            max(self.element.clientHeight, LEAST_SIDE),
        ), window.devicePixelRatio

    def _write_twin(self) -> None:
        marks = self.picture.label, any(hit.carries for hit in self.scene.hits), bool(self.scene.framing)
        if marks != self._marks:
            self._marks = label, grips, pans = marks
            self.element.setAttribute("aria-label", label)
            self.element.classList.toggle("grips", grips)
            self.element.classList.toggle("pans", pans)
        parts = el(
            "div",
            twin.hit_areas(self.picture, self.scene, self._tab_stop),
            twin.description(self.picture, self.scene),
            twin.camera_buttons(self.viewport, self.move_camera),
        )
        self.page.dom.patch(self._twin, parts.children)
        self._aim_twin()

    def _aim_twin(self) -> None:
        aim = self.viewport.camera, self.viewport.is_far
        if aim == self._aim:
            return
        self._aim = (scale, x, y), far = aim
        hits = self._twin.element.firstChild
        hits.classList.toggle("far", far)
        style = hits.style
        style.translate = f"{x}px {y}px"
        style.setProperty("--scale", f"{scale}px")

    def _paint(self) -> None:
        self.page.next_frame.discard(self._paint)
        if self.page.calm or document.hidden:
            self._motion.finish()
        now = monotonic()
        moving = self._motion.moving(now)
        hurried = moving or self.gestures.panning
        self._painter.paint(self._motion.pieces(now), self._motion.camera(now), hurried=hurried)
        if moving:
            self.request_paint()
