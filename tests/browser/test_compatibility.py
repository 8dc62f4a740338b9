"""Browser storage and snippets of format version 1 still work."""

from playwright.sync_api import expect

from browser.harness.pages import stored, wait_until_ready
from support.fixtures import ADDRESS, SAVES, STORAGE, text


def test_home_lists_every_save_in_the_chosen_language_and_theme(open_home, server):
    page = open_home("about:blank", storage=STORAGE)
    page.goto(server.url, wait_until="commit")
    for name, saved in SAVES.items():
        route = "replay" if saved["summary"]["over"] else "game"
        expect(page.locator(f'.save a[href="#{route}/{name}"]')).to_be_visible()
    expect(page.locator('html[lang="de"][data-theme="dark"]')).to_be_attached()
    assert stored(page).items() >= {key: STORAGE[key] for key in STORAGE if key != "draft"}.items()


def test_both_kinds_of_snippet_start(open_page, server, blog):
    article = (text("snippets/iframe.html") + text("snippets/element.html")).replace(ADDRESS, server.url)
    page = open_page(blog.publish(article), "desktop", ready=False)

    plain = page.wait_for_selector("iframe").content_frame()
    expect(plain.get_by_role("heading", name="Bo's gift")).to_be_visible()
    plain.get_by_role("button", name="Watch the replay").click()
    wait_until_ready(plain)
    expect(plain.get_by_role("slider")).to_be_visible()

    page.get_by_role("button", name="Try it yourself").click()
    hosted = page.wait_for_selector("trimato-embed iframe").content_frame()
    wait_until_ready(hosted)
    expect(hosted.get_by_role("heading", name="One coin, three stars")).to_be_visible()
