"""HTML as plain values. Strings are only ever text, so nothing that a user types can become markup."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeAlias

Action = Callable[[], object]


class Node(NamedTuple):
    """Beside HTML's own attributes, these have a meaning:

    key       tells siblings apart between two drawings; an `svg` or `bdi` of one key always looks the same
    focus     the element takes the focus whenever this value is new
    style     a dict, set through the CSSOM because the page forbids inline styles
    picture   a `Picture`, which makes the element a canvas with its spoken twin
    on-click, on-close   called with nothing
    on-input  called with the control's value, or with a checkbox's state
    """

    tag: str
    attrs: dict[str, Any]
    children: "tuple[Node | str, ...]"

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def walk(self) -> "Iterator[Node]":
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk()


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"


def el(selector: str, *children: Child, **attrs: object) -> Node:
    """`el("p.note", "Hi", aria_live="polite")`. None and False are left out, as children or attributes."""
    tag, dot, classes = selector.partition(".")
    clean: dict[str, object] = {"class": " ".join(classes.replace(".", " ").split())} if dot else {}
    for name, value in attrs.items():
        if isinstance(value, bool) and name.startswith("aria_"):
            value = "true" if value else "false"
        if value is not None and value is not False:
            clean[_attribute(name)] = value
    return Node(tag, clean, tuple(_flat(children, [])))


def button(label: Child, action: Action | None, look: str = "", **attrs: object) -> Node:
    return el(f"button.button.{look}", label, type="button", on_click=action, **attrs)


def link(label: Child, address: str, look: str = "", **attrs: object) -> Node:
    return el(f"a.button.{look}", label, href=address, **attrs)


def deliberate(node: Node, meaning: object = "", *, secret: bool = False) -> Node:
    """The node ignores hasty presses when it appears, and again whenever `meaning` changes.

    Every button that destroys something is deliberate, and one that shows a `secret` also withstands
    tapping in rhythm. web/js/lib/deliberate.js holds the rule, which Home shares.
    """
    marks = {"data-deliberate": str(meaning)} | ({"data-secret": ""} if secret else {})
    return node._replace(attrs=node.attrs | marks)


def to_text(node: Node | str) -> str:
    """A node as XML, for files and snippets."""
    if isinstance(node, str):
        return _escaped(node)
    attrs = "".join(
        f' {name}="{_escaped("" if value is True else str(value))}"'
        for name, value in node.attrs.items()
        if name != "key"
    )
    return f"<{node.tag}{attrs}>{''.join(map(to_text, node.children))}</{node.tag}>"


# XML has no way to write most control characters.
_ESCAPES = dict.fromkeys((*range(32), 65534, 65535), " ") | {
    ord(sign): f"&#{ord(sign)};" for sign in "&<>\"'\n"
}


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


@cache
def _attribute(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


def _flat(children: Iterable[Child], found: list[Node | str]) -> list[Node | str]:
    for child in children:
        if not child or child is True:
            continue
        if isinstance(child, (Node, str)):
            found.append(child)
        else:
            _flat(child, found)
    return found
