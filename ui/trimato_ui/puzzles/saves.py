"""One game's puzzle progress as a kind of thing in the library. Two copies always join."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple, TypeGuard

from trimato import jsontext
from trimato.errors import N_, RecordError
from trimato_ui.base.days import DAY
from trimato_ui.library.envelope import Envelope
from trimato_ui.library.kind import DAMAGED, Kind

# A count beyond this is damage.
MOST = 100_000
# So many of the latest days keep their try, and are known to Home.
LATEST = 10


class Result(NamedTuple):
    """How far someone has come with one day's puzzle. Once it is solved, nothing changes it."""

    misses: int = 0
    hints: int = 0
    solved: bool = False
    # Only a puzzle that was solved on its own day counts for the streak.
    on_time: bool = False

    def joined(self, other: "Result") -> "Result":
        if self.solved or other.solved:
            solved = [each for each in (self, other) if each.solved]
            return min(solved, key=lambda each: (not each.on_time, each))
        return Result(max(self.misses, other.misses), max(self.hints, other.hints))


class Try(NamedTuple):
    """Where the reader is in a day's puzzle."""

    moves: tuple[str, ...] = ()
    # How many steps of this turn's hint were given, and a name for each step given in any try.
    step: int = 0
    clues: tuple[str, ...] = ()


class Solved(NamedTuple):
    days: Mapping[date, Result] = {}
    # The puzzles that were solved in practice, each named by its day in the bank.
    practised: frozenset[date] = frozenset()
    tries: Mapping[date, Try] = {}

    def of(self, day: date) -> Result:
        return self.days.get(day, Result())

    def run_to(self, day: date) -> int:
        """How many days in a row were solved on time, up to and with this one."""
        count = 0
        while self.of(day).on_time and day > date.min:
            day, count = day - DAY, count + 1
        return count

    @property
    def best_run(self) -> int:
        ends = (day for day in self.days if day == date.max or not self.of(day + DAY).on_time)
        return max(map(self.run_to, ends), default=0)

    def joined(self, other: "Solved") -> "Solved":
        """Of two tries, ours stays unless only theirs has solved the day."""
        days = {day: self.of(day).joined(other.of(day)) for day in {**self.days, **other.days}}
        ours = {day: each for day, each in self.tries.items() if self.of(day).solved >= other.of(day).solved}
        tries = sorted({**other.tries, **ours}.items())[-LATEST:]
        return Solved(days, self.practised | other.practised, dict(tries))


class SavedProgress(Kind[Solved]):
    name = "progress"
    title = N_("Puzzle results")

    def read(self, envelope: Envelope) -> Solved:
        match jsontext.read(envelope.record):
            case {"days": dict(days), "practised": list(practised), "tries": dict(tries)}:
                results = dict(sound_days(days))
                with suppress(ValueError, TypeError):
                    if len(results) == len(days):
                        return Solved(
                            results, frozenset(map(date.fromisoformat, practised)), dict(_tries(tries))
                        )
        raise RecordError(DAMAGED)

    def wrap(self, content: Solved) -> Envelope:
        latest = sorted(day for day, result in content.days.items() if result.solved)[-LATEST:]
        record = {
            "days": {day.isoformat(): result for day, result in sorted(content.days.items())},
            "practised": [day.isoformat() for day in sorted(content.practised)],
            "tries": {day.isoformat(): each for day, each in sorted(content.tries.items())},
        }
        summary = {"streaks": {day.isoformat(): content.run_to(day) for day in latest}}
        return Envelope(summary, json.dumps(record, separators=(",", ":")), {})

    def merge(self, ours: Envelope, theirs: Envelope) -> Envelope:
        here = self.read(ours)
        both = here.joined(self.read(theirs))
        return ours if both == here else self.wrap(both)._replace(updated=max(ours.updated, theirs.updated))


PROGRESS = SavedProgress()


def sound_days(days: Mapping[str, object]) -> Iterator[tuple[date, Result]]:
    for day, entry in days.items():
        match entry:
            case [misses, hints, bool(solved), bool(on_time)] if is_count(misses) and is_count(hints):
                with suppress(ValueError):
                    yield date.fromisoformat(day), Result(misses, hints, solved, solved and on_time)


def is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= MOST


def _tries(tries: Mapping[str, object]) -> Iterator[tuple[date, Try]]:
    for day, entry in tries.items():
        match entry:
            case [list(moves), step, list(clues)] if is_count(step):
                yield date.fromisoformat(day), Try(tuple(map(str, moves)), step, tuple(map(str, clues)))
