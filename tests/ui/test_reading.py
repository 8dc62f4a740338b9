"""What everyone at the table can read: names, large print, a flat tablet, the showdown and the result."""

from itertools import combinations

import pytest

import trimato
from support.host import FakeHost, plain
from support.records import tomatomat, triominos
from trimato.record import Player
from trimato_ui.base.seating import seat_players
from trimato_ui.scenes.camera import Viewport
from trimato_ui.scenes.fitting import enlarged
from trimato_ui.scenes.names import shortened, text_width

NAMES = ["Maximilian", "Maximiliane", "Anna-Lena Schmidt", "Anna-Lisa Schmidt", "Oma Gertrud", "Oma Gertrud"]


@pytest.mark.parametrize("room", [2, 4, 5.5, 7, 9, 16])
def test_short_names_fit_and_stay_different(room):
    names = [seat.name for seat in shortened(seat_players([Player(name) for name in NAMES]), room)]
    assert len(set(names)) == len(NAMES) and all(text_width(name, 1) <= room for name in names)


def test_a_name_loses_words_before_letters():
    seating = seat_players([Player("Oma Gertrud"), Player("Maximiliane Wilhelmine")])
    assert [seat.name for seat in shortened(seating, 7)] == ["Oma Gertrud", "Maximiliane"]


def test_large_print_is_remembered_and_enlarges_a_scene_with_its_hit_areas():
    host = FakeHost().start(tomatomat("R1|G1")).click("I am").click("Menu").enter("Large print", True)
    assert host.large_print and host.reloaded().app.settings.get("large_print", False)
    layout = host.pictures[0].scene
    small, large = layout(400, 400), enlarged(layout, 500, 500, 1.25)
    assert [piece.scale for piece in large.pieces] == [piece.scale * 1.25 for piece in small.pieces]
    assert large.hit_at([length * 1.25 for length in small.hits[2].box.centre], 0).intent == ("slot", 2)


def test_an_offered_place_keeps_clear_of_the_buttons_on_a_low_felt():
    host = FakeHost().start(triominos("455|155", "", "555@0,0"), open_hands=True).tap("tile", "455")
    scene, viewport = host.scenes()[0], Viewport()
    viewport.headroom = 50
    viewport.frame(scene.framing, (300, 200))
    assert all(50 < viewport.camera.to_screen(hit.box.centre)[1] < 156 for hit in scene.hits)


def flat(device, **state):
    host = FakeHost()
    host.device = device
    return host.start(triominos("455 001|155 002", "", "555@0,0"), **state)


def test_on_a_tablet_open_hands_face_their_players():
    host = flat("tablet", open_hands=True).tap("tile", "455").tap("place", (1, 0))
    near, far = host.having("edge")
    assert "Waiting for P2" in near.text and "take back" in near.text and "P2, pick a tile" in far.text
    assert [picture.turned for picture in host.pictures] == [False, False, True]
    assert [hit.intent.what for hit in host.hits("tile")] == ["002", "155"]
    assert "0-0-1" in host.scenes()[1].secret_description[0]
    assert not host.click("side by side").having("edge")


def test_only_open_hands_lie_flat_and_elsewhere_it_is_a_choice():
    assert not flat("tablet").click("I am").buttons("Sit")
    assert not flat("phone", open_hands=True).buttons("Sit")
    assert flat("desktop", open_hands=True).click("face to face").having("edge")


def showdown_at(step):
    match = tomatomat("R2 B2 BT|GT GT GP R1", "R2@1 B2@1 BT@1 GT@1 GT@1 GP@1 R1@1")
    return FakeHost().start(match, rounds_shown=0, step=step).scenes()[0]


def ids(scene, kind):
    return [piece.id for piece in scene.pieces if piece.id.startswith(kind) and piece.alpha]


@pytest.mark.parametrize(
    ("step", "figures", "marks"),
    [(1, [4, 1], [0, 0, 0]), (2, [4, 1], [2, 0, 0]), (3, [2, 1], [2, 1, 0]), (4, [4, 2], [2, 1, 2])],
)
def test_each_step_of_a_showdown_counts_one_cause_in_a_still_picture(step, figures, marks):
    scene = showdown_at(step)
    for seat, figure in enumerate(figures):
        assert ids(scene, f"total:0:{seat}") == [f"total:0:{seat}:{figure}"]
        assert len(ids(scene, (f"coin:shown:0:{seat}", f"double:shown:0:{seat}"))) == figure
    assert [len(ids(scene, kind)) for kind in ("bars", "struck", "twice")] == marks
    assert ids(scene, "cause")


def test_jailed_cards_lie_apart():
    jailed = [piece for piece in showdown_at(2).pieces if piece.id.startswith("bars")]
    assert len(jailed) == 2
    assert all(abs(one.x - other.x) >= 64 * one.scale for one, other in combinations(jailed, 2))


def test_rows_keep_the_seats_order_while_arranging():
    scene = FakeHost().start(trimato.new("tomatomat", 4)).click("I am").scenes()[0]
    heights = [next(piece.y for piece in scene.pieces if piece.id == f"name:{seat}") for seat in range(4)]
    assert heights == sorted(heights)


def test_the_result_keeps_the_board_names_highlights_and_gives_a_picture():
    host = FakeHost().start(triominos("115|333 011", "000", "514@0,1 111@1,0", "115@0,0"))
    assert len(ids(host.scenes()[0], "tile:")) == 3
    told = plain(host.having("feats")[0].text)
    assert "Best moveP1 placed 1-1-5.tile +7 · two sides +50+57" in told and "P1: 1 tile on two sides" in told
    assert not host.click("Picture").buttons("Send")
    host.shares_files = True
    host.click("Save the picture").click("Send the picture")
    assert host.downloads == host.shared and host.shared[0][0] == "triominos.png"
    assert all(words in host.shared[0][1] for words in (b"P1 wins!", b"Best move", b"tile:115@0,0"))


def test_tomatomats_result_names_the_biggest_theft():
    played = "R2@1 R1@1 B1@2 G1@3 RT@1 BT@2"
    host = FakeHost().start(tomatomat("R2 R1 B1 G1|RT BT", played, {"round": 4, "to_move": 0}))
    told = plain(host.having("feats")[0].text)
    assert "P2's thief took coins worth 3.round 4, at I" in told and "P1 won 3 stars at once." in told
    assert len(ids(host.scenes()[0], "face:")) == 6
