"""Seats that change hands and games that end early, and positions with scores: version 2 of the record."""

import json
import pickle
from copy import copy
from random import Random

import pytest

import trimato
from support.by_link import after_a_turn, by_link
from support.fixtures import VERSION_2
from support.matches import play_randomly
from trimato.by_link import disclosed, packed
from trimato.changes import Change, EndedEarly, HandedOver, Renamed
from trimato.copies import Standing, standing
from trimato.game import GAMES


def version(match):
    return json.loads(match.dumps())["version"]


def seated(match):
    return [[player.name, player.bot] for player in match.players]


def with_changes(changes, **keys):
    document = json.loads(after_a_turn(by_link("triominos")).dumps())
    return json.dumps(document | {"version": 2, "changes": changes} | keys)


def position(**keys):
    deal = {"board": ["444@0,0"], "hands": [["001", "002"], ["344"]], "pile": ["003", "005", "445"]} | keys
    head = {"format": "trimato", "version": 2, "game": "triominos", "players": [{}, {}]}
    return json.dumps(head | {"deals": [deal]})


@pytest.mark.parametrize("kept", VERSION_2, ids=lambda kept: kept["name"])
def test_version_2_opens_as_it_was_written(kept):
    for match in (trimato.load(json.dumps(kept["record"])), trimato.load(kept["link"])):
        assert json.loads(match.dumps()) == kept["record"]
        assert [seated(match), match.scores, match.over, match.winners] == kept["outcome"]


@pytest.mark.parametrize("game", GAMES)
def test_a_change_of_player_travels_and_has_its_place_in_the_history(game):
    match = after_a_turn(by_link(game))
    moves = len(match.moves)
    match.set_player(1, name=" Bob ", bot="Club")
    match = after_a_turn(match)
    match.set_player(1, bot=None)
    for twin in (trimato.load(packed(match)), pickle.loads(pickle.dumps(match))):
        assert [seated(twin.after(at))[1] for at in (0, moves)] == [["Bo", None], ["Bob", "club"]]
        assert seated(twin)[1] == ["Bob", None] and version(twin) == 2
        told = [event for event in twin.view(None).events if isinstance(event, Change)]
        assert told[:2] == [Renamed(moves, 1, "Bob"), HandedOver(moves, 1, "club")] and told[0].was == "Bo"
    assert version(match.after(0)) == 1


@pytest.mark.parametrize(
    "seat, wish", [(2, {"name": "X"}), (0, {"name": "x" * 41}), (0, {"name": "X", "bot": "grandmaster"})]
)
def test_a_bad_wish_or_none_changes_nothing(seat, wish):
    match = by_link("triominos")
    with pytest.raises(ValueError, match=r"seat|limit|bot"):
        match.set_player(seat, **wish)
    match.set_player(0, name="Ada", bot=None)
    assert match.dumps() == by_link("triominos").dumps()


def test_taking_a_move_back_keeps_what_changed_after_it():
    match = after_a_turn(by_link("triominos"))
    match.set_player(0, name="Ida")
    match.take_back()
    assert (match.moves, trimato.load(match.dumps()).players[0].name) == ([], "Ida")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_ended_early_has_no_winner_and_by_link_shows_no_hand(game):
    match = after_a_turn(by_link(game))
    seat, move = match.to_move, match.legal_moves()[0]
    match.end()
    match = trimato.load(match.dumps())
    assert (match.over, match.winners, match.to_move, match.can_take_back) == (True, [], None, False)
    view = match.view(seat)
    assert (view.to_move, view.legal_moves, view.events[-1]) == (None, (), EndedEarly(len(match.moves)))
    for refused in (match.end, lambda: match.play(move)):
        with pytest.raises(trimato.IllegalMove, match="over"):
            refused()
    with pytest.raises(trimato.RecordError, match="ended early"):
        disclosed(match)


@pytest.mark.parametrize(
    "change",
    [lambda match: match.set_player(0, name="Ida"), lambda match: match.take_seat(1, 0), trimato.Match.end],
)
def test_changes_count_when_copies_are_compared(change):
    plain = after_a_turn(by_link("triominos"))
    changed = copy(plain)
    change(changed)
    assert (standing(changed, plain), standing(plain, changed)) == (Standing.AHEAD, Standing.BEHIND)
    assert standing(changed, trimato.load(changed.dumps())) is Standing.SAME
    assert standing(changed, after_a_turn(plain)) is Standing.DIVERGED


@pytest.mark.parametrize(
    "changes, cause",
    [
        ([{"after": 2, "kind": "end"}], r"changes\[0\].after"),
        ([{"after": 1, "kind": "end"}, {"after": 0, "kind": "end"}], r"changes\[1\].after"),
        ([{"after": 0, "kind": "end"}], "At move 1.*over"),
        ([{"after": 1, "kind": "end"}] * 2, "cannot be ended early"),
        ([{"after": 0, "kind": "swap"}], "kind must be one of"),
        ([{"after": 0, "kind": "name", "seat": 0}], '"name" is missing'),
        ([{"after": 0, "kind": "taken", "seat": 0, "by": 2}], "by must be"),
        ([{}] * 1001, "limit of 1,000"),
    ],
)
def test_a_faulty_change_is_named(changes, cause):
    with pytest.raises(trimato.RecordError, match=cause):
        trimato.load(with_changes(changes))


def test_in_version_1_changes_is_anyones_key():
    assert json.loads(trimato.load(with_changes("a typo", version=1)).dumps())["changes"] == "a typo"


def test_a_position_goes_on_from_its_scores_and_draws():
    match = trimato.load(position(scores=[30, -10], draws=2))
    assert (match.scores, match.view(0).draw_cost, version(match)) == ([30, -10], 15, 2)
    match.play("draw")
    assert (match.scores, match.legal_moves()) == ([15, -10], ["pass"])
    events = play_randomly(match, Random(1)).view(None).events
    assert [sum(event.gained(seat) for event in events) for seat in (0, 1)] == match.scores
    assert version(trimato.load(position(scores=[0, 0], draws=0))) == 1


@pytest.mark.parametrize(
    "keys, cause",
    [({"draws": 4}, "0 to 3"), ({"draws": 1, "board": []}, "opening"), ({"scores": [1]}, "2 entries")],
)
def test_an_impossible_position_is_refused(keys, cause):
    with pytest.raises(trimato.RecordError, match=cause):
        trimato.load(position(**keys))
