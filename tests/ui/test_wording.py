"""No wording gets past the catalogues: under one that blots out every message, no word may be left."""

import gettext
import re
from random import Random

import pytest

import trimato
from sitebuilder.lessons import tomatomat, triominos
from sitebuilder.messages import PLACEHOLDER, extract, forms
from support.host import FakeHost
from support.matches import play_randomly
from trimato import link
from trimato_ui.base import text
from trimato_ui.base.markup import el
from trimato_ui.scenes.shapes import Text
from trimato_ui.widgets.problem import Problem

GAMES = ("triominos", "tomatomat")
SPOKEN = ("aria-label", "aria-valuetext", "title", "placeholder", "alt")
# Names, keys, notation, addresses, and what a record's errors quote.
SAME_IN_EVERY_LANGUAGE = re.compile(
    r"""https?://\S+|"[^"]*"|\b(Trimato|Tri-Ominos|Tomatomat|Ada|Bo|Tab|Enter|Esc|[IV]+|[RBGY]+\d|[RBGY][TP])\b"""
)


class Blots(gettext.NullTranslations):
    """Like a real catalogue, it knows only what extraction finds."""

    def __init__(self):
        super().__init__()
        self.known = {form for message in extract() for form in forms(message.id)}

    def gettext(self, message):
        return "…".join(["", *PLACEHOLDER.findall(message), ""]) if message in self.known else message

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture(autouse=True)
def blotted():
    text.use(Blots())
    yield
    text.use(gettext.NullTranslations())


def wording(host):
    for node in host.nodes:
        yield from (child for child in node.children if isinstance(child, str) and node.tag != "code")
        yield from (str(node.attrs.get(name, "")) for name in SPOKEN)
    for picture, scene in zip(host.pictures, host.scenes(), strict=True):
        yield from (picture.label, *scene.description, *scene.secret_description)
        yield from (label for hit in scene.hits for label in (hit.label, hit.secret_label))
        yield from (shape.text for piece in scene.pieces for shape in piece.art.shapes if type(shape) is Text)


def untranslated(host):
    return {said for said in wording(host) if re.search("[A-Za-z]{2}", SAME_IN_EVERY_LANGUAGE.sub("", said))}


def wander(host, steps, random):
    """Presses whatever is on offer, and gathers what it reads on the way."""
    found = set()
    for _ in range(steps):
        found |= untranslated(host.answer().wait(2))
        within = next((node for node in host.nodes if node.tag == "dialog"), host.screen.draw())
        presses = [
            node.attrs["on-click"]
            for node in within.walk()
            if "on-click" in node.attrs and "disabled" not in node.attrs
        ]
        for picture, scene in zip(host.pictures, host.scenes(), strict=True):
            if picture.act and scene.hits and within.tag != "dialog":
                presses += [lambda act=picture.act, hits=scene.hits: act(random.choice(hits).intent)] * 3
        if not presses:
            break
        random.choice(presses)()
    return found


def played(game, moves):
    match = trimato.new(game, ["Ada", "Bo"], seed=1)
    play_randomly(match, Random(1), moves)
    return match


def route_to(match):
    return f"r={link.pack(match.dumps())}"


def test_a_word_without_gettext_is_found():
    screen = Problem(text._("The pile is empty."))
    assert untranslated(FakeHost().show(screen)) == set()
    screen.draw = lambda: el("p", "Oops", title=text._("Never extracted"))
    assert untranslated(FakeHost().show(screen)) == {"Oops", "Never extracted"}


@pytest.mark.parametrize(
    "route", ["new/triominos", "new/tomatomat", "nowhere", "game/none", "r=1.cut", "import"]
)
def test_the_screens_around_the_table(route):
    assert wander(FakeHost(route), 30, Random(1)) == set()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moves", [0, 20, 1000])
def test_the_table(game, moves):
    assert wander(FakeHost().start(played(game, moves)), 100, Random(moves)) == set()


@pytest.mark.parametrize("game", GAMES)
def test_replays(game):
    assert wander(FakeHost(route_to(played(game, 30))), 80, Random(1)) == set()


def test_lessons():
    for match in (triominos.lessons() | tomatomat.lessons()).values():
        assert wander(FakeHost(route_to(match)), 25, Random(1)) == set()
