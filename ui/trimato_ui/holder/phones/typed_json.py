"""Typed values as JSON. A stranger's JSON is read by the annotations of the classes that are expected."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from trimato import checks

T = TypeVar("T")
Read = Callable[[Any], Any]

# The key that names a dataclass.
CLASS = "is"
LONGEST_TEXT = 200
LARGEST_NUMBER = 10_000_000


class Misfit(ValueError):
    """A value is not of the type that was expected."""


def write(value: object) -> str:
    """Tuples become lists, dataclasses objects, and an enum's members their names."""
    return json.dumps(value, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> object:
    if isinstance(value, Enum):
        return value.name
    return {CLASS: type(value).__name__} | {field.name: getattr(value, field.name) for field in fields(value)}


class Reader:
    """Where a dataclass is expected, it makes only those of its subclasses that are among `classes`."""

    def __init__(self, *classes: type) -> None:
        self._classes = classes
        self._for: Callable[[Any], Read] = cache(self._make)

    def read(self, kind: type[T], value: object) -> T:
        """Raises Misfit."""
        found: T = self._for(kind)(value)
        return found

    def _make(self, hint: Any) -> Read:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in (int, str, bool, NoneType):
            return lambda value: _single(hint, value)
        if origin in (Union, UnionType):
            return _either([self._for(part) for part in parts])
        if origin is list or parts[-1:] == (...,):
            item = self._for(parts[0])
            return lambda value: origin(map(item, _of(list, value)))
        if origin is tuple:
            return self._row(tuple, parts)
        if origin is dict:
            key, item = map(self._for, parts)
            return lambda value: {key(name): item(each) for name, each in _of(dict, value).items()}
        if issubclass(hint, Enum):
            return lambda value: _named(hint.__members__, value)
        if hasattr(hint, "_make"):
            return self._row(hint._make, list(get_type_hints(hint).values()))
        choices = {each.__name__: self._record(each) for each in self._classes if issubclass(each, hint)}
        return lambda value: _named(choices, _of(dict, value).get(CLASS))(value)

    def _row(self, make: Read, hints: Sequence[object]) -> Read:
        items = [self._for(hint) for hint in hints]

        def read(value: Any) -> Any:
            if len(_of(list, value)) != len(items):
                raise Misfit
            return make([item(each) for item, each in zip(items, value, strict=True)])

        return read

    def _record(self, kind: type) -> Read:
        hints = get_type_hints(kind)
        names = {field.name for field in fields(kind)}

        def read(value: Any) -> Any:
            if value.keys() - {CLASS} != names:
                raise Misfit
            return kind(**{name: self._for(hints[name])(value[name]) for name in names})

        return read


def _of(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise Misfit
    return value


def _single(kind: type, value: Any) -> Any:
    _of(kind, value)
    if (kind is int and abs(value) > LARGEST_NUMBER) or (kind is str and len(value) > LONGEST_TEXT):
        raise Misfit
    return checks.printable(value) if kind is str else value


def _named(choices: Any, name: object) -> Any:
    if _of(str, name) not in choices:
        raise Misfit
    return choices[name]


def _either(choices: Sequence[Read]) -> Read:
    def read(value: object) -> Any:
        for choice in choices:
            try:
                return choice(value)
            except Misfit:
                continue
        raise Misfit

    return read
