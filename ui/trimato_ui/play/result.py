"""The end of a game: who won, how it went, and a rematch."""

from trimato import Match
from trimato.record import Record
from trimato.scores import course
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names, winners_line
from trimato_ui.base.text import _
from trimato_ui.play import menu
from trimato_ui.play.flow import Play
from trimato_ui.play.score_sheet import score_sheet
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.chart import line_chart
from trimato_ui.widgets.seats import seat_card

CONFETTI = 18


def draw(play: Play) -> Node:
    match, view, seating = play.table.match, play.view, play.seating
    winners = [seating[seat] for seat in match.winners]
    ranking = [
        seat_card(seat, view.scores[seat.number], play.ui.score_sign, "", current=seat in winners)
        for seat in sorted(seating, key=lambda seat: -view.scores[seat.number])
    ]
    history = course(view.events, len(seating))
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
                    history if len(history) > 1 else history * 2,
                    seating,
                    _("Each player's score through the game"),
                ),
                score_sheet(play.table.score_sheet, seating),
            ),
        ),
    )
