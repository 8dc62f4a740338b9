"""A phone each, at length: `make phones`. By its name, `make test` leaves this file out."""

import base64
import time

import pytest
from playwright.sync_api import expect

import trimato
from browser.harness import engines
from browser.harness.axe import violations
from browser.harness.pages import PREFIX, wait_until_offline, wait_until_ready
from browser.harness.phones import SITE_URL, answer, button, code_on, invite, moved, pair, sit_down
from browser.harness.saves import save
from browser.harness.table import (
    NO_PAUSES,
    lay_table,
    phase,
    press,
    rack,
    saved_match,
    take_turn,
    uncover,
)
from support.records import triominos

NAMES = ["Ada", "Bo", "Cleo"]
LOSS = 0.05
# Chromium gives a connection up after about 15 s.
LONG_CUT = 45
# As long as a slow pair of hands takes between the two scans.
FUMBLING = 40

# A camera's view of a screenshot: askew, smaller than the frame, blurred and dim. Gives its brightness.
FILMED = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const pen = new OffscreenCanvas(1280, 720).getContext("2d");
  pen.fillStyle = "#776";
  pen.fillRect(0, 0, 1280, 720);
  pen.setTransform(0.96, 0.17, -0.12, 0.93, 640, 360);
  pen.filter = "blur(1px) contrast(0.7)";
  pen.drawImage(picture, -200, -200, 400, 400);
  const grey = pen.getImageData(0, 0, 1280, 720).data.filter((_, index) => index % 4 === 1);
  return btoa(Array.from(grey, (value) => String.fromCharCode(value)).join(""));
}"""
WATCH_CAMERAS = """if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = (wanted) =>
    open(wanted).then((stream) => (tracks.push(...stream.getTracks()), stream));
}"""


def small_game():
    return triominos("344 001 144|244 005 135", "011 012", "444@0,0")


def play(middle, phones, until):
    """Each turn where it belongs, and a round's end from the first phone."""
    while not until(match := saved_match(middle)) and (now := phase(middle)) != "result":
        if now == "reveal":
            # Steps that lead on by themselves may take the button away.
            phones[0].evaluate("document.querySelector('.onward')?.click()")
            middle.wait_for_timeout(100)
        elif now == "covered":
            uncover(middle)
        elif now == "turn":
            moved(middle, middle)
        else:
            phone = phones[match.to_move]
            assert not rack(middle).count()
            # The phone must have caught up, or it would tap on what was.
            phone.wait_for_selector(".play.turn:not(:has(.on-its-way))")
            moved(middle, phone)


def scores(page):
    shown = page.locator(".ranking .seat-score .visually-hidden")
    shown.first.wait_for(state="attached")
    return [int(score.replace("−", "-")) for score in shown.all_inner_texts()]


@pytest.mark.parametrize("game", ["triominos", "tomatomat"])
def test_a_whole_game_between_three_browsers_with_loss_and_a_long_cut(room, game):
    middle, *phones = (
        room.chromium(size, script=NO_PAUSES, reduced_motion="reduce")
        for size in ("tablet", "phone", "small")
    )
    lay_table(middle, trimato.new(game, NAMES, seed=3))
    for phone, name in zip(phones, NAMES, strict=False):
        pair(middle, phone, name)
    press(button(middle, "Back to the game"))
    room.network.loss = LOSS
    play(middle, phones, lambda match: len(match.moves) >= 8 and match.to_move == 1)
    assert violations(middle) + violations(phones[0]) == []

    # Bo's move is on its way when his phone is cut off, and he makes it again in the middle.
    phones[1].wait_for_selector(".play.turn:not(:has(.on-its-way))")
    room.devices[phones[1]].is_cut, cut_at = True, time.monotonic()
    take_turn(phones[1])
    expect(middle.locator(".prompt")).to_contain_text("Bo's phone is away")
    expect(phones[1].get_by_role("alert").filter(has_text="No connection")).to_be_visible()
    count = len(saved_match(middle).moves)
    play(middle, phones, lambda match: len(match.moves) >= count + 8 and match.to_move == 1)
    middle.wait_for_timeout(1000 * max(cut_at + LONG_CUT - time.monotonic(), 0))
    before = saved_match(middle).moves
    room.devices[phones[1]].is_cut = False
    phones[1].wait_for_selector(".play.turn")
    expect(phones[1].get_by_text("so it was not made")).to_be_visible()
    assert saved_match(middle).moves == before
    press(button(phones[1], "OK"))

    play(middle, phones, lambda _: False)
    match = saved_match(middle)
    assert match.over and room.network.lost > 20
    for page in (middle, *phones):
        assert scores(page) == sorted(match.scores, reverse=True)
    press(button(phones[0], "Rematch"))
    for page in (middle, *phones):
        page.wait_for_selector(".play")
    play(middle, phones, lambda match: len(match.moves) >= 12)


def film(page, video):
    """Writes the code on this page's screen where another browser has its camera."""
    code_on(page)
    screenshot = base64.b64encode(page.locator("[data-code]").screenshot()).decode()
    grey = base64.b64decode(page.evaluate(FILMED, screenshot))
    video.write_bytes(b"YUV4MPEG2 W1280 H720 F10:1 C420\nFRAME\n" + grey + b"\x80" * (len(grey) // 2))


def test_both_codes_through_cameras_with_the_site_out_of_reach(room, tmp_path):
    pages = {}
    for size in ("tablet", "phone"):
        video = tmp_path / f"{size}.y4m"
        camera = "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={video}"
        script = f"{NO_PAUSES};{WATCH_CAMERAS};delete window.BarcodeDetector"
        page = room.chromium(size, *camera, script=script, service_workers=True, permissions=["camera"])
        wait_until_offline(page)
        room.servers[page].stop()
        # The browser's own cache must not stand in for the app's.
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        wait_until_ready(page)
        pages[page] = video
    middle, phone = pages
    invite(lay_table(middle, small_game()), "P1")
    film(middle, pages[phone])
    press(phone.get_by_role("link", name="Join a table"))
    press(button(phone, "Scan the code"))
    film(phone, pages[middle])
    press(button(middle, "Scan the phone's code"))
    sit_down(phone)
    moved(middle, phone)
    for page in pages:
        page.wait_for_function("tracks.length && tracks.every((track) => track.readyState === 'ended')")


def test_on_a_network_that_keeps_devices_apart_both_say_what_to_try(room):
    middle, phone = (room.chromium(size, script=NO_PAUSES) for size in ("phone", "phone"))
    room.devices[phone].is_cut = True
    code = answer(phone, invite(lay_table(middle, small_game()), "P1"))
    middle.get_by_label("Paste the code").fill(code)
    for page in (middle, phone):
        expect(page.get_by_text("same Wi-Fi")).to_be_visible(timeout=15_000)
    press(button(middle, "Pass the device"))
    uncover(middle)
    moved(middle, middle)


def test_a_slow_pairing_beside_a_second_phone_and_then_a_reload_of_each_side(room):
    middle, phone, second = (room.chromium(size, script=NO_PAUSES) for size in ("tablet", "phone", "phone"))
    invitation = invite(lay_table(middle, small_game()), "P1")
    late, code = answer(second, invitation), answer(phone, invitation)
    middle.wait_for_timeout(1000 * FUMBLING)
    middle.get_by_label("Paste the code").fill(code)
    phone.wait_for_selector(".uncover", timeout=10_000)
    sit_down(phone)
    middle.get_by_label("Paste the code").fill(late)
    expect(middle.get_by_text("used already")).to_be_visible()
    press(button(middle, "Back to the game"))

    phone.reload()
    expect(button(phone, "Scan the code")).to_be_visible()
    expect(middle.locator(".prompt")).to_contain_text("P1's phone")
    pair(middle, phone, "P1")
    moved(middle, phone)

    middle.reload()
    expect(
        phone.get_by_text("The connection has ended").or_(phone.get_by_text("No connection"))
    ).to_be_visible()
    press(button(middle, "Join them again"))
    pair(middle, phone, "P1")
    expect(rack(phone)).to_have_count(2)


@pytest.fixture
def firefox(room):
    if obstacle := engines.obstacle("firefox"):
        pytest.skip(obstacle)
    with room.firefox() as tab:
        yield tab
        assert tab.errors() == []


def click_text(tab, text):
    tab.click(tab.until(lambda: [each for each in tab.all("#app button") if each.text == text], text)[-1])


def lay_344(tab):
    tab.click(".rack .hit:nth-of-type(3)")
    tab.click(".felt .hit")


def test_firefox_as_a_phone_after_a_slow_pairing(room, firefox):
    middle = lay_table(room.chromium("tablet", script=NO_PAUSES), small_game())
    firefox.driver.get(invite(middle, "P1"))
    code = firefox.one("[data-code]:has(img)").get_attribute("data-code")
    middle.wait_for_timeout(1000 * FUMBLING)
    middle.get_by_label("Paste the code").fill(code)
    expect(middle.get_by_text("P1 has joined")).to_be_visible(timeout=10_000)
    press(button(middle, "Back to the game"))
    firefox.click(".uncover")
    lay_344(firefox)
    uncover(middle)
    moved(middle, middle)
    firefox.one(".play.turn")
    assert len(saved_match(middle).moves) == 2


def test_firefox_in_the_middle(room, firefox):
    phone = room.chromium("phone", script=NO_PAUSES)
    firefox.run("localStorage[arguments[0]] = arguments[1]", f"{PREFIX}game:one", save(small_game()))
    firefox.driver.get(f"{SITE_URL}#game/one")
    for text in ("Menu", "Use your own phones"):
        click_text(firefox, text)
    code = answer(phone, firefox.one("[data-code]:has(img)").get_attribute("data-code"))
    phone.wait_for_timeout(1000 * FUMBLING)
    firefox.one('[aria-label="Paste the code"]').send_keys(code)
    sit_down(phone)
    take_turn(phone)
    firefox.until(lambda: len(firefox.saved_match().moves) == 1)
    assert "Pass the device to P2" in firefox.text(".prompt")
