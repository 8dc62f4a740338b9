"""The coach's review of a finished game: the winning chances, the costliest decisions, and luck."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

import trimato
from trimato.bots.coach import Decision, Report, Verdict
from trimato.errors import N_, RecordError
from trimato.game import View
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import Seat, seat_players, winners_line
from trimato_ui.base.text import _, ngettext, number
from trimato_ui.games import ui_for
from trimato_ui.review.analysis import Analysis
from trimato_ui.scenes.shapes import Picture, Scene
from trimato_ui.session.routes import SavedGame, SavedReplay
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark
from trimato_ui.showing.stills import hands_layout, with_hands
from trimato_ui.watch.opened import play_on
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import link_to, reload_button
from trimato_ui.widgets.chart import line_chart
from trimato_ui.widgets.stage import stage

# The share of a win from which luck is worth a word.
NOTABLE_LUCK = 0.2
# The scale below which a board is cropped around the move, so that its numbers stay legible.
LEGIBLE = 0.5


def open_review(session: Session, name: str) -> Screen:
    match = session.saves.open(name).table.match
    if not match.over:
        raise RecordError(N_("A review shows every hand, so it waits until the game is over."))
    return Review(session, name, _analysis_of(session, match.dumps()))


@lru_cache(1)
def _analysis_of(session: Session, record: str) -> Analysis:
    """The analysis is kept, so that coming back from a second try does not start the coach afresh."""
    return Analysis(session.host, trimato.load(record))


class Review(Screen):
    def __init__(self, session: Session, name: str, analysis: Analysis) -> None:
        self._session = session
        self._name = name
        self._analysis = analysis
        self._match = match = analysis.match
        self._replays = ui_for(match.game).replays()
        self._seating = seat_players(match.players)
        # By seat: which costly decision is on show, and whether with the better move.
        self._chosen: dict[int, tuple[int, bool]] = {}

    def enter(self) -> None:
        self._analysis.run()

    def leave(self) -> None:
        self._analysis.stop()

    def draw(self) -> Node:
        analysis = self._analysis
        reports = sorted(analysis.reports, key=lambda report: bool(self._seating[report.seat].bot))
        return el(
            "div.sheet.review",
            bar(
                _("Review"),
                "",
                link_to(_("Replay"), SavedReplay(self._name), "quiet"),
                link_to(_("Result"), SavedGame(self._name), "quiet"),
            ),
            el(
                "main",
                self._progress(),
                self._chart(reports),
                self._how_to_read(),
                not analysis.running
                and [self._player(report) for report in reports if report.decisions or analysis.complete],
            ),
        )

    def _progress(self) -> Node:
        analysis = self._analysis
        counts = {"done": len(analysis.verdicts), "all": len(analysis.decisions)}
        if analysis.complete:
            text, action = winners_line(self._seating, self._match.winners), None
        elif analysis.running:
            text, action = _("The coach is looking at every decision…"), (_("Stop"), analysis.stop)
        elif analysis.failed:
            text, action = _("The coach could not think. Your game is safe."), (_("Try again"), analysis.run)
        else:
            text, action = _("The review is not finished."), (_("Go on"), analysis.run)
        count = _("%(done)s of %(all)s decisions") % counts
        return el(
            "section.progress",
            el("h2", el("span", text, role="status")),
            action
            and el(
                "div.meter",
                el("progress", value=counts["done"], max=counts["all"], aria_label=count),
                el("span.muted", count, aria_hidden=True),
                button(*action, focus=True),
                analysis.failed and reload_button(self._session.host),
            ),
        )

    def _chart(self, reports: Sequence[Report]) -> Node | None:
        analysis, title = self._analysis, _("Chances of winning")
        course = [[100 * chance for chance in moment] for moment in analysis.course]
        if len(course) < 2:
            return None
        dots = [
            (analysis.decisions.index(decision), report.seat)
            for report in reports
            for decision, _verdict in report.costliest
        ]
        key = [el("li", emblem(seat), el("span", seat.name, translate="no")) for seat in self._seating]
        return el(
            "section.chances",
            el("h3", title),
            line_chart(course, self._seating, title, "%", top=100, dots=dots),
            el("ul.key", key, bool(dots) and el("li.muted", el("i.dot"), _("a costly decision"))),
        )

    def _how_to_read(self) -> Node:
        return el(
            "section.reading",
            el("h3", _("How the coach judges")),
            el("p", _("The chart is an onlooker's guess, so a mistake need not show in it.")),
            el("p", _("Each move is judged by what that player could know, not by what came afterwards.")),
            el(
                "p",
                _("Only a clear difference counts as a mistake. What no mistake explains counts as luck."),
            ),
        )

    def _player(self, report: Report) -> Node:
        seat = self._seating[report.seat]
        if report.mistakes:
            summary = ngettext(
                "The coach found a better move in %(count)s of %(all)s decisions.",
                "The coach found better moves in %(count)s of %(all)s decisions.",
                report.mistakes,
            ) % {"count": report.mistakes, "all": report.decisions}
        else:
            summary = _("The coach found no clear mistake.")
        return el(
            "section.player",
            el("h2", emblem(seat), el("span", seat.name, translate="no")),
            el("p", summary),
            self._analysis.complete and el("p.muted", _luck(report.luck or 0) % {"name": seat.name}),
            bool(report.costliest) and self._costliest(seat, report.costliest),
            key=seat.number + 1,
        )

    def _costliest(self, seat: Seat, costliest: Sequence[tuple[Decision, Verdict]]) -> Child:
        chosen, better = self._chosen.get(seat.number, (0, True))
        decision, verdict = costliest[chosen]
        before = self._match.after(decision.move)
        view = before.view(seat.number)

        def choice(title: str, details: Sequence[str], to: tuple[int, bool], pressed: bool) -> Node:
            label = [el("strong", title), [[" ", el("small", detail)] for detail in details]]
            return button(
                label, partial(self._chosen.__setitem__, seat.number, to), "choice", aria_pressed=pressed
            )

        tabs = [
            choice(self._when(each), [_cost(judged)], (index, True), index == chosen)
            for index, (each, judged) in enumerate(costliest)
        ]
        moves = verdict.better if better else verdict.played
        scene = partial(self._scene, seat, view, moves)
        picture = Picture(
            _("Better") if better else _("Played"), scene, speaks_secrets=True, reset_key=(chosen, better)
        )
        loss = _("Out of 100 games from here, the better move would win about %(loss)s more.")
        return [
            el("div.choices", tabs, role="group", aria_label=_("Costliest decisions")),
            el("div.felt", stage(picture)),
            el(
                "div.choices",
                choice(_("Played"), self._replays.told(view, verdict.played), (chosen, False), not better),
                choice(_("Better"), self._replays.told(view, verdict.better), (chosen, True), better),
            ),
            el("p", loss % {"loss": round(100 * verdict.loss)}),
            not seat.bot
            and button(
                _("Try again from here"), partial(play_on, self._session, Bookmark(before)), "primary"
            ),
        ]

    def _when(self, decision: Decision) -> str:
        """Players count their own turns, not the record's moves."""
        moments = self._match.moments
        this_round = moments[decision.move].state.round
        earlier = [
            moment
            for before, moment in pairwise(moments[: decision.move + 1])
            if (before.state.round, before.state.to_move) == (this_round, decision.seat)
        ]
        turn = 1 + sum(event.ends_turn for moment in earlier for event in moment.events)
        one_round = moments[0].state.round == moments[-1].state.round
        text = _("Turn %(turn)s") if one_round else _("Round %(round)s, turn %(turn)s")
        return text % {"round": this_round, "turn": turn}

    def _scene(self, seat: Seat, view: View, moves: Sequence[str], width: float, height: float) -> Scene:
        table = self._replays.laid_out(view, moves, self._seating)
        return with_hands(table, hands_layout(self._replays, {seat: view.hand}), 1, width, height, LEGIBLE)


def _cost(verdict: Verdict) -> str:
    return _("chance %(change)s") % {"change": f"{number(-round(100 * verdict.loss))}%"}


def _luck(share: float) -> str:
    if abs(share) < NOTABLE_LUCK:
        return _("Luck made little difference for %(name)s.")
    return _("Luck was with %(name)s.") if share > 0 else _("Luck was against %(name)s.")
