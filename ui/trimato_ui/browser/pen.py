"""The pen, which draws one piece of art on a canvas, and the bitmaps that are kept of art."""

from functools import lru_cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from trimato_ui.scenes.shapes import Art, Text
from trimato_ui.scenes.svg import FONT


class Pen:
    """A raw context, told only of settings that change: a frame makes a few thousand calls."""

    def __init__(self, context: Any) -> None:
        self._context = context
        # A bound method costs half as much to call as one that is looked up.
        self.place, self._fill, self._stroke = context.setTransform, context.fill, context.stroke
        self._state: dict[str, object] = {"dash": 0}

    def reset(self) -> None:
        """The context may have lost its settings, as it does when its canvas is resized."""
        self._state = {}

    def set(self, name: str, value: object) -> None:
        if self._state.get(name) != value:
            self._state[name] = value
            setattr(self._context, name, value)

    def draw(self, art: Art) -> None:
        for shape in art.shapes:
            if shape.fill:
                self.set("fillStyle", shape.fill)
            if isinstance(shape, Text):
                self.set("font", f"{shape.weight} {shape.size:.1f}px {FONT}")
                self.set("textAlign", shape.align)
                self._context.fillText(shape.text, shape.x, shape.baseline)
                continue
            path = _path(shape.outline)
            if shape.fill:
                self._fill(path)
            if shape.stroke:
                self._set_line(shape.stroke, shape.width, shape.dash)
                self._stroke(path)

    def _set_line(self, colour: str, width: float, dash: float) -> None:
        if "lineJoin" not in self._state:
            self.set("lineJoin", "round")
            self.set("lineCap", "round")
        self.set("strokeStyle", colour)
        self.set("lineWidth", width)
        if self._state.get("dash") != dash:
            self._state["dash"] = dash
            self._context.setLineDash(to_js([dash] if dash else []))


def pixels(width: float, height: float, ratio: float) -> tuple[int, int]:
    return max(round(width * ratio), 1), max(round(height * ratio), 1)


def spare_canvas() -> Any:
    """A raw one, since a tap's first frame may need half a dozen for its bitmaps."""
    return document.createElement("canvas")


@lru_cache(256)
def bitmap(art: Art, scale: float) -> Any:
    canvas, box = spare_canvas(), art.box
    canvas.width, canvas.height = pixels(box.width, box.height, scale)
    pen = Pen(canvas.getContext("2d"))
    pen.place(scale, 0, 0, scale, -box.x * scale, -box.y * scale)
    pen.draw(art)
    return canvas


@lru_cache(512)
def _path(outline: str) -> Any:
    return window.Path2D.new(outline)
