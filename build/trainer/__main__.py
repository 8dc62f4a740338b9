"""Fit the Tri-Ominos evaluation by self-play, and write it to the engine's weights.py.

Each generation plays rounds with the present network, against greedy and against itself, and then fits the
network to the TD(lambda) returns of the last few generations.
"""

import argparse
import re
from collections import deque
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from trainer import parity
from trainer.simulator import EXAMPLE, INPUTS, Floats, Simulator
from trimato.bots.triominos import weights
from trimato.bots.triominos.features import Features
from trimato.bots.triominos.network import SCALE
from trimato.triominos.rules import CLASSIC, JUNIOR, STANDARD

SEATS = {"two": [2], "more": [3, 3, 4, 4, 4, 4, 4, 4, 5, 6]}
# Hidden units and generations. More of both gained two players 0.4 points of winning chance.
SIZES = {"two": (48, 500), "more": (32, 100)}
RULES = [CLASSIC] * 8 + [STANDARD._replace(target=None), JUNIOR]
# The share of the learners' turns that are played against the network itself.
SELF_PLAY = 0.3
EXPLORING_PERCENT = 7
REMEMBERED_GENERATIONS = 6
BATCH = 512
STEPS = 500
FIRST_RATE, LAST_RATE = 0.004, 0.0001


class Model:
    """The network as arrays, with Adam to fit them."""

    def __init__(self, hidden: int, generator: np.random.Generator) -> None:
        first = generator.normal(0, INPUTS**-0.5, (INPUTS, hidden))
        second = generator.normal(0, 0.05, (hidden + 1, 2))
        self.layers = [first.astype(np.float32), second.astype(np.float32)]
        self.moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in self.layers]
        self.steps = 0

    def step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """Cross-entropy for the chance and squared error for the gain, whose gradients have one form."""
        first, second = self.layers
        hidden = np.maximum(inputs @ first, 0)
        outputs = hidden @ second[:-1] + second[-1]
        outputs[:, 0] = 1 / (1 + np.exp(-outputs[:, 0]))
        error = (outputs - targets) * np.array([1, 0.3], np.float32) / len(inputs)
        back = (error @ second[:-1].T) * (hidden > 0)
        gradients = [inputs.T @ back, np.vstack([hidden.T @ error, error.sum(0)])]
        self.steps += 1
        for layer, (mean, square), gradient in zip(self.layers, self.moments, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * (mean / (np.sqrt(square / (1 - 0.999**self.steps)) + 1e-8) + 0.01 * layer)

    def text(self) -> str:
        """The weights as `Network` reads them."""
        first, second = (np.rint(layer * SCALE).astype(int) for layer in self.layers)
        blocks = [*np.split(first, [len(Features._fields)]), second.T]
        return "\n\n".join("\n".join(" ".join(map(str, row)) for row in rows) for rows in blocks)


def write(name: str, text: str) -> None:
    path = Path(weights.__file__)
    path.write_text(re.sub(f'{name} = """.*?"""', f'{name} = """\n{text}\n"""', path.read_text(), flags=re.S))


def generation(simulator: Simulator, seat_counts: list[int], rounds: int, random: Random) -> NDArray[np.void]:
    played = []
    for seats in random.choices(seat_counts, k=rounds):
        learners = seats if random.random() < SELF_PLAY / (SELF_PLAY + seats * (1 - SELF_PLAY)) else 1
        played.append(simulator.play(random.choice(RULES), seats, learners, EXPLORING_PERCENT)[0])
    return np.frombuffer(b"".join(played), EXAMPLE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m trainer", description=__doc__)
    parser.add_argument("players", choices=SEATS)
    parser.add_argument("--generations", type=int)
    parser.add_argument("--rounds", type=int, default=8000, help="in each generation")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    name, seat_counts = f"{options.players.upper()}_PLAYERS", SEATS[options.players]
    random, generator = Random(options.seed), np.random.default_rng(options.seed)
    hidden, generations = SIZES[options.players]
    generations = options.generations or generations
    model, simulator = Model(hidden, generator), Simulator(hidden, options.seed)
    setattr(weights, name, model.text())
    simulator.follow(parity.layers_of(model.text()))
    for _ in range(40):
        parity.check(simulator, random.choice(RULES[-3:]), random.choice(seat_counts), random)

    memory = deque[NDArray[np.void]](maxlen=REMEMBERED_GENERATIONS)
    for number in range(generations):
        memory.append(generation(simulator, seat_counts, options.rounds, random))
        # The first generations played at random, and are best forgotten soon.
        examples = np.concatenate(list(memory)[-1 - number // 3 :])
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / generations)
        inputs, targets = (np.ascontiguousarray(examples[column]) for column in ("inputs", "targets"))
        for batch in generator.integers(len(examples), size=(STEPS, BATCH)):
            model.step(inputs[batch], targets[batch], rate)
        simulator.follow(model.layers)
        print(f"generation {number + 1} of {generations}", end="\r", flush=True)

    write(name, model.text())
    seats = max(seat_counts, key=seat_counts.count)
    share = np.mean([simulator.play(CLASSIC, seats, 1, 0)[1] for _ in range(40_000)])
    print(f"Wrote {name}, which won {share:.1%} of 40,000 rounds of {seats} players against greedy.")


if __name__ == "__main__":
    main()
