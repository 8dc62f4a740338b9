"""Steps a second of the environments under random play, beside PettingZoo's own Hanabi."""

import time
from itertools import count

import numpy as np
import pettingzoo

from bench.report import Figure
from trimato.envs import tomatomat, triominos

SECONDS = 2
RUNS = 3


def rate(env):
    """Whole episodes, each step with its observation, by processor time."""
    random, steps, began = np.random.default_rng(1), 0, time.process_time()
    for seed in count():
        env.reset(seed=seed)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            over = terminated or truncated
            env.step(None if over else int(random.choice(np.flatnonzero(observation["action_mask"]))))
            steps += not over
        if (seconds := time.process_time() - began) > SECONDS:
            return steps / seconds


def run():
    envs = {
        "Hanabi": pettingzoo.make("aec", "classic/hanabi-v5"),
        "Tri-Ominos": triominos.env(),
        "Tomatomat": tomatomat.env(),
    }
    # In turns, so that other load falls on all alike.
    runs = [[rate(env) for env in envs.values()] for _ in range(RUNS)]
    hanabi, *ours = best = list(map(max, zip(*runs, strict=True)))
    figures = [Figure(name, steps, "steps a second") for name, steps in zip(envs, best, strict=True)]
    ratios = zip(list(envs)[1:], ours, strict=True)
    return figures + [Figure(f"{name} beside Hanabi", steps / hanabi, "×") for name, steps in ratios]
