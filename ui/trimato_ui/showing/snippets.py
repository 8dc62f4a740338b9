"""What an author takes away: a link, a picture, and HTML to paste. `address` is the site's, with its slash.

Snippets are published for good, so docs/embedding.md describes all that they may rely on.
"""

import json
import re
from base64 import b64encode
from collections import Counter
from functools import lru_cache
from zlib import crc32

from trimato import Match, lesson, record
from trimato.link import pack
from trimato_ui.base.markup import Node, el, to_text
from trimato_ui.base.text import _, language
from trimato_ui.scenes.shapes import FELT
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.showing.stills import still
from trimato_ui.showing.stories.telling import packed_story

WIDTH, HEIGHT = 560, 400
FRAME_HEIGHT = 620
# A theme's reframe.js leaves a frame alone only if its style has a width in per cent.
FRAME_STYLE = "width:100%;max-width:720px;border:1px solid #8885;border-radius:22px;box-sizing:border-box"
# For the deals that a record leaves open, so that the same record always gives the same story.
STORY_SEED = 1

# Signs that Markdown, templates and shortcodes act on, and all that depends on the page's encoding.
FRAGILE = re.compile(r"[*`\\{}\[\]$|@]|[^ -~]")


def in_mode(match: Match, mode: str) -> Match:
    """The mode travels in the record, so that a link opens as the embed does."""
    read = lesson.read(match)
    return match if read.mode == mode else lesson.attach(match, read._replace(mode=mode))


def story(match: Match, mode: str) -> str:
    """The packed story, or "" where readers need Python."""
    return _story(in_mode(match, mode).dumps(), language())


@lru_cache(128)
def _story(written: str, _language: str) -> str:
    return packed_story(Match(record.read(written), STORY_SEED))


def link(match: Match, mode: str, address: str) -> str:
    return f"{address}#r={_packed(match, mode)}"


def story_link(match: Match, mode: str, address: str) -> str:
    """A longer link, which shows its game without waiting for Python."""
    # Too long for `pack` to avoid it: WordPress's editor would read the start of italics here, and drop it.
    return (link(match, mode, address) + _story_field(match, mode)).replace("-_", "-%5F")


def picture(match: Match, mode: str) -> Node:
    scene, alt = still(in_mode(match, mode), WIDTH, HEIGHT)
    return scene_svg(scene, WIDTH, HEIGHT, alt, FELT)


def svg(match: Match, mode: str) -> str:
    return to_text(picture(match, mode))


def element(match: Match, mode: str, address: str, lang: str = "", *, caption: bool = True) -> Node:
    """The embed. Without `lang`, it follows the page's."""
    read = lesson.read(match)
    words = caption and (read.title or read.text)
    fallback = el("a", _("Open in Trimato"), href=link(match, mode, address))
    return el(
        "trimato-embed",
        _shortened(picture(match, mode)),
        words
        and el("p", read.title and el("strong", read.title), read.title and read.text and " · ", read.text),
        # Where the tags are stripped, this keeps the last word apart from the link's first.
        " ",
        el("p", fallback, slot="fallback"),
        mode=mode,
        lang=lang or None,
        site=address,
        record=_packed(match, mode),
        # A diagram's picture is all that it has to show.
        story=(mode != "diagram" and story(match, mode)) or None,
    )


def script_snippet(match: Match, mode: str, address: str, lang: str) -> str:
    embed = element(match, mode, address, lang)
    drawing, *rest = embed.children
    assert isinstance(drawing, Node)
    script = el("script", async_=True, src=f"{address}embed.js")
    return _pastable(embed._replace(children=(_without_text(drawing), *rest)), script)


def frame_address(match: Match, mode: str, address: str, lang: str, theme: str = "") -> str:
    read, drawing = lesson.read(match), picture(match, mode)
    poster = {
        "title": read.title or "Trimato",
        "text": read.text,
        "alt": drawing.attrs["aria-label"],
        "svg": to_text(drawing),
    }
    fields = f"mode={mode}&r={_packed(match, mode)}&poster={pack(json.dumps(poster))}"
    fields += _story_field(match, mode)
    if theme:
        fields = f"theme={theme}&{fields}"
    return f"{address}embed.html?lang={lang}#{fields}"


def iframe_snippet(match: Match, mode: str, address: str, lang: str, theme: str = "") -> str:
    frame = el(
        "iframe",
        src=frame_address(match, mode, address, lang, theme),
        title=lesson.read(match).title or _("Trimato game table"),
        width="100%",
        height=FRAME_HEIGHT,
        loading="lazy",
        style=FRAME_STYLE,
    )
    return _pastable(frame)


def _packed(match: Match, mode: str) -> str:
    return pack(in_mode(match, mode).dumps())


def _story_field(match: Match, mode: str) -> str:
    told = story(match, mode)
    return told and f"&story={told}"


def _pastable(*nodes: Node) -> str:
    """Every Markdown leaves a <div> alone, and on one line no editor adds paragraphs to it."""
    html = to_text(el("div", nodes))
    return FRAGILE.sub(lambda found: f"&#{ord(found[0])};", html)


def _without_text(drawing: Node) -> Node:
    """The same picture, of which excerpts and search indexes keep nothing, not even the digits of its tiles.

    An <img> would stay behind, broken, where WordPress removes its data: address.
    """
    width, height = drawing.attrs["width"], drawing.attrs["height"]
    source = "data:image/svg+xml;base64," + b64encode(to_text(drawing).encode()).decode()
    return el(
        "svg",
        el("image", href=source, width=width, height=height),
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        aria_label=drawing.attrs["aria-label"],
        # Where the script does not run, nothing else keeps the picture inside a narrow column.
        style="max-width:100%;height:auto",
    )


def _shortened(drawing: Node) -> Node:
    """Each outline that repeats is written once. Its id is a checksum, so two pictures on a page agree."""
    counts = Counter(to_text(node) for node in drawing.walk() if node.tag == "path")
    shared: dict[str, Node] = {}

    def share(node: Node | str) -> Node | str:
        if isinstance(node, str):
            return node
        if node.tag != "path" or counts[written := to_text(node)] == 1:
            return node._replace(children=tuple(map(share, node.children)))
        name = f"t{crc32(written.encode()):x}"
        shared[name] = node._replace(attrs={"id": name} | node.attrs)
        return el("use", href=f"#{name}")

    pieces = tuple(map(share, drawing.children))
    return drawing._replace(children=(el("defs", shared.values()), *pieces))
