"""One test for each patch in ui/web/patches/, which fails when an upgrade of PyScript or Pyodide breaks it.

touch-points.js is tested in test_ios.py, and wasm-failure.js in test_old_browsers.py.
"""

import pickle
from collections import Counter
from functools import partial

from playwright.sync_api import expect

import trimato
from browser.harness.pages import ask_python, wait_until_offline, wait_until_ready
from browser.harness.table import lay_table, press, uncover
from support import lessons
from support.stories import without_story
from trimato_ui.showing.snippets import script_snippet

COLLECTING = "__import__('gc').isenabled() and __import__('gc').get_freeze_count() > 0"
# The worker takes pickled tasks. This keeps hold of it, so that a test can send its own.
KEEP_WORKER = """window.Worker = class extends Worker {
  constructor(...given) { super(...given); window.worker = this; }
}"""
ASK_WORKER = """task => new Promise((answer) => {
  worker.onmessage = ({ data }) => answer([...data.answer]);
  worker.postMessage({ task: new Uint8Array(task) });
})"""


def test_shared_downloads_answer_every_request_for_pythons_files(open_page, server):
    server.cache_control = "no-store"
    page = open_page()
    endings = (".wasm", ".zip", ".whl", ".json", ".toml", ".py")
    times = Counter(sent.path for sent in server.sent if sent.path.endswith(endings))
    assert set(times.values()) == {1}
    assert "[native code]" in page.evaluate("String(fetch)")


def test_no_database_is_opened(open_page):
    page = open_page(script="window.databases = indexedDB")
    assert page.evaluate("databases.databases()") == []


def test_no_stack_switching_is_used(open_page):
    page = open_page(script="window.offered = 'Suspending' in WebAssembly")
    switching = ask_python(page, "pyodide_js._module.jspiSupported", after="import pyodide_js")
    assert page.evaluate("offered") and switching is False


def test_wheels_are_mounted_on_a_second_visit(open_page):
    page = open_page(service_workers=True)
    wait_until_offline(page)
    page.reload()
    wait_until_ready(page)
    assert ".whl/trimato/" in ask_python(page, "trimato.__file__", after="import trimato")
    assert ask_python(page, "'micropip' in sys.modules", after="import sys") is False


def test_pyscripts_package_comes_compiled_and_its_sources_are_never_written(open_page):
    page = open_page()
    place = ask_python(page, "pyscript.__file__", after="import pyscript")
    assert place.endswith(".zip/pyscript/__init__.pyc")
    assert ask_python(page, "os.path.exists('pyscript')", after="import os") is False


def test_pyscript_is_one_module_that_asks_for_no_other(open_page):
    asked = open_page().evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    scripts = {address.rpartition("/")[2] for address in asked if address.endswith(".js")}
    assert scripts == {"app.js", "core.js"}


def test_zipimport_names_a_module_as_before_without_unpacking_it(open_page):
    page = open_page()
    names = "import json, zipimport; importer = json.__loader__; names = ['json', 'random']"
    stock = ask_python(page, "str([zipimport._get_module_code(importer, n)[2] for n in names])", after=names)
    unable = f"{names}; zipimport._get_data = None"
    assert ask_python(page, "str([importer.get_filename(n) for n in names])", after=unable) == stock


def test_colours_are_imported_only_when_an_error_is_printed(open_page):
    page = open_page()
    kind = "type(sys.modules['_colorize']).__name__"
    assert ask_python(page, kind, after="import sys") == "LateColours"
    printed = ask_python(page, "traceback.format_exception(KeyError('tile'))[0]", after="import traceback")
    assert printed == "KeyError: 'tile'\n"
    assert ask_python(page, kind, after="import sys") == "module"


def test_the_collector_is_on_again_in_the_page_and_its_worker(open_page):
    page = lay_table(open_page(script=KEEP_WORKER), trimato.new("triominos", 2, seed=1))
    assert ask_python(page, COLLECTING, after="pass") is True
    uncover(page)
    press(page.get_by_role("button", name="Hint"))
    expect(page.locator(".remark.hint")).to_be_visible()
    answer = page.evaluate(ASK_WORKER, list(pickle.dumps(partial(eval, COLLECTING))))
    assert pickle.loads(bytes(answer)) is True


def test_the_collector_is_on_again_in_an_embed(open_page, server, blog):
    snippet = without_story(script_snippet(lessons.hexagon(), "try", server.url, ""))
    page = open_page(blog.publish(snippet), ready=False)
    page.locator("trimato-embed button").click()
    frame = page.wait_for_selector("trimato-embed iframe").content_frame()
    wait_until_ready(frame)
    assert ask_python(frame, COLLECTING, after="pass") is True
