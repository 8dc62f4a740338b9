"""Embeds as guests in an article on another site, when they have no story and need Python."""

import gzip
import re
import struct

import pytest
from playwright.sync_api import expect

from browser.harness.axe import violations
from browser.harness.pages import stored, wait_until_ready
from browser.harness.saves import BLOCK_STORAGE, played, save
from browser.harness.server import PagesServer
from browser.harness.table import NO_PAUSES, centre, press
from support import lessons
from support.stories import without_story
from trimato.link import pack
from trimato_ui.showing import poster, snippets

PUZZLE = lessons.hexagon(title="The gap", text="Find the 50-point move.")


@pytest.fixture
def snippet(server):
    def snippet(mode="try", match=PUZZLE, language="", write=snippets.script_snippet):
        return without_story(write(match, mode, server.url, language))

    return snippet


@pytest.fixture
def read(open_page, blog):
    def read(body, device="phone", *, lang="en", css="", **options):
        return open_page(
            blog.publish(body, lang, css), device, ready=False, **{"script": NO_PAUSES} | options
        )

    return read


def start(holder, embed="trimato-embed"):
    """Presses an embed's button in a page or frame, and returns the embed's own frame."""
    holder.locator(f"{embed} button").click()
    frame = holder.wait_for_selector(f"{embed} iframe").content_frame()
    wait_until_ready(frame)
    return frame


def solve(frame):
    frame.get_by_role("button", name="1-2-3").click()
    frame.get_by_role("button", name="Clockwise it needs 1, 2, 3").click()
    expect(frame.get_by_role("heading", name="Solved!")).to_be_visible()


def test_ten_embeds_cost_one_small_script_and_no_python(read, snippet, server, site):
    page = read("".join(snippet(mode) for mode in ["diagram", *["replay", "try", "play"] * 3]), "small")
    expect(page.get_by_role("button")).to_have_count(9)
    expect(page.get_by_role("img", name="Find the 50-point move.")).to_have_count(10)
    page.locator("trimato-embed").first.click()
    page.wait_for_load_state("networkidle")

    assert {sent.path for sent in server.sent} == {f"{server.prefix}embed.js"}
    assert len(gzip.compress((site / "embed.js").read_bytes())) < 15_000
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(page) == []


def test_without_scripts_there_is_a_picture_and_a_link(read, snippet, server):
    page = read(snippet(), "small", java_script_enabled=False)
    assert page.get_by_role("img", name="Find the 50-point move.").bounding_box()["width"] == 320
    link = page.get_by_role("link", name="Open in Trimato")
    expect(link).to_have_attribute("href", snippets.link(PUZZLE, "try", server.url))


def test_an_embed_is_a_good_guest(read, snippet, server):
    css = "main { width: 300px } button, p { letter-spacing: 9px } .dark { background: #111; color: #eee }"
    page = read(snippet("replay"), "desktop", css=css)
    font = "getComputedStyle(document.querySelector('h1')).font"
    before = page.evaluate(font)
    frame = start(page)
    step = frame.get_by_role("slider")

    assert page.locator("iframe").bounding_box()["width"] == 300
    assert frame.evaluate("document.documentElement.scrollWidth - innerWidth") == 0
    assert (page.evaluate(font), page.evaluate("document.styleSheets.length")) == (before, 1)

    expect(frame.locator("html")).to_have_attribute("data-theme", "light")
    page.evaluate("document.body.className = 'dark'")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")

    page.get_by_label("Comment").press("End")
    expect(step).to_have_value("0")
    frame.get_by_role("button", name="Step back").press("End")
    expect(step).to_have_value("1")

    page.evaluate("scrollTo(0, 0)")
    page.mouse.move(*centre(frame.locator("#app .felt")))
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 0")
    assert page.context.cookies() == []


def test_a_finger_on_the_board_scrolls_the_article(read, snippet):
    page = read(snippet("replay"))
    x, y = centre(start(page).locator("#app .felt"))
    top = page.evaluate("scrollY")
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for rise in range(20, 140, 20):
        point = {"x": x, "y": y - rise}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("top => scrollY > top", arg=top)


def test_a_game_in_an_article_on_our_own_site_leaves_saved_games_alone(open_page):
    saves = {"game:mine": save(played("triominos", 6))}
    page = open_page("example.html", ready=False, storage=saves, script=NO_PAUSES)
    expect(page.locator("trimato-embed")).to_have_count(11)
    assert violations(page) == []
    frame = start(page, "[mode=play]")
    frame.get_by_role("button", name=re.compile("fits")).first.click()
    frame.locator(".felt .hit").first.click()
    expect(frame.get_by_role("status").filter(has_text="Bo ")).to_be_attached()
    assert stored(page) == saves


def test_the_language_is_the_elements_or_else_the_articles(read, snippet):
    page = read(snippet(language="da") + snippet(), lang="de-AT")
    expect(page.locator("trimato-embed button")).to_have_text(["Prøv selv", "Probier es aus"])
    frame = start(page, "[lang=da][mode]")
    expect(frame.get_by_role("button", name="Forfra")).to_be_visible()


def test_a_plain_iframe_waits_for_a_press_and_needs_no_storage(read, snippet, server):
    body = snippet(language="en", write=snippets.iframe_snippet)
    page = read(body, script=NO_PAUSES + BLOCK_STORAGE)
    frame = page.wait_for_selector("iframe").content_frame()
    expect(frame.get_by_role("img", name="Find the 50-point move.")).to_be_visible()
    assert not [sent for sent in server.sent if sent.path.endswith((".wasm", ".whl", ".zip", ".mjs"))]
    assert violations(frame) == []
    frame.get_by_role("button", name="Try it yourself").click()
    wait_until_ready(frame)
    solve(frame)


def test_a_whole_article_may_be_sandboxed(read, blog, snippet):
    article = blog.publish(snippet())
    page = read(f'<iframe sandbox="allow-scripts" width="380" height="800" src="{article}"></iframe>')
    frame = start(page.wait_for_selector("iframe").content_frame())
    assert frame.evaluate("origin") == "null"
    solve(frame)


def test_the_article_fetches_a_record_file(read, blog, server, watch):
    watch.expect_errors("404.*missing.json")
    blog.file("gap.json", PUZZLE.dumps().encode("utf-16"))
    page = read(
        f"""<trimato-embed id="good" mode="try" src="gap.json"></trimato-embed>
        <trimato-embed id="lost" src="missing.json"></trimato-embed>
        <trimato-embed id="empty"></trimato-embed>
        <trimato-embed mode="quiz" src="gap.json"></trimato-embed>
        <script src="{server.url}embed.js"></script>"""
    )
    for faulty in ("#lost", "#empty"):
        page.locator(f"{faulty} button").click()
    expect(page.get_by_role("alert")).to_contain_text(
        ["could not be loaded", "holds no game", "mode must be"]
    )
    solve(start(page, "#good"))


def test_messages_from_other_frames_are_ignored(read, snippet, server):
    server.faults["/frame.js"] = "held"
    page = read(snippet() + '<iframe title="Advert" sandbox="allow-scripts" srcdoc="."></iframe>')
    stranger = page.wait_for_selector("[title=Advert]").content_frame()
    page.locator("trimato-embed button").click()
    frame = page.wait_for_selector("trimato-embed iframe").content_frame()
    # A frame in a shadow root cannot be reached by its number, so it first introduces itself.
    stranger.evaluate("""() => {
      window.heard = [];
      onmessage = ({ data, source }) => (data === "hello" ? (window.embed = source) : heard.push(data));
      parent.postMessage({ trimato: 1, type: "waiting" }, "*");
    }""")
    server.mend()
    wait_until_ready(frame)
    frame.evaluate("parent.frames[0].postMessage('hello', '*')")
    stranger.wait_for_function("window.embed")
    frame.evaluate("addEventListener('message', () => (window.arrived = true))")
    stranger.evaluate("embed.postMessage({ trimato: 1, type: 'theme', theme: 'dark' }, '*')")
    frame.wait_for_function("() => window.arrived")

    assert frame.locator("html").get_attribute("data-theme") == "light"
    assert stranger.evaluate("heard") == []


def test_the_png_shows_the_position(open_page):
    page = open_page(f"#edit/r={pack(PUZZLE.dumps())}", script=NO_PAUSES)
    press(page.get_by_role("button", name="Publish").last)
    page.get_by_label("only pictures").check()
    expect(page.get_by_role("note")).to_contain_text("Your readers cannot reach")
    with page.expect_download() as download:
        press(page.get_by_role("button", name="Download PNG"))
    png = download.value.path().read_bytes()
    assert (png[1:4], download.value.suggested_filename) == (b"PNG", "the-gap.png")
    assert struct.unpack(">II", png[16:24]) == (1400, 2.5 * poster.scene(PUZZLE)[1] // 1)
    assert len(png) > 20_000, "bare felt would pack much smaller"


def test_an_embed_follows_a_site_that_has_moved(read, snippet, server, site, watch):
    with PagesServer(site) as new:
        watch.allow_origin(new.url)
        server.moved_to, new.faults[".wasm"] = new.url, "held"
        page = read(snippet("play"))
        page.locator("trimato-embed button").click()
        expect(page.frame_locator("trimato-embed iframe").locator("html")).to_have_attribute(
            "data-frame", "running"
        )
        page.close()
