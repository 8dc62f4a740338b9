"""Stories, walked beside the live app."""

import json
from random import Random

import pytest

import trimato
from sitebuilder.lessons import tomatomat, triominos
from support import lessons, records, stories
from support.host import FakeHost, plain
from support.matches import play_randomly
from trimato import Match, lesson, record
from trimato.lesson import ONLOOKER, OPEN, Goal, Lesson, attach
from trimato_ui.showing.stories import layout
from trimato_ui.showing.stories.telling import packed_story

LESSONS = triominos.lessons() | tomatomat.lessons()
every_game = pytest.mark.parametrize("game", ["triominos", "tomatomat"])


def said(host):
    (block,) = host.having("said")
    return [node.text for node in block.children]


def check_alike(host, story, frame, line=None):
    headline, remarks, comment = stories.words(story, frame)
    assert said(host) == [text for text in (headline, line or remarks, comment) if text]
    scores = [node.children[0].text for node in host.having("seat-score")]
    assert [story["texts"][seat[0]].rstrip("★") for seat in frame["standings"]] == scores
    if not line:
        panels = [story["panels"][panel] for panel in frame["panels"]]
        live = [
            picture.scene(layout.WIDTH, panel[1])
            for picture, panel in zip(host.pictures, panels, strict=True)
        ]
        shapes = [
            [[shape[0] for shape in piece.art.shapes] for piece in scene.pieces if piece.alpha]
            for scene in live
        ]
        assert [stories.drawn(story, panel) for panel in frame["panels"]] == shapes


@every_game
@pytest.mark.parametrize("eyes", [ONLOOKER, 1, OPEN])
def test_a_replay_shows_what_the_app_shows_at_every_step(game, eyes):
    played = play_randomly(trimato.new(game, 2, seed=5), Random(5))
    match = attach(played, Lesson(eyes=eyes, sums=True, comments={1: "First"}))
    story, host = stories.told(match), FakeHost(lessons.route_to(match))
    for frame in story["frames"]:
        assert host.screen.index == story["frames"].index(frame, host.screen.index)
        check_alike(host, story, frame)
        host.screen.press("ArrowRight")
    assert len(story["frames"]) == len(host.screen.timeline.stops) > 30


@pytest.mark.parametrize("name", LESSONS)
def test_random_presses_lead_through_a_lesson_as_in_the_app(name):
    story, host, random = stories.told(LESSONS[name]), FakeHost(lessons.route_to(LESSONS[name])), Random(1)
    frame = story["frames"][0]
    for _press in range(70):
        hits = [(picture, hit) for picture in host.pictures for hit in picture.scene(layout.WIDTH, 250).hits]
        assert [hit.secret_label or hit.label for _, hit in hits] == [
            label for label, _ in stories.areas(story, frame)
        ]
        ways = [(each, target) for each, target in zip(hits, frame.get("targets", []), strict=True)]
        ways += [(story["texts"][label], target) for label, target, *_ in frame["buttons"]]
        way, target = random.choice([each for each in ways if each[1] is not None and each[0] != "Reset"])
        host.click(way, wait=False) if isinstance(way, str) else way[0].act(way[1].intent)
        if target >= 0:
            frame = story["frames"][target]
            check_alike(host, story, frame)
        else:
            check_alike(host, story, frame, story["texts"][story["misfits"][-1 - target][0]])
            host.click("Reset", wait=False)
            frame = story["frames"][0]


@pytest.mark.parametrize("name", LESSONS)
def test_every_lesson_can_be_solved_and_gone_wrong_in(name):
    story = stories.told(LESSONS[name])
    looks = {frame.get("look") for frame in story["frames"]}
    assert "solved" in looks and ("missed" in looks or story["misfits"])
    assert lesson.read(LESSONS[name]).hint in story["texts"]


@pytest.mark.parametrize(("moves", "seed"), [(1, 1), (20, 2), (45, 3)])
def test_one_turn_of_a_real_game_has_a_story(moves, seed):
    match = trimato.new("triominos", 2, "boxed", seed=seed)
    while len(match.moves) <= moves:
        match.play(match.legal_moves()[0])
    assert packed_story(attach(match, Lesson(mode="try", start=moves)))


def test_a_wide_puzzle_and_a_game_have_none():
    match = trimato.new("tomatomat", 2, seed=1)
    assert packed_story(attach(match, Lesson(mode="try", goal=Goal("slot", 1)))) == ""
    assert packed_story(attach(match, Lesson(mode="play"))) == ""


def test_no_frame_depends_on_hands_or_a_pile_that_its_eyes_cannot_see():
    def frames(other_hand, pile, eyes):
        match = records.triominos(f"344 244 001|234 {other_hand}", pile, "444@0,0", "434@1,0 234@1,-1")
        story = stories.told(attach(match, Lesson(eyes=eyes)))
        return [stories.shown(story, frame) for frame in story["frames"]]

    for eyes in (ONLOOKER, 0):
        assert frames("144 345", "002 003", eyes) == frames("155 245", "013 555", eyes)
    assert frames("144 345", "002 003", OPEN) != frames("155 245", "002 003", OPEN)


@pytest.mark.parametrize("mode", ["replay", "try"])
def test_face_down_cards_first_show_in_the_showdown(mode):
    def frames(card):
        written = json.loads(lessons.thief().dumps())
        del written["deals"][1:]
        written["deals"][0]["laid"][1][2] = [card]
        story = stories.told(attach(Match(record.read(json.dumps(written)), 1), Lesson(mode=mode, eyes=0)))
        return [stories.shown(story, frame) for frame in story["frames"]]

    first, second = frames("G2"), frames("Y1")
    differing = next(one for one, other in zip(first, second, strict=False) if one != other)
    assert plain(differing[0][0]) == "The cards at III are turned over."
