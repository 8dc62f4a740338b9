"""No game is lost."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trimato
from support.fixtures import changed_saves
from support.host import FakeHost
from support.matches import seeded
from support.records import triominos
from trimato import link


def drawing():
    return FakeHost().start(triominos("001|155", "002 003 004", "555@0,0")).click("I am")


def games(host):
    """The moves of every save."""
    saves = (text for key, text in host.storage.items.items() if key.startswith("game:"))
    return sorted(json.loads(json.loads(text)["record"])["moves"] for text in saves)


def test_with_full_storage_play_goes_on_and_an_export_is_offered():
    host = drawing()
    host.storage.full = True
    assert "not saved" in host.click("Draw").text
    route = host.route
    host.go("")
    host.wait().go(route)
    assert trimato.load(host.wait().click("Export").downloads[0][1]).moves == ["draw"]
    host.storage.full = False
    assert "not saved" not in host.click("I am").click("Draw").text
    assert games(host) == [["draw", "draw"]]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace("155", "999"),
    ],
)
def test_an_unreadable_save_is_named_and_kept(damage):
    host = drawing()
    key = host.route.replace("/", ":")
    host.storage.items[key] = damaged = damage(host.storage.get(key))
    assert "could not be opened" in host.reloaded().text
    host.click("Draw")
    assert host.storage.get(key) == damaged
    assert host.reloaded().table.match.moves == ["draw"]


@pytest.mark.parametrize(("text", "sound"), [pytest.param(*rest, id=name) for name, *rest in changed_saves()])
def test_python_opens_the_saves_that_home_lists(text, sound):
    host = FakeHost("game/it")
    host.storage.set("game:it", text)
    assert ("could not be opened" not in host.text) is sound


def test_an_overtaken_tab_stands_still_and_can_follow():
    first = drawing()
    first.reloaded().click("I am").click("Draw")
    first.screen.storage_changed()
    assert "went on in another tab" in first.text and not first.timers
    assert first.click("Continue here").table.match.moves == ["draw"]


def test_two_tabs_that_miss_each_other_keep_both_games():
    first = drawing()
    first.reloaded().click("I am").click("Draw").click("Draw")
    assert "saved as a copy" in first.click("Draw").text
    assert games(first) == [["draw"], ["draw", "draw"]]
    assert first.reloaded().table.match.moves == ["draw"]


def test_an_import_finds_its_game_or_names_its_fault():
    host = drawing().click("Draw")
    for file in (
        host.table.match.dumps().encode("utf-16"),
        host.storage.get(host.route.replace("/", ":")).encode(),
    ):
        host.imported = file
        host.go("import")
        assert "Pass the device to P1" in host.wait().text
    host.imported = b"hello"
    host.go("import")
    assert "This is no game, score pad or backup from Trimato." in host.text
    host.imported = b'{"format": "trimato", "version": 1, "game": "chess"}'
    host.go("import")
    assert '"chess"' in host.text and games(host) == [["draw"]]


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 13) | st.sampled_from(["001", "R1@1", "B2@4", ""]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)
notes = st.fixed_dictionaries(
    {"order": junk, "round": st.just(1), "arranged": junk, "turn": st.just([1, 12]), "help": junk}
)


@seeded(40)
@given(
    st.sampled_from(["triominos", "tomatomat"]),
    st.dictionaries(
        st.sampled_from(["rounds_shown", "step", "retractor", "notes"]),
        junk | st.lists(notes, min_size=2, max_size=2),
    ),
)
def test_a_damaged_table_still_opens_its_game(game, table):
    host = FakeHost().start(trimato.new(game, 2, seed=1))
    key = host.route.replace("/", ":")
    host.storage.set(key, json.dumps(json.loads(host.storage.get(key)) | {"table": table}))
    assert len(host.reloaded().click("I am").scenes()[1].hits) in (4, 9)


def test_quick_clicks_on_play_on_make_one_save():
    host = FakeHost(f"r={link.pack(trimato.new('triominos', seed=1).dumps())}").click("Menu")
    host.buttons("Play on from here")[0].attrs["on-click"]()
    # The address has not changed yet, and already there is nothing to click again.
    assert not host.app.screen.draw().children
    assert host.table and len([key for key in host.storage.items if key.startswith("game:")]) == 1
