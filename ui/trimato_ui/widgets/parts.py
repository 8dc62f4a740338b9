"""Pieces of markup that several screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat, Seating, keeping_names
from trimato_ui.base.text import N_, _, number, remembered, signed
from trimato_ui.games import Control, Entry
from trimato_ui.scenes.shapes import Picture
from trimato_ui.session.host import Host

BOTS = {"easy": N_("Easy bot"), "club": N_("Club bot"), "expert": N_("Expert bot")}


def stage(picture: Picture, look: str = "") -> Node:
    return el(f"div.stage.{look}", picture=picture, role="group")


def bar(title: str, subtitle: str, *buttons: Child, home: bool = True) -> Node:
    return el(
        "header.bar",
        home and el("a.brand", "Trimato", href="#", aria_label=_("Trimato: Home")),
        el("h1", el("span.game", title), subtitle and el("span.subtitle", subtitle)),
        el("div.bar-buttons", buttons),
    )


def tool(control: Control) -> Node:
    label = icon(control.icon), el("span", control.label)
    return button(
        label, control.action, "tool", key=control.icon, disabled=not control.action, title=control.label
    )


def command(control: Control, moment: object, **attrs: Any) -> Node:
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


def seat_card(seat: Seat, score: int, sign: str, note: str, *extra: Child, current: bool = False) -> Node:
    return el(
        "li.seat",
        _standing(seat, score, sign, note),
        extra,
        key=seat.number + 1,
        style={"--seat": seat.colour},
        aria_current="true" if current else None,
    )


@remembered
def _standing(seat: Seat, score: int, sign: str, note: str) -> tuple[Node, ...]:
    bot = _(BOTS.get(seat.bot, BOTS["club"])) if seat.bot else ""
    return (
        emblem(seat),
        el("span.seat-name", seat.name, translate="no"),
        el("span.seat-note", " · ".join(filter(None, [note, "" if bot == seat.name else bot]))),
        el(
            "span.seat-score",
            el("span.visually-hidden", number(score)),
            # The style sheet counts up to it.
            el("span.counter", style={"--count": score}, aria_hidden=True),
            sign and el("span.sign", sign),
        ),
    )


def log_list(entries: Sequence[Entry], seating: Seating, most: int | None = None) -> Node:
    """Newest first."""
    numbered = list(enumerate(entries, 1))[::-1][:most]
    return el("ol.log", [_log_line(key, entry, seating) for key, entry in numbered], aria_label=_("Log"))


@lru_cache(32)
def _log_line(key: int, entry: Entry, seating: Seating) -> Node:
    return el(
        "li",
        entry.seat is not None and emblem(seating[entry.seat]),
        el(
            "span.log-text",
            keeping_names(entry.text, seating),
            entry.detail and el("small", keeping_names(entry.detail, seating)),
        ),
        entry.points is not None and el("strong", signed(entry.points)),
        key=key,
    )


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


def checkbox(label: Child, checked: bool, change: Callable[[bool], object]) -> Node:
    return el(
        "label.check", el("input", type="checkbox", checked=checked, on_input=change), el("span", label)
    )


def select(choices: Mapping[Any, str], chosen: object, change: Callable[[Any], object], **attrs: Any) -> Node:
    values = list(choices)
    options = [el("option", label, value=index) for index, label in enumerate(choices.values())]
    return el(
        "select",
        options,
        value=values.index(chosen),
        on_input=lambda index: change(values[int(index)]),
        **attrs,
    )


def copy_status(done: bool) -> str:
    return _("Copied.") if done else _("Copying is blocked here. Select the text and copy it yourself.")
