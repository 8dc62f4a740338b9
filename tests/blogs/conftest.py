import ssl
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from blogs import programs
from blogs.wordpress import running
from browser.harness.chromium import DEVICES, launch_options
from browser.harness.pages import NO_SERVICE_WORKERS, PATIENT
from browser.harness.server import PagesServer
from browser.harness.system import skip_without
from sitebuilder.site import build_site

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


class SecureServer(PagesServer):
    """The block editor embeds only https links."""

    def __init__(self, site, certificate):
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
        super().__init__(site)

    def get_request(self):
        connection, client = super().get_request()
        return self.tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False), client

    def handle_error(self, request, client_address):
        """Browsers open connections that they never use."""

    @property
    def url(self):
        return super().url.replace("http:", "https:")


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    skip_without(programs.PROGRAMS, "blogs")
    file = tmp_path_factory.mktemp("tls") / "site.pem"
    names = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", file.with_suffix(".key"), "-out", file]
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, *files],
        check=True,
        capture_output=True,
    )
    return file


@pytest.fixture(scope="session")
def site(tmp_path_factory, certificate):
    """The site, built for the address that it is served at."""
    folder = tmp_path_factory.mktemp("site")
    with SecureServer(folder, certificate) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIMATO_SITE", server.url)
        build_site(folder)
        yield server


@pytest.fixture(scope="session")
def wordpress(tmp_path_factory, site, certificate):
    with running(tmp_path_factory.mktemp("wp"), site.url, certificate) as blog:
        yield blog


@pytest.fixture(scope="session")
def browser():
    # WordPress's pages name hosts of its own, which must not be asked.
    options = launch_options("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1")
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    contexts = []

    def new_page(device="phone"):
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(
            **DEVICES[device], locale="en-GB", ignore_https_errors=True, permissions=permissions
        )
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_SERVICE_WORKERS + ";" + PATIENT)
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
