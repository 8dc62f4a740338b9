"""The built site, open and ready on a phone's screen."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import NO_SERVICE_WORKERS, wait_until_ready
from browser.harness.server import PagesServer
from sitebuilder.project import SITE


@contextmanager
def phone(script, site=SITE, **options):
    with (
        PagesServer(site) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
        browser.new_context(**DEVICES["phone"], locale="en-GB", **options) as context,
    ):
        context.set_default_timeout(600_000)
        context.add_init_script(NO_SERVICE_WORKERS + ";" + script)
        page = context.new_page()
        page.goto(server.url)
        wait_until_ready(page)
        yield page
