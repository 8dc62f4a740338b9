"""Moves as text: `434@1,0`, `draw` and `pass`."""

import re

from trimato import checks
from trimato.errors import IllegalMove, Refusal
from trimato.triominos.board import Placement

DRAW = "draw"
PASS = "pass"
PLACEMENT = re.compile(r"([0-5])([0-5])([0-5])@(-?[0-9]{1,6}),(-?[0-9]{1,6})")

Move = Placement | str


def read_placement(text: str) -> Placement | None:
    found = PLACEMENT.fullmatch(checks.squeezed(text))
    if not found:
        return None
    a, b, c, x, y = map(int, found.groups())
    return Placement((a, b, c), (x, y))


def read_move(text: object) -> Move:
    if isinstance(text, Placement):
        # A bot may hand back what its view gave it.
        text = str(text)
    if isinstance(text, str):
        if (word := checks.squeezed(text).lower()) in (DRAW, PASS):
            return word
        if placement := read_placement(text):
            return placement
    raise IllegalMove(Refusal.NOT_A_MOVE, text=checks.quoted(text), example="434@1,0")
