"""How long <trimato-embed> waits for a frame that does not answer."""

from playwright.sync_api import expect

from browser.harness.pages import wait_until_ready
from support import lessons
from support.stories import without_story
from trimato_ui.showing import snippets


def press_while_held(open_page, server, blog):
    server.faults["/frame.js"] = "held"
    page = open_page("about:blank", ready=False)
    page.clock.install()
    page.goto(
        blog.publish(without_story(snippets.script_snippet(lessons.hexagon(), "try", server.url, "en")))
    )
    page.locator("trimato-embed button").click()
    return page, page.wait_for_selector("trimato-embed iframe").content_frame()


def test_time_spent_suspended_does_not_count(open_page, server, blog):
    page, frame = press_while_held(open_page, server, blog)
    page.clock.fast_forward(33_000)
    assert page.locator("trimato-embed iframe").count() == 1
    server.mend()
    wait_until_ready(frame)


def test_half_a_minute_awake_does(open_page, server, blog):
    page, _ = press_while_held(open_page, server, blog)
    page.clock.run_for(33_000)
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
