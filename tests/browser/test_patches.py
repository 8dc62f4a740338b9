"""One test for each patch in ui/web/patches/, which fails when an upgrade of PyScript or Pyodide breaks it.

touch-points.js is tested in test_ios.py, and wasm-failure.js in test_old_browsers.py.
"""

from collections import Counter

from browser.harness.pages import ask_python, wait_until_offline, wait_until_ready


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
