"""How two copies of one thing stand to each other, by the steps that made them."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto

from trimato.changes import Change, EndedEarly
from trimato.errors import N_, RecordError
from trimato.game import RoundEnded
from trimato.match import Match
from trimato.record import to_document, write_change


class Standing(Enum):
    """Said of our copy: AHEAD has all of theirs and more, and BEHIND is the other way round."""

    SAME = auto()
    AHEAD = auto()
    BEHIND = auto()
    DIVERGED = auto()


def compare(ours: Mapping[str, int], theirs: Mapping[str, int]) -> Standing:
    """Each counts how often a step was made or taken back, so a copy holds the steps whose count is odd."""
    ours_has_all, theirs_has_all = _has_all(ours, theirs), _has_all(theirs, ours)
    if ours_has_all:
        return Standing.SAME if theirs_has_all else Standing.AHEAD
    return Standing.BEHIND if theirs_has_all else Standing.DIVERGED


def standing(ours: Match, theirs: Match) -> Standing:
    """Raises RecordError if the two are not copies of one game."""
    _check_same_game(ours, theirs)
    return compare(dict.fromkeys(steps(ours), 1), dict.fromkeys(steps(theirs), 1))


def steps(match: Match) -> Iterator[str]:
    """A fingerprint of its set-up and of each deal, move and change. A turn's moves count in any order."""
    written = to_document(match.record)
    yield fingerprint(written["game"], written["rules"], written["players"])
    earlier, rounds = "", 1
    turn: Counter[str] = Counter()
    for moment in match.moments[1:]:
        turn[moment.move] += 1
        yield fingerprint(earlier, moment.move, turn[moment.move])
        if any(event.ends_turn for event in moment.events):
            earlier = fingerprint(earlier, sorted(turn.elements()))
            rounds += any(isinstance(event, RoundEnded) for event in moment.events)
            turn.clear()
    yield from (fingerprint(*deal) for deal in enumerate(written["deals"][:rounds]))
    yield from changes_by_step(match)


def changes_by_step(match: Match) -> dict[str, Change]:
    """A change follows those of its kind and seat. After which move it came does not count."""
    found: dict[str, Change] = {}
    latest: dict[object, str] = {}
    for change in match.changes:
        written = write_change(change) | {"after": None}
        subject = written["kind"], written.get("seat")
        latest[subject] = fingerprint(latest.get(subject), written)
        found[latest[subject]] = change
    return found


def joined(ours: Match, theirs: Match) -> Match | None:
    """The moves and the changes of both, if they differ only in changes that go together."""
    moved = standing(*(Match(match.record._replace(changes=())) for match in (ours, theirs)))
    further, other = (theirs, ours) if moved is Standing.BEHIND else (ours, theirs)
    known = changes_by_step(further)
    missing = [change for step, change in changes_by_step(other).items() if step not in known]
    ends = any(isinstance(change, EndedEarly) for change in missing)
    if moved is Standing.DIVERGED or (ends and further.over):
        return None
    both = further.with_changes(sorted(missing, key=lambda change: isinstance(change, EndedEarly)))
    return None if standing(both, other) is Standing.DIVERGED else both


def fingerprint(*parts: object) -> str:
    return f"{zlib.crc32(json.dumps(parts).encode()):08x}"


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


def _has_all(one: Mapping[str, int], other: Mapping[str, int]) -> bool:
    """A step that the other made and took back again need not be known."""
    return all(one[step] >= count if step in one else count % 2 == 0 for step, count in other.items())
