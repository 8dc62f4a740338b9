"""What the site offers to other people's blogs. `make blogs` tries it in the real programs."""

import io
import json
import re
import zipfile
from gettext import NullTranslations
from html import unescape

from sitebuilder import example_pages, gallery, pages, wordpress
from sitebuilder.output import Output
from trimato import load

SITE = "https://you.github.io/trimato/"


def test_an_example_has_a_page_a_preview_and_oembed_outside_the_offline_app(monkeypatch):
    name, output, jinja = "examples/triominos-out", Output(), pages.environment(NullTranslations())
    match = gallery.examples()[name]
    monkeypatch.setenv("TRIMATO_SITE", SITE)
    monkeypatch.setattr(gallery, "examples", lambda: {name: match})
    jinja.globals.update(site=SITE, language="de", languages={}, prelude={"policy": "", "script": ""})
    example_pages.add_example_pages(
        output, jinja, "de", dict.fromkeys(["icon.svg", "site.css", "page.js", "embed.js"], "x")
    )

    assert (
        output.online_only == output.files.keys() == {f"{name}.de.{kind}" for kind in ("html", "json", "png")}
    )
    page = output.files[f"{name}.de.html"].decode()
    assert set(re.findall(f'"{SITE}([^"]+)"', page)) == output.online_only
    assert output.files[f"{name}.de.png"][16:24] == (1200).to_bytes(4) + (630).to_bytes(4)
    frame = re.search(r'<iframe src="([^"]+)"', json.loads(output.files[f"{name}.de.json"])["html"])[1]
    assert frame.startswith(f"{SITE}embed.html?lang=de#") and "&story=" in unescape(frame)
    assert load(frame).moves == match.moves


def test_the_plugin_knows_its_site(monkeypatch):
    monkeypatch.setenv("TRIMATO_SITE", SITE)
    with zipfile.ZipFile(io.BytesIO(wordpress.plugin({"en": NullTranslations()}))) as plugin:
        defaults, source = (
            json.loads(plugin.read("trimato/defaults.json")),
            plugin.read("trimato/trimato.php").decode(),
        )
    assert defaults["site"] == SITE
    assert set(re.findall(r"word\('(\w+)'\)", source)) == set(defaults["words"]["en"])
    assert re.search(r"Version: \d", source)
