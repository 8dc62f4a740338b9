"""The expert's look ahead: guess the hands, play the replies, and evaluate its own next two turns."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from random import Random

from trimato.bots.explanation import Explanation
from trimato.bots.strategy import Plan
from trimato.bots.triominos.board import spot
from trimato.bots.triominos.clues import Guesser, WatchedRound
from trimato.bots.triominos.endgame import Solver, TooDeep
from trimato.bots.triominos.evaluation import Evaluation, chances_after_round
from trimato.bots.triominos.round import Lay
from trimato.bots.triominos.tilesets import BIT
from trimato.triominos.notation import DRAW, PASS
from trimato.triominos.view import TriominosView

# The shortlist: at most so many placements, and none that the evaluation puts this far behind.
WIDTH = 5
TOO_FAR_BEHIND = 0.06
# What the evaluation counts for at the seat's next turn and the one after, which sees more but is noisier.
TURN_WEIGHTS = (0.3, 0.7)
# How often a player who has never passed points up is expected to go on like that.
STAYS_GREEDY = 0.92
# An endgame is solved once if the hands are known, and otherwise for guess after guess.
POSITIONS_FOR_KNOWN_HANDS = 8_000
POSITIONS_FOR_A_GUESS = 300
REMEMBERED_TURNS = 10_000
GUESSES_FOR_ODDS = 200


class TriominosStudy:
    patience = 32
    mixing = 0.0

    def __init__(self, view: TriominosView, random: Random, time_is_up: Callable[[], bool]) -> None:
        self._view = view
        self._random = random
        self._guesser = Guesser(view, random)
        self._world = self._guesser.guess([False] * len(view.scores))
        self._seat = self._world.seat
        self._lays = {
            str(fit.placement): (spot(*fit.placement.cell), BIT[fit.placement.tile]) for fit in view.fits
        }
        self._hands_are_known = len(view.scores) == 2 and self._guesser.unseen in self._world.hands
        positions = POSITIONS_FOR_KNOWN_HANDS if self._hands_are_known else POSITIONS_FOR_A_GUESS
        self._solver = None if view.pile_size else Solver(positions, time_is_up)
        self._turns: dict[Hashable, tuple[float, Lay | None]] = {}

    @cached_property
    def ranking(self) -> list[tuple[float, str]]:
        """Each placement's merit without looking ahead, the best first."""
        if len(self._view.hand) == 1:
            return sorted(((fit.points, str(fit.placement)) for fit in self._view.fits), reverse=True)
        names = {lay: move for move, lay in self._lays.items()}
        return [(merit, names[lay]) for merit, _, lay in self._evaluation().ranking()]

    def shortlist(self) -> list[Plan]:
        legal = self._view.legal_moves
        if len(legal) == 1:
            return [legal]
        if self._hands_are_known:
            plans: list[Plan] = [(move,) for _, move in self.ranking]
            if solved := self._solve(self._world, plans):
                return sorted(plans, key=lambda plan: -solved[plans.index(plan)])
        top = self.ranking[0][0]
        close = [move for merit, move in self.ranking[:WIDTH] if merit > top - TOO_FAR_BEHIND]
        return [(move,) for move in (*close, DRAW, PASS) if move in legal]

    def sample(self, plans: Sequence[Plan]) -> list[float]:
        greedy = self._guess_who_is_greedy()
        world = self._guesser.guess(greedy)
        greedy[self._seat] = False
        return self._solve(world, plans) or [
            self._look_ahead(self._after(world, move), greedy) for (move,) in plans
        ]

    def explain(self, plan: Plan, rival: Plan = ()) -> Explanation:
        # Imported late: a bot explains nothing.
        from trimato.bots.triominos.claims import explain
        from trimato.bots.triominos.outcome import Guesses

        def is_proved() -> bool:
            plans = [plan, *((each,) for each in self._lays)]
            solved = self._hands_are_known and self._solve(self._world, plans)
            return bool(solved and solved[0] == max(solved))

        deals = [self._guesser.guess(self._guess_who_is_greedy()).hands for _ in range(GUESSES_FOR_ODDS)]
        return explain(
            self._view, self._world, Guesses(deals), plan[0], rival[0] if rival else None, is_proved
        )

    def _guess_who_is_greedy(self) -> list[bool]:
        return [
            not clues.holds_back and self._random.random() < STAYS_GREEDY for clues in self._guesser.clues
        ]

    def _evaluation(self) -> Evaluation:
        return Evaluation(self._world)

    def _after(self, world: WatchedRound, move: str) -> WatchedRound:
        world = world.copy()
        if move == DRAW:
            world.draw()
        elif move == PASS:
            world.pass_turn()
        elif world.board.taken:
            world.place(*self._lays[move])
        else:
            world.open(self._lays[move][1])
        return world

    def _solve(self, world: WatchedRound, plans: Sequence[Plan]) -> list[float]:
        """Exact chances in this world, or none. An endgame that proves too deep is not tried again."""
        if self._solver:
            self._solver.renew()
            try:
                return [self._solver.chances(self._after(world, move))[self._seat] for (move,) in plans]
            except TooDeep:
                self._solver = None
        return []

    def _look_ahead(self, world: WatchedRound, greedy: Sequence[bool]) -> float:
        if world.seat == self._seat and not world.ended:
            # After a draw, the turn has yet to be finished.
            self._play_careful_turn(world)
        return sum([weight * self._chance_a_turn_later(world, greedy) for weight in TURN_WEIGHTS])

    def _chance_a_turn_later(self, world: WatchedRound, greedy: Sequence[bool]) -> float:
        while not world.ended:
            seat = world.seat
            if greedy[seat]:
                world.play_greedy_turn(self._random)
                continue
            chance = self._play_careful_turn(world)
            if seat == self._seat and not world.ended:
                return chance
        return chances_after_round(world.rules, world.scores)[self._seat]

    def _play_careful_turn(self, world: WatchedRound) -> float:
        """Play as `club` would, knowing only what the seat to move knows. Return the chance that it sees."""
        placing = world.draw_until_fit()
        hand, board = world.hands[world.seat], world.board
        if placing and hand.bit_count() == 1:
            world.place(*world.greedy_lay(self._random))
            return 1.0
        # Many guesses lead to the same replies, and so to the same decision.
        key = (hand, *world.scores, *world.clues, frozenset(board.taken), *board.numbers.items())
        if key not in self._turns:
            if len(self._turns) >= REMEMBERED_TURNS:
                self._turns.clear()
            self._turns[key] = self._decide(world, placing)
        chance, lay = self._turns[key]
        if lay:
            world.place(*lay)
        else:
            world.pass_turn()
        return chance

    @staticmethod
    def _decide(world: WatchedRound, placing: bool) -> tuple[float, Lay | None]:
        evaluation = Evaluation(world, placing)
        if placing:
            _, chance, lay = evaluation.ranking()[0]
            return chance, lay
        return evaluation.rate(*evaluation.after_pass())[1], None
