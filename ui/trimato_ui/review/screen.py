"""The coach's review of a finished game: one moment on the table, and the findings to choose from."""

from functools import lru_cache, partial

import trimato
from trimato.bots.course import Finding, Swing
from trimato.by_link import disclosed
from trimato.errors import N_, RecordError
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, button, deliberate, el
from trimato_ui.base.seating import Seat, keeping_names, seat_players, winners_line
from trimato_ui.base.text import _, ngettext, signed
from trimato_ui.review import summary
from trimato_ui.review.analysis import Analysis
from trimato_ui.review.moment import MoveReview
from trimato_ui.review.retry import Retry
from trimato_ui.session.routes import Route, SavedGame, SavedReplay, SavedReview
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import link_to, reload_button

# So many of a player's mistakes are listed, beside their best find.
COSTLIEST = 3


def open_review(session: Session, name: str) -> Screen:
    match = session.saves.open(name).content.match
    if not match.over:
        raise RecordError(N_("A review shows every hand, so it waits until the game is over."))
    if match.ended_early:
        raise RecordError(N_("This game was ended early, so it has no review."))
    return Review(session, name, _analysis_of(session, disclosed(match).dumps()))


@lru_cache(1)
def _analysis_of(session: Session, record: str) -> Analysis:
    """The analysis is kept, so that coming back from the replay does not start the coach afresh."""
    return Analysis(session.host, trimato.load(record))


class Review(Screen):
    def __init__(self, session: Session, name: str, analysis: Analysis) -> None:
        self._session = session
        self._route = SavedReview(name)
        self._analysis = analysis
        self._seating = seat_players(analysis.match.players)
        self._moment: MoveReview | None = None
        # Once the reader has turned to a moment, the coach no longer puts another in its place.
        self._chosen: Finding | Swing | None = None
        self._choices = 0
        self._retry: Retry | None = None
        self._paused = False

    def enter(self) -> None:
        # The address may be that of puzzles which this page has yet to find.
        self._session.host.rename(self._route)
        self._analysis.run()

    def leave(self) -> None:
        self._analysis.stop()
        if self._retry:
            self._retry.leave()

    def follow(self, route: Route | None) -> bool:
        if not isinstance(route, SavedReview) or route.name != self._route.name:
            return False
        if not route.retrying:
            self._close_puzzles()
        elif not self._retry:
            # Forward has led to puzzles that were closed.
            self._session.host.back(self._route)
        return True

    def press(self, key: str) -> bool:
        return bool(self._retry and self._retry.press(key))

    def draw(self) -> Node:
        if self._retry:
            return self._retry.draw()
        analysis, name = self._analysis, self._route.name
        shown = self._chosen or analysis.deciding or analysis.first_finding
        return el(
            "div.sheet.review",
            bar(
                _("Review"),
                "",
                link_to(_("Replay"), SavedReplay(name), "quiet"),
                link_to(_("Result"), SavedGame(name), "quiet"),
            ),
            el(
                "main",
                self._progress(shown),
                shown and self._on_the_table(shown),
                [
                    self._player(seat, shown)
                    for seat in sorted(self._seating, key=lambda seat: bool(seat.bot))
                ],
                summary.chart(analysis, self._seating, shown),
                summary.how_to_read(),
            ),
        )

    def _progress(self, shown: Finding | Swing | None) -> Node:
        analysis = self._analysis
        if analysis.complete:
            elsewhere = analysis.deciding not in (shown, None)
            return el(
                "section.progress.complete",
                el("h2", el("span", winners_line(self._seating, analysis.match.winners), role="status")),
                elsewhere and button(_("The deciding moment"), partial(self._choose, analysis.deciding)),
            )
        if analysis.running:
            text, label, action = _("The coach is thinking…"), _("Stop"), analysis.stop
        elif analysis.failed:
            text, label, action = (
                _("The coach could not think. Your game is safe."),
                _("Try again"),
                analysis.run,
            )
        else:
            text, label, action = _("The review is not finished."), _("Go on"), analysis.run
        done, decisions = len(analysis.judged), len(analysis.decisions)
        count = _("%(done)s of %(all)s decisions") % {"done": done, "all": decisions}
        left = summary.time_left(analysis.seconds_left)
        latest = [f"{self._named(each)}: {summary.kind_of(each)}" for each in analysis.judged[-1:]]
        return el(
            "section.progress",
            el("h2", el("span", text, role="status")),
            el(
                "div.meter",
                el("progress", value=done, max=decisions or 1, aria_label=count),
                el("span.muted", count, left and f" · {left}"),
                deliberate(button(label, action), label),
                analysis.failed and reload_button(self._session.host),
            ),
            el("p.latest", [keeping_names(line, self._seating) for line in latest]),
        )

    def _on_the_table(self, shown: Finding | Swing) -> Node:
        seat, found = self._seating[shown.turn.seat], shown if isinstance(shown, Finding) else None
        title = _("The deciding moment") if shown == self._analysis.deciding else ""
        about = keeping_names(
            self._named(shown) + (f": {summary.kind_of(found)}" if found else ""), self._seating
        )
        if not self._moment or self._moment.subject is not shown:
            self._moment = MoveReview(self._analysis.match, shown)
        roomy = self._session.host.device != "phone"
        return el(
            "section.moment",
            el(
                "h2",
                title and [el("span.eyebrow", title), " "],
                emblem(seat),
                el("span", about),
                tabindex=-1,
                focus=self._choices or None,
            ),
            self._moment.draw(side_by_side=roomy, touched=partial(setattr, self, "_chosen", shown)),
        )

    def _player(self, seat: Seat, shown: Finding | Swing | None) -> Node:
        analysis = self._analysis
        tally = analysis.tallies[seat.number]
        count = len(tally.mistakes)
        retry = ngettext("Retry %(count)s mistake", "Retry %(count)s mistakes", count) % {"count": count}
        return el(
            "section.player",
            el("h2", emblem(seat), el("span", seat.name, translate="no")),
            analysis.complete and summary.luck_and_play(analysis.reports[seat.number], seat),
            el("p", summary.mistakes_line(tally)),
            [self._listed(each, shown) for each in (*tally.mistakes[:COSTLIEST], *tally.finds[:1])],
            bool(count) and not seat.bot and button(retry, partial(self._open_puzzles, seat), "primary"),
            key=seat.number + 1,
        )

    def _listed(self, finding: Finding, shown: Finding | Swing | None) -> Node:
        mistake, points = finding.verdict.is_mistake, round(100 * finding.weight)
        kind = _("put right") if finding.decision in self._analysis.solved else summary.kind_of(finding)
        change = _("chance %(change)s") % {"change": f"{signed(-points if mistake else points)}%"}
        return button(
            [
                el("span", el("strong", self._analysis.name_of(finding.turn)), " ", el("small", kind)),
                " ",
                el("b", change),
            ],
            partial(self._choose, finding),
            "finding." + ("mistake" if mistake else "find"),
            key=f"move {finding.decision.move}",
            aria_pressed=finding == shown,
        )

    def _named(self, moment: Finding | Swing) -> str:
        return f"{self._seating[moment.turn.seat].name} · {self._analysis.name_of(moment.turn)}"

    def _choose(self, moment: Finding | Swing | None) -> None:
        self._chosen = moment
        self._choices += 1

    def _open_puzzles(self, seat: Seat) -> None:
        analysis = self._analysis
        # The puzzles have the worker to themselves.
        self._paused = analysis.running
        analysis.stop()
        mistakes = sorted(
            analysis.tallies[seat.number].mistakes, key=lambda each: each.decision in analysis.solved
        )
        self._retry = Retry(self._session, analysis, mistakes, self._leave_puzzles)
        self._session.host.go(self._route._replace(retrying=True))

    def _leave_puzzles(self) -> None:
        self._close_puzzles()
        self._session.host.back(self._route)

    def _close_puzzles(self) -> None:
        if not self._retry:
            return
        self._retry.leave()
        self._retry = None
        self._choices += 1
        if self._paused:
            self._paused = False
            self._analysis.run()
