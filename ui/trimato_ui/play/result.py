"""The end of a game: who won, the final table, the highlights, how it went, and a rematch."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from trimato.game import RoundEnded
from trimato.scores import course
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seating, keeping_names, winners_line
from trimato_ui.base.text import _
from trimato_ui.games.table import Feat
from trimato_ui.play import menu, result_picture
from trimato_ui.play.score_sheet import score_sheet
from trimato_ui.scenes.fitting import framed
from trimato_ui.scenes.names import IN_HEADLINE, shortened
from trimato_ui.scenes.shapes import Box, Layout, Picture
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.chart import line_chart
from trimato_ui.widgets.log import log_line
from trimato_ui.widgets.seats import seat_card
from trimato_ui.widgets.stage import stage

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen

CONFETTI = 18


def draw(play: PlayScreen) -> Node:
    view, seating = play.view, play.seating
    winners = [seating[seat] for seat in play.table.winners]
    ranking = [
        seat_card(
            seat, view.scores[seat.number], play.ui.score_sign, "", current=seat in winners, among=seating
        )
        for seat in sorted(seating, key=lambda seat: -view.scores[seat.number])
    ]
    history = course(view.events, len(seating))
    main_buttons = [found for each in play.holder.companions if (found := each.before_rematch(play))]
    called = shortened(seating, IN_HEADLINE)
    headline = keeping_names(winners_line(called, play.table.winners), called)
    table, feats = _looking_back(play)
    final = Picture(_("The final table"), lambda *size: framed(table, Box(0, 0, *size)), seating=seating)
    picture = partial(play.open, partial(result_picture.dialog, table, feats))
    return el(
        f"div.sheet.{view.game}.result",
        bar(
            play.ui.title,
            _("result"),
            play.sound.offer(),
            button(_("Log"), lambda: play.open(menu.log), "quiet"),
            home=not play.host.guest,
        ),
        el(
            "main",
            el(
                "section.podium",
                bool(winners)
                and el(
                    "div.confetti", [el("i", style={"--n": n}) for n in range(CONFETTI)], aria_hidden=True
                ),
                el("div.winners", map(emblem, winners)),
                el("h2", headline, tabindex=-1, focus=True),
                stage(final),
                style={"--seats": len(seating)},
            ),
            el(
                "section.standings",
                el("ol.ranking", ranking, aria_label=_("Players")),
                el(
                    "div.menu",
                    not play.host.guest and button(_("Picture"), picture),
                    play.more_buttons(),
                ),
                [each.after_result(play) for each in play.holder.companions],
            ),
            _highlights(feats, seating),
            el(
                "section",
                el("h3", _("How it went")),
                line_chart(
                    history if len(history) > 1 else history * 2,
                    seating,
                    _("Each player's score through the game"),
                ),
                score_sheet(play.table.score_sheet, seating),
            ),
            el(
                "div.start",
                main_buttons,
                deliberate(button(_("Rematch"), play.holder.rematch, "" if main_buttons else "primary")),
            ),
        ),
    )


def _looking_back(play: PlayScreen) -> tuple[Layout, list[Feat]]:
    ui, events = play.ui, play.view.events
    if not play.table.winners:
        return play.turn.felt().scene, ui.finale().feats(events, play.seating) if ui.finale else []
    end = next(event for event in reversed(events) if isinstance(event, RoundEnded))
    if not ui.finale:
        return ui.round_end.reveal(end, len(ui.round_end.steps(end)) - 1, play.seating).scene, []
    finale = ui.finale()
    return finale.final_table(end, play.seating), finale.feats(events, play.seating)


def _highlights(feats: Sequence[Feat], seating: Seating) -> Child:
    groups = [
        [el("h4", title), el("ul.log", [log_line(feat.entry, seating) for feat in alike])]
        for title, alike in groupby(feats, lambda feat: feat.title)
    ]
    return groups and el("section.feats", el("h3", _("Highlights of the game")), el("div", groups))
