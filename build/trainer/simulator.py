"""The simulator, which compiles selfplay.c and calls it."""

import ctypes
import os
import platform
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from trimato.bots.triominos.features import Features, Setting, stake
from trimato.bots.triominos.tilesets import BIT
from trimato.triominos.rules import Rules
from trimato.triominos.scoring import for_opening, opening_rank

Floats = NDArray[np.float32]

COMPILER = os.environ.get("CC", "cc")
INPUTS = len(Features._fields) + len(Setting._fields) + 1
MAX_TURNS = 400
EXAMPLE = np.dtype(
    [("inputs", "f4", INPUTS), ("targets", "f4", 2), ("rated", "f4"), ("cell", "i4"), ("tile", "i4")]
)


@cache
def rules_in_c(rules: Rules) -> ctypes.Array[ctypes.c_int]:
    ranked = sorted(BIT, key=lambda tile: opening_rank(rules, tile))
    numbers = [
        *(rules.tile_points == "sum", *rules.hexagons, rules.two_sides, rules.bridge),
        *(*rules.draw_costs, rules.pass_after_draws, rules.pass_on_empty),
        *(rules.going_out, rules.collect_hands, round(1000 * stake(rules))),
        *(ranked.index(tile) for tile in BIT),
        *(sum(part.points for part in for_opening(rules, 0, tile)) for tile in BIT),
    ]
    return (ctypes.c_int * len(numbers))(*numbers)


class Simulator:
    def __init__(self, hidden: int, seed: int) -> None:
        with tempfile.TemporaryDirectory() as folder:
            library, source = f"{folder}/selfplay.so", Path(__file__).with_name("selfplay.c")
            # Clang on Apple's processors does not know -march=native.
            tuning = ["-march=native"] if platform.machine() == "x86_64" else []
            flags = ["-O3", *tuning, "-ffast-math", "-shared", "-fPIC", f"-DHIDDEN={hidden}"]
            subprocess.run([COMPILER, *flags, source, "-o", library, "-lm"], check=True)
            self._library = ctypes.CDLL(library)
        self._library.seed(seed)
        # The tiles of the last round played, which is dealt from their end.
        self.shuffled = (ctypes.c_int * len(BIT))()
        self._buffer = ctypes.create_string_buffer(EXAMPLE.itemsize * MAX_TURNS)
        self._share = ctypes.c_float()

    def follow(self, layers: Sequence[Floats]) -> None:
        self._network = b"".join(layer.tobytes() for layer in layers)

    def play(self, rules: Rules, seats: int, learners: int, exploring_percent: int) -> tuple[bytes, float]:
        """One round: its examples as bytes, and seat 0's share of the win."""
        count = self._library.play_round(
            self._network,
            rules_in_c(rules),
            seats,
            learners,
            exploring_percent,
            self.shuffled,
            self._buffer,
            ctypes.byref(self._share),
        )
        return ctypes.string_at(self._buffer, count * EXAMPLE.itemsize), self._share.value
