"""A canvas's twin in the DOM: real buttons over its hit areas, and its position in words."""

from collections.abc import Callable
from functools import lru_cache, partial

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Node, button, el
from trimato_ui.base.seating import Seating, keeping_names
from trimato_ui.base.text import _
from trimato_ui.scenes.camera import Viewport
from trimato_ui.scenes.shapes import Hit, Intent, Picture, Scene

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
ZOOM_STEP = 1.4


def hit_areas(picture: Picture, scene: Scene, tab_stop: Intent | None = None) -> Node:
    """In a toolbar, screen readers let arrows and shortcuts through."""
    intents = [hit.intent for hit in scene.hits]
    stop = intents.index(tab_stop) if tab_stop and tab_stop in intents else 0
    areas = [
        _area(picture, hit, index, skipped=picture.is_hand and index != stop)
        for index, hit in enumerate(scene.hits)
    ]
    return el("div.hits", areas, role="toolbar" if areas else None)


def _area(picture: Picture, hit: Hit, index: int, *, skipped: bool) -> Node:
    x, y = hit.box.centre
    return el(
        "button.hit.carries" if hit.carries else "button.hit",
        type="button",
        key=hit.intent,
        data_index=index,
        tabindex=-1 if skipped else None,
        aria_label=(picture.speaks_secrets and hit.secret_label) or hit.label,
        aria_pressed=hit.pressed,
        focus=picture.focus if picture.focus and picture.focus[0] == hit.intent else None,
        style={"--x": x, "--y": y, "--width": hit.box.width, "--height": hit.box.height},
    )


def description(picture: Picture, scene: Scene) -> Node | None:
    lines = [*scene.description, *(scene.secret_description if picture.speaks_secrets else ())]
    return _listed(tuple(lines), picture.seating) if lines else None


@lru_cache(4)
def _listed(lines: tuple[str, ...], seating: Seating) -> Node:
    """The same node for the same lines, and each under its own key, so that the page changes little."""
    return el("ul.visually-hidden", [_line(line, seating) for line in lines])


@lru_cache(128)
def _line(line: str, seating: Seating) -> Node:
    return el("li", keeping_names(line, seating), key=line)


def camera_buttons(viewport: Viewport, move: Callable[[Action], object]) -> Node | None:
    """Whatever a drag or a pinch does, a press does too."""

    def press(name: str, label: str, action: Action) -> Node:
        return button(icon(name), partial(move, action), f"round.{name}", aria_label=label, title=label)

    if not viewport.framing:
        return None
    if viewport.framing.zooms:
        return el(
            "div.camera",
            press("minus", _("Zoom out"), partial(viewport.zoom, 1 / ZOOM_STEP)),
            press("plus", _("Zoom in"), partial(viewport.zoom, ZOOM_STEP)),
            press("fit", _("Fit"), viewport.fit),
        )
    left, right = viewport.hidden_sides
    page = viewport.size[0] * 0.6
    return el(
        "div.pager",
        left and press("left", _("Show more on the left"), partial(viewport.pan, page, 0)),
        right and press("right", _("Show more on the right"), partial(viewport.pan, -page, 0)),
    )


def neighbour(scene: Scene, index: int, key: str) -> int:
    """The hit area that an arrow key leads to. With none that way, the next in order."""
    ax, ay = ARROWS[key]
    x, y = scene.hits[index].box.centre
    costs = {}
    for other, hit in enumerate(scene.hits):
        dx, dy = hit.box.centre[0] - x, hit.box.centre[1] - y
        ahead, aside = dx * ax + dy * ay, abs(dx * ay - dy * ax)
        if ahead > max(1, aside / 2):
            costs[other] = ahead + 2 * aside
    return min(costs, key=costs.__getitem__, default=(index + ax + ay) % len(scene.hits))
