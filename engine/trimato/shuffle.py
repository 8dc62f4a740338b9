"""The shuffle of a game by link. Turn links leave their deals out, so it can never change.

Of `Random`, Python promises to keep only the seeding and `random()`. The rest is therefore done here,
with the results of Python 3.11, which dealt the first games by link.
"""

from collections.abc import Iterator, MutableSequence, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

BITS = 26


class Shuffler(Protocol):
    """All the chance that a game may use to deal. A `Random` is one too."""

    def shuffle(self, pieces: MutableSequence[Any], /) -> None: ...

    def sample(self, pieces: Sequence[T], count: int, /) -> list[T]: ...


class FixedShuffler:
    def __init__(self, seed: str) -> None:
        self._numbers = _numbers(seed)

    def shuffle(self, pieces: MutableSequence[Any], /) -> None:
        for last in range(len(pieces) - 1, 0, -1):
            other = self._below(last + 1)
            pieces[last], pieces[other] = pieces[other], pieces[last]

    def sample(self, pieces: Sequence[T], count: int, /) -> list[T]:
        if count <= 5 and len(pieces) > 21:
            # A few out of many are picked where they lie, and a repeat is picked again.
            picked: dict[int, T] = {}
            while len(picked) < count:
                place = self._below(len(pieces))
                picked[place] = pieces[place]
            return list(picked.values())
        left, drawn = list(pieces), []
        for _ in range(count):
            place = self._below(len(left))
            drawn.append(left[place])
            left[place] = left[-1]
            left.pop()
        return drawn

    def _below(self, limit: int) -> int:
        unused = BITS - limit.bit_length()
        return next(number >> unused for number in self._numbers if number >> unused < limit)


def _numbers(seed: str) -> Iterator[int]:
    """The top bits of each of the generator's numbers. `random()` joins 27 of one to 26 of the next."""
    random = Random()
    random.seed(seed, version=2)
    while True:
        first, second = divmod(int(random.random() * 2**53), 2**BITS)
        yield first >> 1
        yield second
