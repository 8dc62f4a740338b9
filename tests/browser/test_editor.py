"""From the editor to a snippet, into an article on another origin, and solved there."""

from playwright.sync_api import expect

from browser.harness.axe import violations
from browser.harness.keys import activate, reach
from browser.harness.table import NO_PAUSES, press

MARKUP = '<img src=x onerror="throw 1"> & </svg></trimato-embed>'


def button(page, name):
    return page.get_by_role("button", name=name).last


def tap(page, *names):
    for name in names:
        press(button(page, name))


def enter(page, *names):
    for name in names:
        activate(button(page, name))


def read_article(page, blog):
    """Pastes the editor's snippet into an article, and opens that in its place."""
    page.get_by_label("On my own site").check()
    page.goto(blog.publish(page.get_by_role("textbox", name="Snippet").input_value()))
    expect(page.locator("trimato-embed")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    return page.locator("trimato-embed[data-step]")


def test_a_tri_ominos_puzzle_made_on_a_phone_is_solved_in_an_article(open_page, blog):
    page = open_page("", "phone", script=NO_PAUSES)
    press(page.get_by_role("link", name="Make a puzzle"))
    expect(button(page, "Tri-Ominos")).to_be_visible()
    assert violations(page) == []

    # Another gap than the starter's, so that the article shows what was laid out here.
    tap(page, "Tri-Ominos", "row 0, column 1,", "3-4-2", "2-0-1 at", "Take the tile away", "Tiles of Ada")
    tap(page, "0-1-2")
    assert violations(page) == []
    tap(page, "Done", "Next: Moves", "0-1-2", "Place 2-0-1")
    page.get_by_label("Comment on this move").fill("That closes the ring.")
    assert violations(page) == []
    tap(page, "Next: Words")
    page.get_by_label("Title").fill(MARKUP)
    page.get_by_label("Goal").select_option(label="Gain so many points")
    expect(page.get_by_label("At least")).to_have_value("53")
    assert violations(page) == []
    tap(page, "Publish")

    story = read_article(page, blog)
    tap(story, "0-1-2", "row 1, column 1,")
    expect(story.get_by_role("status").get_by_text("Solved!")).to_be_visible()
    expect(story.get_by_role("status")).to_contain_text("That closes the ring.")


def test_a_tomatomat_puzzle_made_by_keyboard_is_solved_in_an_article(open_page, blog):
    page = open_page("#edit", "desktop", script=NO_PAUSES)
    enter(page, "Tomatomat", "Bo at IV", "red thief", "red thief")
    page.keyboard.press("Escape")
    expect(button(page, "Bo at IV")).to_be_focused()
    expect(page.get_by_role("status")).to_contain_text("used more often than the game has it")
    assert violations(page) == []
    page.keyboard.press("Control+z")
    expect(button(page, "Bo at IV: red thief.")).to_be_visible()

    enter(page, "Next: Moves")
    for key in "14c":
        page.keyboard.press(key)
    enter(page, "Next: Words")
    reach(page.get_by_label("Title"))
    page.keyboard.insert_text(MARKUP)
    reach(page.get_by_label("Goal"))
    page.keyboard.type("Win a")
    expect(page.get_by_role("status")).to_contain_text("The recorded moves reach this goal.")
    enter(page, "Next: Preview")
    expect(page.locator(".editor-preview")).to_contain_text("Win slot I.")
    assert violations(page) == []
    enter(page, "Publish")
    assert violations(page) == []

    story = read_article(page, blog)
    tap(story, "Slot I:", "Slot III:", "Turn face down")
    solved = story.get_by_role("status").get_by_text("Solved!")
    for _ in range(30):
        if solved.count():
            break
        story.locator(".controls button").last.click()
    expect(solved).to_be_visible()
    expect(story.get_by_role("status")).to_contain_text("Ada wins 3 stars at I.")
