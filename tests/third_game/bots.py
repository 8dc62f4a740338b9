"""The bots of Climb."""

from trimato.bots import explanation
from trimato.bots.strategy import Strategy, chances_from

SPREAD = 6


class Reason(explanation.Reason):
    POINTS = "It scores the most.", "Beat the last card."


def points(view, card):
    return int(card) if not view.laid or int(card) > int(view.laid[-1]) else 0


class Study:
    patience, mixing = 1, 0.0

    def __init__(self, view, random, time_is_up):
        self.view = view

    def shortlist(self):
        return [(card,) for card in self.view.hand]

    def sample(self, plans):
        view = self.view
        lead = view.scores[view.seat] - max(view.scores)
        return [chances_from([lead + points(view, card), 0], SPREAD)[0] for (card,) in plans]

    def explain(self, plan, rival=()):
        return explanation.Explanation(Reason.POINTS)


STRATEGY = Strategy(
    instant={
        "easy": lambda view, random: (random.choice(view.hand),),
        "club": lambda view, random: (max(view.hand, key=lambda card: points(view, card)),),
    },
    study=Study,
    plan_length=lambda view: 1,
    budget_share=lambda view: 1,
    forecaster=lambda view, random: lambda: chances_from(view.scores, SPREAD),
)
