"""Records, links, saves and drafts of format version 1 open whole."""

import json

import pytest

import trimato
from support.fixtures import ADDRESS, DRAFTS, LINKS, OUTCOMES, SAVES, STORAGE, TURN_LINKS, TURN_STORAGE, text
from support.host import FakeHost, FakeStorage
from trimato import lesson
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.saves import SavedDrafts


def visit(route):
    storage = FakeStorage()
    storage.items |= STORAGE
    return FakeHost(route, storage).wait()


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_record_ends_as_it_did_and_loses_nothing(name):
    written = text(f"records/{name}.json")
    match = trimato.load(written)
    assert {field: getattr(match, field) for field in OUTCOMES[name]} == OUTCOMES[name]
    assert json.loads(lesson.attach(match, lesson.read(match)).dumps()) == json.loads(written)


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_its_record_in_its_mode(name):
    match = trimato.load(text(f"records/{name}.json"))
    words = lesson.read(match)
    host = visit(LINKS[name].removeprefix(f"{ADDRESS}#"))
    kinds = {"diagram": "Diagram", "replay": "Replay", "try": "Try", "play": "PlayScreen"}
    assert type(host.screen).__name__ == kinds[words.mode]
    assert all(each in host.text for each in [words.text, *(player.name for player in match.players)])
    assert host.storage.items == visit("").storage.items


@pytest.mark.parametrize("name", SAVES)
def test_a_save_resumes_where_its_players_were(name):
    table, saved = visit(f"game/{name}").table, SAVES[name]
    assert json.loads(table.match.dumps()) == json.loads(saved["record"])
    assert table.dump() == saved["table"]
    assert list(table.scores) == saved["summary"]["scores"]


def test_arranged_cards_are_still_arranged():
    (name,) = [name for name, saved in SAVES.items() if "arranged" in saved["table"]["notes"][1]]
    assert "Bo, lay 2 more cards" in visit(f"game/{name}").click("I am Bo").text


def test_the_draft_and_the_settings_are_kept():
    host = visit("edit")
    assert host.screen and host.app.history.draft.lesson.title == "My draft"
    assert host.app.settings.get("sound", False)
    names = [node.attrs["value"] for node in visit("new/triominos").nodes if "placeholder" in node.attrs]
    assert names[:2] == ["Ada", "Bo"]


def test_named_drafts_keep_their_names_and_all_that_their_lessons_say():
    storage = FakeStorage()
    storage.items |= DRAFTS
    history = FakeHost("edit", storage).wait().app.history
    kept = [history.draft, *map(SavedDrafts().read, history.others().values())]
    lines = [DRAFTS["draft"], *DRAFTS["draft:earlier"].splitlines()]
    assert [draft.name for draft in kept] == ["", "Kapitel Æ", "Chapter 1"]
    assert [drafts.written(draft) for draft in kept] == [json.loads(line)["record"] for line in lines]
    assert not any(draft.lesson.extra for draft in kept)


@pytest.mark.parametrize("game", TURN_LINKS)
def test_a_turn_link_deals_its_later_rounds_as_it_did(game):
    kept = TURN_LINKS[game]
    match = FakeHost(kept["link"].removeprefix(f"{ADDRESS}#")).wait().click("I am Bo").table.match
    for move in kept["later_moves"].split():
        match.play(move)
    assert match.over and list(match.scores) == kept["scores"]


def test_a_save_by_link_keeps_its_seat_and_its_other_version():
    ((key, saved),) = TURN_STORAGE.items()
    storage = FakeStorage()
    storage.items |= TURN_STORAGE
    host = FakeHost(key.replace(":", "/"), storage).wait()
    assert "Waiting for Ada" in host.text
    assert "The other version" in host.click("Menu").click("Other versions").text
    assert json.loads(host.table.match.dumps()) == json.loads(json.loads(saved)["record"])
