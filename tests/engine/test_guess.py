"""`trimato.guess`: a real match that the seat cannot tell from the one it is in."""

import os
import pickle
import subprocess
import sys
from itertools import chain
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trimato
from support import records
from support.matches import disguised, matches, new_matches, play_randomly, randoms, seeded, viewers
from trimato.bots.triominos.clues import Guesser
from trimato.game import GAMES


def some(pieces, random, at_least=0):
    return random.sample(pieces, random.randint(min(at_least, len(pieces)), len(pieces)))


def triominos_position(view, random):
    hands, pile = view.secrets
    return {
        "hands": [some(hand, random, 1) for hand in hands],
        "pile": some(pile[: random.choice([2, 56])], random),
        "board": [str(placement) for placement in view.board],
        "to_move": random.randrange(len(hands)),
        "scores": view.scores,
        "draws": view.draws,
    }


def tomatomat_position(view, random):
    hands, laid, decks = view.secrets
    to_draw = [[*hand, *deck] for hand, deck in zip([*hands, (), ()], decks, strict=False)]
    return {
        "machines": [stack[-1] for stack in view.stacks],
        "stacks": [some(stack[:-1], random) for stack in view.stacks],
        "decks": [some(deck, random, place == view.to_move) for place, deck in enumerate(to_draw)],
        "laid": [[some(cards, random) for cards in row] for row in laid],
        "to_move": view.to_move,
        "round": view.round,
        "scores": view.scores,
    }


@st.composite
def positions(draw, game):
    """Set up from some match's table, with pieces left out of the game."""
    match, random = draw(new_matches(game)), draw(randoms)
    play_randomly(match, random, random.randrange(random.choice([1, 30, 100])))
    view = match.after(len(match.moves) - match.over).open_view()
    deal = {"triominos": triominos_position, "tomatomat": tomatomat_position}[game](view, random)
    rules = match.record.game.rule_book.write(match.rules)
    return trimato.Match(records.load(records.record(game, deal, seats=len(view.scores), **rules)).record, 1)


def check(match, seat, random):
    view = match.view(seat)
    guess = trimato.guess(view, random.randrange(100))
    assert guess.view(seat) == view
    return guess


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("start", [new_matches, positions])
@seeded(int(os.environ.get("GUESS_EXAMPLES", 10)))
@given(data=st.data(), random=randoms)
def test_a_guess_has_the_same_view_and_can_be_saved_and_played(game, start, data, random):
    match = data.draw(start(game))
    while True:
        guess = check(match, seat := random.choice(viewers(match)), random)
        if match.over or len(match.moves) > 200:
            break
        play_randomly(match, random, random.randint(1, 1 + len(match.moves) // 2))
    earlier = check(match.after(random.randint(0, len(match.moves))), seat, random)
    for each in (guess, play_randomly(earlier, random, 60)):
        assert trimato.load(each.dumps()).open_view() == each.open_view()


@seeded(int(os.environ.get("GUESS_EXAMPLES", 10)))
@given(matches(), randoms)
def test_a_guess_keeps_changes_of_players_and_an_early_end(match, random):
    match.set_player(1, name="Zed", bot="club")
    play_randomly(match, random, 3)
    check(match, random.choice(viewers(match)), random)
    if not match.over:
        match.end()
        assert check(match, random.choice(viewers(match)), random).ended_early


@seeded(15)
@given(matches(), randoms)
def test_equal_views_and_seeds_give_equal_guesses_to_the_end(match, random):
    seat = random.choice(viewers(match))
    one, two = (trimato.guess(each.view(seat), 5) for each in (match, disguised(match, seat, random)))
    assert play_randomly(one, Random(1), 100).dumps() == play_randomly(two, Random(1), 100).dumps()


def test_another_process_guesses_alike():
    views = [play_randomly(trimato.new(game, 3, seed=1), Random(1), 45).view(0) for game in GAMES]
    script = """import pickle, sys, trimato
print(ascii([trimato.guess(view, 1).dumps() for view in pickle.load(sys.stdin.buffer)]))"""
    printed = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(views))
    assert printed.decode().strip() == ascii([trimato.guess(view, 1).dumps() for view in views])


@pytest.mark.parametrize("game", GAMES)
def test_without_a_seed_each_guess_is_new(game):
    view = trimato.new(game, seed=1).view(0)
    assert len({trimato.guess(view).dumps() for _ in range(5)}) == 5


def test_a_hand_is_any_that_the_clues_allow_and_no_other():
    # Seat 1 drew twice, so only its last tile may have a side 5-5.
    match = records.triominos("555 001|123", pile="011 255 002", moves="555@0,0 draw draw")
    hands = [trimato.guess(match.view(0), seed).open_view().secrets.hands[1] for seed in range(200)]
    assert max(sum("55" in tile for tile in hand) for hand in hands) == 1
    assert set(chain(*hands)) == set(match.view(0).unseen)


def test_a_round_that_goes_on_still_has_a_tile_that_fits():
    match = records.triominos("000|255", board="555@0,0", moves="pass")
    for seed in range(5):
        assert "55" in trimato.guess(match.view(0), seed).open_view().secrets.hands[1][0]


def test_clues_too_tight_for_chance_are_met_all_the_same(monkeypatch):
    monkeypatch.setattr(Guesser, "deal", lambda *_: [])
    match, random = trimato.new("triominos", 6, seed=3), Random(1)
    while not match.over:
        check(play_randomly(match, random, 5), None, random)


def test_the_cards_of_a_deck_that_was_shown_are_remembered():
    match = play_randomly(trimato.new("tomatomat", seed=1), Random(1), 24)
    real, guessed = (
        each.open_view().secrets.hands[1] + each.open_view().secrets.decks[1]
        for each in (match, trimato.guess(match.view(0)))
    )
    assert sorted(guessed) == sorted(real)


def test_bad_arguments_are_refused_by_name():
    match = trimato.new("tomatomat")
    for arguments, cause in [
        ([match], "Expected a view"),
        ([match.open_view()], "nothing to guess"),
        ([match.view(0), "1"], "seed must be a whole number"),
    ]:
        with pytest.raises(ValueError, match=cause):
            trimato.guess(*arguments)
