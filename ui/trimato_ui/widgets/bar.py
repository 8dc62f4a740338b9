"""The bar along the top of a screen."""

from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import _


def bar(title: str, subtitle: str, *buttons: Child, home: bool = True, page: str = "") -> Node:
    """`page` names the tab, where these titles would not, or would change with every move."""
    page = page or " · ".join(filter(None, [title, subtitle]))
    return el(
        "header.bar",
        home and el("a.brand", "Trimato", href="#", aria_label=_("Trimato: Home")),
        el("h1", el("span.game", title), subtitle and el("span.subtitle", subtitle), data_page=page),
        el("div.bar-buttons", buttons),
    )


def page_title(screen: Node) -> str:
    heading = next((node for node in screen.walk() if node.tag == "h1"), None)
    return f"{heading.attrs.get('data-page', heading.text)} · Trimato" if heading else "Trimato"
