"""A cache that has lost files, or holds altered ones, mends itself and makes no false promise."""

import pytest
from playwright.sync_api import expect

from browser.harness.pages import wait_until_offline, wait_until_ready

EACH_FILE = """async ([ending, replacement]) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("precache")));
  for (const key of await cache.keys()) {
    if (!new URL(key.url).pathname.endsWith(ending)) continue;
    const { headers } = await cache.match(key);
    await (replacement ? cache.put(key, new Response(replacement, { headers })) : cache.delete(key));
  }
}"""
COUNT_FILES = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.includes("precache")));
  return (await cache.keys()).length;
}"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def page(open_page):
    page = open_page(service_workers=True)
    wait_until_offline(page)
    return page


def forget_downloads(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def expect_to_start_offline(page, server):
    wait_until_offline(page)
    server.stop()
    forget_downloads(page)
    page.reload()
    wait_until_ready(page)
    expect(page.get_by_text("Ready offline")).to_be_visible()


def test_an_emptied_cache_is_full_again_when_home_says_so(page, server):
    whole = page.evaluate(COUNT_FILES)
    page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    forget_downloads(page)
    page.reload()
    wait_until_offline(page)
    assert page.evaluate(COUNT_FILES) == whole
    expect_to_start_offline(page, server)


def test_the_promise_is_withdrawn_while_a_file_cannot_be_had(page, server, watch):
    watch.expect_errors("Failed to (load|fetch)", "integrity")
    whole = page.evaluate(COUNT_FILES)
    server.faults["licences.txt"] = "missing"
    page.evaluate(EACH_FILE, ["licences.txt", None])
    page.evaluate(COME_BACK)
    expect(page.get_by_text("Ready offline")).to_be_hidden()

    server.mend()
    page.evaluate(COME_BACK)
    wait_until_offline(page)
    assert page.evaluate(COUNT_FILES) == whole


def test_an_altered_page_or_script_is_replaced_unasked(page, server):
    for ending in ("/", "app.js"):
        page.evaluate(EACH_FILE, [ending, "rubbish"])
    page.reload()
    expect(page.get_by_role("link", name="Play Tomatomat")).to_be_visible()
    expect_to_start_offline(page, server)


@pytest.mark.parametrize("ending", [".wasm", ".whl"])
def test_an_altered_python_is_replaced_by_retry(page, server, watch, ending):
    watch.expect_errors("")
    page.evaluate(EACH_FILE, [ending, "rubbish"])
    forget_downloads(page)
    page.reload()
    expect(page.get_by_role("heading", name="Trimato could not be downloaded")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").tap()
    wait_until_ready(page)
    expect_to_start_offline(page, server)
