"""The built site, open and ready on a phone's screen."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import sync_playwright

from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import NO_SERVICE_WORKERS, PATIENT, wait_until_ready
from browser.harness.server import PagesServer
from sitebuilder.project import SITE


@contextmanager
def phone(script, **options):
    with phones(script, [SITE], **options) as (page,):
        yield page


@contextmanager
def phones(script, sites, **options):
    """A page for each site, each in a browser of its own."""
    with sync_playwright() as playwright, ExitStack() as stack:
        yield [stack.enter_context(_opened(playwright, site, script, options)) for site in sites]


@contextmanager
def _opened(playwright, site, script, options):
    with (
        PagesServer(site) as server,
        playwright.chromium.launch(**launch_options()) as browser,
        browser.new_context(**DEVICES["phone"], locale="en-GB", **options) as context,
    ):
        context.set_default_timeout(600_000)
        context.add_init_script(f"{NO_SERVICE_WORKERS};{PATIENT};{script}")
        page = context.new_page()
        page.goto(server.url)
        wait_until_ready(page)
        yield page
