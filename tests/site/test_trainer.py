"""The trainer's C code evaluates a move as the bot does."""

import os
import shutil
from random import Random

import pytest

from trainer import parity
from trainer.simulator import COMPILER, Simulator
from trimato.bots.triominos import weights
from trimato.triominos.rules import CLASSIC, JUNIOR, STANDARD

pytestmark = pytest.mark.skipif(
    not shutil.which(COMPILER) and not os.environ.get("CI"),
    reason="The trainer is NOT TESTED: it needs `cc`.",
)


def following(network):
    layers = parity.layers_of(network)
    simulator = Simulator(layers[0].shape[1], seed=1)
    simulator.follow(layers)
    return simulator


@pytest.mark.parametrize(("network", "seats"), [("TWO_PLAYERS", [2, 2]), ("MORE_PLAYERS", [3, 6])])
def test_every_input_and_every_rating_agree(network, seats):
    simulator = following(getattr(weights, network))
    for rules in (CLASSIC, STANDARD._replace(target=None), JUNIOR):
        for count in seats:
            assert parity.check(simulator, rules, count, Random(1)) > 5


def test_another_network_is_found_out():
    with pytest.raises(parity.Disagreement, match="chance"):
        parity.check(following(weights.MORE_PLAYERS), CLASSIC, 2, Random(1))
