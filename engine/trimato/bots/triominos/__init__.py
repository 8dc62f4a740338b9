"""Tri-Ominos bots."""

from collections.abc import Callable
from random import Random

from trimato.bots.strategy import Plan, Strategy, any_best
from trimato.bots.triominos.clues import Guesser
from trimato.bots.triominos.evaluation import chances_after_round
from trimato.bots.triominos.round import Round
from trimato.bots.triominos.study import TriominosStudy
from trimato.triominos.view import TriominosView


def easy(view: TriominosView, random: Random) -> Plan:
    """Any tile that fits. It overlooks a bonus whenever there is something else to lay."""
    plain = [fit for fit in view.fits if len(fit.parts) == 1]
    return (str(random.choice(plain or view.fits).placement),)


def greedy(view: TriominosView, random: Random) -> Plan:
    return (str(any_best({fit.placement: fit.points for fit in view.fits}, random)),)


def club(view: TriominosView, random: Random) -> Plan:
    _, move = TriominosStudy(view, random, lambda: True).ranking[0]
    return (move,)


def budget_share(view: TriominosView) -> float:
    """A turn has one choice, unless drawing is one too: then each leaves half for those that may follow."""
    if not view.rules.draw_by_choice:
        return 1.0
    return 0.5 ** (view.draws + (view.draw_cost is not None))


def forecaster(view: TriominosView, random: Random) -> Callable[[], list[float]]:
    guesser = Guesser(view, random)

    def forecast() -> list[float]:
        guess = guesser.guess([False] * len(view.scores))
        world = Round(
            guess.rules, guess.board, guess.hands, guess.pile, guess.scores, guess.seat, guess.draws
        )
        world.play_out(random)
        return chances_after_round(world.rules, world.scores)

    return forecast


STRATEGY = Strategy[TriominosView](
    instant={"easy": easy, "club": club, "greedy": greedy},
    study=TriominosStudy,
    plan_length=lambda view: 1,
    budget_share=budget_share,
    forecaster=forecaster,
    samples=160,
    forecasts=150,
    memory=2,
)
