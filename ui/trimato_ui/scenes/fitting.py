"""A scene at another size than it was laid out for: in large print, or as part of a still picture."""

from trimato_ui.scenes.drawing import clamp
from trimato_ui.scenes.shapes import Box, Hit, Layout, Piece, Scene

# Every scene can be laid out in this width and height, so none is enlarged further than leaves it that.
LEAST = 300
# No picture is asked for less, even where the styles hide it.
LEAST_SIDE = 40
# Around what a still picture shows of a board.
MARGIN = 14


def enlarged(layout: Layout, width: float, height: float, wanted: float) -> Scene:
    """Under a camera the scene is kept closer. Any other is laid out smaller, and then blown up."""
    scene = layout(width, height)
    if wanted <= 1:
        return scene
    if (framing := scene.framing) and framing.zooms:
        largest = framing.largest * wanted
        return scene._replace(
            framing=framing._replace(readable=min(framing.readable * wanted**2, largest), largest=largest)
        )
    # A rack scrolls, so it need not be as roomy as other scenes.
    factor = clamp((height / LEAST_SIDE) if framing else min(width, height) / LEAST, 1, wanted)
    scene = layout(width / factor, height / factor)
    if framing := scene.framing:
        focus = framing.focus and _larger(framing.focus, factor)
        scene = scene._replace(framing=framing._replace(bounds=_larger(framing.bounds, factor), focus=focus))
    return scene._replace(
        pieces=tuple(_moved(piece, factor) for piece in scene.pieces),
        hits=tuple(_grown(hit, factor) for hit in scene.hits),
        spots=tuple(_grown(spot, factor) for spot in scene.spots),
    )


def framed(layout: Layout, box: Box) -> Scene:
    """All of a scene within a box, in pixels, with nothing to press or to pan."""
    scene = layout(box.width, box.height)
    shown = [piece for piece in scene.pieces if piece.alpha]
    factor, x, y = 1.0, box.x, box.y
    if scene.framing and shown:
        extent = Box.around(
            (piece.x + across * piece.scale, piece.y + down * piece.scale)
            for piece in shown
            for across, down in (piece.art.box[:2], (piece.art.box.right, piece.art.box.bottom))
        ).grown(MARGIN)
        factor = min(box.width / extent.width, box.height / extent.height, scene.framing.largest)
        x, y = box.centre[0] - extent.centre[0] * factor, box.centre[1] - extent.centre[1] * factor
    pieces = tuple(_moved(piece, factor, x, y)._replace(entrance=None) for piece in shown)
    return Scene(pieces, description=(*scene.description, *scene.secret_description))


def _moved(piece: Piece, factor: float, x: float = 0, y: float = 0) -> Piece:
    way = piece.entrance
    return piece._replace(
        x=x + piece.x * factor,
        y=y + piece.y * factor,
        scale=piece.scale * factor,
        entrance=way._replace(dx=way.dx * factor, dy=way.dy * factor) if way else None,
    )


def _larger(box: Box, factor: float) -> Box:
    return Box(*(length * factor for length in box))


def _grown(hit: Hit, factor: float) -> Hit:
    return hit._replace(
        box=_larger(hit.box, factor),
        carries=_moved(hit.carries, factor) if hit.carries else None,
        snap=_moved(hit.snap, factor) if hit.snap else None,
    )
