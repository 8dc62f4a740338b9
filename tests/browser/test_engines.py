"""Firefox and WebKit. Apart from test_webkit.py, everything else in this folder runs in Chromium."""

from browser.harness.driven import solve_hexagon
from browser.harness.focus import COVERED_FIELDS
from browser.harness.pages import PREFIX
from browser.harness.saves import save
from support import lessons
from support.records import load, triominos_record
from support.stories import without_story
from trimato_ui.showing import snippets


def against_the_expert():
    document = triominos_record("344 001 123|244 445 015 333", "555 222 111", "444@0,0")
    document["players"][1]["bot"] = "expert"
    return load(document)


def test_both_games_and_the_expert_also_offline(tab, server):
    # Nothing may come from the browser's ordinary cache once the server is gone.
    server.cache_control = "no-cache"
    tab.driver.get(server.url)
    tab.wait_until_ready()

    tab.click('a[href="#new/tomatomat"]')
    tab.click("#app .button.primary")
    tab.click(".uncover")
    tab.one(".play.turn")
    for slot in (0, 2, 2, 1):
        tab.click(tab.all(".felt .hit")[slot])
    tab.click(".command")
    tab.until(lambda: tab.saved_match().moves, "the turn is saved")
    assert sorted(move[-1] for move in tab.saved_match().moves[:4]) == ["1", "2", "3", "3"]
    assert tab.colours(".felt canvas") > 20
    tab.one('html[data-offline="ready"]')
    assert tab.errors() == []

    tab.run("localStorage[arguments[0] + 'game:expert'] = arguments[1]", PREFIX, save(against_the_expert()))
    tab.run("location.hash = 'game/expert'")
    server.stop()
    tab.reload()
    tab.wait_until_ready()

    fitting = '.rack .hit[aria-label$="fits"]'
    tab.click(fitting)
    tab.drag(tab.one(fitting), tab.one(".felt .hit"))
    tab.until(lambda: len(tab.saved_match().moves) == 2, "the expert answers")
    assert sorted(tab.saved_match().moves[0][:3]) == ["3", "4", "4"]
    assert not tab.all(".notice"), "the club bot stood in, so the worker did not run"
    assert tab.colours(".felt canvas") > 20
    assert tab.errors() == []


def test_a_puzzle_in_an_article_on_another_site(tab, server, blog):
    tab.driver.get(
        blog.publish(without_story(snippets.script_snippet(lessons.hexagon(), "try", server.url, "en")))
    )
    inside = "return arguments[0].shadowRoot.querySelector(arguments[1])"
    embed = tab.one("trimato-embed:defined")
    tab.click(tab.run(inside, embed, "button"))
    tab.driver.switch_to.frame(tab.until(lambda: tab.run(inside, embed, "iframe"), "the frame opens"))
    tab.wait_until_ready()

    solve_hexagon(tab)
    assert tab.errors() == []


def test_the_start_button_covers_no_field_that_takes_the_focus(tab, server):
    tab.driver.set_window_size(600, 560)
    tab.driver.get(f"{server.url}#new/triominos")
    tab.wait_until_ready()
    tab.one("#app .start")
    assert tab.driver.execute_async_script(f"({COVERED_FIELDS})().then(arguments[0])") == []
