"""One pairing and a few moves over real WebRTC. `make phones` has the rest, in long_phones.py."""

from playwright.sync_api import expect

from browser.harness.axe import violations
from browser.harness.chromium import UNOPTIMISED
from browser.harness.phones import answer, button, invite, moved, sit_down
from browser.harness.table import NO_PAUSES, lay_table, press, rack, saved_match, take_turn, uncover
from support.records import triominos


def test_a_phone_joins_by_pasted_codes_and_takes_turns_with_the_middle(room):
    middle, phone = (room.chromium(size, UNOPTIMISED, script=NO_PAUSES) for size in ("tablet", "small"))
    lay_table(middle, triominos("344 001 144|244 005 135", "011 012", "444@0,0"))
    assert not any("qr.js" in sent.path for sent in room.servers[middle].sent)
    code = answer(phone, invite(middle, "P1"))
    assert violations(middle) + violations(phone) == []
    press(button(middle, "Scan the phone's code"))
    expect(middle.get_by_text("There is no camera")).to_be_visible()
    middle.get_by_label("Paste the code").fill(code)
    sit_down(phone)
    press(button(middle, "Back to the game"))
    expect(middle.locator(".prompt")).to_contain_text("Your turn, P1")
    take_turn(phone)
    uncover(middle)
    expect(rack(phone)).to_have_count(2)
    take_turn(middle)
    phone.evaluate("location.hash = ''")
    press(phone.get_by_role("link", name="Back to the game"))
    phone.wait_for_selector(".play.turn")
    moved(middle, phone)
    assert len(saved_match(middle).moves) == 3 and not rack(middle).count()


def test_a_browser_without_webrtc_says_so_and_the_device_is_passed(open_page):
    page = lay_table(open_page(script=NO_PAUSES), triominos("344 001|244 005", "011 012", "444@0,0"))
    for name in ("Menu", "Use your own phones"):
        press(button(page, name))
    expect(page.get_by_role("dialog")).to_contain_text("allows no direct connections")
    press(button(page, "Pass the device"))
    uncover(page)
