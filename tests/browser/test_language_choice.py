"""Which language's page a visitor gets."""

from playwright.sync_api import expect


def test_the_browsers_language_is_followed_with_query_and_fragment(open_home, server):
    page = open_home("about:blank", locale="de-AT")
    page.goto(server.url + "?from=blog#new/tomatomat", wait_until="commit")
    expect(page.get_by_text("Wer spielt mit?")).to_be_visible()
    assert page.url == server.url + "index.de.html?from=blog#new/tomatomat"


def test_a_choice_outranks_the_browser(open_home, server):
    page = open_home("index.de.html", locale="de-DE")
    page.get_by_label("Sprache").select_option("English")
    expect(page).to_have_url(server.url)
    page.goto(server.url + "index.de.html", wait_until="commit")
    expect(page).to_have_url(server.url)


def test_a_language_we_lack_gets_english(open_home):
    expect(open_home(locale="ja-JP").get_by_role("link", name="Play Tomatomat")).to_have_text("Play")
