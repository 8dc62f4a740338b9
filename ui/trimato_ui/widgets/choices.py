"""One of a few choices, as a card that says what it means."""

from trimato_ui.base.markup import Action, Child, Node, el


def choice_card(group: str, title: Child, about: str, chosen: bool, choose: Action, **attrs: object) -> Node:
    radio = el("input", type="radio", name=group, checked=chosen, on_input=lambda _value: choose(), **attrs)
    return el("label.check.preset", radio, el("span", title, about and el("small", about)))
