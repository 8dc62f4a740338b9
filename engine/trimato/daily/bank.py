"""Which puzzle belongs to which day."""

import pkgutil
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import cache
from importlib import import_module
from typing import NamedTuple

from trimato import record
from trimato.checks import quoted
from trimato.daily.entry import PLAYERS, Entry, Reader, Theme
from trimato.errors import N_, Fault
from trimato.game import GAMES
from trimato.lesson import OPEN, Lesson, into_record
from trimato.match import Match

FIRST_DAY = date(2026, 12, 1)
# How many days the banks had when they were first released.
FIRST_BANK = 735
# Monday's puzzles have difficulty 1.
HARDEST = 7


class Daily(NamedTuple):
    game: str
    day: date
    line: str

    @property
    def theme(self) -> str:
        return self.line.partition(" ")[0]

    @property
    def difficulty(self) -> int:
        """An estimate. The miner sorts its finds by it, and gives each weekday a seventh of them."""
        return self.day.isoweekday()

    @property
    def entry(self) -> Entry:
        return _reader(self.game).read(self.line)

    def task(self, translate: Callable[[str], str] = str) -> str:
        entry = self.entry
        return translate(entry.task) % {"goal": entry.goal.value, "turns": entry.turns, "name": PLAYERS[1]}

    def match(self, translate: Callable[[str], str] = str) -> Match:
        entry = self.entry
        lesson = Lesson(
            text=self.task(translate),
            hint=translate(themes_of(self.game)[self.theme].idea),
            mode="try",
            eyes=OPEN if entry.open_hands else None,
            goal=entry.goal,
            best_replies=entry.turns > 1,
            extra={"theme": self.theme, "difficulty": self.difficulty},
        )
        document = {
            "format": "trimato",
            "version": 1,
            "game": self.game,
            "rules": {"preset": entry.preset},
            "players": [{"name": name} for name in PLAYERS],
            "deals": [entry.deal],
            "moves": entry.moves,
        }
        return Match(into_record(record.from_document(document), lesson))


def of_day(game: str, day: date) -> Daily:
    """Before and after its own days the bank repeats. It has whole weeks, so weekdays keep their puzzles."""
    lines = lines_of(game)
    if not isinstance(day, date):
        raise ValueError(f"date must be a datetime.date, not {quoted(day)}.")
    return Daily(game, day, lines[(day.toordinal() - FIRST_DAY.toordinal()) % len(lines)])


def for_practice(game: str, theme: str) -> list[Daily]:
    """A theme's puzzles from the first bank's far end, so that practice reaches the coming days last.

    Each ten of them come in rising difficulty. Those added since follow, so a puzzle keeps its number.
    """
    days = [Daily(game, FIRST_DAY + timedelta(index), line) for index, line in enumerate(lines_of(game))]
    found = [daily for daily in days[:FIRST_BANK] if daily.theme == theme][::-1]
    tens = (found[first : first + 10] for first in range(0, len(found), 10))
    first = [daily for ten in tens for daily in sorted(ten, key=lambda daily: daily.difficulty)]
    return first + [daily for daily in days[FIRST_BANK:] if daily.theme == theme]


def themes_of(game: str) -> Mapping[str, Theme]:
    return _reader(game).THEMES


def games() -> list[str]:
    """The installed games that have puzzles."""
    return [game for game, parts in GAMES.items() if parts.puzzles]


def lines_of(game: str) -> list[str]:
    """Raises Fault for a game without puzzles."""
    return _lines(_module(game), _reader(game).BANK)


def _module(game: str) -> str:
    module = game in games() and GAMES[game].puzzles
    if not module:
        raise Fault(N_("There are no puzzles for %(game)s."), game=quoted(game))
    return module


def _reader(game: str) -> Reader:
    reader: Reader = import_module(_module(game))
    return reader


@cache
def _lines(beside: str, file: str) -> list[str]:
    # Through the loader, because in the browser the package lies in an archive.
    return (pkgutil.get_data(beside, file) or b"").decode().splitlines()
