"""A seat's winning chance after each of its moves, without looking ahead and without peeking."""

from collections.abc import Sequence
from functools import cache
from math import exp, inf, sqrt

from trimato.bots.strategy import chances_from, shares_of_win
from trimato.bots.triominos import weights
from trimato.bots.triominos.clues import WatchedRound
from trimato.bots.triominos.features import Features, Viewpoint, stake
from trimato.bots.triominos.network import Network
from trimato.bots.triominos.round import Lay
from trimato.triominos.rules import Rules

# Among moves with the same chance, as in a game long won or lost, points still decide.
POINTS_MATTER = 0.02


@cache
def network_for(seats: int) -> Network:
    return Network(weights.TWO_PLAYERS if seats == 2 else weights.MORE_PLAYERS)


def chances_after_round(rules: Rules, scores: Sequence[int]) -> list[float]:
    """`rules` count the round that has just ended as the first."""
    if rules.ends_game(1, scores):
        return shares_of_win(scores)
    return chances_from(scores, _spread(rules, _to_target(rules, max(scores))))


def _to_target(rules: Rules, top_score: float) -> float:
    return inf if rules.target is None else rules.target - top_score


def _spread(rules: Rules, to_target: float) -> float:
    """How far the scores may still drift apart: about a stake a round, and a round brings about three."""
    rounds_to_come = min(1 + max(to_target, 0) / (3 * stake(rules)), rules.last_round - 1)
    return stake(rules) * sqrt(rounds_to_come)


class Evaluation:
    """For the seat to move. It never reads another hand, nor what is in the pile."""

    def __init__(self, world: WatchedRound, placing: bool = True) -> None:
        self._world = world
        self._network = network_for(len(world.hands))
        hand = world.hands[world.seat]
        unseen, left = world.board.absent ^ hand, hand.bit_count() - placing
        self.viewpoint = Viewpoint(
            world.rules, world.seat, world.scores, world.clues, unseen, len(world.pile), left
        )
        self._primed = self._network.primed(self.viewpoint.setting)

    def after(self, lay: Lay) -> tuple[Features, int]:
        """The features and the score that a placement leaves. It must not be the hand's last tile."""
        world = self._world
        points, board = world.preview(*lay)
        score = world.scores[world.seat] + points
        return self.viewpoint.features(board, world.hands[world.seat] ^ lay[1], score), score

    def after_pass(self) -> tuple[Features, int]:
        world = self._world
        score = world.scores[world.seat] - world.pass_cost()
        return self.viewpoint.features(world.board, world.hands[world.seat], score), score

    def rate(self, features: Features, score: float) -> tuple[float, float]:
        """A merit to choose by, and the winning chance that makes up nearly all of it."""
        viewpoint, rules = self.viewpoint, self._world.rules
        odds, gain = self._network.outputs(self._primed, features)
        chance = 1 / (1 + exp(-max(odds, -30.0)))
        if rules.last_round > 1:
            # Far from the end, what matters is not who leads after this round, but by how much.
            scores = [score + gain * viewpoint.unit, *(rival.score for rival in viewpoint.rivals)]
            to_target = _to_target(rules, max(score, viewpoint.top_score))
            goes_on = max(0.0, min(1.0, to_target / (2 * viewpoint.unit)))
            chance += goes_on * (chances_from(scores, _spread(rules, to_target))[0] - chance)
        return chance + POINTS_MATTER * ((score - viewpoint.average_score) / viewpoint.unit + gain), chance

    def ranking(self) -> list[tuple[float, float, Lay]]:
        """Merit, chance and placement, the best first."""
        return sorted([(*self.rate(*self.after(lay)), lay) for lay in self._world.lays()], reverse=True)
