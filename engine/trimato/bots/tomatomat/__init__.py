"""Tomatomat bots."""

from collections.abc import Callable
from random import Random

from trimato.bots.strategy import Strategy
from trimato.bots.tomatomat.guesses import Guesser
from trimato.bots.tomatomat.outlook import Outlook
from trimato.bots.tomatomat.showdowns import WORLDS, slots_with
from trimato.bots.tomatomat.simple import card_by_card, club, easy, greedy, two_richest
from trimato.bots.tomatomat.study import TomatomatStudy
from trimato.tomatomat.cards import Card
from trimato.tomatomat.events import Laid
from trimato.tomatomat.view import TomatomatView


def budget_share(view: TomatomatView) -> float:
    """The first search plans the whole turn. A bot that comes in later, without a plan, gets little."""
    return 0.05 if isinstance(view.events[-1], Laid) else 0.85


def forecaster(view: TomatomatView, random: Random) -> Callable[[], list[float]]:
    guesser, outlook, seat = Guesser(view, random), Outlook(view), view.seat or 0
    laid = [(seat, card, slot) for slot, cards in enumerate(view.laid) for card in cards]

    def world() -> list[tuple[int, Card, int]]:
        (draws, pool), habit = guesser.own_draws(), guesser.habit(seat)
        to_come = [(seat, card, guesser.slot_for(card, habit)) for card in (*view.hand, *draws)]
        return [*laid, *to_come, *guesser.others(pool)]

    def forecast() -> list[float]:
        slots = slots_with(
            view.stacks, view.rules.police, len(view.scores), seat, (world() for _ in range(WORLDS))
        )
        return outlook.chances([slot.winners(0) for slot in slots])

    return forecast


STRATEGY = Strategy[TomatomatView](
    instant={
        "easy": card_by_card(easy),
        "club": card_by_card(club),
        "greedy": card_by_card(greedy),
        "two-richest": card_by_card(two_richest),
    },
    study=TomatomatStudy,
    plan_length=lambda view: view.to_lay,
    budget_share=budget_share,
    forecaster=forecaster,
    # Each of these samples holds `WORLDS` guesses.
    samples=20,
    forecasts=6,
)
