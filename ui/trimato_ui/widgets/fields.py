"""Form controls."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from trimato.record import MAX_NAME
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import default_name
from trimato_ui.base.text import _

T = TypeVar("T")


def checkbox(label: Child, checked: bool, change: Callable[[bool], object]) -> Node:
    return el(
        "label.check", el("input", type="checkbox", checked=checked, on_input=change), el("span", label)
    )


def select(choices: Mapping[T, str], chosen: T, change: Callable[[T], object], **attrs: object) -> Node:
    values = list(choices)
    options = [el("option", label, value=index) for index, label in enumerate(choices.values())]
    return el(
        "select",
        options,
        value=values.index(chosen),
        on_input=lambda index: change(values[int(index)]),
        **attrs,
    )


def name_field(seat: int, name: str, rename: Callable[[str], object]) -> Node:
    return el(
        "input",
        type="text",
        value=name,
        placeholder=default_name(seat),
        maxlength=MAX_NAME,
        autocomplete="off",
        autocapitalize="words",
        dir="auto",
        aria_label=_("Name of player %(number)s") % {"number": seat + 1},
        on_input=rename,
    )


def copy_status(done: bool) -> str:
    return _("Copied.") if done else _("Copying is blocked here. Select the text and copy it yourself.")
