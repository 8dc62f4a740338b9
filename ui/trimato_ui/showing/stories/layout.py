"""A story's one layout: the felt, with hands below it, in a column that the viewer scales."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from trimato.game import RoundEnded, View
from trimato_ui.base.text import _, number
from trimato_ui.games import ui_for
from trimato_ui.scenes.shapes import Box, Picture, Scene
from trimato_ui.showing.stills import extent_of, hands_layout
from trimato_ui.showing.stories.writer import Area, Panel, SeatCard
from trimato_ui.showing.timeline import Sight, Timeline

WIDTH = 320
# The height of the felt for two, and what each further seat adds.
FELT, PER_SEAT = 250, 22
HAND = 46
# The heights of a rack with one, two and three rows.
RACKS = (76, 104, 148)
MOST_HANDS = 3
# The least size in pixels of anything to press.
TARGET = 44


def total_height(timeline: Timeline, hands: int, rack: Picture | None = None) -> float:
    """All frames of a story are this high, so that the article never moves."""
    return FELT + PER_SEAT * (len(timeline.seating) - 2) + _hands_height(hands) + _rack_height(rack)


def panels(
    timeline: Timeline, sight: Sight, height: float, felt: Picture, rack: Picture | None = None
) -> list[tuple[Picture, Scene, Panel]]:
    """Each picture of a frame, with its scene and the panel that shows it."""
    below = []
    if sight.hands:
        layout = hands_layout(timeline.replays, sight.hands, sums=timeline.lesson.sums)
        hands = timeline.highlighting(Picture(_("Hands"), layout), sight.marks)
        below.append((hands, _hands_height(len(sight.hands))))
    if rack:
        below.append((rack, _rack_height(rack)))
    shown = []
    for picture, share in [(felt, height - sum(share for _picture, share in below)), *below]:
        scene = picture.scene(WIDTH, share)
        shown.append((picture, scene, panel(picture.label, scene, share, roomy=bool(rack))))
    return shown


def panel(label: str, scene: Scene, height: float, *, roomy: bool = False) -> Panel:
    """`scene` was laid out for WIDTH and `height`. A `roomy` board keeps space for one more piece."""
    box, least = Box(0, 0, WIDTH, height), 0.0
    if framing := scene.framing:
        shown = [piece for piece in scene.pieces if piece.alpha]
        box = framing.bounds if roomy or not (framing.zooms and shown) else extent_of(shown)
        sides = max(box.width, WIDTH / framing.largest), max(box.height, height / framing.largest)
        box = Box.centred(box.centre, *sides)
        least = box.width * _least_scale(scene) if framing.zooms or box.width > WIDTH else 0
    # A spot is the room around a hit area, which a finger may press too.
    room = {spot.intent: spot.box for spot in scene.spots}
    areas = tuple(
        Area(room.get(hit.intent, hit.box), hit.secret_label or hit.label, hit.pressed) for hit in scene.hits
    )
    return Panel(
        label, height, box, least, scene.pieces, (*scene.description, *scene.secret_description), areas
    )


def standings(view: View, round_end: RoundEnded | None, scores: Sequence[int]) -> tuple[SeatCard, ...]:
    ui = ui_for(view.game)
    return tuple(
        SeatCard(
            f"{number(score)}{ui.score_sign}",
            ui.words.holding(round_end or view, seat),
            not round_end and seat == view.to_move,
        )
        for seat, score in enumerate(scores)
    )


def _rack_height(rack: Picture | None) -> float:
    """The least at which no piece is out of sight."""
    if not rack:
        return 0
    framings = ((height, rack.scene(WIDTH, height).framing) for height in RACKS)
    return next(
        (height for height, framing in framings if not framing or framing.bounds.width <= WIDTH), RACKS[-1]
    )


def _hands_height(hands: int) -> float:
    return HAND * min(hands, MOST_HANDS) + 12 * bool(hands)


def _least_scale(scene: Scene) -> float:
    """At this scale no two areas lie closer than a finger is wide."""
    centres: Sequence[tuple[float, float]] = [hit.box.centre for hit in scene.hits]
    nearest = min((dist(*pair) for pair in combinations(centres, 2)), default=0)
    return min(TARGET / nearest, 1) if nearest else 0
