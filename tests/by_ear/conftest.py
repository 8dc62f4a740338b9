import pytest
from playwright.sync_api import sync_playwright

from browser.harness.chromium import launch_options
from browser.harness.pages import NO_SERVICE_WORKERS, wait_until_ready
from browser.harness.server import PagesServer
from browser.harness.system import skip_without
from by_ear.orca import listening
from by_ear.programs import PROGRAMS
from sitebuilder.project import SITE


@pytest.fixture(scope="session")
def orca(tmp_path_factory):
    skip_without(PROGRAMS, "by-ear")
    with listening(tmp_path_factory.mktemp("orca")) as listener:
        yield listener


@pytest.fixture(scope="session")
def app(orca, tmp_path_factory):
    """Playwright only sets a scene up. Its own keys would go past Orca."""
    with PagesServer(SITE) as server, sync_playwright() as playwright:
        options = launch_options("--force-renderer-accessibility", "--window-size=1280,900", "--app=data:,")
        window = {"headless": False, "no_viewport": True, "env": orca.environment, "locale": "en-GB"}
        profile = tmp_path_factory.mktemp("profile")
        with playwright.chromium.launch_persistent_context(profile, **options, **window) as context:
            context.add_init_script(NO_SERVICE_WORKERS)
            page = context.pages[0]
            page.goto(server.url)
            wait_until_ready(page)
            orca.hear("Finished loading Trimato")
            yield page


@pytest.fixture
def page(app, orca):
    """At Home. The transcript shows when a test fails, and with `-s`."""
    app.evaluate("location.hash = ''")
    orca.hear()
    orca.transcript.clear()
    yield app
    print("", *orca.transcript, sep="\n")
    assert not [line for line in orca.transcript if "greyed" in line]
