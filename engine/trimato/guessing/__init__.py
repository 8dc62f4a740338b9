"""From one view back to a whole match.

The module that a game names as its `guessing` has `history(view, random)`. A guess is a record like any
other, and is replayed with every check.
"""

from collections.abc import Sequence
from importlib import import_module

from trimato.bots import check_view, randomness
from trimato.bots.search import check_seed
from trimato.changes import Change
from trimato.game import GAMES, View, game_named
from trimato.match import Match
from trimato.record import Record, read_players

# The deals and the moves so far.
History = tuple[Sequence[object], Sequence[str]]


def guess(view: View, seed: int | None = None) -> Match:
    check_view(view)
    check_seed(seed)
    if view.secrets:
        raise ValueError("The open view leaves nothing to guess. Use match.view(seat).")
    if not (module := GAMES[view.game].guessing):
        raise ValueError(f"A match of {view.game} cannot be guessed.")
    game, random = game_named(view.game), randomness(seed, view)
    history: History = import_module(module).history(view, random)
    deals, moves = history
    players = read_players(game, [{} for _ in view.scores])
    changes = tuple(event for event in view.events if isinstance(event, Change))
    record = Record(game, view.rules, players, tuple(deals), tuple(moves), changes=changes)
    return Match(record, random.getrandbits(64))
