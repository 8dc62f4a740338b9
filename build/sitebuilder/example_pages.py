"""Each example of the gallery on a page of its own, with what a pasted link needs: a preview and oEmbed."""

import json
from collections.abc import Mapping

from jinja2 import Environment
from markupsafe import Markup

from sitebuilder import gallery, png
from sitebuilder.lessons.page import card
from sitebuilder.messages import page_file
from sitebuilder.output import Output
from sitebuilder.project import site_address
from trimato import Match, lesson
from trimato_ui.base.markup import el, to_text
from trimato_ui.games import ui_for
from trimato_ui.scenes.shapes import FELT
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.showing import poster, snippets
from trimato_ui.showing.stills import still

# Link previews are twice this.
PREVIEW = 600, 315
FRAME_WIDTH = 600


def add_example_pages(output: Output, jinja: Environment, language: str, assets: Mapping[str, str]) -> None:
    """In the language that is in use. None of it goes into the offline app."""
    site, previews = site_address(), {}
    # These pages lie one folder down.
    shared = {
        "assets": {name: f"../{address}" for name, address in assets.items()},
        "page_url": lambda name: f"../{page_file(name, language)}",
    }
    for name, match in gallery.examples().items():
        page, mode = page_file(name, language), lesson.read(match).mode
        stem = page.removesuffix(".html")
        embed = snippets.element(match, mode, "../")
        told = embed._replace(attrs=embed.attrs | {"story": snippets.story(match, mode)})
        html = jinja.get_template("one-example.html").render(
            shared,
            page=name,
            example=card(match),
            game_title=ui_for(match.game).title,
            description=f"{poster.task(match)} {poster.invitation(match)}.".strip(),
            element=Markup(to_text(told)),
            preview=f"{stem}.png",
            oembed=f"{stem}.json",
        )
        output.add_online(page, html)
        if site:
            output.add_online(f"{stem}.json", json.dumps(_oembed(match, site, page, language)))
            previews[stem.rpartition("/")[2]] = _preview(match)
    for stem, picture in (png.drawn(previews) if previews else {}).items():
        output.add_online(f"examples/{stem}.png", picture)


def _oembed(match: Match, site: str, page: str, language: str) -> dict[str, object]:
    """WordPress keeps only a quotation and a frame. The first shows in feeds, and until the second is up."""
    title, mode = poster.title(match), lesson.read(match).mode
    quotation = el("blockquote", el("a", title, href=site + page), f" {poster.task(match)}")
    source = snippets.frame_address(match, mode, site, language)
    frame = el("iframe", src=source, title=title, width="100%", height=snippets.FRAME_HEIGHT, frameborder=0)
    return {
        "version": "1.0",
        "type": "rich",
        "provider_name": "Trimato",
        "provider_url": site,
        "title": title,
        "width": FRAME_WIDTH,
        "height": snippets.FRAME_HEIGHT,
        "html": to_text(quotation) + to_text(frame),
    }


def _preview(match: Match) -> str:
    scene, alt = still(match, *PREVIEW)
    drawing = scene_svg(scene, *PREVIEW, alt, FELT)
    return to_text(
        drawing._replace(attrs=drawing.attrs | {"width": 2 * PREVIEW[0], "height": 2 * PREVIEW[1]})
    )
