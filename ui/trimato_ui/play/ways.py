"""The ways to play, which are the first row of the set-up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from trimato.record import Player
from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import N_, _
from trimato_ui.play.line_up import BOT, PERSON
from trimato_ui.widgets.choices import choice_card


class Way(NamedTuple):
    label: str
    # The setting that remembers who played this way.
    setting: str
    newcomer: Player


WAYS = {
    "device": Way(N_("Round this device"), "players", PERSON),
    "bot": Way(N_("Against a bot"), "players_with_bots", BOT),
    "link": Way(N_("By link"), "players_by_link", PERSON),
}
BY_LINK = "link"
TRUST = N_(
    "Play by link with people you trust. If a device takes a second seat, everyone's log says so. "
    "But a link holds every hand: in a fresh browser, or after deleting the save, anyone can look unseen."
)
USUAL_WAY = "device"


def ways_row(chosen: str, choose: Callable[[str], object], *, focus: bool) -> Node:
    question = _("How do you play?")
    cards = [
        choice_card("way", _(way.label), "", name == chosen, partial(choose, name), data_way=name)
        for name, way in WAYS.items()
    ]
    return el(
        "section",
        el("h2", question, tabindex=-1, focus=focus),
        el("div.ways", cards, role="radiogroup", aria_label=question),
        el(
            "p.way-note",
            _(
                "Everyone plays on their own device, and you send each other the turns. "
                "Put your own name first."
            ),
            " ",
            _(TRUST),
            hidden=chosen != BY_LINK,
            data_about=BY_LINK,
        ),
    )
