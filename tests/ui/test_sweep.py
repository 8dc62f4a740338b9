"""Every screen is drawn, with all its pictures, at every size of window and in both sizes of print."""

from itertools import product
from math import isfinite
from random import Random

import pytest

import trimato
from sitebuilder import example
from sitebuilder.lessons import diagrams, tomatomat, triominos
from support.host import FakeHost
from support.lessons import route_to
from support.matches import play_randomly
from support.puzzles import solve
from trimato import lesson
from trimato.daily import bank
from trimato.game import GAMES, game_named
from trimato_ui.editor.screen import Tab
from trimato_ui.scenes.fitting import LEAST_SIDE, enlarged

WINDOWS = [(320, 568), (390, 720), (700, 900), (844, 390), (1280, 800)]
# Only a browser knows how much of its window a picture gets. So: all of it, a rack's strip, and nothing.
BOXES = [*WINDOWS, (320, 90), (1280, LEAST_SIDE), (LEAST_SIDE, 568), (LEAST_SIDE, LEAST_SIDE)]
PRINTS = [1, 1.25]
EXAMPLES = {
    f"{match.game}-{name}": match
    for found in (diagrams.triominos(), diagrams.tomatomat(), triominos.lessons(), tomatomat.lessons())
    for name, match in found.items()
} | example.games()


def draw(host):
    assert not host.having("problem"), host.text
    for host.device, host.large_print in product(("phone", "desktop"), (True, False)):
        assert host.text
    for picture, box, scale in product(host.pictures, BOXES, PRINTS):
        for piece in enlarged(picture.scene, *box, scale).pieces:
            assert isfinite(piece.x + piece.y + piece.scale), (picture.label, box, piece.id)
            assert piece.scale > 0 or box not in WINDOWS, (picture.label, box, piece.id)


def draw_the_editor(match):
    host = FakeHost(f"edit/{route_to(match)}").wait()
    if host.buttons("Show them"):
        host.click("Show them")
    for tab in Tab:
        host.go(tab.route)
        draw(host.wait())
        assert host.having(f"{tab.name.lower()}-step")
    draw(host.enter("only pictures", "on").wait() if host.having("publish") else host)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_and_every_step_of_changing_it(name):
    draw(FakeHost(route_to(EXAMPLES[name])).wait())
    draw_the_editor(EXAMPLES[name])


@pytest.mark.parametrize("name", [name for name in EXAMPLES if lesson.read(EXAMPLES[name]).mode == "diagram"])
def test_a_diagram_with_its_sums_written_out(name):
    match = EXAMPLES[name]
    draw_the_editor(lesson.attach(match, lesson.read(match)._replace(sums=True)))


@pytest.mark.parametrize(
    ("game", "theme"), [(game, theme) for game in GAMES for theme in bank.themes_of(game)]
)
def test_a_puzzle_theme(game, theme):
    host = FakeHost(f"puzzles/{game}/{theme}/1").wait()
    draw(host)
    draw(host.click("Hint"))
    draw(solve(host))
    draw_the_editor(bank.for_practice(game, theme)[0].match())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("most", [False, True])
def test_a_game_from_its_cover_to_its_replay(game, most):
    players = game_named(game).seats[-1 if most else 0]
    match = trimato.new(game, players, seed=1)
    host = FakeHost().start(match)
    draw(host)
    draw(host.click("I am"))
    draw(host.click("Menu"))

    host = FakeHost().start(play_randomly(match, Random(1), 10_000), rounds_shown=0)
    draw(host)
    name = host.route.removeprefix("game/")
    while onward := host.having("onward"):
        draw(host.click(onward[0].text))
    assert host.having("result")
    for route in (f"replay/{name}", f"review/{name}"):
        host.go(route)
        draw(host.wait())


@pytest.mark.parametrize("page", ["new/{}", "puzzles/{}", "puzzles/{}/all", "edit", "pad"])
def test_a_screen_that_needs_nothing_saved(page):
    for route in {page.format(game) for game in GAMES}:
        draw(FakeHost(route).wait())
