"""The options of a game as a form, and their values in words."""

from collections.abc import Mapping
from copy import copy
from functools import partial

from trimato.errors import RecordError
from trimato.game import game_named
from trimato.options import Rules, written
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import _, explain
from trimato_ui.games import ui_for
from trimato_ui.games.set_up import Field
from trimato_ui.widgets.fields import checkbox, select


class HouseRules:
    """The form keeps what was typed as it was typed, so that a slip loses nothing."""

    def __init__(self, game: str, rules: Rules | None = None) -> None:
        self._book = game_named(game).rule_book
        self._fields = ui_for(game).choices.fields
        self.reset(self._book.write(rules) if rules else {})

    def reset(self, options: Mapping[str, object]) -> None:
        rules = self._book.read(dict(options))
        self.preset: str = rules.preset
        self._typed = {field.option: _as_typed(field, getattr(rules, field.option)) for field in self._fields}
        self._given = {option: copy(typed) for option, typed in self._typed.items()}

    @property
    def changes(self) -> dict[str, object]:
        """What has been typed over the options of the last `reset`, right or wrong. It is fit for JSON."""
        return {option: copy(typed) for option, typed in self._typed.items() if typed != self._given[option]}

    def retype(self, changes: Mapping[str, object]) -> None:
        """Take earlier `changes` back in, as far as they still fit the form."""
        for field in self._fields:
            if field.option in changes and _fits(field, changes[field.option], self._given[field.option]):
                self._typed[field.option] = copy(changes[field.option])

    def read(self) -> dict[str, object]:
        """The preset and what differs from it. Raises RecordError, naming the field by its label."""
        preset = self._book.presets[self.preset]
        given = {}
        for field in self._fields:
            given[field.option] = _as_meant(field, self._typed[field.option], getattr(preset, field.option))
            self._book.options[field.option](given[field.option], f"“{_(field.label)}”")
        return self._book.write(self._book.read({"preset": self.preset, **given}))

    @property
    def problem(self) -> str:
        try:
            self.read()
        except RecordError as error:
            return explain(error)
        return ""

    def form(self) -> list[Node]:
        return [self._row(field) for field in self._fields]

    def _row(self, field: Field) -> Node:
        typed, label = self._typed[field.option], _(field.label)
        change = partial(self._typed.__setitem__, field.option)
        if isinstance(typed, bool):
            return checkbox(label, typed, change)
        if field.choices:
            choices = {value: _(name) for value, name in field.choices.items()}
            return el("label.field", el("span", label), select(choices, typed, change))
        if isinstance(typed, list):
            boxes = [
                el(
                    "label",
                    el("small", _(caption)),
                    _number_box(typed[index], partial(typed.__setitem__, index)),
                )
                for index, caption in enumerate(field.captions)
            ]
            return el(
                "div.field", el("span", label), el("div.numbers", boxes), role="group", aria_label=label
            )
        if isinstance(getattr(self._book.presets[self.preset], field.option), tuple):
            return el(
                "label.field.long", el("span", label), el("textarea", value=typed, rows=3, on_input=change)
            )
        return el("label.field", el("span", label), _number_box(str(typed), change))


def _number_box(value: str, change: object) -> Node:
    return el(
        "input.number", type="text", inputmode="numeric", autocomplete="off", value=value, on_input=change
    )


def _as_typed(field: Field, value: object) -> object:
    if isinstance(value, bool) or field.choices:
        return value
    if isinstance(value, tuple):
        return [str(item) for item in value] if field.captions else " ".join(value)
    return "" if value is None else str(value)


def _fits(field: Field, typed: object, usual: object) -> bool:
    if field.choices:
        return any(typed == choice and type(typed) is type(choice) for choice in field.choices)
    if isinstance(typed, list) and isinstance(usual, list):
        return len(typed) == len(usual) and all(isinstance(item, str) for item in typed)
    return type(typed) is type(usual)


def _as_meant(field: Field, typed: object, usual: object) -> object:
    if isinstance(typed, list):
        numbers, shape = [_whole(item) for item in typed], written(usual)
        return dict(zip(shape, numbers, strict=True)) if isinstance(shape, dict) else numbers
    if not isinstance(typed, str) or field.choices:
        return typed
    if isinstance(usual, tuple):
        return typed.replace(",", " ").split()
    return None if field.optional and not typed.strip() else _whole(typed)


def _whole(text: str) -> int | str:
    """The number, or else the text as it is, for the engine to refuse by name."""
    return int(text) if text.strip().isdecimal() and len(text) < 12 else text


def edition_line(game: str, rules: Rules) -> str:
    """The edition's name, and what is in force under it."""
    choices = ui_for(game).choices
    outline = " ".join(choices.outline(game_named(game).rule_book.write(rules)))
    return ": ".join(filter(None, [_(choices.presets[rules.preset]), outline]))


def as_shown(field: Field, value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if field.choices:
        return _(field.choices[value])
    if value is None:
        return _("none")
    return (
        (" / " if field.captions else " ").join(map(str, value)) if isinstance(value, tuple) else str(value)
    )
