"""Small positions for two, in which the reader plays Ada."""

import json
from typing import Any

from trimato import Match, lesson, record

# A fixed seed, so that every build makes the same pages.
SEED = 1


def position(game: str, deal: dict[str, Any], moves: str = "", preset: str = "classic") -> Match:
    players = [{"name": "Ada"}, {"name": "Bo"}]
    written = {"format": "trimato", "version": 1, "game": game, "players": players, "deals": [deal]}
    return Match(
        record.read(json.dumps(written | {"rules": {"preset": preset}, "moves": moves.split()})), SEED
    )


def groups(written: str) -> list[list[str]]:
    """Hands or slots, with bars between them."""
    return [group.split() for group in written.split("|")]


def to_try(match: Match, goal: lesson.Goal, **words: Any) -> Match:
    return lesson.attach(match, lesson.Lesson(mode="try", goal=goal, **words))


def to_show(match: Match, mode: str = "diagram", **words: Any) -> Match:
    """A diagram of the last move, or a replay from the first, with its sums written out."""
    start = len(match.moves) if mode == "diagram" else 0
    return lesson.attach(match, lesson.Lesson(mode=mode, start=start, sums=True, **words))
