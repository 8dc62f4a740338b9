"""What both Python and the scripts know, held equal without a browser."""

import json
from pathlib import Path
from urllib.parse import unquote, urldefrag

import pytest

from sitebuilder import early, example
from support import lessons, stories
from support.host import FakeHost, FakeStorage
from support.scripts import run_script
from trimato import jsontext, lesson, link
from trimato_ui.play.ways import WAYS
from trimato_ui.session import routes
from trimato_ui.session.settings import Settings
from trimato_ui.showing import snippets
from trimato_ui.showing.stories import writer
from trimato_ui.widgets.seats import BOTS

LINE_UPS = json.loads((Path(__file__).parents[1] / "cases" / "line-ups.json").read_text("utf-8"))
READ_STORY = """async ([story, record]) =>
  (await script.readStory(story, record))?.frames.map((frame) => frame.headline) ?? null"""


@pytest.mark.parametrize("case", LINE_UPS, ids=lambda case: case["name"])
def test_line_ups_in_python(case):
    storage = FakeStorage()
    for name, value in case["remembered"].items():
        Settings(storage).set(name, value)
    host = FakeHost(f"new/{case['game']}", storage)
    steps = {
        "add": lambda: host.click("Add a player"),
        "remove": lambda seat: host.click(f"Remove player {seat + 1}"),
        "rename": lambda seat, name: host.enter(f"Name of player {seat + 1}", name),
        "setBot": lambda seat, bot: host.enter(f"Who plays seat {seat + 1}", BOTS.get(bot, "Person")),
        "choose": lambda way: host.enter(WAYS[way].label, "on"),
    }
    for step, *arguments in case["steps"]:
        steps[step](*arguments)
    (players,) = host.having("players")
    names, kinds = ([node.attrs for node in players.walk() if node.tag == tag] for tag in ("input", "select"))
    assert case["rows"] == [
        [name["value"], [None, *BOTS][int(kind["value"])], name["placeholder"]]
        for name, kind in zip(names, kinds, strict=True)
    ]


def test_line_ups_in_the_script():
    follow = """({ facts, remembered, steps }) => {
      const lineUps = new script.LineUps(facts, remembered);
      for (const [step, ...values] of steps) lineUps[step](...values);
      return lineUps.players.map(({ name, bot }, seat) => [name, bot, lineUps.unnamed[seat]]);
    }"""
    cases = [case | {"facts": early.line_up_facts(case["game"])} for case in LINE_UPS]
    assert run_script("early/line-ups.js", follow, cases) == [case["rows"] for case in LINE_UPS]


def test_the_script_unpacks_what_python_packs_up_to_the_same_limit():
    texts = ["", "Søren 🍅", *("abcdef"[:length] for length in range(1, 4)), "x" * jsontext.MAX_BYTES]
    refused = [link.pack("x" * (jsontext.MAX_BYTES + 1)), link.pack("cut off")[:-4]]
    unpack = f"(packed) => script.unpack(packed, {jsontext.MAX_BYTES}).catch(() => null)"
    assert run_script("embed/packed.js", unpack, [*map(link.pack, texts), *refused]) == [*texts, None, None]


def test_the_script_reads_the_stories_that_python_writes():
    matches = [lessons.hexagon(title="Søren's gap"), lessons.thief(), example.games()["replay"]]
    told = [stories.told(match) for match in matches]
    inputs = [
        [link.pack(json.dumps(story)), link.pack(match.dumps())]
        for story, match in zip(told, matches, strict=True)
    ]
    headlines = [[stories.words(story, frame)[0] for frame in story["frames"]] for story in told]
    for_another_record = [inputs[0][0], inputs[1][1]]
    assert run_script("story/reader.js", READ_STORY, [*inputs, for_another_record]) == [*headlines, None]


def test_the_script_reads_as_long_a_story_as_python_writes():
    match = lessons.hexagon()
    story = stories.told(match)

    def padded(frames, size):
        longer = story | {"frames": story["frames"] + story["frames"][:1] * (frames - len(story["frames"]))}
        return [link.pack(json.dumps(longer).ljust(size)), link.pack(match.dumps())]

    frames, size = writer.MOST_FRAMES, writer.MOST_BYTES
    inputs = [padded(frames, size), padded(frames + 1, size), padded(frames, size + 1)]
    assert [bool(read) for read in run_script("story/reader.js", READ_STORY, inputs)] == [True, False, False]


def test_both_find_the_same_record_in_a_link_with_a_story():
    match = lessons.hexagon()
    fragment = urldefrag(snippets.story_link(match, "try", "https://example.org/")).fragment
    endings = ["", ".", ").", "%E2%80%9D", "?utm_source=news", "&fbclid=abc", "%20see%20you"]
    fragments = [fragment.replace("&", "&amp;"), *(fragment + ending for ending in endings)]
    found = run_script("story/address.js", "script.storyFields", [f"#{each}" for each in fragments])
    for each, fields in zip(fragments, found, strict=True):
        assert link.unpack(fields["record"]) == link.unpack(routes.parse(each).packed)
        assert unquote(fragment).endswith(f"&story={fields['story']}")


def test_an_embed_knows_the_engines_modes_and_leaves_refusing_a_long_file_to_it():
    ((modes, most),) = run_script("embed/protocol.js", "() => [script.MODES, script.MOST_BYTES]", [None])
    assert tuple(modes) == lesson.MODES and most > jsontext.MAX_BYTES
