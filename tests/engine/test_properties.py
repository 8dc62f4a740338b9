"""What holds for every game, player count, preset and set of house rules."""

import json
import pickle
from collections import Counter
from itertools import chain
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trimato
from support.matches import (
    OPTIONS,
    disguised,
    matches,
    new_matches,
    play_randomly,
    randoms,
    seeded,
    viewers,
)
from third_game.rules import GAME as CLIMB
from trimato import scores
from trimato.game import GAMES, RoundEnded, game_named
from trimato.tomatomat.cards import CARDS
from trimato.tomatomat.events import Showdown
from trimato.triominos.tiles import TILES, turns

pytestmark = pytest.mark.usefixtures("with_third_game")
ALL_GAMES = [*GAMES, "climb"]

every_game = pytest.mark.parametrize("game", ALL_GAMES)
every_table = pytest.mark.parametrize(
    ("game", "preset", "players"),
    [
        (game.name, preset, players)
        for game in [*map(game_named, GAMES), CLIMB]
        for preset in game.rule_book.presets
        for players in game.seats
    ],
)


def everything(match):
    return match.dumps(), match.open_view(), [match.view(seat) for seat in viewers(match)]


def check_tiles(view):
    laid = [placement.tile for placement in view.board]
    assert sorted(chain(laid, view.secrets.pile, *view.secrets.hands)) == sorted(TILES)
    assert view.hand_sizes == tuple(map(len, view.secrets.hands))


def check_cards(view):
    hands, laid, decks = view.secrets
    assert Counter(chain(*hands, *decks, *chain(*laid))) == Counter(view.rules.cards.pack())
    won = [
        machine
        for event in view.events
        if isinstance(event, Showdown)
        for slot in event.slots
        if slot.settlement.winner is not None
        for machine in slot.stack
    ]
    machines = Counter(chain(won, *view.stacks))
    assert machines.total() == 4 * view.round
    assert machines <= Counter(view.rules.machines)
    assert sum(view.scores) == sum(int(machine[-1]) for machine in won)


def check_numbers(view):
    assert len({*view.laid, *chain(*view.secrets.hands)}) == view.rules.cards * len(view.scores)


def check_pieces(view):
    {"triominos": check_tiles, "tomatomat": check_cards, "climb": check_numbers}[view.game](view)


def check_scores(view):
    totals = [0] * len(view.scores)
    sheet = scores.sheet(view.events, view.scores, view.round)
    assert tuple(map(sum, zip(sheet.earlier, *sheet.rounds.values(), strict=True))) == view.scores
    for event in view.events:
        before = tuple(totals)
        for part in event.parts:
            totals[part.seat] += part.points
        if isinstance(event, RoundEnded):
            assert (event.scores_before, event.scores) == (before, tuple(totals))
    assert tuple(totals) == view.scores


def check_ended(match):
    assert (match.over, match.to_move, match.legal_moves()) == (True, None, [])
    assert match.winners == [seat for seat, score in enumerate(match.scores) if score == max(match.scores)]


def plausible_moves(match):
    """Every legal move, among many that only just are not."""
    if match.game == "climb":
        return [str(number) for number in range(14)]
    if match.game == "tomatomat":
        return [f"{card}@{slot}" for card in CARDS for slot in range(6)]
    view = match.open_view()
    taken = [placement.cell for placement in view.board] or [(0, 0)]
    cells = {(x + dx, y + dy) for x, y in taken for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    tiles = [*view.hand, *view.unseen[:1]]
    ways = {way for tile in tiles for turn in turns(tile) for way in (turn, turn[::-1])}
    return ["draw", "pass", *(f"{a}{b}{c}@{x},{y}" for a, b, c in sorted(ways) for x, y in sorted(cells))]


@every_game
def test_the_strategies_cover_every_option(game):
    assert set(OPTIONS[game]) == set(game_named(game).rule_book.options)


@every_table
def test_every_table_plays_to_its_end(game, preset, players):
    match = play_randomly(trimato.new(game, players, preset, seed=players), Random(players))
    check_ended(match)
    check_pieces(match.open_view())
    check_scores(match.view(None))
    assert everything(trimato.load(match.dumps())) == everything(match)


@every_game
@seeded(25)
@given(st.data(), randoms)
def test_a_game_always_ends(game, data, random):
    check_ended(play_randomly(data.draw(new_matches(game)), random))


@every_game
@seeded(20)
@given(st.data(), randoms)
def test_nothing_is_made_or_lost(game, data, random):
    match = data.draw(new_matches(game))
    for _ in range(200):
        check_pieces(play_randomly(match, random, 1).open_view())


@every_game
@seeded(40)
@given(st.data())
def test_the_parts_that_anyone_sees_add_up_to_the_scores(game, data):
    match = data.draw(matches(game))
    for seat in viewers(match):
        check_scores(match.view(seat))
        assert list(match.view(seat).scores) == match.scores


@every_game
@seeded(30)
@given(st.data(), randoms)
def test_a_record_reloads_to_the_same_match_at_any_move(game, data, random):
    match = data.draw(matches(game))
    assert everything(trimato.load(match.dumps())) == everything(match)
    moves = random.randint(0, len(match.moves))
    shortened = trimato.load(json.dumps(json.loads(match.dumps()) | {"moves": match.moves[:moves]}))
    assert everything(shortened) == everything(match.after(moves))
    for move in match.moves[moves:]:
        shortened.play(move)
    assert everything(shortened) == everything(match)


@every_game
@seeded(25)
@given(st.data())
def test_only_the_listed_moves_are_played_and_a_refused_one_changes_nothing(game, data):
    match = data.draw(matches(game))
    before, legal = everything(match), match.legal_moves()
    refusals = 0
    candidates = [*plausible_moves(match), "", "resign"]
    for move in candidates:
        if move not in legal:
            try:
                match.play(move)
            except trimato.IllegalMove:
                refusals += 1
    assert refusals == len(candidates) - len(legal)
    assert everything(match) == before


@every_game
@seeded(25)
@given(st.data())
def test_no_two_legal_moves_lead_to_the_same_position(game, data):
    match = data.draw(matches(game))
    positions = set()
    for move in match.legal_moves():
        branch = match.after(len(match.moves))
        branch.play(move)
        assert branch.moves[-1] == move
        view = branch.open_view()
        closing = tuple(event for event in view.events if isinstance(event, RoundEnded))
        positions.add((view.secrets, getattr(view, "board", None), closing))
    assert len(positions) == len(match.legal_moves())


@every_game
@seeded(50)
@given(st.data(), randoms)
def test_changing_what_a_seat_cannot_know_leaves_its_view_equal(game, data, random):
    match = data.draw(matches(game))
    seat = random.choice(viewers(match))
    view, twin_view = match.view(seat), disguised(match, seat, random).view(seat)
    assert view == twin_view
    # Equality could overlook what a view drags along.
    assert repr(view) == repr(twin_view)


@every_game
def test_a_disguise_does_change_the_secrets(game):
    match = play_randomly(trimato.new(game, 3, seed=1), Random(1), 6)
    twin = disguised(match, 0, Random(1))
    assert twin.view(0) == match.view(0)
    assert twin.open_view().secrets.hands != match.open_view().secrets.hands


@every_game
@seeded(15)
@given(st.data())
def test_views_are_values_that_pickle(game, data):
    match = data.draw(matches(game))
    for seat in viewers(match):
        view = match.view(seat)
        # Only what is immutable all the way down can be hashed.
        assert {pickle.loads(pickle.dumps(view))} == {view}
        assert view.secrets is None
        assert list(view.legal_moves) == (match.legal_moves() if seat == match.to_move else [])


@seeded(30)
@given(matches(), randoms)
def test_taking_back_restores_everything(match, random):
    for _ in range(10):
        if match.over:
            break
        before = everything(match)
        if play_randomly(match, random, 1).can_take_back:
            match.take_back()
            assert everything(match) == before
