"""The play screen on a tablet that lies between two players with open hands. Each has an edge of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import _
from trimato_ui.play import layout, panels
from trimato_ui.play.panels import FAR, Panel
from trimato_ui.scenes.shapes import Picture

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen


def draw(play: PlayScreen) -> Node:
    panel = panels.panel_for(play)
    if play.reveal:
        return _round_end(play, panel)
    edges = [
        _edge(play, seat, panel if seat == panel.seat else _waiting(play, seat)) for seat in play.seating
    ]
    return el(
        f"div.play.{play.view.game}.flat.turn",
        layout.top_bar(play),
        el("main", layout.felt(play), edges, panels.status(play, panel)),
    )


def _round_end(play: PlayScreen, panel: Panel) -> Node:
    """Each player has it the right way up."""
    assert play.reveal
    picture = Picture(play.reveal.title, play.reveal.scene)
    far, near = (
        el(
            f"div.half.{look}",
            el("div.felt", panels.staged(play, picture._replace(turned=look == "far"))),
            panels.prompt(play, panel),
            el("div.middle", panel.middle),
            panels.actions(play, panel),
        )
        for look in ("far", "near")
    )
    return el(
        f"div.play.{play.view.game}.flat.reveal",
        layout.top_bar(play),
        el("main", far, near, panels.status(play, panel)),
    )


def _edge(play: PlayScreen, seat: Seat, panel: Panel) -> Node:
    return el(
        "div.edge" + ".far" * (seat.number == FAR),
        el("ol.seats", layout.card(play, seat)),
        panels.prompt(play, panel),
        el("div.middle", panel.middle),
        panels.actions(play, panel),
    )


def _waiting(play: PlayScreen, seat: Seat) -> Panel:
    table = play.table
    rack = play.ui.turn(table.open_views[seat.number], play.seating, table.notes[seat.number]).rack()
    label = _("The hand of %(name)s") % {"name": seat.name}
    return Panel(
        _("Waiting for %(name)s") % {"name": play.seating[play.view.to_move or 0].name},
        rack
        and panels.staged(play, rack._replace(label=label, focus=None, turned=seat.number == FAR), "rack"),
        panels.take_back(play) if table.retractor == seat.number else None,
        (),
    )
