"""Snippets and pasted links in WordPress, by role, with and without the plugin."""

import html
import json
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from support import lessons
from trimato.link import pack
from trimato_ui.showing import snippets

ROLES = ("administrator", "author")
PUZZLE = lessons.hexagon(title="The gap", text="Find it.")
CAPTION = "The gap · Find it."
EXAMPLE = "examples/triominos-out.html"


@pytest.fixture
def blog(wordpress):
    """Without posts and without the plugin. Afterwards, PHP must have had no complaint about ours."""
    yield wordpress
    wordpress.php("""foreach (get_posts(['numberposts' => -1]) as $post) wp_delete_post($post->ID, true);
        update_option('active_plugins', []); delete_option('trimato_site');""")
    log = wordpress.folder / "debug.log"
    assert "trimato.php" not in (log.read_text() if log.exists() else "")


@pytest.fixture
def with_plugin(blog, site, new_page):
    if (blog.folder / "blog/wp-content/plugins/trimato").exists():
        blog.php("update_option('active_plugins', ['trimato/trimato.php']);")
        return blog
    page = new_page("desktop")
    blog.log_in(page, "administrator")
    page.goto(f"{blog.url}/wp-admin/plugin-install.php?tab=upload")
    page.locator("#pluginzip").set_input_files(site.site / "trimato-wordpress.zip")
    page.get_by_role("button", name="Install Now").click()
    page.get_by_role("link", name="Activate Plugin").click()
    expect(page.get_by_text("Plugin activated.")).to_be_visible()
    return blog


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def in_feed(blog):
    """The latest post's excerpt as text, and its content."""
    item = ElementTree.fromstring(blog.get(f"{blog.url}/?feed=rss2")).find("channel/item")
    return words(item.findtext("description")), item.findtext("{*}encoded")


def paste_and_publish(blog, page, role, link, preview):
    """In the block editor. `preview` finds what must be alive there. Returns the post's address."""
    blog.log_in(page, role)
    page.goto(f"{blog.url}/wp-admin/post-new.php")
    page.evaluate("wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)")
    # Later versions of WordPress keep the post in a frame.
    page.locator(".editor-post-title, [name=editor-canvas]").wait_for()
    canvas = page.frame("editor-canvas") or page.main_frame
    canvas.get_by_role("textbox", name="Add title").fill("A post")
    page.keyboard.press("Enter")
    page.evaluate("link => navigator.clipboard.writeText(link)", link)
    page.keyboard.press("Control+V")
    expect(preview(canvas.frame_locator(".wp-block-embed iframe"))).to_be_visible()
    return page.evaluate("""async () => {
        wp.data.dispatch('core/editor').editPost({ status: 'publish' });
        await wp.data.dispatch('core/editor').savePost();
        return wp.data.select('core/editor').getCurrentPost().link;
    }""")


def solve(place):
    place.get_by_role("button", name=re.compile("Tile .*1-2-3")).tap()
    place.get_by_role("button", name="Hint").tap()
    place.get_by_role("button", name=re.compile(r"\+56")).tap()
    expect(place.get_by_role("status").filter(has_text="Solved!")).to_be_visible()


@pytest.mark.parametrize("role", ROLES)
def test_an_example_plays_without_the_plugin(blog, site, new_page, role):
    link = site.url + EXAMPLE
    post = paste_and_publish(
        blog, new_page("desktop"), role, link, lambda frame: frame.get_by_role("button", name="Step forward")
    )
    page = new_page()
    page.goto(post)
    frame, inside = page.locator("main iframe"), page.frame_locator("main iframe")
    expect(page.locator("main blockquote")).to_be_hidden()
    assert frame.get_attribute("sandbox") == "allow-scripts"
    inside.get_by_role("button", name="Step forward").tap()
    expect(inside.locator("trimato-embed")).to_have_attribute("data-step", "1")
    height = frame.bounding_box()["height"]
    assert height == pytest.approx(inside.locator(".story").bounding_box()["height"], abs=2)
    assert height < page.viewport_size["height"]
    assert not [sent for sent in site.sent if sent.path.endswith(".wasm")]
    assert words(in_feed(blog)[1]) == "A round's end, step by step"
    site.faults[".wasm"] = "missing"
    inside.get_by_role("link", name="Open in Trimato").tap()
    page.wait_for_url(f"{site.url}#r=*")


@pytest.mark.parametrize("role", ROLES)
def test_with_the_plugin_a_pasted_link_plays(with_plugin, site, new_page, role):
    link = snippets.story_link(
        lessons.hexagon(title="The gap", text="Find it.", success="".join(map(chr, range(0x4E00, 0x55C0)))),
        "try",
        site.url,
    )
    assert len(link) > 8190
    post = paste_and_publish(
        with_plugin, new_page("desktop"), role, link, lambda frame: frame.get_by_role("button", name="Hint")
    )
    page = new_page()
    page.goto(post)
    solve(page)
    excerpt, content = in_feed(with_plugin)
    assert excerpt == words(content) == CAPTION
    assert f'href="{unquote(link).partition("&")[0]}"' in content
    assert "<script" not in content


@pytest.mark.parametrize(
    ("mode", "shown"), [("replay", "Step forward"), ("diagram", None), ("play", "Play here")]
)
def test_every_mode_plays_from_a_line_of_its_own(with_plugin, site, new_page, mode, shown):
    page = new_page()
    page.goto(
        with_plugin.publish("author", f"Before.\n\n{snippets.story_link(PUZZLE, mode, site.url)}\n\nAfter.")
    )
    embed = page.locator(f"trimato-embed[mode={mode}]")
    expect(
        embed.get_by_role("button", name=shown) if shown else embed.locator(".sheet svg").first
    ).to_be_visible()
    assert in_feed(with_plugin)[0] == f"Before. {CAPTION} After."


def test_an_authors_text_stays_text(with_plugin, site):
    title = '<img src=x onerror="alert(1)"> [video src="x.mp4"] &amp;'
    link = snippets.link(lessons.hexagon(title=title), "try", site.url)
    post = with_plugin.get(with_plugin.publish("author", link))
    (embed,) = re.findall("<trimato-embed.*</trimato-embed>", post, re.DOTALL)
    assert re.findall(r"<(\w+)", embed) == ["trimato", "p", "a"]
    assert words(embed).translate(str.maketrans("“”", '""')) == title


FAULTY = {
    "cut off": pack(PUZZLE.dumps())[:-40],
    "no record": pack("[1]"),
    "a mode that is markup": pack(json.dumps({"format": "trimato", "lesson": {"mode": '"><script>'}})),
    "too large unpacked": pack(PUZZLE.dumps() + " " * 1_100_000),
    "too long": pack(PUZZLE.dumps()) + "&story=1." + "A" * 200_000,
}


@pytest.mark.parametrize("fault", FAULTY)
def test_a_faulty_link_stays_a_link(with_plugin, site, fault):
    link = f"{site.url}#r={FAULTY[fault]}"
    post = with_plugin.get(with_plugin.publish("author", link))
    assert "trimato-embed" not in post
    assert f'<a href="{link}">Open in Trimato</a>' in html.unescape(post)


def test_only_the_configured_site_is_embedded_and_it_can_be_changed(with_plugin, site, new_page):
    other = site.url.replace("/trimato/", "/other/")
    posts = [with_plugin.publish("author", snippets.link(PUZZLE, "try", each)) for each in (site.url, other)]
    assert ["<trimato-embed" in with_plugin.get(post) for post in posts] == [True, False]

    page = new_page("desktop")
    with_plugin.log_in(page, "administrator")
    page.goto(f"{with_plugin.url}/wp-admin/options-media.php")
    field = page.get_by_label("Trimato's address")
    for typed, told, kept in [
        ("nonsense", "starts with https://", site.url),
        (f" {other}index.html#edit", "Settings saved", other),
    ]:
        field.fill(typed)
        field.press("Enter")
        expect(page.get_by_text(told)).to_be_visible()
        expect(field).to_have_value(kept)
    assert ["<trimato-embed" in with_plugin.get(post) for post in posts] == [False, True]


@pytest.mark.parametrize("mode", ["try", "diagram"])
@pytest.mark.parametrize("role", ROLES)
def test_a_snippet_leaves_a_caption_and_a_link(blog, site, new_page, role, mode):
    snippet = snippets.script_snippet(PUZZLE, mode, site.url, "en")
    page = new_page()
    page.goto(blog.publish(role, f"<!-- wp:html -->{snippet}<!-- /wp:html -->"))
    assert in_feed(blog)[0] == f"{CAPTION} Open in Trimato"
    post = page.locator(".entry-content")
    if role == "author":
        expect(post).to_have_text(f"{CAPTION} Open in Trimato")
        expect(post.get_by_role("link")).to_have_attribute("href", snippets.link(PUZZLE, mode, site.url))
        expect(post.locator("img")).to_have_count(0)
    elif mode == "try":
        solve(page)
    else:
        expect(post.get_by_role("img")).to_be_visible()
