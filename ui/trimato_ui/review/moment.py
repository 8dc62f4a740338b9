"""One moment of the game on the table, with the coach's words on it."""

from collections.abc import Sequence
from functools import lru_cache, partial

from trimato import Match
from trimato.bots.course import Finding, Swing
from trimato.game import RoundEnded
from trimato.lesson import OPEN, Lesson
from trimato_ui.base.markup import Action, Child, Node, button, el
from trimato_ui.base.seating import keeping_names, seat_players
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.scenes.shapes import Layout, Picture
from trimato_ui.showing.stills import hands_layout, with_hands
from trimato_ui.showing.timeline import LAST_MOVE, Hands, Stop, Timeline
from trimato_ui.widgets.log import log_list
from trimato_ui.widgets.stage import stage

# The scale below which a board is cropped around the move, so that its numbers stay legible.
LEGIBLE = 0.5


class MoveReview:
    """It is laid out once, since the screen is drawn again after each of the coach's steps."""

    def __init__(self, match: Match, subject: Finding | Swing) -> None:
        self.subject = subject
        self._ui, self._seating = ui_for(match.game), seat_players(match.players)
        # The caption and the picture of each move, the better one last.
        self._tables: list[tuple[Child, Node]] = []
        self._shown = -1
        self._words = (
            self._swing(match, subject) if isinstance(subject, Swing) else self._finding(match, subject)
        )

    def draw(self, *, side_by_side: bool, touched: Action) -> Child:
        def show(index: int) -> None:
            self._shown = index
            touched()

        if side_by_side or len(self._tables) == 1:
            tables = [el("div", felt, caption and el("p.choice", caption)) for caption, felt in self._tables]
            return el("div.tables", tables), self._words
        choices = [
            button(caption, partial(show, index), "choice", aria_pressed=index == self._shown % 2)
            for index, (caption, _felt) in enumerate(self._tables)
        ]
        return self._tables[self._shown][1], el("div.choices", choices), self._words

    def _finding(self, match: Match, finding: Finding) -> Node:
        coaching, verdict, seat = self._ui.coaching(), finding.verdict, self._seating[finding.turn.seat]
        view = match.after(finding.decision.move).view(seat.number)
        # A hand that is laid out in full needs no second picture.
        hands = {seat: view.hand} if len(view.hand) > len(verdict.played) else {}

        def add(title: str, moves: Sequence[str], other: Sequence[str], later: Sequence[str]) -> None:
            lines = [[" ", el("small", line)] for line in coaching.contrasted(view, moves, other)]
            table = coaching.laid_out(view, moves, other, self._seating, later)
            self._tables.append(([el("strong", title), lines], self._felt(title, table, hands)))

        why = verdict.reason
        assert why
        if verdict.is_mistake:
            add(_("Played"), verdict.played, verdict.better, why.otherwise)
            add(_("Better"), verdict.better, verdict.played, why.then)
            title = _("Why it is better")
        else:
            add(_("Tempting"), verdict.obvious, verdict.played, why.otherwise)
            add(_("Played"), verdict.played, verdict.obvious, why.then)
            title = _("Well spotted")
        if why.otherwise and not why.then:
            # What the words speak of is on the other table.
            self._shown = 0
        rule = why.rule(_)
        return el(
            "div.why",
            el("p", el("strong", title), " ", verdict.told(_, coaching.piece_name)),
            rule and el("p.takeaway", el("strong", _("For next time")), " ", rule),
        )

    def _swing(self, match: Match, swing: Swing) -> Node:
        turn, after = swing.turn, match.after(swing.turn.end)
        events = [event for event in after.view(None).events if event.move > turn.start]
        ended = any(isinstance(event, RoundEnded) for event in events)
        sight = Timeline(after, Lesson()).sight(Stop(turn.end, LAST_MOVE if ended else None), OPEN)
        self._tables.append((None, self._felt(_("The deciding moment"), sight.felt.scene, {})))
        text = _("%(name)s's chance rose from about %(before)s to %(after)s in 100.") % {
            "name": self._seating[swing.seat].name,
            "before": round(100 * swing.before),
            "after": round(100 * swing.after),
        }
        verdict = _("No mistake or good find counted for as much.")
        log = log_list(self._ui.words.log(events, match.rules, self._seating), self._seating)
        return el(
            "div.why", log, el("p.takeaway", el("strong", keeping_names(text, self._seating)), " ", verdict)
        )

    def _felt(self, label: str, table: Layout, hands: Hands) -> Node:
        scene = partial(with_hands, table, hands_layout(self._ui.replays(), hands), len(hands), least=LEGIBLE)
        picture = Picture(label, lru_cache(1)(scene), speaks_secrets=True, reset_key=(self.subject, label))
        return el("div.felt", stage(picture))
