"""Starting up: what is there before Python, and the awkward places where it has to start."""

import json

from playwright.sync_api import expect

from browser.harness.pages import wait_until_ready
from browser.harness.saves import played
from browser.harness.server import PagesServer
from browser.harness.table import take_turn, uncover
from support.catalogues import LANGUAGES, said


def test_home_is_on_screen_from_under_60_kb(open_page, server):
    server.faults = dict.fromkeys([".wasm", ".zip", ".whl", ".mjs", "/core.js"], "held")
    page = open_page(ready=False)
    expect(page.get_by_role("link", name="Play Tomatomat")).to_be_in_viewport()
    blocking = [sent.size for sent in server.sent if sent.path.endswith(("/", ".css", "/app.js"))]
    assert len(blocking) == 3
    assert sum(blocking) < 60_000


def test_a_tap_before_python_is_honoured_and_progress_is_real(open_home, server):
    page = open_home()
    page.get_by_role("link", name="Play Tomatomat").tap()
    bar = page.get_by_role("progressbar", name="Setting up the table")
    page.wait_for_selector("#loading progress:not([value='0'])")
    expect(page.locator("#home")).to_be_hidden()
    assert 0 < float(bar.get_attribute("value")) < 0.8

    server.mend()
    wait_until_ready(page)
    assert page.url == server.url + "#new/tomatomat"
    expect(page.locator("#app")).to_contain_text("Tomatomat")
    expect(bar).to_be_hidden()
    page.go_back()
    expect(page.locator("#home")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()


def test_starts_in_a_sandboxed_frame(open_page, server, watch, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="{server.url}"></iframe>'
    )
    with PagesServer(tmp_path) as host:
        watch.allow_origin(host.url)
        page = open_page(host.url, "desktop", ready=False, service_workers=True)
        frame = page.wait_for_selector("iframe").content_frame()
        wait_until_ready(frame)
        assert frame.evaluate("origin") == "null"
        expect(frame.get_by_text("lets Trimato save nothing")).to_be_visible()
        frame.get_by_role("link", name="Play Tri-Ominos").click()
        expect(frame.locator("#app")).to_contain_text("Tri-Ominos")


def test_starts_and_imports_a_game_over_plain_http(open_page, server, watch):
    address = server.url.replace("127.0.0.1", "kitchen.test")
    watch.allow_origin(address)
    page = open_page(address, service_workers=True)
    assert not page.evaluate("isSecureContext")
    record = played("triominos", 6).dumps().encode()
    page.locator("#import-file").set_input_files(
        {"name": "game.json", "mimeType": "text/plain", "buffer": record}
    )
    expect(page.get_by_role("list", name="Players")).to_contain_text("Ada")
    page.go_back()
    expect(page.get_by_role("region", name="Waiting for you")).to_contain_text("Ada")


def test_starts_with_site_data_blocked(start_browser, server, tmp_path):
    preferences = tmp_path / "profile" / "Default" / "Preferences"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    with start_browser() as context:
        page = context.new_page()
        page.goto(server.url)
        wait_until_ready(page)
        expect(page.get_by_text("lets Trimato save nothing")).to_be_visible()
        page.get_by_role("link", name="Play Tri-Ominos").tap()
        expect(page.locator("#app")).to_contain_text("Tri-Ominos")


def test_a_first_move_needs_at_most_6_4_mb(open_page, server, site):
    """A translation needs the most: the English page, its own, and its catalogue."""
    language = max(LANGUAGES, key=lambda code: next(site.glob(f"assets/*/*_words_{code}-*")).stat().st_size)
    page = open_page(locale=language, ready=False)
    page.wait_for_url(f"**/index.{language}.html")
    wait_until_ready(page)
    page.get_by_role("link", name=said(language, "Play %(game)s", game="Tomatomat")).tap()
    page.get_by_role("button", name=said(language, "Start the game")).tap()
    uncover(page)
    take_turn(page)
    assert sum(sent.size for sent in server.sent) <= 6_400_000


def test_the_policy_refuses_other_origins_and_inline_scripts(open_home, blog, watch):
    watch.expect_errors("Content Security Policy")
    page = open_home()
    refused = """(script) => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
      document.head.append(Object.assign(document.createElement("script"), script, { onload: resolve }));
    })"""
    foreign = blog.file("foreign.js", "")
    assert page.evaluate(refused, {"src": foreign}) == foreign
    assert page.evaluate(refused, {"text": "0"}) == "inline"
