"""The review in figures and short sentences: its progress, the chart, and each player's game."""

from math import ceil

from trimato.bots.coach import Report
from trimato.bots.course import Finding, Swing
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import Seat, Seating, keeping_names
from trimato_ui.base.text import _, ngettext
from trimato_ui.review.analysis import Analysis, Tally
from trimato_ui.widgets.chart import line_chart

# The share of a win from which luck, or a difference in play, is worth a word.
NOTABLE = 0.05
CHART_POINTS = 60


def time_left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    if seconds > 90:
        return _("about %(count)s minutes left") % {"count": round(seconds / 60)}
    return _("about %(count)s seconds left") % {"count": 5 * ceil(seconds / 5)}


def kind_of(finding: Finding) -> str:
    if finding.verdict.is_mistake:
        return _("a mistake")
    return _("a good find") if finding.weight else _("a sound move")


def chart(analysis: Analysis, seating: Seating, shown: Finding | Swing | None) -> Node | None:
    """A long game has a point for every few turns."""
    title, stride = _("Chances of winning"), ceil(len(analysis.turns) / CHART_POINTS) or 1
    chances = analysis.chances[:-1:stride] + analysis.chances[-1:]
    if len(chances) < 2:
        return None
    course = [[100 * chance for chance in moment] for moment in chances]
    place = shown.turn.place // stride if shown else len(course)
    dots = [(place, shown.turn.seat)] if shown and place < len(course) else []
    length = ceil(len(analysis.turns) / stride) + 1
    key = [el("li", emblem(seat), el("span", seat.name, translate="no")) for seat in seating]
    return el(
        "section.chances",
        el("h2", title),
        line_chart(course, seating, title, "%", top=100, dots=dots, length=length),
        el("ul.key", key, bool(dots) and el("li.muted", el("i.dot"), _("the moment on show"))),
    )


def how_to_read() -> Node:
    return el(
        "section.reading",
        el("h2", _("How the coach judges")),
        el("p", _("The chart is an onlooker's guess, so a mistake need not show in it.")),
        el("p", _("Each move is judged by what that player could know, not by what came afterwards.")),
        el("p", _("Only a clear difference counts as a mistake. What no mistake explains counts as luck.")),
    )


def mistakes_line(tally: Tally) -> str:
    """It speaks only of the decisions that have been looked at."""
    counts = {"count": len(tally.mistakes), "done": tally.judged, "all": tally.decisions}
    if not tally.decisions:
        return _("There was never a choice to make.")
    if tally.judged < tally.decisions:
        return _("Looked at so far: %(done)s of %(all)s decisions.") % counts
    if not tally.mistakes:
        return _("The coach found no clear mistake.")
    text = ngettext(
        "The coach found a better move in %(count)s of %(all)s decisions.",
        "The coach found better moves in %(count)s of %(all)s decisions.",
        len(tally.mistakes),
    )
    return text % counts


def luck_and_play(report: Report, seat: Seat) -> Child:
    luck, play = report.luck or 0, report.given - report.lost
    scale = 2 * max(abs(luck), abs(play), 0.5)
    bars = [
        [
            el("span", name),
            el(f"i.{'against' * (share < 0)}", style={"--share": round(abs(share) / scale, 3)}),
        ]
        for name, share in ((_("Decisions"), play), (_("Luck"), luck))
    ]
    text = _luck_line(luck, play) % {"name": seat.name}
    return el("p", keeping_names(text, (seat,))), el("div.shares", bars, aria_hidden=True)


def _luck_line(luck: float, play: float) -> str:
    if max(abs(luck), abs(play)) < NOTABLE:
        return _("Luck made little difference for %(name)s.")
    # Luck that pulled the same way is worth a word sooner than luck that was overcome.
    if abs(play) > abs(luck) * (2 if luck * play > 0 else 1):
        return _("For %(name)s, decisions mattered more than luck.")
    if luck > 0:
        return (
            _("%(name)s played better, and luck helped too.")
            if play > NOTABLE
            else _("Luck was with %(name)s.")
        )
    if play < -NOTABLE:
        return _("Luck was against %(name)s, and mistakes did the rest.")
    return _("Luck was against %(name)s, who played no worse than the others.")
