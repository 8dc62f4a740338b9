"""Firefox and WebKit. Everything else in this folder runs in Chromium."""

import json

import pytest

import trimato
from browser.harness import engines
from browser.harness.driven import Tab
from browser.harness.pages import PREFIX
from browser.harness.saves import save
from support import lessons
from support.records import load, triominos_record
from trimato_ui.showing import snippets


@pytest.fixture(params=engines.ENGINES)
def tab(request, tmp_path):
    if obstacle := engines.obstacle(request.param):
        (pytest.fail if engines.is_required() else pytest.skip)(obstacle)
    with engines.start(request.param, tmp_path) as driver:
        driver.set_window_size(1280, 900)
        yield Tab(driver)


def saved_match(tab):
    envelope = tab.run("return localStorage[arguments[0] + 'game:' + location.hash.slice(6)]", PREFIX)
    return trimato.load(json.loads(envelope)["record"])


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
    tab.until(lambda: saved_match(tab).moves, "the turn is saved")
    assert sorted(move[-1] for move in saved_match(tab).moves[:4]) == ["1", "2", "3", "3"]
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
    tab.until(lambda: len(saved_match(tab).moves) == 2, "the expert answers")
    assert sorted(saved_match(tab).moves[0][:3]) == ["3", "4", "4"]
    assert not tab.all(".notice"), "the club bot stood in, so the worker did not run"
    assert tab.colours(".felt canvas") > 20
    assert tab.errors() == []


def test_a_puzzle_in_an_article_on_another_site(tab, server, blog):
    tab.driver.get(blog.publish(snippets.script_snippet(lessons.hexagon(), "try", server.url, "en")))
    inside = "return arguments[0].shadowRoot.querySelector(arguments[1])"
    embed = tab.one("trimato-embed:defined")
    tab.click(tab.run(inside, embed, "button"))
    tab.driver.switch_to.frame(tab.until(lambda: tab.run(inside, embed, "iframe"), "the frame opens"))
    tab.wait_until_ready()

    tab.click('.rack .hit[aria-label*="1-2-3"]')
    tab.click('.felt .hit[aria-label$="1, 2, 3"]')
    assert "hexagon +50" in tab.text(".solved")
    assert tab.colours(".felt canvas") > 20
    assert tab.errors() == []
