"""The bar along the top of a screen."""

from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import _


def bar(title: str, subtitle: str, *buttons: Child, home: bool = True) -> Node:
    return el(
        "header.bar",
        home and el("a.brand", "Trimato", href="#", aria_label=_("Trimato: Home")),
        el("h1", el("span.game", title), subtitle and el("span.subtitle", subtitle)),
        el("div.bar-buttons", buttons),
    )
