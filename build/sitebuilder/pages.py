"""The HTML pages, rendered once per language. To add one, give it a template and a line in `PAGES`."""

from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from gettext import NullTranslations
from multiprocessing import get_context

from babel import Locale
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from sitebuilder import art, early, embeds, example, gallery, png, puzzles
from sitebuilder.example_pages import add_example_pages
from sitebuilder.lessons import page as rules_page
from sitebuilder.lessons import tomatomat, triominos
from sitebuilder.messages import page_file, translators
from sitebuilder.output import Output
from sitebuilder.prelude import Prelude, prelude
from sitebuilder.project import OLDEST_BROWSERS, ROOT, WEB, site_address
from sitebuilder.runtime import Runtime
from trimato_ui.base import text


@dataclass(frozen=True)
class Page:
    """Written as `<name>.html` and `<name>.<language>.html`; `context` adds its template's own values."""

    name: str
    template: str
    context: Callable[[NullTranslations], Mapping[str, object]] = lambda translations: {}


PAGES = [
    Page(
        "index",
        "index.html",
        lambda translations: {"tiles": art.TILES, "set_ups": early.set_ups(), **puzzles.context()},
    ),
    Page("embed", "embed.html", lambda translations: {"words": embeds.words(translations)}),
    Page("rules-triominos", "rules/triominos.html", partial(rules_page.context, "triominos", triominos)),
    Page("rules-tomatomat", "rules/tomatomat.html", partial(rules_page.context, "tomatomat", tomatomat)),
    Page("gallery", "gallery.html", gallery.context),
    Page("example", "example.html", example.context),
]


def page_url(name: str, language: str) -> str:
    file = page_file(name, language)
    return "./" if file == "index.html" else file


def slot(name: str) -> Markup:
    """A place in a sentence that a script fills with text."""
    return Markup('<bdi data-slot="{}"></bdi>').format(name)


def environment(translations: NullTranslations) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader([WEB / "templates", ROOT]),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.globals["slot"] = slot
    jinja.install_gettext_translations(translations, newstyle=True)  # type: ignore[attr-defined]
    return jinja


def add_pages(
    output: Output,
    catalogues: Mapping[str, bytes],
    assets: Mapping[str, str],
    runtimes: Mapping[str, Runtime],
) -> None:
    preview = environment(NullTranslations()).get_template("preview.svg").render(tiles=art.TILES)
    output.add_online("preview.png", png.drawn({"preview": preview})["preview"])
    render = partial(pages_in, catalogues=catalogues, assets=assets, opening=prelude())
    # Each language plays every lesson through again, which is half of a build.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for pages in pool.map(render, runtimes, runtimes.values()):
            output.files |= pages.files
            output.online_only |= pages.online_only


def pages_in(
    language: str,
    runtime: Runtime,
    catalogues: Mapping[str, bytes],
    assets: Mapping[str, str],
    opening: Prelude,
) -> Output:
    spoken = translators(catalogues)
    translations = spoken[language]
    # Pictures and their alternative texts are worded by the app's own code.
    text.use(translations)
    jinja = environment(translations)
    jinja.globals.update(
        assets=assets,
        runtime=runtime,
        prelude=opening,
        oldest=OLDEST_BROWSERS,
        language=language,
        languages={code: str(Locale.parse(code).display_name).capitalize() for code in spoken},
        page_url=partial(page_url, language=language),
        site=site_address(),
        embed=embeds.embed,
    )
    output = Output()
    for page in PAGES:
        html = jinja.get_template(page.template).render(page.context(translations), page=page.name)
        output.add(page_file(page.name, language), html)
    add_example_pages(output, jinja, language, assets)
    return output
