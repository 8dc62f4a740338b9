"""Checks for values that come from outside. Each returns the clean value or names what is wrong."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from trimato.errors import N_, RecordError

T = TypeVar("T")

# What word processors make of a minus, and the full-width forms that East Asian keyboards type.
LOOK_ALIKES = {ord("\N{MINUS SIGN}"): "-", ord("\N{EN DASH}"): "-"} | {
    code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)
}


def quoted(value: object) -> str:
    """A value as a message may show it: short, printable, and in the record's own spelling."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"
    if isinstance(value, str) and len(value) > 30:
        value = value[:30] + "…"
    written = json.dumps(value, ensure_ascii=False, default=repr)
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in written)


def printable(text: str) -> str:
    """Escape half surrogate pairs, which JSON can carry and UTF-8 cannot."""
    return text.encode("utf-8", "backslashreplace").decode()


def squeezed(text: str) -> str:
    """Without the spaces and look-alike characters that people type into moves."""
    return "".join((text if text.isascii() else text.translate(LOOK_ALIKES)).split())


def keyword(text: str) -> str:
    """One spelling for "Two-Sides", " two_sides" and "TWOSIDES"."""
    return squeezed(text).lower().replace("-", "").replace("_", "")


def flag(value: object, where: str) -> bool:
    if not isinstance(value, bool):
        raise RecordError(
            N_("%(where)s must be true or false, not %(value)s."), where=where, value=quoted(value)
        )
    return value


def whole(value: object, where: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise RecordError(
            N_("%(where)s must be a whole number from %(low)s to %(high)s, not %(value)s."),
            where=where,
            low=low,
            high=high,
            value=quoted(value),
        )
    return value


def text(value: object, where: str) -> str:
    if not isinstance(value, str):
        raise RecordError(
            N_("%(where)s must be text in quotes, not %(value)s."), where=where, value=quoted(value)
        )
    return value


def one_of(value: object, where: str, choices: Collection[T]) -> T:
    spelling = keyword(value) if isinstance(value, str) else value
    for choice in choices:
        if type(choice) is type(value) and spelling == (
            keyword(choice) if isinstance(choice, str) else choice
        ):
            return choice
    raise RecordError(
        N_("%(where)s must be one of %(choices)s, not %(value)s.")
        if len(choices) > 1
        else N_("%(where)s must be %(choices)s, not %(value)s."),
        where=where,
        choices=", ".join(map(quoted, choices)),
        value=quoted(value),
    )


def items(value: object, where: str, count: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise RecordError(N_("%(where)s must be a list, not %(value)s."), where=where, value=quoted(value))
    if count is not None and len(value) != count:
        raise RecordError(
            N_("%(where)s must have %(count)s entries, not %(found)s."),
            where=where,
            count=count,
            found=len(value),
        )
    return value


def fields(value: object, where: str, known: Iterable[str]) -> dict[str, Any]:
    """An object whose known keys are respelled as we spell them. Other keys stay as they are."""
    if not isinstance(value, dict):
        raise RecordError(
            N_("%(where)s must be an object in braces, not %(value)s."), where=where, value=quoted(value)
        )
    spellings = {keyword(key): key for key in known}
    return unique((spellings.get(keyword(str(key)), str(key)), item) for key, item in value.items())


def unique(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, item in pairs:
        if key in found:
            raise RecordError(N_("The key %(key)s is given twice."), key=quoted(key))
        found[key] = item
    return found


def required(found: dict[str, Any], key: str) -> Any:
    if key not in found:
        raise RecordError(N_("The key %(key)s is missing."), key=quoted(key))
    return found[key]
