"""A scene: the pieces to draw and the areas to hit. Canvas, SVG and the spoken twin all read the same one."""

from collections.abc import Callable, Iterable
from math import dist, hypot
from typing import Any, NamedTuple

from trimato_ui.base.seating import Seating

Point = tuple[float, float]

INK = "#26211c"
IVORY = "#fffdf7"
FELT = "#1d4a43"
# Text on the felt.
CHALK = "#dcebe6"
GOLD = "#f4bf45"
TOMATO = "#c9361f"
SHADOW = "#00000047"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def distance(self, point: Point) -> float:
        x, y = point
        return hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))


class Path(NamedTuple):
    """`outline` is in SVG's path notation, which a canvas reads too."""

    outline: str
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: float = 0


class Text(NamedTuple):
    """`y` is the middle of a digit's height."""

    text: str
    x: float
    y: float
    size: float
    fill: str = INK
    weight: int = 800
    align: str = "center"

    @property
    def baseline(self) -> float:
        return self.y + 0.355 * self.size


Shape = Path | Text


class Art(NamedTuple):
    """Shapes around their own origin, and the box that holds them all."""

    shapes: tuple[Shape, ...]
    box: Box


class Entrance(NamedTuple):
    """Where a piece comes from when it first appears, relative to where it rests."""

    dx: float = 0
    dy: float = 0
    scale: float = 1
    angle: float = 0
    alpha: float = 0
    delay: float = 0
    seconds: float = 0.3
    # Shown first, and turned over.
    back: Art | None = None


class Piece(NamedTuple):
    """Between two scenes, pieces of the same `id` glide. One that is gone vanishes at once."""

    id: str
    art: Art
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    alpha: float = 1
    entrance: Entrance | None = None
    # Below 1 while it turns over.
    breadth: float = 1


class Intent(NamedTuple):
    """What pressing a hit area asks for, such as ("tile", "124")."""

    verb: str
    what: Any = None


class Hit(NamedTuple):
    intent: Intent
    box: Box
    label: str
    # Said in place of `label` when the player has asked to hear their hand.
    secret_label: str = ""
    pressed: bool | None = None
    # What a drag from here carries, and how it would lie if dropped here.
    carries: Piece | None = None
    receives: bool = False
    snap: Piece | None = None


class Framing(NamedTuple):
    """For a scene that a camera looks at: all of it, the scales that suit it, and what matters now."""

    bounds: Box
    smallest: float
    readable: float
    largest: float
    focus: Box | None = None

    @property
    def zooms(self) -> bool:
        return self.smallest < self.largest


class Scene(NamedTuple):
    pieces: tuple[Piece, ...]
    hits: tuple[Hit, ...] = ()
    # The position in sentences, for a screen reader and for alternative text.
    description: tuple[str, ...] = ()
    secret_description: tuple[str, ...] = ()
    # None when the scene is laid out in the pixels it was given.
    framing: Framing | None = None
    # Further areas for a finger, with no button in the twin: a wrong place, or the room around a right one.
    spots: tuple[Hit, ...] = ()

    def hit_at(self, point: Point, reach: float, *, receiving: bool = False) -> Hit | None:
        """The topmost area under a point, or else the nearest within reach. Hits come before spots."""
        kinds = [
            [area for area in reversed(areas) if area.receives or not receiving]
            for areas in (self.hits, self.spots)
        ]
        for within in (0, reach):
            for areas in kinds:
                if near := [area for area in areas if area.box.distance(point) <= within]:
                    nearest: Hit = min(near, key=lambda area: area.box.distance(point))
                    return nearest
        return None

    def crowded_at(self, point: Point, reach: float) -> bool:
        return sum(dist(hit.box.centre, point) <= reach for hit in self.hits) > 1


# A scene for any width and height.
Layout = Callable[[float, float], Scene]


class Picture(NamedTuple):
    """A canvas on a screen: how to lay its scene out at any size, and who hears of taps and drags."""

    label: str
    scene: Layout
    act: Callable[[Intent], object] | None = None
    lift: Callable[[Intent], object] | None = None
    drop: Callable[[Intent, Intent], object] | None = None
    # The area that takes the focus, whenever this pair is new.
    focus: tuple[Intent, object] | None = None
    speaks_secrets: bool = False
    # When this changes nothing glides and the camera starts afresh, so no trace of the last look remains.
    reset_key: object = None
    # Whose names its description may hold.
    seating: Seating = ()
    # Upside down, for the player at the far edge.
    turned: bool = False
    # The pixels along its top that a button covers.
    headroom: float = 0
    # A hand is one stop for Tab, so that the buttons on either side are next to each of its pieces.
    is_hand: bool = False
