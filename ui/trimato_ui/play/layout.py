"""The play screen's markup: bar, seats, felt and log, around the panel of whoever is next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import _
from trimato_ui.play import menu, panels
from trimato_ui.scenes.shapes import Picture
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.log import log_list
from trimato_ui.widgets.seats import seat_card

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen

# The pixels of felt under the button that takes a move back.
TAKE_BACK = 50


def draw(play: PlayScreen, panel: panels.Panel) -> Node:
    needs = play.turn.needs if play.view.seat is not None else None
    sizes = needs and {
        "--pieces": needs.pieces,
        "--across-felt": round(needs.width),
        "--down-felt": round(needs.height),
    }
    return el(
        f"div.play.{play.view.game}.{'sharing-room' * bool(needs)}.{play.table.phase.name.lower()}",
        top_bar(play),
        el(
            "main",
            _seats(play),
            felt(play, panels.take_back(play)),
            panels.prompt(play, panel),
            el("div.middle", panel.middle),
            panels.actions(play, panel),
            # A phone has no room for it, so it need not be patched there.
            play.host.device != "phone" and el("div.side", log_list(play.log, play.seating)),
            panels.status(play, panel),
        ),
        data_seats=len(play.seating),
        data_role=play.table.role.name.lower(),
        style=sizes or {},
    )


def top_bar(play: PlayScreen) -> Node:
    seats = _("Sit side by side") if play.lies_flat else _("Sit face to face")
    return bar(
        play.title,
        play.reveal.title if play.reveal else play.ui.words.stage_of_game(play.view),
        play.sound.offer(),
        play.can_lie_flat and button(seats, partial(play.settings.set, "flat", not play.lies_flat), "quiet"),
        button(_("Rules"), lambda: play.open(menu.rules), "quiet.rules-button"),
        button(_("Menu"), lambda: play.open(menu.main), "quiet"),
        home=not play.host.guest,
        page=play.title,
    )


def felt(play: PlayScreen, take_back: Node | None = None) -> Node:
    reveal = play.reveal
    picture = Picture(reveal.title, reveal.scene) if reveal else play.turn.felt()
    supply = not reveal and play.ui.words.supply(play.view)
    shown = panels.staged(play, picture._replace(headroom=TAKE_BACK if take_back else 0))
    return el("div.felt", take_back, shown, supply and el("p.supply", supply))


def card(play: PlayScreen, seat: Seat, hand: Child = None) -> Node:
    return seat_card(
        seat,
        play.table.scores[seat.number],
        play.ui.score_sign,
        play.ui.words.holding(play.table.round_end or play.view, seat.number),
        hand,
        current=not play.reveal and seat.number == play.view.to_move,
        among=play.seating,
    )


def _seats(play: PlayScreen) -> Node:
    """With open hands, each card has a tray, except that of the player whose rack is in sight."""
    tray, views = play.ui.open_hand, [] if play.reveal else play.table.open_views
    trays = {view.seat: tray(view) for view in views if tray and view.seat != play.view.seat}
    return el(
        "ol.seats",
        [card(play, seat, trays.get(seat.number)) for seat in play.seating],
        aria_label=_("Players"),
    )
