"""What a copy holds and what was taken back from it, since length alone does not say which copy is newer."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from trimato.copies import Standing, compare

# Past this, the oldest are forgotten. Then two copies may be kept where one would have done.
MOST_CORRECTIONS = 2_000

Corrections = Mapping[str, int]


class History(NamedTuple):
    """A step counts 1 when it is made, 2 once it is taken back, 3 when it is made again, and so on."""

    steps: frozenset[str]
    # The counts above 1.
    corrections: Corrections

    def then(self, steps: Iterable[str]) -> "History":
        """The history after a change that leaves these steps."""
        now, counts = frozenset(steps), dict(self.corrections)
        for step in sorted(self.steps ^ now):
            if step in self.steps or step in counts:
                counts[step] = counts.get(step, 1) + 1
        taken_back = [step for step, count in counts.items() if count % 2 == 0]
        for step in taken_back[:-MOST_CORRECTIONS]:
            del counts[step]
        return History(now, counts)

    def standing(self, theirs: "History") -> Standing:
        return compare(self._counts, theirs._counts)

    @property
    def _counts(self) -> dict[str, int]:
        return {**dict.fromkeys(self.steps, 1), **self.corrections}


def joined(one: Corrections, other: Corrections) -> Corrections:
    return {step: max(one.get(step, 0), other.get(step, 0)) for step in {**one, **other}}


def read_corrections(found: object) -> Corrections | None:
    if not isinstance(found, dict):
        return None
    return {step: count for step, count in found.items() if type(count) is int and count > 1}
