"""Players' names where room is short. They lose whole words before letters, and never become alike."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from trimato_ui.base.seating import Seat, Seating

# Right-to-left names come between these.
ISOLATES = "\u2068\u2069"
# The room for a name in large type, in letters' heights.
IN_HEADLINE = 16


def text_width(text: str, size: float) -> float:
    """The width is a generous guess, since scenes are laid out without a font at hand."""
    return size * sum(map(_letter_width, text))


@lru_cache(32)
def longest_word(name: str) -> float:
    """In letters' heights. The styles make a name small enough for it, up to a word that nobody has."""
    return round(min(max(text_width(word, 1) for word in name.replace("-", "- ").split()), IN_HEADLINE), 1)


def _letter_width(letter: str) -> float:
    if letter in " .,:;'!|iljtfrI()":
        return 0.36
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter == "W" or ord(letter) > 0x2300:
        return 1.2
    if letter in "mwM@…":
        return 1.0
    return 0.74 if letter.isupper() or ord(letter) > 0x36F else 0.6


@lru_cache(128)
def short_name(seat: Seat, among: Seating, letters: float) -> str:
    """The fullest form of a name that is at most so many times as wide as its letters are high."""
    if text_width(seat.name, 1) <= letters:
        return seat.name
    taken = {form for other in among if other.number != seat.number for form in _forms(other.name)}
    forms = (form for form in _forms(seat.name) if form not in taken and text_width(form, 1) <= letters)
    name = next(forms, None) or f"{_bare(seat.name)[0]}{seat.number + 1}"
    return f"{ISOLATES[0]}{name}{ISOLATES[1]}" if ISOLATES[0] in seat.name else name


def shortened(seating: Seating, letters: float) -> Seating:
    return tuple(seat._replace(name=short_name(seat, seating, letters)) for seat in seating)


def _bare(name: str) -> str:
    return "".join(letter for letter in name if letter not in ISOLATES)


def _forms(name: str) -> Iterator[str]:
    name = _bare(name)
    yield name
    words = name.replace("-", "- ").split()
    if len(words) > 1:
        first, last = words[0], words[-1]
        gap = "-" if first.endswith("-") else " "
        # "(2)" is all that tells two Adas apart.
        mark = last if last.startswith("(") else f"{last[0]}."
        short = f"{first.rstrip('-')}{gap}{mark}", f"{first[0]}.{gap}{last}"
        yield from sorted(short, key=len, reverse=True)
        yield first.rstrip("-")
    for kept in range(min(len(name) - 4, 24), 0, -1):
        yield f"{name[:kept].rstrip()}…{name[-3:].lstrip()}"
