import io
import re
import zipfile
from collections import defaultdict
from functools import partial
from gettext import NullTranslations

import pytest

from sitebuilder import archives, pages
from sitebuilder.cache import cached
from sitebuilder.imports import module_name, read_imports
from sitebuilder.licences import licences
from sitebuilder.project import BUILD, BuildError, site_address
from sitebuilder.stdlib import imported_by, needed_modules


def test_the_library_keeps_what_can_be_imported_but_no_side_roads():
    sources = {
        "json/__init__.py": b"from . import decoder",
        "json/decoder.py": b"import re\ndef warn():\n import warnings, pdb",
        "json/tool.py": b"",
        **{f"{name}.py": b"" for name in ("re", "warnings", "pdb", "decimal", "wave")},
    }
    graph = {module_name(path): read_imports(path, source) for path, source in sources.items()}
    app = imported_by({"app/lazy.py": b"import json\ndef score():\n import decimal"})
    assert needed_modules(graph, app) == {"json", "json.decoder", "re", "warnings", "decimal"}


def test_compiling_again_gives_the_same_bytes():
    """Otherwise every deployment would rename the runtime, and players would download it again."""
    files = {"game/__init__.py": b"def colour(card):\n    return card in {'R', 'B', 'G', 'Y'}"}
    first = archives.compiled_wheel("game", "1", files)
    compiled = first.read_bytes()
    (first.parent / ".finished").unlink()
    assert archives.compiled_wheel("game", "1", files).read_bytes() == compiled
    assert "game/__init__.pyc" in zipfile.ZipFile(io.BytesIO(compiled)).namelist()


def test_an_interrupted_cache_entry_is_made_afresh(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIMATO_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("tool", ["1"], interrupted)
    folder = cached("tool", ["1"], lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[a-z]*")] == ["whole"]
    assert cached("tool", ["1"], interrupted) == folder


def test_everything_bundled_has_its_licence():
    text = licences()
    for name in ("Pyodide", "micropip", "@pyscript/core", "polyscript", "workbox-core", "nunito"):
        assert name in text
    for name in ("Emscripten", "musl", "libffi", "Zstandard"):
        assert f"{name}, inside Pyodide" in text
    for wording in (
        "Rich Felker",
        "Mozilla Public License",
        "Apache License",
        "PYTHON SOFTWARE FOUNDATION",
        "OPEN FONT LICENSE",
    ):
        assert wording in text


def test_what_the_finder_leaves_behind_is_no_licence(tmp_path, monkeypatch):
    (tmp_path / ".DS_Store").write_bytes(b"\0\0\0\1Bud1\xff")
    monkeypatch.setattr("sitebuilder.licences.NOTICES", tmp_path)
    assert "Bud1" not in licences()


def test_locks_work_with_any_registry():
    assert '"resolved"' not in (BUILD / "package-lock.json").read_text()
    for lock in BUILD.glob("locks/*.txt"):
        assert not re.search(r"https?://|index-url", lock.read_text())


@pytest.mark.parametrize(
    "given", ["https://you.github.io/trimato", " https://you.github.io/trimato/index.html"]
)
def test_a_preview_has_absolute_addresses(monkeypatch, given):
    monkeypatch.setenv("TRIMATO_SITE", given)
    page = pages.environment(NullTranslations()).from_string(
        "{% extends 'layout.html' %}{% block title %}Rules{% endblock %}"
    )
    html = page.render(
        site=site_address(),
        page="rules",
        page_url=partial(pages.page_url, language="de"),
        language="de",
        languages=[],
        prelude=defaultdict(str),
        assets=defaultdict(str),
    )
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', html))
    assert (tags["title"], tags["url"]) == ("Rules", "https://you.github.io/trimato/rules.de.html")
    assert tags["image"] == "https://you.github.io/trimato/preview.png" and tags["description"]


def test_a_site_address_that_is_none_stops_the_build(monkeypatch):
    monkeypatch.setenv("TRIMATO_SITE", "you.github.io")
    with pytest.raises(BuildError, match=r"TRIMATO_SITE.*https://"):
        site_address()
