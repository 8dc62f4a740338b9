"""Scores as a table shows them, from the events that have been seen. No interface has to add any up."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from trimato.game import Event, RoundEnded, added

Scores = tuple[int, ...]


class ScoreSheet(NamedTuple):
    """By seat, `earlier` and all the `rounds` add up to `totals`."""

    # What a set-up position starts with.
    earlier: Scores
    # By the round's number. The last may still be in play.
    rounds: dict[int, Scores]
    totals: Scores


def gained(events: Iterable[Event], seat: int) -> int:
    return sum(event.gained(seat) for event in events)


def course(events: Iterable[Event], seats: int) -> list[Scores]:
    """Everyone's score at the start, and after each event that scored."""
    return list(accumulate((event.parts for event in events if event.parts), added, initial=(0,) * seats))


def sheet(events: Sequence[Event], totals: Scores, in_play: int | None) -> ScoreSheet:
    """`totals` may be partway through the end of the round `in_play`, before its closing event is seen."""
    earlier = tuple(
        gained((event for event in events if event.move == 0), seat) for seat in range(len(totals))
    )
    ends = [event for event in events if isinstance(event, RoundEnded)]
    rounds = {end.round: end.round_gains for end in ends}
    if in_play is not None and in_play not in rounds:
        rounds[in_play] = difference(totals, ends[-1].scores if ends else earlier)
    return ScoreSheet(earlier, rounds, totals)


def difference(after: Scores, before: Scores) -> Scores:
    return tuple(now - then for now, then in zip(after, before, strict=True))
