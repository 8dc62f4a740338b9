from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.harness import engines, network
from browser.harness.blog import Blog
from browser.harness.chromium import DEVICES, UNOPTIMISED, launch_options
from browser.harness.driven import Tab
from browser.harness.pages import NO_SERVICE_WORKERS, PREFIX, TIMEOUT_MS, Watch, origin, wait_until_ready
from browser.harness.phones import Room
from browser.harness.server import PagesServer, site_files
from sitebuilder.bundles import SERVICE_WORKER
from sitebuilder.offline import add_service_worker
from sitebuilder.output import Output
from sitebuilder.project import SITE
from sitebuilder.site import build_site

NEW_SCRIPT = b"document.documentElement.dataset.edition = 'next';"

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def site():
    build_site(SITE)
    return SITE


@pytest.fixture(scope="session")
def next_site(site, tmp_path_factory):
    """A later version, whose page loads another script and the same runtime."""
    # Made from the built site, since building again takes each worker half a minute.
    output = Output()
    for address in site_files(site):
        if address != SERVICE_WORKER:
            hashed = address.startswith(("assets/", "pyscript-"))
            output.add(address, (site / address).read_bytes(), hashed=hashed)
    old = next(address for address in output.files if address.endswith("/app.js"))
    new = output.add_asset("app.js", NEW_SCRIPT + output.files.pop(old))
    for page in site.glob("index*.html"):
        output.add(page.name, page.read_bytes().replace(old.encode(), new.encode()))
    add_service_worker(output)
    folder = tmp_path_factory.mktemp("next")
    output.write(folder)
    return folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options(UNOPTIMISED)) as browser:
        yield browser


@pytest.fixture(params=engines.ENGINES)
def tab(request, tmp_path):
    """A tab in each engine that Playwright does not drive here."""
    if obstacle := engines.obstacle(request.param):
        (pytest.fail if engines.is_required() else pytest.skip)(obstacle)
    with engines.start(request.param, tmp_path) as driver:
        driver.set_window_size(1280, 900)
        yield Tab(driver)


@pytest.fixture
def room(playwright, site, tmp_path):
    """Where browsers may use WebRTC. It fails the test as `watch` does."""
    if obstacle := network.obstacle():
        pytest.skip(obstacle)
    with Room(playwright, site, tmp_path) as room:
        yield room
        assert not room.watch.complaints(), "\n".join(room.watch.complaints())


@pytest.fixture
def server(site):
    with PagesServer(site) as server:
        yield server


@pytest.fixture
def watch(server):
    """Fails the test on any console error, page error or request to another origin."""
    watch = Watch()
    watch.allow_origin(server.url)
    yield watch
    assert not watch.complaints(), "\n".join(watch.complaints())


@pytest.fixture
def blog(tmp_path, watch):
    with Blog(tmp_path / "blog") as blog:
        watch.allow_origin(blog.url)
        yield blog


@pytest.fixture
def open_page(browser, server, watch):
    """Opens `address`, relative to the site, in a browser profile of its own.

    `storage` fills localStorage first, by keys without the prefix. Further options go to the context.
    """
    contexts = []

    def open_page(
        address="", device="phone", *, ready=True, service_workers=False, storage=None, script=None, **options
    ):
        if storage:
            items = [{"name": PREFIX + key, "value": text} for key, text in storage.items()]
            options["storage_state"] = {"origins": [{"origin": origin(server.url), "localStorage": items}]}
        context = browser.new_context(**{"locale": "en-GB", **DEVICES[device], **options})
        contexts.append(context)
        watch.attach(context)
        if not service_workers:
            context.add_init_script(NO_SERVICE_WORKERS)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(urljoin(server.url, address), wait_until="domcontentloaded")
        if ready:
            wait_until_ready(page)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def open_home(open_page, server):
    """Opens a page whose Python never arrives, for all that has to work without it."""
    server.faults[".wasm"] = "held"
    return lambda *place, **options: open_page(*place, ready=False, **options)


@pytest.fixture
def start_browser(playwright, watch, tmp_path):
    """Starts a browser on the profile in `tmp_path / "profile"`, which outlives it."""

    def start_browser():
        options = launch_options() | DEVICES["phone"]
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile", locale="en-GB", **options
        )
        watch.attach(context)
        return context

    return start_browser
