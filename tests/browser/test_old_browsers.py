"""A browser that is too old is told so at once, and which ones work."""

import shutil

import pytest
from playwright.sync_api import expect

from sitebuilder.project import OLDEST_BROWSERS, ROOT

NAMED = "Safari {Safari}, Chrome {Chrome} or Firefox {Firefox}".format_map(OLDEST_BROWSERS)
NO_NEW_SYNTAX = "window.Function = function () { throw new SyntaxError('Unexpected token') }"


def agent(name, older_by):
    return {"user_agent": f"Mozilla/5.0 (X11; Linux x86_64) {name}/{int(OLDEST_BROWSERS[name]) - older_by}.0"}


@pytest.fixture
def spoil(server, site, watch, tmp_path):
    """Makes one of the site's files as unreadable to this browser as the real one is to an old browser."""
    watch.expect_errors("")
    server.site = shutil.copytree(site, tmp_path / "spoilt")

    def spoil(name):
        (file,) = server.site.glob(f"assets/*/{name}")
        file.write_bytes(b"\0asm, but newer" + file.read_bytes())

    return spoil


def expect_to_be_told(page):
    expect(page.get_by_role("heading", name="This browser cannot run Trimato")).to_be_visible()
    assert NAMED in page.locator("#fault").inner_text()


@pytest.mark.parametrize(
    "browser_is",
    [agent("Chrome", 1), agent("Firefox", 1), {"script": NO_NEW_SYNTAX}],
    ids=["Chrome", "Firefox", "Safari"],
)
def test_an_older_browser_downloads_no_python(open_page, server, browser_is):
    page = open_page(ready=False, **browser_is)
    expect_to_be_told(page)
    page.wait_for_load_state("networkidle")
    assert sum(sent.size for sent in server.sent) < 150_000


@pytest.mark.parametrize("name", ["Chrome", "Firefox"])
def test_the_oldest_browsers_are_let_in(open_home, name):
    page = open_home(**agent(name, 0))
    page.wait_for_selector("#loading progress:not([value='0'])")
    expect(page.locator("#fault")).to_be_hidden()


def test_it_is_told_even_if_the_apps_script_does_not_parse(open_page, spoil):
    spoil("app.js")
    expect_to_be_told(open_page(ready=False, **agent("Chrome", 50)))


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "pyodide.asm.mjs", "core.js"])
def test_it_is_told_when_python_does_not_compile(open_page, spoil, file):
    spoil(file)
    expect_to_be_told(open_page(ready=False))


def test_an_embed_shows_its_poster_until_it_is_pressed(open_page):
    page = open_page("embed.html#mode=try&r=1.x", ready=False, **agent("Chrome", 1))
    expect(page.locator("#fault")).to_be_hidden()
    page.get_by_role("button", name="Try it yourself").tap()
    expect_to_be_told(page)


def test_the_styles_are_lowered(site):
    styles = next(site.glob("assets/*/site.css")).read_text("utf-8")
    assert "light-dark(" not in styles and "&" not in styles


def test_the_readme_names_the_same_browsers():
    assert NAMED in (ROOT / "README.md").read_text("utf-8")
