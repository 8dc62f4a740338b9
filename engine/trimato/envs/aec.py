"""One environment for any game, given how that game's views and moves become numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from random import Random
from typing import Any, Generic, NamedTuple, SupportsIndex, TypeVar, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import trimato
from trimato.bots.strategy import shares_of_win
from trimato.describe import describe
from trimato.game import View

V = TypeVar("V", bound=View)
Observation = dict[str, NDArray[Any]]
RENDER_MODES = ("ansi", "human")
# Nearly all features lie near 1. This leaves room for the scores of the most lavish house rules.
BOUND = 100_000.0


class Encoding(NamedTuple, Generic[V]):
    game: str
    actions: int
    # The legal moves, by their action.
    moves: Callable[[V], Mapping[int, str]]
    # Arrays whose shapes depend on nothing but the number of players.
    features: Callable[[V], Iterable[ArrayLike]]

    def observe(self, view: V) -> Observation:
        """What the environment shows an agent that has this view."""
        mask = np.zeros(self.actions, np.int8)
        mask[list(self.moves(view))] = 1
        numbers = np.concatenate([np.ravel(part) for part in self.features(view)], dtype=np.float32)
        return {"observation": numbers, "action_mask": mask}

    def env(
        self,
        players: int | Sequence[str] = 2,
        preset: str = "classic",
        seed: int | None = None,
        render_mode: str | None = None,
        **options: object,
    ) -> AECEnv[str, Observation, SupportsIndex | None]:
        """Takes the arguments of `trimato.new`, and raises ValueError for a bad one."""

        rules = {"players": players, "preset": preset, **options}
        return OrderEnforcingWrapper(MatchEnv(self, rules, seed, render_mode))


def from_own_seat(view: View) -> list[int]:
    """The seats in the order of play, beginning with the view's, so that one policy can play any."""
    seats = len(view.scores)
    return [((view.seat or 0) + step) % seats for step in range(seats)]


class MatchEnv(AECEnv[str, Observation, SupportsIndex | None], Generic[V]):
    """A step is one move, and an episode one match."""

    def __init__(
        self, encoding: Encoding[V], arguments: Mapping[str, Any], seed: int | None, render_mode: str | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {render_mode!r}.")
        self.metadata = {
            "name": f"{encoding.game}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.match = trimato.new(encoding.game, seed=seed, **arguments)
        self._encoding, self._arguments, self._next_seed = encoding, arguments, seed
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.match.players))]
        shape = self.observe("player_0")["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, shape, np.float32),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as in `trimato.new`, and settles the episodes that follow too."""
        seed = self._next_seed if seed is None else index(seed)
        self.match = trimato.new(self._encoding.game, seed=seed, **self._arguments)
        self._next_seed = Random(seed).getrandbits(64)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> Observation:
        return self._encoding.observe(self._view(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """Raises ValueError for an action that is masked, and then nothing has changed."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        moves = self._encoding.moves(self._view(agent))
        if action is None or index(action) not in moves:
            raise ValueError(
                f"Action {action} is not legal for {agent}. Its action_mask allows {sorted(moves)}."
            )
        self.match.play(moves[index(action)])
        if self.match.over:
            seats = len(self.agents)
            for each, share in zip(self.agents, shares_of_win(self.match.scores), strict=True):
                self.rewards[each] = (share * seats - 1) / (seats - 1)
                self.terminations[each] = True
            self._accumulate_rewards()
        self._select_agent()

    def render(self) -> str | None:
        """The onlooker's view."""
        text = describe(self.match.view(None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Holds nothing, but PettingZoo wants this beside `render`."""

    def _view(self, agent: str) -> V:
        return cast(V, self.match.view(self.possible_agents.index(agent)))

    def _select_agent(self) -> None:
        self.agent_selection = self.possible_agents[self.match.to_move or 0]
        if self.render_mode == "human":
            self.render()
