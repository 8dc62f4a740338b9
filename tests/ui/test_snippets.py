"""What an author takes away, and the panel that hands it over."""

import json
import re
from base64 import b64decode
from html.parser import HTMLParser
from random import Random
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

import trimato
from support import lessons
from support.host import FakeHost
from support.matches import play_randomly
from trimato import lesson
from trimato.link import unpack
from trimato_ui.editor.publish import Publish
from trimato_ui.session.screen import Screen
from trimato_ui.showing import snippets
from trimato_ui.watch.embedded import open_embed

SITE = FakeHost.address
AWKWARD = '"><script>alert(1)</script></svg> *a* `b` {{ c }} [d](e) $f$ &amp; æ 🍅\n\nnext'


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attrs for tag, attrs in self.tags if tag == name]


def publishing(match, place, address=SITE):
    host = FakeHost()
    host.address = address
    screen = Screen()
    screen.draw = Publish(host, match).draw
    return host.show(screen).enter(place, "on").wait()


@pytest.mark.parametrize("puzzle", [lessons.hexagon, lessons.thief])
def test_the_element_holds_the_game_a_described_picture_and_a_link(puzzle):
    match = puzzle(text="Find it.")
    found = Parsed(snippets.script_snippet(match, "try", SITE, "da"))
    (embed,), (picture,), (link,), (script,) = map(found.all, ["trimato-embed", "svg", "a", "script"])
    assert (embed["mode"], embed["lang"]) == ("try", "da")
    assert unpack(embed["record"]).decode().lstrip() == match.dumps()
    assert picture["role"] == "img"
    assert re.match(r"Find it\. (5 tiles on the board|Slot I:)", picture["aria-label"])
    assert link["href"] == f"{SITE}#r={embed['record']}"
    assert script["src"] == f"{SITE}embed.js"


@pytest.mark.parametrize("write", [snippets.script_snippet, snippets.iframe_snippet])
def test_an_authors_text_stays_text_also_through_markdown(write):
    plain = Parsed(write(lessons.hexagon(title="a", text="b"), "try", SITE, "en"))
    match = lessons.hexagon(title=AWKWARD, text=AWKWARD)
    snippet = write(match, "try", SITE, "en")
    assert snippet.isascii()
    assert not set(snippet) & set("\n*`{}[]$")

    found = Parsed(MarkdownIt().render(f"Before\n\n{snippet}\n\nAfter"))
    assert [tag for tag, _ in found.tags[1:-1]] == [tag for tag, _ in plain.tags]
    assert lesson.read(match).title in found.text + "".join(frame["title"] for frame in found.all("iframe"))


def test_the_svg_file_is_well_formed_and_keeps_text_as_text():
    match = lessons.thief(alt=AWKWARD)
    picture = ElementTree.fromstring(snippets.svg(match, "diagram"))
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert picture.get("aria-label").split() == AWKWARD.split()
    assert not [node for node in picture.iter() if "script" in node.tag]


def test_a_plain_iframe_carries_its_game_and_its_poster_in_the_fragment():
    match = lessons.hexagon(title="The gap", text="Find it.")
    (frame,) = Parsed(snippets.iframe_snippet(match, "try", SITE, "de")).all("iframe")
    address = urlsplit(frame["src"])
    fields = {name: value for name, (value,) in parse_qs(address.fragment).items()}
    assert (address.path, address.query, frame["title"]) == ("/trimato/embed.html", "lang=de", "The gap")
    assert unpack(fields["r"]).decode().lstrip() == match.dumps()
    assert json.loads(unpack(fields["poster"]))["svg"] == snippets.svg(match, "try")


def test_a_plain_iframe_can_be_told_the_articles_theme():
    panel = publishing(lessons.hexagon(), "allows iframes").enter("background", "Dark")
    assert "#theme=dark&" in Parsed(panel.click("Copy the snippet").copied[0]).all("iframe")[0]["src"]


def test_a_full_board_shares_its_outlines():
    match = trimato.new("triominos", seed=1)
    play_randomly(match, Random(1))
    match = lesson.attach(match, lesson.Lesson(start=len(match.moves) - 1))
    snippet = snippets.script_snippet(match, "diagram", SITE, "en")
    drawing = b64decode(Parsed(snippet).all("image")[0]["href"].partition(",")[2]).decode()
    found = Parsed(drawing)
    defined = {f"#{attrs['id']}" for attrs in found.all("path") if "id" in attrs}
    assert {attrs["href"] for attrs in found.all("use")} == defined != set()
    assert len(drawing) < len(snippets.svg(match, "diagram"))


@pytest.mark.parametrize("mode", lesson.MODES)
def test_a_link_opens_in_the_mode_that_was_published(mode):
    address, _, packed = snippets.link(lessons.hexagon(), mode, SITE).partition("#r=")
    assert (address, lesson.read(trimato.load(unpack(packed))).mode) == (SITE, mode)


@pytest.mark.parametrize(
    ("host", "local"),
    [
        *((host, True) for host in ["localhost:8000", "127.0.0.1", "[::1]", "192.168.1.4", "pi.local"]),
        *((host, False) for host in ["ada.github.io", "172.32.0.1", "localhost.example.org"]),
    ],
)
def test_an_address_that_readers_cannot_reach_gets_a_warning(host, local):
    panel = publishing(lessons.hexagon(), "my own site", f"http://{host}/")
    assert ("Your readers cannot reach" in panel.text) == local


@pytest.mark.parametrize(("place", "tag"), [("my own site", "trimato-embed"), ("allows iframes", "iframe")])
def test_each_place_gets_the_snippet_that_works_there(place, tag):
    panel = publishing(lessons.hexagon(), place).click("Copy the snippet")
    assert Parsed(panel.copied[0]).all(tag)
    assert "Copied." in panel.text


def test_nothing_is_offered_until_the_author_says_where():
    host, screen = FakeHost(), Screen()
    screen.draw = Publish(host, lessons.hexagon()).draw
    assert not host.show(screen).wait().buttons()
    for place in ("In WordPress", "my own site", "allows iframes", "only pictures"):
        (steps,) = host.enter(place, "on").wait().having("publish-steps")
        assert 2 <= len(steps.children) <= 3


def test_the_picture_carries_its_words_and_has_one_caption_with_a_short_link():
    match = lessons.hexagon(title="The 50/50 gap!", alt="Five tiles")
    panel = publishing(match, "only pictures").click("Download PNG").click("Download SVG")
    assert [name for name, _ in panel.downloads] == ["the-50-50-gap.png", "the-50-50-gap.svg"]
    words = ["The 50/50 gap!", "Complete a hexagon.", "Tap to solve it"]
    assert set(words) <= set(ElementTree.fromstring(panel.downloads[1][1]).itertext())
    short = snippets.link(match, "try", SITE)
    panel.click("Copy the caption").click("Copy the text").click("Copy the long link")
    assert panel.copied == [
        "\n".join(words) + f": {short}",
        "Five tiles",
        snippets.story_link(match, "try", SITE),
    ]
    assert len(short) < 600


@pytest.mark.parametrize("mode", lesson.MODES)
def test_stripped_of_its_tags_a_snippet_is_a_caption_and_a_link(mode):
    found = Parsed(snippets.script_snippet(lessons.hexagon(title="Gap", text="Find it."), mode, SITE, "en"))
    assert found.text == "Gap · Find it. Open in Trimato"
    assert len(found.all("a")) == 1 and not found.all("img")


def test_a_long_link_holds_nothing_that_an_editor_takes_for_italics():
    matches = [lessons.thief(title=str(number)) for number in range(4)]
    assert any("-_" in snippets.story(match, "replay") for match in matches)
    for match in matches:
        long = snippets.story_link(match, "replay", SITE)
        assert not re.search(r"\b_", long)
        assert lesson.read(trimato.load(long)).title == lesson.read(match).title


@pytest.mark.parametrize(
    ("packed", "file", "cause"), [("1.eJyrVkrL", b"", "cut off"), ("", b"<html>", "line 1")]
)
def test_an_embed_names_what_is_wrong_and_offers_no_way_out(packed, file, cause):
    host = FakeHost()
    host.show(open_embed(host, "try", packed, file))
    assert cause in host.text
    assert not host.buttons()
