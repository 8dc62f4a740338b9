"""The check that the trainer evaluates as the bot does. It runs before every fit, and in the tests."""

import json
from random import Random

import numpy as np

import trimato
from trainer.simulator import EXAMPLE, Floats, Simulator
from trimato.bots.triominos.board import spot
from trimato.bots.triominos.clues import Guesser
from trimato.bots.triominos.evaluation import Evaluation
from trimato.bots.triominos.features import Features, Setting
from trimato.bots.triominos.network import SCALE
from trimato.bots.triominos.tilesets import BIT
from trimato.triominos.board import Placement
from trimato.triominos.rules import HAND_SIZES, RULE_BOOK, Rules
from trimato.triominos.view import TriominosView

# As in round.h.
ROW = 65
TILES = list(BIT)
# The bot rounds its inputs to thousandths.
ROUNDING = 0.01
NAMES = (*Features._fields, *Setting._fields, "bias")


class Disagreement(Exception):
    """The engine and the C code differ."""


def layers_of(weights: str) -> list[Floats]:
    """The arrays of a network as the engine stores it."""
    features, setting, outputs = (np.loadtxt(block.splitlines()) for block in weights.strip().split("\n\n"))
    return [(layer / SCALE).astype(np.float32) for layer in (np.vstack([features, setting]), outputs.T)]


def check(simulator: Simulator, rules: Rules, seats: int, random: Random) -> int:
    """Replay one simulated round through the checked rules, and count the turns that were compared.

    The simulator must follow the engine's network for so many seats.
    """
    examples, _ = simulator.play(rules, seats, learners=seats, exploring_percent=20)
    match = dealt(rules, seats, [TILES[index] for index in reversed(simulator.shuffled)])
    match.play(match.legal_moves()[0])
    turns = np.frombuffer(examples, EXAMPLE)
    for example in turns:
        while match.legal_moves() == ["draw"]:
            match.play("draw")
        view = match.view(match.to_move)
        assert isinstance(view, TriominosView)
        placement = placement_of(int(example["tile"]), int(example["cell"]), view)
        evaluation = Evaluation(Guesser(view, random).guess([False] * seats), placing=bool(placement))
        features, score = (
            evaluation.after((spot(*placement.cell), BIT[placement.tile]))
            if placement
            else evaluation.after_pass()
        )
        ours = (*features, *evaluation.viewpoint.setting, 1)
        for name, in_python, in_c in zip(NAMES, ours, example["inputs"], strict=True):
            if abs(in_python - in_c) > 1e-3:
                raise Disagreement(f"{name} is {in_python} in the engine but {in_c} in inputs.h.")
        _, chance = evaluation.rate(features, score)
        if abs(chance - example["rated"]) > ROUNDING:
            raise Disagreement(
                f"A move's chance is {chance} to the bot but {example['rated']} in selfplay.c."
            )
        match.play(str(placement or "pass"))
    return len(turns)


def dealt(rules: Rules, seats: int, tiles: list[str]) -> trimato.Match:
    size = HAND_SIZES[seats]
    deal = {
        "hands": [tiles[seat * size : (seat + 1) * size] for seat in range(seats)],
        "pile": tiles[seats * size :],
    }
    record = json.loads(trimato.new("triominos", seats).dumps())
    return trimato.load(json.dumps(record | {"rules": RULE_BOOK.write(rules), "deals": [deal]}))


def placement_of(tile: int, cell: int, view: TriominosView) -> Placement | None:
    if tile < 0:
        return None
    (found,) = (
        placement
        for placement, _ in view.fits
        if placement.cell[1] * ROW + placement.cell[0] == cell and placement.tile == TILES[tile]
    )
    return found
