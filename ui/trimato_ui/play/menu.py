"""The dialogs of the play screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import N_, _
from trimato_ui.play.score_sheet import score_sheet
from trimato_ui.session.table_view import HELP
from trimato_ui.widgets.dialogs import dialog, warning
from trimato_ui.widgets.fields import checkbox
from trimato_ui.widgets.log import LogPages
from trimato_ui.widgets.speech import toolbar

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen

COMMON_KEYS = {
    "Tab, ← ↑ → ↓": N_("Move between buttons, tiles, cards and places"),
    "Enter": N_("Press"),
    "H": N_("Hide your hand"),
    "I": N_("Hint"),
    "A": N_("Read my hand aloud"),
    "L": N_("Log"),
    "R": N_("Rules"),
    "M": N_("Menu"),
    "?": N_("Keys"),
}


def framed(play: PlayScreen, title: str, *body: Child) -> Node:
    return dialog(title, partial(play.open, None), *body)


def main(play: PlayScreen) -> Node:
    pages = {_("Rules"): rules, _("Log"): log, _("Score sheet"): scores, _("Keys"): keys}
    if not play.reveal:
        pages[_(play.ui.aid_title)] = aid
    return framed(
        play,
        _("Menu"),
        el(
            "div.menu",
            [button(label, partial(play.open, page)) for label, page in pages.items()],
            play.more_buttons(),
        ),
        _help(play),
        el("h3", _("On this device")),
        checkbox(_("Large print"), play.host.large_print, partial(_set_large_print, play)),
        not play.host.guest
        and checkbox(_("Tips for a first game"), play.tips.wanted, partial(_set_tips, play)),
        checkbox(_("Play sounds"), play.settings.get("sound", False), partial(play.settings.set, "sound")),
        checkbox(_("Motion"), play.host.motion, partial(_set_motion, play)),
    )


def _help(play: PlayScreen) -> Child:
    boxes = [
        checkbox(
            el("bdi", seat.name, translate="no"),
            play.table.notes[seat.number].get(HELP) is not False,
            partial(play.set_help, seat.number),
        )
        for seat in play.seating
        if seat.number in play.table.here
    ]
    title = _("Show fitting tiles and places to")
    return (
        play.ui.offers_help
        and bool(boxes)
        and [el("h3", title), el("div.helped", boxes, role="group", aria_label=title)]
    )


def _set_motion(play: PlayScreen, wanted: bool) -> None:
    play.host.motion = wanted
    play.settings.set("motion", wanted)


def _set_large_print(play: PlayScreen, wanted: bool) -> None:
    play.host.large_print = wanted
    play.settings.set("large_print", wanted)


def _set_tips(play: PlayScreen, wanted: bool) -> None:
    play.settings.set("tips", wanted)
    play.offer_tip()


def rules(play: PlayScreen) -> Node:
    from trimato_ui.showing.rules import how_to_play

    return framed(play, _("Rules of this game"), how_to_play(play.host, play.view.game, play.view.rules))


def log(play: PlayScreen) -> Node:
    """Opening it puts a dialog in its place that remembers its page."""
    pages = LogPages(play.log_backwards, play.seating)
    play.dialog = lambda play: framed(play, _("Log"), pages.draw())
    return play.dialog(play)


def scores(play: PlayScreen) -> Node:
    return framed(play, _("Score sheet"), score_sheet(play.table.score_sheet, play.seating))


def aid(play: PlayScreen) -> Node:
    return framed(
        play,
        _(play.ui.aid_title),
        el("div.aid", play.ui.aid(play.view, play.seating), aria_hidden=_unspoken(play)),
    )


def _unspoken(play: PlayScreen) -> bool | None:
    """What a player has not seen tells what they hold."""
    return (play.view.seat is not None and not play.speaks_secrets and play.ui.aid_tells_hand) or None


def open_hands(play: PlayScreen) -> Node:
    hand = play.ui.open_hand
    rows = [
        [el("h3", emblem(seat), el("bdi", seat.name, translate="no")), hand and hand(view)]
        for seat, view in zip(play.seating, play.table.open_views, strict=True)
    ]
    return framed(play, _("Everyone's hands"), rows)


def keys(play: PlayScreen) -> Node:
    rows = [
        el("div", el("dt", _(meaning)), el("dd", el("kbd", key)))
        for key, meaning in (COMMON_KEYS | dict(play.ui.keys)).items()
    ]
    switch = checkbox(
        _("Use single-key shortcuts"), play.settings.get("keys", True), partial(play.settings.set, "keys")
    )
    return framed(play, _("Keys"), el("dl.in-force", rows), switch)


def headphones(play: PlayScreen) -> Node:
    text = _("Your screen reader will name what you hold. Put on headphones, or the others will hear it.")
    listen = deliberate(
        button(_("Read my hand aloud"), play.listen, "primary", focus=True, aria_describedby="why"),
        secret=True,
    )
    # Orca keeps its mode when a dialog closes, so this one must leave the keys with the game.
    body = el("p", text, id="why"), toolbar(el("div.menu", listen))
    return warning(_("Headphones on?"), partial(play.open, None), body)


KEYS = {"m": main, "r": rules, "l": log, "?": keys}
