"""What lies over a screen: dialogs, warnings and notices."""

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.text import _


def dialog(title: str, close: Action, *body: Child) -> Node:
    head = el(
        "div.dialog-head",
        el("h2", title, id="dialog-title"),
        button(icon("close"), close, "round", aria_label=_("Close")),
    )
    # The body may scroll, so the keyboard must be able to reach it.
    content = el("div.dialog-body", body, tabindex=0, role="group", aria_labelledby="dialog-title")
    return el("dialog.dialog", head, content, key=title, on_close=close, aria_labelledby="dialog-title")


def warning(title: str, close: Action, *body: Child) -> Node:
    """A dialog that the second half of a double tap cannot close."""
    return deliberate(dialog(title, close, *body))


def secrets_question(text: str, refuse: Action, agree: Action) -> Child:
    return [
        el("p", text, " ", _("Is that all right with everyone?")),
        el(
            "div.menu",
            deliberate(button(_("Keep them hidden"), refuse, focus=True)),
            deliberate(button(_("Show them"), agree), secret=True),
        ),
    ]


def notice(text: str, *buttons: Child) -> Node:
    return el("div.notice", el("p", text), buttons, role="alert", key=text)
