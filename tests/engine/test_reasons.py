"""The coach's explanations are true: each is checked on the plain engine."""

import re
from collections import Counter, defaultdict
from copy import copy
from functools import cache
from itertools import permutations
from random import Random
from statistics import mean

import pytest

import trimato
from support import lessons
from support.claims import NUMERALS, Laid, check
from support.mistakes import mistakes
from support.records import tomatomat
from trimato.bots import coach
from trimato.bots.strategy import strategy_for
from trimato.bots.tomatomat.reasons import DENIES, WINS
from trimato.game import GAMES
from trimato.tomatomat.events import Showdown
from trimato.triominos.notation import read_placement

VAGUE = {"CLOSE", "ENDGAME", "ONLY_TILE", "MOST_POINTS", "GOES_OUT"}


@cache
def studied(game):
    """Each mistake's match, view and study, and its played and better moves."""
    found = []
    for match, played, better in mistakes(game):
        view = match.view(match.to_move)
        study = strategy_for(game).study(view, Random(1), lambda: False)
        if game == "tomatomat":
            # Its odds come from the latest samples.
            study.sample([better])
        found.append((match, view, study, played, better))
    return found


@cache
def explained(game):
    return [(*each, each[2].explain(each[4], each[3])) for each in studied(game)]


@pytest.mark.parametrize("game", GAMES)
def test_a_mistake_gets_a_claim_that_holds_for_the_better_move_alone(game):
    kinds, players = Counter(), set()
    for _match, view, _study, played, better, why in explained(game):
        kinds[why.reason.name] += 1
        players.add(len(view.scores))
        if why.reason.name not in VAGUE:
            check(view, better, played, why)
            assert why.clue(), "Retry has a hint short of the move"
    assert kinds.total() >= 300 and len(kinds) >= 13 and players == {2, 3, 4}
    assert sum(kinds[name] for name in VAGUE) <= 0.03 * kinds.total()


def test_the_tiles_that_a_claim_shows_can_be_laid():
    shown = 0
    for _match, view, _study, played, better, why in explained("triominos"):
        for (move,), later in (better, why.then), (played, why.otherwise):
            board = Laid(view, move).board
            for placement in map(read_placement, later):
                assert placement in board.fits([placement.tile]) and placement.tile in why.values.values()
                board, shown = board.with_tile(placement), shown + 1
    assert shown > 100


def slot_winners(match, moves):
    """After these moves, with the cards that everyone really holds."""
    match, bot, number = copy(match), trimato.bot("greedy", 1), match.view(None).round
    for move in moves:
        match.play(move)
    while not (ended := [event for event in match.moments[-1].events if isinstance(event, Showdown)]):
        match.play(bot.choose(match.view(match.to_move)))
    assert ended[0].round == number
    return [result.settlement.winner for result in ended[0].slots]


def test_the_odds_of_a_card_are_those_of_the_machine_that_it_names():
    won = defaultdict(list)
    for match, view, _study, played, better, why in explained("tomatomat"):
        if why.odds:
            assert (
                (why.values["wins"] > why.values["rival_wins"]) == (why.odds == WINS) != (why.odds == DENIES)
            )
        # In a seat's last turn of a round, no later card of its own blurs the difference.
        if why.odds == WINS and view.cards_left[view.seat] == len(better):
            for key, moves in ("wins", better), ("rival_wins", played):
                winner = slot_winners(match, moves)[NUMERALS.index(why.values["slot"])]
                won[key].append((100 * (winner == view.seat), why.values[key]))
    assert len(won["wins"]) > 50
    for pairs in won.values():
        assert mean(real for real, _ in pairs) == pytest.approx(mean(told for _, told in pairs), abs=15)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_holds_against_the_obvious_move(game):
    compared = 0
    for _match, view, study, _played, better in studied(game):
        why = study.explain(better)
        if why.rival:
            check(view, better, why.rival, why)
            compared += 1
        if game == "tomatomat":
            named = {piece for key, piece in why.values.items() if key.startswith("piece")}
            assert named <= set(view.hand), "laid cards stay face down"
        elif why.reason.name not in {"CLOSE", "ENDGAME"}:
            points = {str(fit.placement): fit.points for fit in view.fits}
            own = points.pop(better[0])
            assert points.get("".join(why.rival), own) >= max(points.values())
    assert compared > 200


@pytest.mark.parametrize("options", [{"preset": "standard"}, {"draw_by_choice": True, "opening": "free"}])
def test_any_two_moves_under_other_rules_get_a_true_claim(options):
    match, random, kinds = trimato.new("triominos", seed=4, players=3, **options), Random(1), set()
    while not match.over and len(match.moves) < 50:
        view = match.view(match.to_move)
        study = strategy_for("triominos").study(view, random, lambda: False)
        pairs = [*permutations(view.legal_moves, 2)]
        for better, worse in random.sample(pairs, min(len(pairs), 3)):
            why = study.explain((better,), (worse,))
            if why.rival:
                check(view, [better], [worse], why)
            kinds.add(why.reason.name)
        match.play(random.choice(view.legal_moves))
    assert len(kinds) >= 8


def test_a_bonus_is_called_by_its_name():
    hint = coach.hint(lessons.hexagon(moves="").view(0))
    assert (hint.reason.name, hint.values) == ("HEXAGON", {"bonus": 50})


def with_own_coins_laid(hand, laid):
    set_up = {"laid": [[[], [], laid, []], [[], [], ["B1"], []]], "round": 4, "to_move": 0}
    return tomatomat(f"{hand}|", "", set_up).view(0)


def test_a_hint_keeps_quiet_about_laid_cards_but_a_review_does_not():
    view = with_own_coins_laid("RP", ["R2", "R2", "R2", "RT"])
    hint = coach.hint(view)
    assert hint.moves == ("RP@3",) and "coin" not in str(hint)
    assert str(coach.judge(view, ["RP@1"])).startswith("Your red police guards your red coin 2 at III.")


def test_a_verdict_as_text_has_the_fact_its_odds_and_its_rule():
    view = with_own_coins_laid("RT", ["R2", "R2"])
    verdict = coach.judge(view, ["RT@3"])
    assert re.fullmatch(
        "It keeps your own red thief from robbing your red coin 2 at III. "
        r"This way you take slot III about \d+ times in 100, rather than \d+. "
        f"Of 100 games from here, the better move wins about {round(100 * verdict.loss)} more. "
        "A thief robs you too, so keep it away from your own coins of its colour.",
        str(verdict),
    )
    assert not coach.judge(view, verdict.better).is_mistake
    assert str(verdict._replace(reason=None)) == "The coach finds no clearly better move."
