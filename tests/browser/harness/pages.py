"""Watching pages and waiting for them."""

import re
from urllib.parse import urlsplit

from browser.harness.server import PagesServer

TIMEOUT_MS = 90_000  # Only a failing test waits this long.
PREFIX = f"trimato:{PagesServer.prefix}:"

# Playwright's own way of blocking service workers throws inside sandboxed frames.
# Playwright waits for a disabled button, so one that is ignoring hasty presses is made to look like that.
PATIENT = """{
  const toggle = Element.prototype.toggleAttribute;
  Element.prototype.toggleAttribute = function (name, on) {
    if (name === "data-waiting" && !window.impatient) this.ariaDisabled = on || this.matches(".idle");
    return toggle.apply(this, arguments);
  };
}"""
NO_SERVICE_WORKERS = "delete Navigator.prototype.serviceWorker"
# WebRTC sends packets from every interface, so it is only for the networks of harness/network.py.
NO_WEBRTC = "delete window.RTCPeerConnection"


def origin(url):
    return "{0.scheme}://{0.netloc}".format(urlsplit(url))


class Watch:
    """Collects what no page may do: log an error, throw, or ask another origin for anything."""

    def __init__(self):
        self.origins = set()
        self.errors = []
        self.foreign_requests = []
        self.expected = [r"CONNECTION_REFUSED .*/sw\.js$"]  # Offline, the app still looks for an update.

    def allow_origin(self, url):
        self.origins.add(origin(url))

    def expect_errors(self, *patterns):
        self.expected += patterns

    def attach(self, context, *, webrtc=False):
        if not webrtc:
            context.add_init_script(NO_WEBRTC)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(PATIENT)
        context.on("console", self.on_console)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        context.on("request", self.on_request)

    def on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} {message.location.get('url', '')}")

    def on_request(self, request):
        if request.url.startswith(("http", "ws")) and origin(request.url) not in self.origins:
            self.foreign_requests.append(request.url)

    def complaints(self):
        errors = [text for text in self.errors if not any(re.search(known, text) for known in self.expected)]
        return errors + [f"request to another origin: {url}" for url in self.foreign_requests]


def wait_until_ready(page):
    """Waits for Python in a page or frame, and fails at once if it cannot start."""
    html = page.wait_for_selector(
        'html[data-ready="true"], html[data-fault]:not([data-fault="stalled"])', state="attached"
    )
    fault = html.get_attribute("data-fault")
    assert fault is None, f"the app did not start: {fault}"


def wait_until_offline(page):
    page.wait_for_selector('html[data-offline="ready"]', state="attached")


def ask_python(page, expression, after):
    """Runs `after`, then `expression`. PyScript gives a script added to the page the interpreter it has."""
    return page.evaluate(
        """textContent => new Promise((answer) => {
          window.answer = answer;
          document.body.append(Object.assign(document.createElement("script"), { type: "py", textContent }));
        })""",
        f"import js; {after}; js.answer({expression})",
    )


def stored(page):
    """The page's localStorage, with the site's prefix taken off the keys."""
    return {key.removeprefix(PREFIX): text for key, text in page.evaluate("({...localStorage})").items()}
