"""Stories in articles, iframes and links: alive without Python, and harmless whatever they hold."""

import gzip
import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from browser.harness.axe import violations
from browser.harness.pages import wait_until_ready
from browser.harness.saves import played
from browser.harness.table import NO_PAUSES
from sitebuilder import example
from sitebuilder.toolchain import node_modules
from support import lessons, records, stories
from support.lessons import OPEN_RING
from support.stories import without_story
from trimato import link
from trimato.lesson import Lesson, attach
from trimato_ui.showing import snippets

PUZZLE = lessons.hexagon(title="The gap", hint="It needs a 1, a 2 and a 3.")
REPLAY = example.games()["replay"]


@pytest.fixture
def read(open_page, blog):
    def read(body, device="phone", css=""):
        return open_page(blog.publish(body, "en", css), device, ready=False, script=NO_PAUSES)

    return read


@pytest.fixture
def snippet(server):
    return lambda match=PUZZLE, mode="try": snippets.script_snippet(match, mode, server.url, "en")


def press(holder, *names):
    for name in names:
        holder.get_by_role("button", name=name).click()


def solve(holder):
    press(holder, "1-2-3", "Clockwise it needs 1, 2, 3")
    expect(holder.get_by_role("status")).to_contain_text("Solved!")


def python_fetched(server):
    return [sent.path for sent in server.sent if sent.path.endswith((".wasm", ".whl", ".zip", ".mjs"))]


def test_a_replay_is_alive_for_25_kilobytes(read, snippet, server, site):
    html = snippet(REPLAY, "replay")
    page = read(html)
    embed = page.locator("trimato-embed")
    press(page, "Step forward", "Step forward")
    expect(embed).to_have_attribute("data-step", "2")
    expect(page.get_by_role("status")).to_contain_text("No danger yet.")
    page.keyboard.press("Home")
    expect(embed).to_have_attribute("data-step", "0")
    press(page, "Play through")
    expect(embed).to_have_attribute("data-step", "7")
    assert violations(page) == []
    assert {sent.path for sent in server.sent} == {f"{server.prefix}embed.js"}
    assert len(gzip.compress(html.encode())) + len(gzip.compress((site / "embed.js").read_bytes())) <= 25_000


def test_a_puzzle_explains_a_misfit_hints_and_resets_in_a_narrow_column(read, snippet):
    page = read(snippet(), css="main { width: 300px }")
    embed, said = page.locator("trimato-embed"), page.get_by_role("status")
    press(page, "0-2-2")
    step, height = embed.get_attribute("data-step"), embed.bounding_box()["height"]
    boxes = [button.bounding_box() for button in embed.get_by_role("button").all()]
    assert len(boxes) > 9 and all(min(box["width"], box["height"]) >= 43.9 for box in boxes)
    assert violations(page) == []
    press(page, "Clockwise it needs 1, 2, 3")
    expect(said).to_contain_text("do not match")
    expect(embed).to_have_attribute("data-step", step)
    press(page, "Hint")
    expect(said).to_contain_text("It needs a 1, a 2 and a 3.")
    press(page, "Reset")
    expect(embed).to_have_attribute("data-step", "0")
    solve(page)
    assert embed.bounding_box()["height"] == height


def test_the_second_half_of_a_double_tap_skips_nothing(read, snippet):
    page = read(snippet(lessons.thief()))
    press(page, "Slot III:", "Slot I:")
    twice = """(button) => {
      const row = button.parentNode;
      button.click();
      row.lastChild.click();
      return row.parentNode.innerText;
    }"""
    assert "P1 laid" in page.get_by_role("button", name="Turn face down").evaluate(twice)


def test_an_iframe_and_a_link_show_their_story_without_python(read, open_page, server):
    frame = read(snippets.iframe_snippet(PUZZLE, "try", server.url, "en")).frame_locator("iframe")
    solve(frame)
    page = open_page(snippets.story_link(PUZZLE, "try", server.url) + "&utm_source=mail", ready=False)
    solve(page)
    assert violations(page) == [] and python_fetched(server) == []
    page.get_by_role("link", name="Open in Trimato").click()
    expect(page.locator("#app .rack")).to_be_visible(timeout=90_000)


def test_a_link_with_a_cut_story_opens_through_python(open_page, server):
    expect(
        open_page(snippets.story_link(PUZZLE, "try", server.url)[:-50]).locator("#app .rack")
    ).to_be_visible()


def test_a_story_that_does_not_belong_is_ignored(read, snippet):
    good, other = stories.told(PUZZLE), snippets.story(lessons.hexagon(), "try")
    spoiled = [good | {"story": 2}, good | {"mode": "replay"}, good | {"title": " " * 1_000_001}]
    packed = [other, "1.abc", *(link.pack(json.dumps(each)) for each in spoiled)]
    page = read("".join(re.sub('story="[^"]*"', f'story="{each}"', snippet()) for each in packed))
    expect(page.get_by_role("button", name="Try it yourself")).to_have_count(len(packed))
    expect(page.locator("[data-step]")).to_have_count(0)


HOSTILE = [
    None,
    True,
    -1,
    10**9,
    1e308,
    0.5,
    "",
    "<img src=x onerror=alert(1)>",
    "url(//x.invalid)",
    "__proto__",
    [],
    {},
    [[]],
]
# Shows each story, presses whatever it offers, and reports whether it was accepted.
TRY_EACH = """async (packed) => {
  const embed = document.querySelector("trimato-embed"), accepted = [];
  for (const story of packed) {
    const seen = new MutationObserver(() => finish(true));
    let finish;
    const ended = new Promise((resolve) => (finish = resolve));
    embed.addEventListener("storyless", () => finish(false), { once: true });
    embed.setAttribute("story", story);
    seen.observe(embed, { attributeFilter: ["data-step"] });
    accepted.push(await ended);
    seen.disconnect();
    for (let press = 0; press < 12; press++) {
      const buttons = embed.shadowRoot.querySelectorAll(".story button");
      buttons[(press * 7) % buttons.length]?.click();
    }
    if (embed.shadowRoot.querySelector("img, script, [style*='url(']")) throw new Error(story);
  }
  return accepted;
}"""


def mutated(story, random):
    story = json.loads(json.dumps(story))
    holder, key = story, random.choice([*story, *["frames", "panels", "shapes"] * 3])
    while holder[key] and isinstance(holder[key], dict | list) and random.random() < 0.9:
        holder = holder[key]
        key = random.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
    holder[key] = random.choice(HOSTILE)
    return link.pack(json.dumps(story))


@pytest.mark.parametrize(("match", "mode"), [(PUZZLE, "try"), (REPLAY, "replay")])
def test_a_fuzzed_story_is_shown_or_ignored_and_never_throws(read, snippet, server, match, mode):
    page, random, story = read(snippet(match, mode)), Random(1), stories.told(match)
    expect(page.locator("[data-step]")).to_have_count(1)
    accepted = page.evaluate(TRY_EACH, [*dict.fromkeys(mutated(story, random) for _ in range(400))])
    assert 10 < sum(accepted) < len(accepted) / 2


@pytest.mark.parametrize("name", ["replay", "try"])
def test_stories_of_version_1_still_play(read, server, name):
    page = read((stories.V1 / f"{name}.html").read_text().replace("https://example.org/trimato/", server.url))
    if name == "try":
        solve(page)
    else:
        press(page, "Step forward")
        expect(page.get_by_role("status")).to_contain_text("Ada placed")


@pytest.mark.parametrize("loading", ["copied", "evaluated", "module"])
def test_the_app_is_found_however_the_script_is_loaded(read, blog, snippet, site, loading):
    source = (site / "embed.js").read_text()
    # As published before there were stories and the `site` attribute.
    html = re.sub(' site="[^"]*"|<script.*</script>', "", without_story(snippet()))
    copy = blog.file("cached.js", source)
    script = {
        "copied": f'<script src="{copy}"></script>',
        "evaluated": f'<script>fetch("{copy}").then((file) => file.text()).then(eval)</script>',
        "module": f'<script type="module" src="{copy}"></script>',
    }
    page = read(html + script[loading], "desktop", css="body { max-width: none }")
    expect(page.get_by_role("button", name="Try it yourself")).to_be_visible()
    before = page.locator("trimato-embed").bounding_box()["height"]
    press(page, "Try it yourself")
    wait_until_ready(page.wait_for_selector("iframe").content_frame())
    assert page.locator("trimato-embed").bounding_box()["height"] == before < 800


def test_a_right_to_left_article_gets_the_same_pictures(read, snippet):
    page = read(
        snippets.svg(lessons.thief(), "diagram") + snippet(lessons.thief(), "replay"),
        css="svg { width: 100% }",
    )
    expect(page.locator("[data-step]")).to_have_count(1)
    names = page.locator("text:visible", has_text="P1")
    before = [name.bounding_box()["x"] for name in names.all()]
    page.evaluate("document.dir = 'rtl'")
    assert [name.bounding_box()["x"] for name in names.all()] == before and len(before) == 2


def test_dark_reader_leaves_tiles_and_digits_their_colours(read, snippet):
    page = read(snippet(mode="diagram") + snippet())
    expect(page.locator("[data-step]")).to_have_count(1)
    shapes = page.locator("text:visible, g > path:visible")
    fills = "(shapes) => shapes.map((shape) => getComputedStyle(shape).fill)"
    before = shapes.evaluate_all(fills)
    page.add_script_tag(path=node_modules() / "darkreader" / "darkreader.js")
    page.evaluate("DarkReader.enable({})")
    expect(page.locator("[data-darkreader-inline-fill]").first).to_be_attached()
    assert shapes.evaluate_all(fills) == before


def test_reframe_leaves_an_iframe_its_height(read, server):
    page = read(snippets.iframe_snippet(PUZZLE, "try", server.url, "en"))
    page.add_script_tag(path=node_modules() / "reframe.js" / "dist" / "reframe.js")
    page.evaluate("reframe('iframe')")
    assert page.locator("iframe").bounding_box()["height"] == snippets.FRAME_HEIGHT


def test_print_moves_an_embed_whole_to_the_next_column(read, snippet):
    # Columns break as pages do, and can be measured.
    css = "div { columns: 2; height: 700px; column-fill: auto } div > p { height: 400px }"
    page = read(snippet().replace("<div>", "<div><p></p>"), "desktop", css)
    page.emulate_media(media="print")
    assert page.locator("[data-step]").evaluate("(embed) => embed.getClientRects().length") == 1


def test_long_words_and_titles_fit_a_small_phone(open_page, server):
    title = "How the thief works, and why the police cannot always stop him"
    match = lessons.hexagon(title=title, text="x" * 200 + " word" * 160)
    page = open_page(snippets.link(match, "play", server.url), "small")
    page.get_by_role("button", name="OK").click()
    page.goto(snippets.link(match, "replay", server.url))
    heading = page.get_by_role("heading", name=title)
    assert heading.evaluate(
        "(each) => each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight + 2"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_an_example_has_a_page_of_its_own_in_the_readers_language(open_page, server):
    page = open_page("gallery.html", ready=False, locale="da", storage={"theme": "dark"})
    page.locator('h3 a[href*="triominos-out"]').click()
    page.locator("trimato-embed .controls button").last.wait_for()
    assert page.url == f"{server.url}examples/triominos-out.da.html"
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert violations(page) == [] and not python_fetched(server)
    page.locator("#language").select_option("en")
    page.wait_for_url(f"{server.url}examples/triominos-out.html")


def test_nine_tiles_are_all_in_sight(read, snippet):
    match = records.triominos("000 001 002 011 022 044 055 114 123|244", "", OPEN_RING, "123@1,0")
    page = read(snippet(attach(match, Lesson(mode="try"))))
    tiles = page.get_by_role("group", name="Your tiles").get_by_role("button")
    expect(tiles).to_have_count(9)
    for tile in tiles.all():
        expect(tile).to_be_in_viewport(ratio=0.99)


def test_a_frame_keeps_its_buttons_in_sight_and_in_a_sandbox_shows_no_dead_link(read, server):
    match = attach(played("tomatomat", 8, players="ABCD"), Lesson(text="A long comment. " * 40, eyes="open"))
    page = read(
        snippets.iframe_snippet(match, "replay", server.url, "en").replace(
            "<iframe", '<iframe sandbox="allow-scripts"'
        )
    )
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("button", name="Step forward")).to_be_in_viewport(ratio=1)
    expect(frame.get_by_role("link")).to_have_count(0)
