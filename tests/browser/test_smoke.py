"""`make smoke`: the least that a site must do before it is published."""

import pytest
from playwright.sync_api import expect

from browser.harness.table import press, rack, uncover


@pytest.mark.parametrize("game", ["Tri-Ominos", "Tomatomat"])
def test_a_game_starts(open_page, game):
    page = open_page()
    press(page.get_by_role("link", name=f"Play {game}"))
    press(page.get_by_role("button", name="Start the game"))
    uncover(page)
    expect(rack(page).first).to_be_visible()
