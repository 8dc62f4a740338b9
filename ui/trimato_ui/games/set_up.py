"""What the set-up needs from a game. Labels are marked, and translated when shown."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Field(NamedTuple):
    """A house rule in the set-up."""

    option: str
    label: str
    choices: Mapping[object, str] = {}
    # One for each number of an option that has several.
    captions: Sequence[str] = ()
    # Whether it may be left empty.
    optional: bool = False


class Choices(NamedTuple):
    """What a game's editions are called, its house rules, and the options that suit children."""

    presets: Mapping[str, str]
    fields: Sequence[Field]
    children: Mapping[str, object]
    children_label: str
    # What a game under these options is like, in a few translated sentences.
    outline: Callable[[Mapping[str, object]], Sequence[str]] = lambda options: ()
