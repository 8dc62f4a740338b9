"""From a game's finds to whole weeks of its bank."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from trimato.daily.bank import FIRST_DAY, HARDEST


class Find(NamedTuple):
    # One of the game's KINDS: a theme, or a form of one.
    kind: str
    line: str
    # How much there is to see and to reckon. Only the order among one game's finds means anything.
    effort: float


# Endless finds, given a way to ask whether a kind is still wanted.
Mine = Callable[[Callable[[str], object]], Iterable[Find]]


def gather(mine: Mine, kinds: Sequence[str], weeks: int, known: Collection[str]) -> list[Find]:
    """The first new finds that fill so many weeks, with the kinds in the proportions of `kinds`."""
    missing = Counter(islice(cycle(kinds), weeks * HARDEST))
    kept: dict[str, Find] = {}
    for find in mine(missing.get):
        if missing[find.kind] and find.line not in kept and find.line not in known:
            missing[find.kind] -= 1
            kept[find.line] = find
            if not missing.total():
                break
    return list(kept.values())


def arrange(finds: Iterable[Find], random: Random) -> list[Find]:
    """Day by day. Mondays share the easiest seventh, and Sundays the hardest."""
    ranked = sorted(finds, key=lambda find: find.effort)
    weeks = len(ranked) // HARDEST
    by_weekday = [random.sample(ranked[day * weeks : (day + 1) * weeks], weeks) for day in range(HARDEST)]
    first = FIRST_DAY.weekday()
    return [find for week in zip(*by_weekday[first:], *by_weekday[:first], strict=True) for find in week]
