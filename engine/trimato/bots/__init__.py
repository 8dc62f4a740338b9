"""Opponents for every game. A bot gets one seat's view and nothing else."""

from random import Random

from trimato.bots.search import Effort, check_seed, pick, race, read_effort
from trimato.bots.strategy import Plan, strategy_for
from trimato.checks import quoted
from trimato.game import GAMES, View
from trimato.record import LEVELS as LEVELS

SECONDS_A_TURN = 1.0


class Bot:
    """Made by `trimato.bot`. One bot can play any game, and several seats."""

    def __init__(self, name: str, seed: int | None, effort: Effort) -> None:
        self.name = name
        self._seed = seed
        self._effort = effort
        # The last view answered, and the moves that were planned to follow it.
        self._planned: tuple[View, Plan] | None = None

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def choose(self, view: View) -> str:
        """One legal move. Raises ValueError unless the view's seat is on turn."""
        check_on_turn(view)
        moves = self._rest_of_plan(view) or self.plan(view)
        self._planned = (view, moves[1:])
        return moves[0]

    def plan(self, view: View) -> Plan:
        """The moves that it would make before it learns anything new."""
        check_on_turn(view)
        if self.name not in names_for(view.game):
            raise ValueError(f"The bot {quoted(self.name)} does not play {view.game}.")
        if len(view.legal_moves) == 1:
            return view.legal_moves
        strategy, random = strategy_for(view.game), randomness(self._seed, view)
        if self.name in strategy.instant:
            return strategy.instant[self.name](view, random)
        budget = self._effort.start(strategy.budget_share(view))
        study = strategy.study(view, random, budget.time_is_up)
        return pick(race(study, study.shortlist(), budget), study.mixing, random)

    def _rest_of_plan(self, view: View) -> Plan:
        if not self._planned:
            return ()
        last, rest = self._planned
        follows = rest and view.events[:-1] == last.events and view.seat == last.seat
        as_planned = follows and len(rest) == strategy_for(view.game).plan_length(view)
        return rest if as_planned and set(rest) <= set(view.legal_moves) else ()


def make(
    name: str, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    if name not in LEVELS:
        known = dict.fromkeys(each for game in GAMES for each in names_for(game))
        if not isinstance(name, str) or name not in known:
            raise ValueError(f"There is no bot {quoted(name)}. The bots are {', '.join(known)}.")
    check_seed(seed)
    return Bot(name, seed, read_effort(seconds, iterations, SECONDS_A_TURN))


def plan(
    name: str,
    view: View,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Plan:
    """A whole decision in one call that keeps nothing, for a worker."""
    return make(name, seed, seconds, iterations).plan(view)


def names_for(game: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*LEVELS, *strategy_for(game).instant]))


def check_view(view: View) -> None:
    if not isinstance(view, View):
        raise ValueError(f"Expected a view, such as match.view(match.to_move), not a {type(view).__name__}.")


def check_on_turn(view: View) -> None:
    check_view(view)
    if view.to_move is None:
        raise ValueError("The game is over.")
    if view.seat != view.to_move:
        raise ValueError(f"This view is not on turn: seat {view.to_move} is to move.")


def randomness(seed: int | None, view: View) -> Random:
    """Fresh for each moment, so that an answer does not depend on what was asked before."""
    return Random() if seed is None else Random(f"{seed:x} {view.seat} {len(view.events)}")
