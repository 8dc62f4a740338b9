"""How two copies of one game stand to each other."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from trimato.errors import N_, RecordError
from trimato.game import State
from trimato.match import Match


class Standing(Enum):
    """Said of our copy: AHEAD has all of theirs and more, and BEHIND is the other way round."""

    SAME = auto()
    AHEAD = auto()
    BEHIND = auto()
    DIVERGED = auto()


class _Step(NamedTuple):
    """A turn, or as much of it as has been played. Its moves count in any order."""

    moves: Counter[str]
    state: State


def standing(ours: Match, theirs: Match) -> Standing:
    """Raises RecordError if the two are not copies of one game."""
    _check_same_game(ours, theirs)
    if any(one != other for one, other in zip(ours.record.deals, theirs.record.deals, strict=False)):
        return Standing.DIVERGED
    our_steps, their_steps = _steps(ours), _steps(theirs)
    if our_steps == their_steps:
        return Standing.SAME
    if _continues(our_steps, their_steps):
        return Standing.AHEAD
    return Standing.BEHIND if _continues(their_steps, our_steps) else Standing.DIVERGED


def agreed_moves(ours: Match, theirs: Match) -> int:
    """After how many moves the two last showed the same table. Raises RecordError as `standing` does."""
    _check_same_game(ours, theirs)
    agreed = 0
    for moves, (one, other) in enumerate(zip(ours.moments, theirs.moments, strict=False)):
        if one.state == other.state:
            agreed = moves
        elif any(event.ends_turn for event in (*one.events, *other.events)):
            break
    return agreed


def _check_same_game(ours: Match, theirs: Match) -> None:
    one, other = (
        (match.record.post_id, match.record.players, match.moments[0].state) for match in (ours, theirs)
    )
    if one != other:
        raise RecordError(
            N_("This link names a game that is saved here, but with other players, rules or hands.")
        )


def _steps(match: Match) -> list[_Step]:
    steps = []
    moves: Counter[str] = Counter()
    for moment in match.moments[1:]:
        moves[moment.move] += 1
        if any(event.ends_turn for event in moment.events):
            steps.append(_Step(moves, moment.state))
            moves = Counter()
    return [*steps, _Step(moves, match.moments[-1].state)] if moves else steps


def _continues(later: list[_Step], earlier: list[_Step]) -> bool:
    """Whether `later` has all of `earlier`, whose last turn may be unfinished."""
    if later[: len(earlier)] == earlier:
        return True
    last = len(earlier) - 1
    return last < len(later) and later[:last] == earlier[:last] and earlier[last].moves < later[last].moves
