"""Tomatomat in the coach's words."""

import re
from collections import Counter
from collections.abc import Sequence

from trimato.tomatomat.notation import read_move
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.seating import Seating
from trimato_ui.games.highlights import ringed
from trimato_ui.games.tomatomat import replays, words
from trimato_ui.scenes.shapes import Layout, Scene

piece_name = words.card_name


def instruction(view: TomatomatView, moves: Sequence[str], rival: Sequence[str]) -> str:
    return " · ".join(_told(view, moves)) + "."


def contrasted(view: TomatomatView, moves: Sequence[str], other: Sequence[str]) -> list[str]:
    return _told(view, _less(moves, other))


def laid_out(
    view: TomatomatView, moves: Sequence[str], other: Sequence[str], seating: Seating, later: Sequence[str]
) -> Layout:
    differing = _less(moves, other)
    # Of equal cards, the first in the hand goes with the first move.
    table = replays.laid_out(view, [*differing, *_less(moves, differing)], seating)
    counts = Counter(read_move(move).card for move in differing)
    ids = [f"card:{at}" for at, card in enumerate(view.hand) if view.hand[:at].count(card) < counts[card]]

    def scene(width: float, height: float) -> Scene:
        plain, pieces = table(width, height), []
        for piece in plain.pieces:
            pieces += [piece, ringed(piece, replays.CARD_RING)] if piece.id in ids else [piece]
        return plain._replace(pieces=tuple(pieces), hits=(), spots=())

    return scene


def _told(view: TomatomatView, moves: Sequence[str]) -> list[str]:
    """A line breaks only between two cards."""
    return [re.sub(r"(?<!,) ", "\xa0", line) for line in replays.told(view, moves)]


def _less(moves: Sequence[str], other: Sequence[str]) -> list[str]:
    return list((Counter(moves) - Counter(other)).elements())
