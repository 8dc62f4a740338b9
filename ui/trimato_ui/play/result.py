"""The end of a game: who won, how it went, and a rematch."""

from itertools import accumulate
from typing import TYPE_CHECKING

from trimato import Match
from trimato.game import added
from trimato.record import Record
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names, winners_line
from trimato_ui.base.text import _
from trimato_ui.play import menu, score_sheet
from trimato_ui.widgets.chart import line_chart
from trimato_ui.widgets.parts import bar, seat_card

if TYPE_CHECKING:
    from trimato_ui.play.flow import Play

CONFETTI = 18


def draw(play: "Play") -> Node:
    match, view, seating = play.table.match, play.view, play.seating
    winners = [seating[seat] for seat in match.winners]
    ranking = [
        seat_card(seat, view.scores[seat.number], play.ui.score_sign, "", current=seat in winners)
        for seat in sorted(seating, key=lambda seat: -view.scores[seat.number])
    ]
    start = (0,) * len(seating)
    history = [
        *accumulate((event.parts for event in view.events if event.parts), added, initial=start),
        view.scores,
    ]
    record = match.record
    fresh = Record(record.game, record.rules, record.players)
    headline = keeping_names(winners_line(seating, match.winners), seating)
    return el(
        "div.sheet.result",
        bar(
            play.ui.title,
            _("result"),
            button(_("Log"), lambda: play.open(menu.log), "quiet"),
            home=not play.host.guest,
        ),
        el(
            "main",
            el(
                "section.podium",
                el("div.confetti", [el("i", style={"--n": n}) for n in range(CONFETTI)], aria_hidden=True),
                el("div.winners", map(emblem, winners)),
                el("h2", headline, tabindex=-1, focus=True),
            ),
            el(
                "section",
                el("ol.ranking", ranking, aria_label=_("Players")),
                el(
                    "div.menu",
                    deliberate(button(_("Rematch"), lambda: play.rematch(Match(fresh)), "primary")),
                    play.exits(),
                ),
            ),
            el(
                "section",
                el("h3", _("How it went")),
                line_chart(
                    history[:-1] if len(history) > 2 else history,
                    seating,
                    _("Each player's score through the game"),
                ),
                score_sheet.sheet(view.events, view.scores, seating),
            ),
        ),
    )
