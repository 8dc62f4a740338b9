"""What a device remembers of one game's puzzles. See docs/puzzles.md for the stored format."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple, TypeGuard

from trimato import RecordError, jsontext
from trimato_ui.puzzles.days import DAY
from trimato_ui.session.host import Storage, StorageError

VERSION = 1
# A count beyond this is damage.
MOST = 100_000


class Result(NamedTuple):
    """How far someone has come with one day's puzzle. Once it is solved, nothing changes it."""

    misses: int = 0
    hints: int = 0
    solved: bool = False
    # Only a puzzle that was solved on its own day counts for the streak.
    on_time: bool = False


class Progress:
    """Nothing is lost: what storage refuses stays in memory, and what cannot be read stays in storage."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._storage, self._key = storage, f"puzzles:{game}"
        self._days: dict[date, Result] = {}
        self._practice: dict[str, int] = {}
        self._newer = False
        self.unsaved = False
        # The stored text, if not all of it could be read.
        self.damaged = ""
        self.read()

    def of(self, day: date) -> Result:
        return self._days.get(day, Result())

    def practised(self, theme: str) -> int:
        """The number of the theme's furthest puzzle that is solved."""
        return self._practice.get(theme, 0)

    def streak(self, today: date) -> int:
        """Today's puzzle can still be solved, so only a day that is over breaks the streak."""
        day, count = today if self.of(today).on_time else today - DAY, 0
        while self.of(day).on_time:
            day, count = day - DAY, count + 1
        return count

    def note(self, day: date, result: Result) -> None:
        self.read()
        self._merge(day, result)
        self._write()

    def note_practice(self, theme: str, number: int) -> None:
        self.read()
        self._practice[theme] = max(number, self.practised(theme))
        self._write()

    def read(self) -> None:
        """Take in what is stored, which another tab may have added to. Damaged entries are passed over."""
        text = self._storage.get(self._key)
        if text and not self._take_in(text):
            self.damaged = text

    def _take_in(self, text: str) -> bool:
        """Whether all of it is sound."""
        try:
            stored = jsontext.read(text)
        except RecordError:
            return False
        match stored:
            case {"version": int(version)} if version > VERSION:
                self._newer = True
                return True
            case {"days": dict(days), "practice": dict(practice)}:
                results = [*_sound_days(days)]
                numbers = {theme: number for theme, number in practice.items() if _is_count(number)}
                for day, result in results:
                    self._merge(day, result)
                for theme, number in numbers.items():
                    self._practice[theme] = max(number, self.practised(theme))
                return len(results) == len(days) and numbers == practice
        return False

    def _merge(self, day: date, result: Result) -> None:
        known = self.of(day)
        if not known.solved:
            misses, hints = max(known.misses, result.misses), max(known.hints, result.hints)
            self._days[day] = result._replace(misses=misses, hints=hints)

    def _write(self) -> None:
        days = {day.isoformat(): result for day, result in sorted(self._days.items())}
        text = json.dumps(
            {"version": VERSION, "days": days, "practice": self._practice}, separators=(",", ":")
        )
        self.unsaved = True
        if not self._newer:
            with suppress(StorageError):
                if self.damaged:
                    self._storage.set(f"{self._key}:damaged", self.damaged)
                self._storage.set(self._key, text)
                self.unsaved = False


def _sound_days(days: dict[str, object]) -> Iterator[tuple[date, Result]]:
    for day, entry in days.items():
        match entry:
            case [misses, hints, bool(solved), bool(on_time)] if _is_count(misses) and _is_count(hints):
                with suppress(ValueError):
                    yield date.fromisoformat(day), Result(misses, hints, solved, solved and on_time)


def _is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value <= MOST
