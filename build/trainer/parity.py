"""Holds the simulator to the engine: replay its rounds through the checked rules, and compare every input."""

import json

import numpy as np

import trimato
from trainer.simulator import EXAMPLE
from trimato.bots.triominos.board import spot
from trimato.bots.triominos.clues import Guesser
from trimato.bots.triominos.evaluation import Evaluation
from trimato.bots.triominos.features import Features, Setting
from trimato.bots.triominos.tilesets import BIT
from trimato.triominos.rules import HAND_SIZES, RULE_BOOK

# As in round.h.
ROW = 65
TILES = list(BIT)
NAMES = (*Features._fields, *Setting._fields, "bias")


def check(simulator, rules, seats, random):
    examples, _ = simulator.play(rules, seats, learners=seats, exploring_percent=20)
    match = dealt(rules, seats, [TILES[index] for index in reversed(simulator.shuffled)])
    match.play(match.legal_moves()[0])
    for example in np.frombuffer(examples, EXAMPLE):
        while match.legal_moves() == ["draw"]:
            match.play("draw")
        view = match.view(match.to_move)
        placement = placement_of(example, view)
        evaluation = Evaluation(Guesser(view, random).guess([False] * seats), placing=bool(placement))
        features, _ = (
            evaluation.after((spot(*placement.cell), BIT[placement.tile]))
            if placement
            else evaluation.after_pass()
        )
        ours = (*features, *evaluation.viewpoint.setting, 1)
        for name, in_python, in_c in zip(NAMES, ours, example["inputs"], strict=True):
            if abs(in_python - in_c) > 1e-3:
                raise SystemExit(f"{name} is {in_python} in the engine but {in_c} in inputs.h.")
        match.play(str(placement or "pass"))


def dealt(rules, seats, tiles):
    size = HAND_SIZES[seats]
    deal = {
        "hands": [tiles[seat * size : (seat + 1) * size] for seat in range(seats)],
        "pile": tiles[seats * size :],
    }
    record = json.loads(trimato.new("triominos", seats).dumps())
    return trimato.load(json.dumps(record | {"rules": RULE_BOOK.write(rules), "deals": [deal]}))


def placement_of(example, view):
    if example["tile"] < 0:
        return None
    (found,) = (
        placement
        for placement, _ in view.fits
        if placement.cell[1] * ROW + placement.cell[0] == example["cell"]
        and placement.tile == TILES[example["tile"]]
    )
    return found
