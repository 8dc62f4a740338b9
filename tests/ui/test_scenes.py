"""Layouts, the camera, motion and gestures."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from support.host import FakeHost
from support.records import load, tomatomat_record, triominos
from trimato.triominos.tiles import TILES
from trimato_ui.base.markup import to_text
from trimato_ui.scenes import twin
from trimato_ui.scenes.camera import Camera, Viewport
from trimato_ui.scenes.drawing import badge, label
from trimato_ui.scenes.gestures import Gestures
from trimato_ui.scenes.motion import Motion
from trimato_ui.scenes.shapes import Box, Entrance, Framing, Hit, Intent, Piece, Scene
from trimato_ui.scenes.svg import scene_svg

# The felt and the rack on a small phone, a phone, a phone held sideways and a laptop.
FELTS = [(308, 330), (378, 560), (478, 378), (936, 552)]
RACKS = [(308, 96), (378, 143), (346, 170), (936, 112)]


def extent(piece):
    box = piece.art.box
    return Box(
        piece.x + box.x * piece.scale,
        piece.y + box.y * piece.scale,
        box.width * piece.scale,
        box.height * piece.scale,
    )


def crowded_tomatomat():
    """Four long names, and all of everyone's cards at one slot."""
    laid = [[[], [colour + kind for kind in "11112222TTPP"], [], []] for colour in "RBGY"]
    laid[0][1].pop()
    record = tomatomat_record(
        "RP|||", set_up={"laid": laid, "stacks": [[], ["B1", "G1", "Y1"], [], []]}, peek=True
    )
    for seat, player in enumerate(record["players"]):
        player["name"] = f"Maximiliane Wilhelmine von Hohenstein {seat}"
    return FakeHost().start(load(record))


@pytest.mark.parametrize("size", FELTS)
def test_a_crowded_tomatomat_stays_on_the_felt(size):
    host = crowded_tomatomat()
    felt = Box(0, 0, *size).grown(4)
    steps = ["", "I am", "slot", "Turn face down", "Start", "Skip to", "On to II", "Skip to"]
    for step in steps:
        host.tap("slot", 1) if step == "slot" else step and host.click(step)
        for piece in host.scenes(size)[0].pieces:
            box = extent(piece)
            # A label's box is wider than its text, on the side where it has room.
            corners = (
                [box.centre] if len(piece.art.shapes) == 1 else [(box.x, box.y), (box.right, box.bottom)]
            )
            assert not any(map(felt.distance, corners)), (step, piece.id)


@pytest.mark.parametrize("size", RACKS)
@pytest.mark.parametrize("count", [1, 9, 25, 47])
def test_every_tile_of_a_rack_can_be_reached_and_hit(size, count):
    host = FakeHost().start(triominos(" ".join(TILES[:count]) + "|455", "", "555@0,0")).click("I am")
    scene, viewport = host.scenes(size)[1], Viewport()
    viewport.frame(scene.framing, size)
    assert len(scene.hits) == count
    assert all(one.box.distance(other.box.centre) > 0 for one, other in combinations(scene.hits, 2))
    for hit in scene.hits:
        viewport.reveal(hit.box)
        assert min(hit.box.width, hit.box.height) >= 44
        assert not Box(0, 0, *size).distance(viewport.camera.to_screen(hit.box.centre))


def board(width, focus=None):
    return Framing(Box(0, 0, width, width), 0.001, 0.5, 1.3, focus)


def test_the_camera_fits_a_growing_board_but_keeps_places_readable():
    viewport = Viewport()
    scales = []
    for framing in (board(100), board(600), board(1500), board(1500, Box(1300, 1300, 150, 150))):
        viewport.frame(framing, (300, 300))
        scales.append(viewport.camera.scale)
    assert scales == [1.3, 0.5, 0.2, 0.5]
    assert not Box(0, 0, 300, 300).distance(viewport.camera.to_screen((1450, 1450)))


def test_the_players_own_camera_stays_until_the_board_grows():
    viewport = Viewport()
    viewport.frame(board(600), (300, 300))
    viewport.zoom(2, (100, 100))
    viewport.frame(board(600), (300, 300))
    assert viewport.camera == Camera(1, -100, -100)
    viewport.pan(-9999, 0)
    assert viewport.camera.to_screen((600, 0))[0] == 150
    viewport.frame(board(1000), (300, 300))
    assert viewport.camera == Camera(0.3, 0, 0)


def test_pieces_glide_and_enter_but_vanish_at_once():
    motion, piece = Motion(), Piece("a", badge("1"))
    motion.show([piece, Piece("secret", badge("2"))], now=0)
    assert not motion.moving(0)
    moved, new = piece._replace(x=100), Piece("b", badge("3"), entrance=Entrance(back=badge("?")))
    motion.show([moved, new], now=1)
    gliding, flipping = motion.pieces(1.02)
    assert 0 < gliding.x < 100 and flipping.art == badge("?") and motion.moving(1.02)
    at_rest = [moved, new._replace(entrance=None)]
    assert motion.pieces(2) == at_rest and not motion.moving(2)
    motion.finish()
    assert motion.pieces(1.02) == at_rest


def test_a_resting_camera_sets_off_a_frame_late_and_a_moving_one_does_not_stall():
    motion = Motion()
    motion.aim(Camera(1, 100, 0), now=1)
    assert motion.camera(1.016) == Camera() and motion.moving(1.016)
    midway = motion.camera(1.1)
    motion.aim(Camera(1, 200, 0), now=1.1)
    assert 0 < midway.x < motion.camera(1.116).x < 200
    assert motion.camera(2) == Camera(1, 200, 0) and not motion.moving(2)


class Hand(list):
    def lift(self, hit):
        self.append("lift")

    def carry(self, point):
        self.append(point)

    def release(self, *, dropped):
        self.append("drop" if dropped else "cancel")


def test_gestures():
    viewport, hand = Viewport(), Hand()
    viewport.frame(board(600), (300, 300))
    gestures = Gestures(viewport, hand)
    tile = Hit(Intent("tile"), Box(0, 0, 9, 9), "", carries=Piece("", badge("1")))
    gestures.down(1, (50, 50), tile)
    gestures.move(1, (53, 52))
    assert not gestures.wandered and hand == []
    gestures.move(1, (50, 20))
    gestures.abandon()
    assert hand == ["lift", (50, 20), "cancel"]
    gestures.down(1, (100, 100), None)
    gestures.down(2, (150, 100), None)
    gestures.move(2, (200, 100))
    assert viewport.camera == Camera(1, -100, -100) and gestures.wandered


def test_arrow_keys_lead_to_the_nearest_area_that_way():
    scene = Scene(
        (), tuple(Hit(Intent("tile", n), Box(n % 3 * 50, n // 3 * 50, 44, 44), "") for n in range(6))
    )
    assert [twin.neighbour(scene, 1, key) for key in ("ArrowLeft", "ArrowRight", "ArrowDown")] == [0, 2, 4]
    assert twin.neighbour(scene, 2, "ArrowRight") == 3


def test_text_stays_text_in_svg():
    name = '</text><script>"&\x01'
    svg = ElementTree.fromstring(to_text(scene_svg(Scene((label("", name, (0, 0), 9),)), 9, 9, name)))
    assert [element.text for element in svg.iter() if element.text] == [name[:-1] + " "]
    assert svg.attrib["aria-label"] == name[:-1] + " "
