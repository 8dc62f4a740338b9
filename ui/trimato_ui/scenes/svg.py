"""A scene as SVG: the same shapes that the canvas draws."""

from trimato_ui.base.markup import Node, el
from trimato_ui.scenes.drawing import rounded, xy
from trimato_ui.scenes.shapes import Art, Box, Piece, Scene, Shape, Text

FONT = "Nunito, ui-rounded, system-ui, sans-serif"
ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def view_box(scene: Scene, width: float, height: float) -> Box:
    """`scene` must have been laid out for this size. One with a framing is shown whole."""
    if not scene.framing:
        return Box(0, 0, width, height)
    bounds = scene.framing.bounds
    scale = min(width / bounds.width, height / bounds.height, scene.framing.largest)
    return Box.centred(bounds.centre, width / scale, height / scale)


def scene_svg(scene: Scene, width: float, height: float, label: str, background: str = "") -> Node:
    box = view_box(scene, width, height)
    felt = background and el("path", d=rounded(box, box.width / width * 16), fill=background)
    pieces = [_piece(piece) for piece in scene.pieces if piece.alpha]
    return _root("svg", box, label, felt, *pieces, width=round(width), height=round(height))


def art_svg(art: Art, label: str) -> Node:
    """One tile, card or machine, to stand in a line of HTML."""
    return _root("svg.art", art.box, label, *map(_shape, art.shapes))


def _root(selector: str, box: Box, label: str, *children: Node | str, **size: int) -> Node:
    return el(
        selector,
        children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{xy((box.x, box.y))} {xy((box.width, box.height))}",
        role="img",
        aria_label=label,
        direction="ltr",
        font_family=FONT,
        stroke_linejoin="round",
        stroke_linecap="round",
        **size,
    )


def _piece(piece: Piece) -> Node:
    transform = f"translate({xy((piece.x, piece.y))})"
    if piece.angle:
        transform += f" rotate({piece.angle:g})"
    if piece.scale != 1:
        transform += f" scale({piece.scale:.3g})"
    opacity = f"{piece.alpha:g}" if piece.alpha < 1 else None
    return el("g", map(_shape, piece.art.shapes), transform=transform, opacity=opacity)


def _shape(shape: Shape) -> Node:
    if isinstance(shape, Text):
        return el(
            "text",
            shape.text,
            x=round(shape.x, 1),
            y=round(shape.baseline, 1),
            fill=shape.fill,
            font_size=round(shape.size, 1),
            font_weight=shape.weight,
            text_anchor=ANCHORS[shape.align],
        )
    return el(
        "path",
        d=shape.outline,
        fill=shape.fill or "none",
        stroke=shape.stroke or None,
        stroke_width=shape.width if shape.stroke else None,
        stroke_dasharray=shape.dash or None,
    )
