"""Buttons that the table, a puzzle and the editor share."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el, link
from trimato_ui.base.text import _
from trimato_ui.session.host import Host
from trimato_ui.session.routes import Route


class Control(NamedTuple):
    """A button of the turn, disabled without an action."""

    label: str
    action: Action | None
    key: str = ""
    icon: str = ""


def tool(control: Control) -> Node:
    label = icon(control.icon), el("span", control.label)
    return button(
        label, control.action, "tool", key=control.icon, disabled=not control.action, title=control.label
    )


def command(control: Control, moment: object, **attrs: object) -> Node:
    """The button that makes a move at this `moment` of the game."""
    key = control.key.upper()
    node = button(
        control.label,
        control.action,
        "primary.command",
        disabled=not control.action,
        aria_keyshortcuts=key,
        **attrs,
    )
    return deliberate(node, moment)


def reload_button(host: Host) -> Node:
    """For a file that did not arrive: after a deployment, only a fresh page knows its address."""
    return deliberate(button(_("Reload"), host.reload))


def remove_player(seat: int, seats: int, remove: Action) -> Node:
    """The next player's button moves into its place, so a double tap must count once."""
    label = _("Remove player %(number)s") % {"number": seat + 1}
    return deliberate(button(icon("close"), remove, "round.quiet", aria_label=label), seats)


def link_to(label: Child, route: Route, look: str = "") -> Node:
    return link(label, f"#{route}", look)


def press_by_key(controls: Sequence[Control], key: str) -> bool:
    """Press the control whose shortcut this is. False if there is none, or it is disabled."""
    action = next((control.action for control in controls if control.key == key), None)
    if action:
        action()
    return bool(action)
