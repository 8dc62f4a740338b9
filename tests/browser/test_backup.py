"""All saves as one file, which Home writes and reads without Python."""

import json
from pathlib import Path

from playwright.sync_api import expect

import trimato
from browser.harness.axe import violations
from browser.harness.pages import stored
from browser.harness.saves import FILL_STORAGE, played, save
from support.by_link import after_a_turn
from support.fixtures import TURN_STORAGE

# As version 1 wrote it. It is never edited.
FIXTURE = Path(__file__).parents[1] / "fixtures" / "saves-v1" / "all.json"
SAVES = json.loads(FIXTURE.read_text("utf-8"))["saves"]


def backup(saves, **keys):
    return json.dumps({"format": "trimato-saves", "version": 1, "saves": saves} | keys)


def bring(page, content):
    content = content.encode() if isinstance(content, str) else content
    page.locator("#import-file").set_input_files(
        {"name": "all.json", "mimeType": "text/plain", "buffer": content}
    )


def told(page):
    return page.locator("#imported p")


def test_a_file_of_version_1_comes_in_whole_once_and_goes_out_the_same(open_home):
    page = open_home()
    bring(page, FIXTURE.read_bytes())
    expect(told(page)).to_have_text([f"Games added: {len(SAVES)}"])
    expect(page.locator(".save")).to_have_count(len(SAVES))
    bring(page, FIXTURE.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    expect(told(page)).to_have_text([f"Already here: {len(SAVES)}"])
    assert stored(page) == SAVES and violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all games").tap()
    assert download.value.path().read_bytes() == FIXTURE.read_bytes()


def test_no_line_of_play_is_lost_on_either_side(open_home):
    early, late = save(played("triominos", 2), updated=1), save(played("triominos", 8), updated=2)
    other = save(played("tomatomat", 4), updated=3)
    here = {"game:behind": early, "game:ahead": late, "game:forked": late, "game:damaged": "{"}
    file = backup({"game:behind": late, "game:ahead": early, "game:forked": other, "game:damaged": late})
    merged = here | {"game:behind": late, "game:forked-2": other, "game:damaged-2": late}
    page = open_home(storage=here)
    for words in (["Games added: 2", "Brought up to date: 1", "Already here: 1"], ["Already here: 4"]):
        bring(page, file)
        expect(told(page)).to_have_text(words)
        assert stored(page) == merged


def test_a_game_by_link_keeps_the_version_that_it_set_aside(open_home):
    ((key, here),) = TURN_STORAGE.items()
    envelope = json.loads(here)
    later = save(after_a_turn(trimato.load(envelope["record"])), updated=envelope["updated"] + 1)
    page = open_home(storage=TURN_STORAGE)
    bring(page, backup({key: later}))
    expect(told(page)).to_have_text(["Games added: 1"])
    assert stored(page) == {key: here, f"{key}-2": later}


def test_a_bad_file_is_named_and_changes_nothing(open_home, tmp_path):
    page = open_home()
    for file, words in [
        (backup(SAVES)[:-20], "cut off"),
        (backup(SAVES | {"settings": "{}"}), "does not list"),
        (backup(SAVES, version=2), "needs a newer Trimato"),
        (backup(SAVES | {"game:x": 1}), "does not list"),
        (backup(None), "does not list"),
    ]:
        bring(page, file)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(words)
    # From disk, since the driver takes long to pass so much.
    (tmp_path / "all.json").write_text(backup(SAVES) + " " * 20_000_000)
    page.locator("#import-file").set_input_files(tmp_path / "all.json")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("limit of 20 MB")
    assert stored(page) == {}
    page.evaluate(FILL_STORAGE)
    bring(page, backup(SAVES))
    expect(told(page)).to_contain_text(f"storage is full or blocked: {len(SAVES)}")
