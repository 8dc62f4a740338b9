"""When Python cannot start or has to stop: a plain message, a retry, and the game still there."""

import shutil

import pytest
from playwright.sync_api import expect

from browser.harness.chromium import launch_options
from browser.harness.pages import stored, wait_until_ready
from browser.harness.saves import played, save
from sitebuilder import archives
from sitebuilder.project import VERSION

SAVED = {"game:kept": save(played("triominos", 4))}
NETWORK_ERRORS = (
    "Failed to (load|fetch)",
    "status 404",
    "network error",
    "wasm instantiation",
    "WebAssembly",
)
BREAK_THE_CANVAS = """() => {
  const set = () => { throw new Error("the canvas is gone"); };
  Object.defineProperty(CanvasRenderingContext2D.prototype, "fillStyle", { set });
}"""


def retry(page):
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name="Retry").tap()


@pytest.mark.parametrize("file", ["/core.js", "pyodide.asm.mjs", "trimato_ui-", ".toml", "main.py"])
def test_a_missing_file_gives_a_plain_message(open_home, server, watch, file):
    watch.expect_errors("")
    server.faults[file] = "missing"
    page = open_home("#game/kept", storage=SAVED)
    expect(page.get_by_role("heading", name="Trimato could not be downloaded")).to_be_visible()
    expect(page.get_by_role("button", name="Retry")).to_be_focused()


def test_a_download_that_breaks_off_can_be_retried(open_page, server, watch):
    watch.expect_errors(*NETWORK_ERRORS)
    server.faults[".wasm"] = "cut"
    page = open_page("#game/kept", ready=False, storage=SAVED)
    expect(page.get_by_role("heading", name="Trimato could not be downloaded")).to_be_visible()
    assert stored(page) == SAVED

    server.mend()
    retry(page)
    wait_until_ready(page)
    expect(page.locator("#app")).to_contain_text("Ada")


def test_the_watchdog_reports_a_stuck_download_and_relents_when_it_moves(open_home, server):
    page = open_home("about:blank")
    page.clock.install()
    page.goto(server.url + "#new/triominos", wait_until="domcontentloaded")
    message = page.get_by_role("heading", name="This is taking a long time")
    for _ in range(500):  # Each byte that still trickles in winds the watchdog up again.
        page.clock.fast_forward(31_000)
        if message.is_visible():
            break
    else:
        pytest.fail("the watchdog never spoke")

    server.mend()
    wait_until_ready(page)
    expect(message).to_be_hidden()
    expect(page.locator("#app")).to_be_visible()


def test_a_browser_without_webassembly_is_told_so_and_downloads_nothing(playwright, server, watch):
    with playwright.chromium.launch(**launch_options("--js-flags=--jitless")) as browser:
        context = browser.new_context(locale="en-GB")
        watch.attach(context)
        page = context.new_page()
        page.goto(server.url)
        expect(page.get_by_role("heading", name="This browser cannot run Trimato")).to_be_visible()
        expect(page.get_by_role("button", name="Retry")).to_be_visible()
        expect(page.locator("#home")).to_be_visible()
    assert not any(sent.path.endswith(".wasm") for sent in server.sent)


def test_a_python_error_at_the_start_shows_no_traceback(open_page, server, site, watch, tmp_path):
    watch.expect_errors("")
    server.site = shutil.copytree(site, tmp_path / "broken")
    files = archives.wheel_files("trimato_ui", VERSION, {"trimato_ui.py": b"import json; json.loads('{')"})
    next(server.site.glob("assets/*/trimato_ui-*.whl")).write_bytes(archives.pack(files))
    page = open_page("#game/kept", ready=False, storage=SAVED)
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    assert "Traceback" not in page.locator("body").inner_text()
    assert any("JSONDecodeError" in error for error in watch.errors)

    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    assert stored(page) == SAVED


def test_a_python_error_during_play_hides_the_table_and_retry_resumes(open_page, watch):
    watch.expect_errors("the canvas is gone")
    page = open_page("#game/kept", storage=SAVED)
    cover = page.get_by_role("button", name="I am")
    on_turn = cover.inner_text()
    expect(cover).to_be_enabled()
    page.evaluate(BREAK_THE_CANVAS)
    # Not by `tap`, which would wait for ever if a last frame had already met the fault.
    cover.dispatch_event("click")
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()
    assert "Traceback" not in page.locator("body").inner_text()

    retry(page)
    expect(cover).to_have_text(on_turn)


def test_a_screen_that_fails_leaves_the_others_working_and_offers_its_details(open_page, watch):
    watch.expect_errors("no dialogs today")
    page = open_page("#game/kept", storage=SAVED, permissions=["clipboard-read", "clipboard-write"])
    # It fails with a modal dialog open, and halfway through drawing.
    page.evaluate("""() => {
      const { showModal } = HTMLDialogElement.prototype;
      HTMLDialogElement.prototype.showModal = function () {
        HTMLDialogElement.prototype.showModal = showModal;
        this.showModal();
        throw new Error("no dialogs today");
      };
      window.samePage = true;
    }""")
    page.get_by_role("button", name="Menu").tap()
    page.locator("#fault summary").tap()
    page.get_by_role("button", name="Copy the details").tap()
    expect(page.locator("#fault").get_by_text("Copied.")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "Traceback" in copied and "no dialogs today" in copied

    page.get_by_role("link", name="Home").tap()
    expect(page.locator("#fault")).to_be_hidden()
    page.get_by_role("link", name="Make a puzzle").tap()
    expect(page.get_by_role("heading", name="Make a puzzle or a lesson")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Resume").tap()
    expect(page.get_by_role("button", name="I am")).to_be_visible()
    assert page.evaluate("window.samePage") and stored(page)["game:kept"] == SAVED["game:kept"]
