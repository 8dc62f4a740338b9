"""Browsers round one table, each on its own device of a test network."""

import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urljoin

from browser.harness import engines
from browser.harness.chromium import DEVICES, launch_options, system_chromium
from browser.harness.driven import Tab
from browser.harness.network import Network
from browser.harness.pages import NO_SERVICE_WORKERS, Watch, wait_until_ready
from browser.harness.server import PagesServer
from browser.harness.table import press, saved_match, take_turn

# Each device has the site on its own loopback, which is a secure context and outlasts any cut.
PORT = 8000
SITE_URL = f"http://127.0.0.1:{PORT}{PagesServer.prefix}"


class Room(ExitStack):
    def __init__(self, playwright, site, folder):
        super().__init__()
        self._playwright, self._site, self._folder = playwright, site, folder
        self.network = self.enter_context(Network())
        self.watch = Watch()
        self.watch.allow_origin(SITE_URL)
        # By page.
        self.devices, self.servers = {}, {}

    def chromium(self, size, *arguments, script="", service_workers=False, ready=True, address="", **options):
        device, server = self._add_device()
        program = device.launcher(
            system_chromium() or self._playwright.chromium.executable_path, self._folder
        )
        launched = self._playwright.chromium.launch(
            executable_path=program, args=launch_options(*arguments)["args"]
        )
        context = self.enter_context(launched).new_context(**{"locale": "en-GB", **DEVICES[size], **options})
        self.watch.attach(context, webrtc=True)
        context.add_init_script(script if service_workers else f"{NO_SERVICE_WORKERS};{script}")
        page = context.new_page()
        self.devices[page], self.servers[page] = device, server
        page.goto(urljoin(SITE_URL, address), wait_until="domcontentloaded")
        if ready:
            wait_until_ready(page)
        return page

    @contextmanager
    def firefox(self):
        """Its driver listens on the device, so the test stays there meanwhile."""
        device, _server = self._add_device()
        with device.entered(), engines.start("firefox", self._folder) as driver:
            tab = Tab(driver)
            self.devices[tab] = device
            driver.get(SITE_URL)
            tab.wait_until_ready()
            yield tab

    def _add_device(self):
        device = self.network.add_device()
        with device.entered():
            return device, self.enter_context(PagesServer(self._site, PORT))


def button(page, name):
    return page.get_by_role("button", name=name).last


def code_on(page):
    page.wait_for_selector("[data-code] img")
    return page.get_attribute("[data-code]", "data-code")


def invite(middle, name):
    if not middle.locator(".invited").count():
        press(button(middle, "Menu"))
        press(button(middle, "Use your own phones"))
    press(middle.locator(".invited").get_by_role("button", name=name))
    return code_on(middle)


def answer(phone, invitation):
    phone.goto(invitation)
    phone.get_by_text("now show this code").wait_for()
    return code_on(phone)


def pair(middle, phone, name):
    code = answer(phone, invite(middle, name))
    middle.get_by_label("Paste the code").fill(code)
    sit_down(phone)


def sit_down(phone):
    press(phone.locator(".uncover"))
    phone.wait_for_selector(".play")


def moved(middle, host):
    """Takes a turn, and waits until the middle has saved it."""
    count = len(saved_match(middle).moves)
    take_turn(host)
    deadline = time.monotonic() + 60
    while len(saved_match(middle).moves) == count:
        assert time.monotonic() < deadline, "the move never arrived"
        middle.wait_for_timeout(20)
