"""The service worker: offline use, interrupted installs and updates."""

import shutil
from collections import Counter

from babel import Locale
from playwright.sync_api import expect

from browser.harness.pages import wait_until_offline, wait_until_ready
from browser.harness.saves import exported, played, save
from browser.harness.server import PagesServer, site_files
from browser.harness.table import take_turn, uncover
from support.catalogues import LANGUAGES, said

MISSING = "%(language)s is not on this device yet. Go online once to get it."
# What release ad77812 leaves behind: the pages of every language, and no note of which are in use.
KEEP_AS_BEFORE = """async (page) => {
  for (const name of await caches.keys()) {
    if (!name.includes("precache")) await caches.delete(name);
    else await (await caches.open(name)).put(`${page}?__WB_REVISION__=old`, new Response());
  }
}"""


def addresses(site, *languages):
    """What a device needs for English and `languages`."""
    others = [mark for code in LANGUAGES if code not in languages for mark in (f".{code}.", f"_{code}-")]
    needed = (name for name in site_files(site) if not any(mark in name for mark in others))
    return {"" if name == "index.html" else name for name in needed}


def cut_off(page, server):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def expect_to_run_in(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    wait_until_ready(page)


def downloads(server):
    return Counter(sent.path.removeprefix(server.prefix) for sent in server.sent)


def edition(page):
    return page.locator("html").get_attribute("data-edition")


def come_back_online(page):
    page.context.set_offline(True)
    page.context.set_offline(False)


def install_fails(page):
    """It asks for an install itself, since the app's own may be over before anyone looks."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.register("sw.js");
      if (!registration.installing) await registration.update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state === "redundant";
    }""")


def test_one_visit_downloads_everything_once_and_then_needs_no_server(start_browser, server, site):
    with start_browser() as context:
        page = context.new_page()
        page.goto(server.url)
        wait_until_offline(page)
        expect(page.get_by_text("Ready offline")).to_be_visible()
        assert "Safari may forget" not in page.locator("#offline").inner_text()
        installability = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert installability["installabilityErrors"] == []
    assert downloads(server) == Counter(addresses(site))

    server.stop()
    with start_browser() as context:
        page = context.new_page()
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(server.url + "index.html?from=a-friend")
        wait_until_ready(page)
        answer = "files => Promise.all(files.map(async file => (await fetch(file)).ok))"
        assert all(page.evaluate(answer, sorted(addresses(site) - {"sw.js"})))

        for game in ("Tri-Ominos", "Tomatomat"):
            page.get_by_role("link", name=f"Play {game}").tap()
            page.get_by_role("button", name="Start the game").tap()
            cover = page.get_by_role("button", name="I am Player")
            opener = cover.inner_text()
            uncover(page)
            take_turn(page)
            expect(cover).to_be_visible()
            follower = cover.inner_text()
            assert follower != opener
            page.go_back()

        page.reload()
        page.get_by_role("link", name="Resume").first.tap()
        expect(cover).to_have_text(follower)
        page.go_back()
        page.get_by_role("link", name="Resume").last.tap()
        expect(page.get_by_role("heading", name="Tri-Ominos")).to_be_visible()
        expect(cover).to_be_visible()

        page.evaluate("location.hash = 'new/tomatomat'")
        page.get_by_label("Who plays seat 2").select_option(label="Expert bot")
        page.get_by_role("button", name="Start the game").tap()
        page.wait_for_selector(".play.turn")
        take_turn(page)
        expect(page.locator(".turn .remark")).to_contain_text("Robo laid")
        expect(page.locator(".notice")).to_have_count(0)


def test_a_device_keeps_the_language_it_uses_and_says_that_it_lacks_another(open_page, server, site, watch):
    watch.expect_errors("Failed to (load|fetch)")
    own, other = LANGUAGES[-1], LANGUAGES[0]
    page = open_page(service_workers=True, locale=own, ready=False)
    wait_until_offline(page)
    assert downloads(server) == Counter(addresses(site, own))
    assert sum(sent.size for sent in server.sent) < 7_000_000

    cut_off(page, server)
    notice = page.get_by_text(said(own, MISSING, language=Locale(other).display_name.capitalize()))
    page.locator("#language").select_option(other)
    expect(notice).to_be_in_viewport()
    expect(page.locator("#language")).to_have_value(own)

    page.goto(f"{server.url}rules-tomatomat.html?lang={other}", wait_until="commit")
    expect(notice).to_be_in_viewport()
    page.locator("#language").select_option(own)
    expect(page).to_have_url(f"{server.url}rules-tomatomat.{own}.html?lang={own}")
    expect(notice).to_be_hidden()

    page.goto(f"{server.url}?lang={other}#edit", wait_until="commit")
    page.get_by_role("button", name="Tomatomat").tap()
    onward = said(own, "Next: %(step)s", step=said(own, "Moves"))
    expect(page.get_by_role("button", name=onward)).to_be_visible()


def test_an_update_keeps_the_languages_in_use(open_page, server, site, next_site):
    first, second = LANGUAGES[0], LANGUAGES[-1]
    page = open_page(service_workers=True, locale=first, ready=False)
    wait_until_offline(page)
    page.locator("#language").select_option(second)
    expect_to_run_in(page, second)
    wait_until_offline(page)

    server.site = next_site
    come_back_online(page)
    page.wait_for_selector("html[data-update]")
    assert downloads(server).keys() <= addresses(next_site, first, second) | addresses(site)
    cut_off(page, server)
    with page.expect_navigation():
        page.get_by_role("button", name=said(second, "Update")).tap()
    page.locator("#language").select_option(first)
    expect_to_run_in(page, first)
    assert edition(page) == "next"


def test_an_update_keeps_what_a_release_without_notes_held(open_page, server, next_site):
    language = LANGUAGES[0]
    page = open_page(service_workers=True)
    wait_until_offline(page)
    page.goto(server.url + "gallery.html")
    page.evaluate(KEEP_AS_BEFORE, f"index.{language}.html")
    server.site = next_site
    page.evaluate("async () => { await (await navigator.serviceWorker.ready).update() }")
    page.wait_for_function(
        "registration => registration.waiting", arg=page.evaluate_handle("navigator.serviceWorker.ready")
    )
    assert addresses(next_site, language) <= downloads(server).keys()


def test_an_interrupted_first_install_recovers(open_page, server, watch):
    watch.expect_errors("Failed to (load|fetch)", "integrity")
    server.faults["licences.txt"] = "cut"
    page = open_page(service_workers=True, script="navigator.standalone = false")
    assert install_fails(page)
    expect(page.get_by_text("Ready offline")).to_be_hidden()

    server.mend()
    come_back_online(page)
    wait_until_offline(page)
    expect(page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(page.get_by_text("Add to Dock")).to_be_hidden()


def test_safari_on_a_mac_is_advised_to_use_the_dock(open_page):
    page = open_page("", "desktop", service_workers=True, script="navigator.standalone = false")
    expect(page.get_by_text("Add to Dock")).to_be_visible()
    expect(page.get_by_text("Add to Home Screen")).to_be_hidden()


def test_an_update_waits_for_home_and_for_other_tabs(open_page, server, next_site, watch):
    watch.expect_errors("Failed to (load|fetch)", "integrity")
    page = open_page("#new/triominos", service_workers=True)
    wait_until_offline(page)
    server.sent.clear()

    server.site = next_site
    server.faults["app.js"] = "cut"
    come_back_online(page)
    assert install_fails(page)
    assert page.locator("html").get_attribute("data-update") is None

    server.mend()
    come_back_online(page)
    page.wait_for_selector("html[data-update]")
    update = page.get_by_role("button", name="Update")
    expect(update).to_be_hidden()
    assert {name.rpartition("/")[2] for name in downloads(server)} == {"sw.js", "", "app.js"}

    page.reload()
    wait_until_ready(page)
    assert edition(page) is None

    other = page.context.new_page()
    other.goto(server.url + "licences.txt")
    page.evaluate("location.hash = ''")
    update.tap()
    expect(page.get_by_text("other tabs first")).to_be_visible()
    other.close()
    with page.expect_navigation():
        update.tap()
    wait_until_ready(page)
    assert edition(page) == "next"
    expect(update).to_be_hidden()


def test_a_link_from_a_newer_release_offers_the_update_and_is_opened_again(open_page, server, next_site):
    page = open_page("#turn=2.eJwDAAAAAAE", service_workers=True)
    wait_until_offline(page)
    update = page.get_by_role("button", name="Update")
    update.tap()
    expect(page.get_by_text("No newer version could be fetched")).to_be_visible()
    server.site = next_site
    with page.expect_navigation():
        update.tap()
    wait_until_ready(page)
    assert edition(page) == "next" and page.url.endswith("#turn=2.eJwDAAAAAAE")


def test_an_install_that_meets_two_versions_is_refused(open_page, server, site, next_site, watch, tmp_path):
    watch.expect_errors("Failed to fetch", "integrity")
    server.site = shutil.copytree(next_site, tmp_path / "half-deployed")
    shutil.copy(site / "sw.js", server.site)
    shutil.copytree(site / "assets", server.site / "assets", dirs_exist_ok=True)
    page = open_page(service_workers=True)
    assert install_fails(page)


def test_when_the_site_moves_players_are_told_and_offered_their_backup(open_page, server, site, watch):
    watch.expect_errors("redirect")
    page = open_page(service_workers=True, storage={"game:kept": save(played("triominos", 3))})
    wait_until_offline(page)
    notice = page.locator("#moved")
    expect(notice).to_be_hidden()
    with PagesServer(site) as new:
        watch.allow_origin(new.url)
        server.moved_to = new.url
        come_back_online(page)
        assert "kept" in exported(page, notice.get_by_role("button", name="Back up"))
        page.keyboard.press("Escape")
        notice.get_by_role("link", name="Go to the new address").tap()
        page.wait_for_url(f"{new.url}*", wait_until="commit")
        page.close()
