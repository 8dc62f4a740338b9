"""What has gone wrong in Safari's engine alone, and whole games in it."""

import pytest

from browser.harness.driven import solve_hexagon
from browser.harness.table import NO_PAUSES
from support import lessons
from support.stories import without_story
from trimato_ui.showing import snippets

pytestmark = pytest.mark.parametrize("tab", ["webkit"], indirect=True)

CHECK_FOR_UPDATE = "dispatchEvent(new Event('online'))"
# Returns the button that is due. Until there is one, it presses places and tiles as a screen reader does,
# which is far quicker than WebDriver's pointer.
NEXT_BUTTON = """
  const first = (...selectors) => selectors.map((each) => document.querySelector(each)).find(Boolean);
  const button = first(".podium h2", ".uncover", ".onward", ".command:enabled");
  if (button) return button.hasAttribute("data-waiting") ? null : button;
  first(".turn .felt .hit", ".turn .rack [aria-pressed=true] + .hit", ".turn .rack .hit")?.click();
"""


def test_retry_after_a_broken_download(tab, server):
    for file in ("pyodide.asm.mjs", "/core.js", ".wasm"):
        server.faults = {file: "cut"}
        if server.faulted:
            tab.leave_by('[data-action="retry"]')
        else:
            tab.driver.get(server.url + "#new/triominos")
        tab.one('html[data-fault="download"]')
        assert file in server.faulted[-1]
    server.mend()
    tab.leave_by('[data-action="retry"]')
    tab.wait_until_ready()
    assert "Tri-Ominos" in tab.text("#app")


def test_an_update(tab, server, next_site):
    tab.driver.get(server.url)
    tab.one('html[data-offline="ready"]')
    server.site = next_site
    tab.run(CHECK_FOR_UPDATE)
    tab.one("html[data-update]")
    tab.leave_by('[data-action="update"]')
    tab.wait_until_ready()
    assert tab.one('html[data-offline="ready"]').get_dom_attribute("data-edition") == "next"


def test_an_embed_in_a_sandbox(tab, server, blog):
    snippet = without_story(snippets.iframe_snippet(lessons.hexagon(), "try", server.url, "en"))
    tab.driver.get(blog.publish(snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')))
    tab.driver.switch_to.frame(tab.one("iframe"))
    tab.click('[data-action="start"]:not([hidden])')
    tab.wait_until_ready()
    assert tab.run("return origin") == "null"
    solve_hexagon(tab)
    assert tab.errors() == []

    tab.driver.set_script_timeout(90)
    refused = "addEventListener('securitypolicyviolation', (event) => arguments[1](event.blockedURI));"
    assert blog.url.startswith(tab.driver.execute_async_script(refused + "fetch(arguments[0])", blog.url))


@pytest.mark.parametrize("game", ["triominos", "tomatomat"])
def test_a_whole_game(tab, server, game):
    tab.driver.get(server.url)
    tab.wait_until_ready()
    tab.run(NO_PAUSES)
    tab.click(f'a[href="#new/{game}"]')
    tab.click("#app .button.primary")
    while not tab.all(".result"):
        tab.until(lambda: press_what_is_due(tab), "the game goes on")
    match = tab.saved_match()
    assert match.over
    assert match.players[match.winners[0]].name in tab.text(".podium h2")
    assert tab.errors() == []


def press_what_is_due(tab):
    if button := tab.run(NEXT_BUTTON):
        tab.click(button)
    return button
