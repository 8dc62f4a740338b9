"""Everything travels, and an import picks the right copy."""

import json
from pathlib import Path
from random import Random

import pytest

import trimato
from support import fixtures
from support.backups import backup_of, kept, records
from support.by_link import ID, after_a_turn, by_link, opening, play_own_turns, seated, turn_route
from support.host import FakeHost, FakeStorage
from support.matches import play_randomly
from support.puzzles import solve
from support.records import triominos
from support.scripts import run_script
from trimato_ui.importing.backup import MOST_BYTES
from trimato_ui.library.storage import StorageError

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD = json.loads((FIXTURES / "library-v1/storage.json").read_text("utf-8"))


def device(items=()):
    storage = FakeStorage()
    storage.items |= dict(items)
    return FakeHost("", storage)


def at(host, route):
    return FakeHost(route, host.storage).wait()


def pad(host=None, keys="n555455345"):
    return at(host or device(), "pad").click("Start scoring").press(*keys)


def drawing():
    return FakeHost().start(triominos("001|155", "002 003 004", "555@0,0")).click("I am")


def exported(host):
    return host.click("Menu").click("Export").click("Close").downloads[-1][1]


def entries(host):
    return sorted(len(record["entries"]) for record in records(host, "pad"))


def test_the_script_writes_the_backup_that_these_tests_import():
    host = device(OLD)
    (file,) = run_script("library/files.js", "script.backupOf", [list(host.storage.items.items())])
    assert json.loads(file["text"]) == json.loads(backup_of(host))


@pytest.mark.parametrize("upgraded", [True, False])
def test_a_new_device_gets_all_of_it_and_is_told_of_each_kind(upgraded):
    raw = json.dumps({"format": "trimato-saves", "version": 2, "saves": OLD})
    host = device().importing(backup_of(device(OLD)) if upgraded else raw)
    for told in (
        "Games\nAdded: 2",
        "Score pads\nAdded: 1",
        "Drafts\nAdded",
        "Puzzle results\nAdded: 1",
        "Taken over",
    ):
        assert told in host.text
    assert host.large_print and (host.storage.get("lang"), host.storage.get("theme")) == ("da", "dark")
    drafts = at(host, "edit").click("Drafts")
    assert (
        drafts.app.history.draft.name == "Broen"
        and drafts.buttons("Tyven")
        and drafts.buttons("Damaged draft")
    )
    assert at(host, "puzzles/tomatomat/2026-12").buttons("Tie 2 of") and host.storage.get("resume") is None
    assert OLD["puzzles:tomatomat:damaged"] in host.storage.items.values()


def test_the_backup_of_version_2_opens_whole():
    file = (FIXTURES / "library-v2/backup.json").read_bytes()
    host = device().importing(file)
    assert host.storage.items.keys() == json.loads(file)["saves"].keys()
    for kind in "game", "pad":
        for key, envelope in kept(host, kind).items():
            shown = at(host, key.replace(":", "/"))
            assert "could not be opened" not in shown.text
            assert kept(shown, kind)[key]["record"] == envelope["record"]
    assert at(host, "edit").app.history.draft.name == "Broen"
    assert at(host, "puzzles/tomatomat/2026-12").buttons("Tie 2 of")


def test_a_backup_of_version_1_opens_whole():
    file = fixtures.text("../saves-v1/all.json")
    host = device().importing(file)
    for key, text in json.loads(file)["saves"].items():
        assert (
            host.storage.get(key) == text
            or json.loads(host.storage.get(key))["record"] == json.loads(text)["record"]
        )


def test_a_used_device_keeps_its_settings():
    host = pad().importing(backup_of(device(OLD)))
    assert "This device keeps its own" in host.text and not host.large_print and not host.storage.get("lang")


def test_a_key_of_an_unknown_kind_is_kept_beside_the_rest():
    file = json.loads(backup_of(pad()))
    file["saves"]["album:1"] = "from a later release"
    host = device().importing(json.dumps(file))
    assert host.storage.get("album:1") == "from a later release" and entries(host) == [3]
    assert "Other things, kept as they are\nAdded: 1" in host.text


def test_unfinished_and_newest_things_get_the_room():
    class RoomForThree(FakeStorage):
        def set(self, key, value):
            if ":" in key and sum(":" in each for each in self.items) >= 3:
                raise StorageError
            super().set(key, value)

    old = pad(drawing())
    for seed in range(3):
        newest = old.start(play_randomly(trimato.new("triominos", seed=seed), Random(seed))).route
        key = newest.replace("/", ":")
        old.storage.set(key, json.dumps(json.loads(old.storage.get(key)) | {"updated": 2**42 + seed}))
    host = FakeHost("", RoomForThree()).importing(backup_of(old))
    assert "Left out for lack of room: 2" in host.text and entries(host) == [3]
    assert [key for key, each in kept(host, "game").items() if each["summary"]["over"]] == [key]


def test_a_backup_has_what_is_only_in_memory():
    host = pad()
    host.storage.full = True
    assert entries(device().importing(backup_of(host.press("d")))) == [4]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "cut off"),
        (lambda text: text.replace('"version": 2', '"version": 3', 1), "newer Trimato"),
        (lambda text: text.replace('"saves": {', '"saves": {"game:x": 7, ', 1), "does not list"),
        (lambda text: text.replace('"saves"', '"things"', 1), "does not list"),
        (lambda text: text + " " * MOST_BYTES, "20 MB"),
    ],
)
def test_a_faulty_backup_names_its_cause_and_changes_nothing(damage, cause):
    host = device().importing(damage(backup_of(device(OLD))))
    assert cause in host.text and not host.storage.items


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_opens_as_an_editor_saves_it(encoding):
    file = json.dumps(json.loads(backup_of(pad())), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert entries(device().importing(f"\r\n{file}\r\n".encode(encoding))) == [3]


def test_no_import_changes_a_seat_or_gives_one():
    file = (FIXTURES / "library-v1/backup-with-a-seat.json").read_bytes()
    ((key, text),) = [each for each in json.loads(file)["saves"].items() if "by_link" in each[1]]
    bo = seated(trimato.load(json.loads(text)["record"]), "Bo")
    assert at(bo.importing(file), key.replace(":", "/")).table.here == [1]
    stranger = at(device().importing(file), key.replace(":", "/"))
    assert "Who is here?" in stranger.text and stranger.screen.view.seat is None


def test_a_backup_brings_a_game_by_link_further():
    match = after_a_turn(by_link("tomatomat"))
    ada, bo = seated(match, "Ada"), seated(match, "Bo")
    play_own_turns(bo, Random(1))
    assert "Brought up to date: 1" in ada.importing(backup_of(bo)).text
    assert kept(ada, "game")[f"game:{ID}"]["summary"]["turn"]["yours"]
    ada = opening(turn_route(match), ada)
    assert ada.table.here == [0] and ada.table.match.moves == bo.table.match.moves


@pytest.mark.parametrize("way", [exported, backup_of])
def test_a_pads_correction_stays_and_arrives(way):
    old = pad()
    before = way(old)
    new = device().importing(before)
    after = way(old.click("placed 3-4-5").click("Remove"))
    assert entries(old.importing(before)) == entries(new.importing(after)) == [2]


def test_a_correction_that_was_saved_without_its_history_is_not_undone():
    host = device(OLD).importing((FIXTURES / "library-v1/backup-before-a-correction.json").read_bytes())
    assert kept(host, "pad")["pad:7e57ab1e0001"]["summary"]["scores"] == [19, 0]


@pytest.mark.parametrize("way", [exported, backup_of])
def test_an_earlier_or_later_copy_of_a_game_is_that_game(way):
    old = drawing().click("Draw")
    before = way(old)
    new = device().importing(exported(old))
    after = way(old.click("Draw"))
    for host in old.importing(before), new.importing(after):
        assert [record["moves"] for record in records(host, "game")] == [["draw", "draw"]]


def test_an_arranged_card_or_another_order_of_a_turn_makes_no_second_game():
    match, other = (trimato.new("tomatomat", seed=1) for _ in range(2))
    moves = after_a_turn(match).moves
    new = FakeHost().start(match).click("I am")
    new.tap("slot", new.hits("slot")[0].intent.what)
    for move in moves[::-1]:
        other.play(move)
    for further in after_a_turn(match), other:
        new.importing(backup_of(FakeHost().start(further)))
        assert [record["moves"] for record in records(new, "game")] == [moves]


def test_copies_that_went_different_ways_are_both_kept_under_one_name():
    old = pad()
    route = old.route
    new = at(device().importing(backup_of(old)), route).press("p")
    file = backup_of(old.press("d"))
    assert "both are kept: 1" in new.importing(file).text and "Already here: 1" in new.importing(file).text
    key = route.replace("/", ":")
    assert list(kept(new, "pad")) == [key, f"{key}-2"]


def test_a_draft_that_was_worked_on_is_brought_up_to_date_and_never_back():
    old = at(device(), "edit").click("Tri-Ominos").click("Words").enter("Title", "One").click("Trimato: Home")
    before = backup_of(old)
    new = device().importing(before)
    old.go("edit/words")
    after = backup_of(old.enter("Title", "Tw").enter("Title", "Two"))
    for host in old.importing(before), new.importing(after):
        assert [record["lesson"]["title"] for record in records(host, "draft")] == ["Two"]


def test_puzzle_progress_is_a_union():
    one, other = (solve(at(device(), f"puzzles/tomatomat/2026-12-0{day}")) for day in (1, 2))
    assert len(at(one.importing(backup_of(other)), "puzzles/tomatomat/2026-12").buttons(": solved")) == 2


def test_earlier_formats_stay_in_storage_until_there_is_room_for_the_new():
    storage = FakeStorage()
    storage.items |= OLD
    storage.full = True
    assert FakeHost("edit", storage).wait().app.history.draft.name == "Broen" and storage.items == OLD
