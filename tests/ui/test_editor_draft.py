import json
from random import Random

import pytest

import trimato
from support.host import FakeHost, FakeStorage
from support.matches import play_randomly
from trimato import RecordError, lesson, link
from trimato.errors import Fault
from trimato.game import GAMES
from trimato.lesson import Lesson
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import Draft
from trimato_ui.editor.history import MAX_UNDO, DraftHistory
from trimato_ui.library.library import Library

both_games = pytest.mark.parametrize("game", GAMES)


def played(game, moves, seed=1, players=3):
    match = trimato.new(game, players, seed=seed)
    play_randomly(match, Random(seed), moves)
    return match


def history_with(draft, storage=None):
    history = DraftHistory(Library(storage or FakeStorage()), FakeStorage())
    history.replace(draft)
    return history


@both_games
def test_a_starter_can_be_played(game):
    match, fault = drafts.tried(drafts.starter(game).record)
    assert fault is None
    assert len(match.legal_moves()) > 1


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_any_turn_of_a_game_can_become_the_position(game, seed):
    match = played(game, 90, seed)
    draft = Draft(match.record, Lesson(comments={0: "first", len(match.moves): "last"}))
    turn_ends = [at for at, each in enumerate(match.moments) if any(event.ends_turn for event in each.events)]
    for at in turn_ends[:-1]:
        shorter = draft.beginning_at(match.after(at))
        replayed, fault = drafts.tried(shorter.record)
        assert fault is None
        assert replayed.moves == match.moves[at:]
        assert replayed.open_view().secrets == match.open_view().secrets
        assert shorter.lesson.comments == {len(match.moves) - at: "last"}


@both_games
def test_a_draft_is_read_as_it_was_written_with_keys_it_does_not_know(game):
    document = json.loads(played(game, 60).dumps()) | {"note": 1, "lesson": {"title": "T", "colour": "red"}}
    document["deals"][0]["source"] = "club night"
    assert drafts.written(drafts.read(document)) == document


@both_games
def test_players_come_and_go_and_the_position_stays_possible(game):
    draft = drafts.starter(game).worded(eyes=0).reseated([None, 0, 1])
    match, fault = drafts.tried(draft.record)
    assert fault is None
    assert [player.name for player in match.players] == ["Cleo", "Ada", "Bo"]
    assert match.to_move == draft.lesson.eyes == 1
    assert draft.reseated([0, 2]).lesson.eyes is None


def test_three_rounds_bring_a_fourth_round_position_forward():
    match, _ = drafts.tried(drafts.starter("tomatomat").with_rules({"rounds": 3}).record)
    assert match.open_view().round == 3


def test_later_deals_give_way_to_a_changed_position():
    match = played("tomatomat", 36)
    first, second = match.record.deals
    draft = Draft(match.record, Lesson()).laid_out(first._replace(machines=second.machines))
    replayed, fault = drafts.tried(draft.record)
    assert fault is None
    assert not set(replayed.record.deals[1].machines) & set(second.machines)


@pytest.mark.parametrize(
    "wrapping",
    [
        "https://example.org/trimato/#r={}",
        " {}\n",
        "https://example.org/#edit/r={}&at=1",
        '<trimato-embed mode="try" record="{}"><svg width="1.5"></svg></trimato-embed>',
        '<iframe src="https://example.org/embed.html#mode=try&amp;r={}" height="500"></iframe>',
    ],
)
def test_a_link_is_found_in_whatever_was_pasted(wrapping):
    match = lesson.attach(played("triominos", 5), Lesson(title="Five"))
    draft = drafts.opened(wrapping.format(link.pack(match.dumps())))
    assert (list(draft.record.moves), draft.lesson.title) == (match.moves, "Five")


@pytest.mark.parametrize(
    ("pasted", "cause"), [("hello", "no Trimato link"), ("#r=1.eNqr", "cut off"), ("{}", "format")]
)
def test_what_is_no_link_is_refused_in_words(pasted, cause):
    with pytest.raises(RecordError, match=cause):
        drafts.opened(pasted)


def test_typing_in_one_field_is_undone_at_once():
    history = history_with(drafts.starter("triominos"))
    for field, text in [("title", "H"), ("title", "Hi"), ("hint", "x")]:
        history.change(history.draft.worded(**{field: text}), field)
    history.undo()
    assert (history.draft.lesson.title, history.draft.lesson.hint) == ("Hi", "")
    history.undo()
    assert (history.draft.lesson.title, history.can_undo) == ("", False)
    history.redo()
    history.change(history.draft.worded(title="Ho"), "title")
    assert not history.can_redo
    history.undo()
    assert history.draft.lesson.title == "Hi"


def test_undo_has_a_limit():
    history = history_with(drafts.starter("triominos"))
    for count in range(MAX_UNDO + 5):
        history.change(history.draft.worded(title=str(count)))
    while history.can_undo:
        history.undo()
    assert history.draft.lesson.title == "4"


def test_links_opened_in_a_row_do_not_push_out_the_last_work():
    storage = FakeStorage()
    history = history_with(drafts.starter("triominos"), storage)
    history.change(history.draft.worded(title="Mine"))
    for game in GAMES:
        history_with(Draft(played(game, 4).record, Lesson()), storage)
    assert FakeHost("edit", storage).draft["lesson"]["title"] == "Mine"


def damaged(document):
    """The document with each of its values in turn replaced by something else."""
    yield from (None, 7, "x", [], {}, [[]], True)
    keys = (
        document if isinstance(document, dict) else range(len(document)) if isinstance(document, list) else ()
    )
    for key in keys:
        for value in damaged(document[key]):
            copy = document.copy()
            copy[key] = value
            yield copy


@both_games
def test_a_damaged_draft_is_either_usable_or_set_aside_whole(game):
    storage = FakeStorage()
    history_with(drafts.starter(game), storage).change(drafts.starter(game).commented(0, "Look"))
    ((key, sound),) = storage.items.items()
    envelope, refused = json.loads(sound), 0
    records = [envelope | {"record": json.dumps(each)} for each in damaged(json.loads(envelope["record"]))]
    for text in [sound[:40], *map(json.dumps, [*damaged(envelope), *records])]:
        storage.items = {key: text}
        history = DraftHistory(Library(storage), FakeStorage())
        history.arrive()
        if history:
            match, fault = history.playthrough
            assert match or (isinstance(fault, Fault) and str(fault))
        else:
            refused += 1
            history.replace(drafts.starter(game))
            history.change(history.draft.worded(title="Another"))
            assert storage.items[key] == text
    assert refused > 100
