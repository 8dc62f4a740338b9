"""A player's mistakes as puzzles: the table as they saw it, and any move that the coach finds sound."""

from collections.abc import Sequence
from functools import partial

from trimato.bots import coach
from trimato.bots.course import Finding
from trimato.lesson import Lesson
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.games.coaching import rule_of_thumb, worded
from trimato_ui.games.turn import Remark
from trimato_ui.review.analysis import Analysis
from trimato_ui.scenes.shapes import Picture
from trimato_ui.session.session import Session
from trimato_ui.showing import hints
from trimato_ui.showing.captions import Caption
from trimato_ui.showing.timeline import Stop
from trimato_ui.watch.viewer import Viewer
from trimato_ui.widgets.buttons import Control, command, press_by_key, tool
from trimato_ui.widgets.stage import stage


class Retry(Viewer):
    def __init__(
        self, session: Session, analysis: Analysis, mistakes: Sequence[Finding], close: Action
    ) -> None:
        super().__init__(session.host, session.settings, analysis.match, Lesson(), None)
        self._coaching = self.ui.coaching()
        self._analysis = analysis
        self._mistakes = mistakes
        self._close = close
        self._begin(0)

    def draw(self) -> Node:
        back = button(_("Review"), self._close, "quiet")
        if self._answer:
            table = self._coaching.laid_out(self._turn.view, self._tried, (), self.seating, None)
            felt = self.timeline.highlighting(Picture(self._turn.felt().label, table), ())
            return self.page(self._answer, el("div.actions", self._onward()), felt=felt, extra=back)
        turn, rack = self._turn, self._turn.rack()
        commands = [command(each, self.reset_key) for each in turn.commands()]
        task = _("%(turn)s: there was a better move. Can you find it?") % {
            "turn": self._analysis.name_of(self._mistake.turn)
        }
        answer = turn.remark.shown or self._clue
        return self.page(
            Caption(
                turn.prompt,
                [answer or task],
                "",
                self.seating[self._mistake.turn.seat],
                answer and "answered",
            ),
            el(
                "div.middle",
                rack and stage(rack._replace(reset_key=self.reset_key, speaks_secrets=True), "rack"),
            ),
            el("div.actions", el("div.tools", map(tool, self._tools())), commands),
            el("p.visually-hidden", turn.remark.told, role="status"),
            felt=self.timeline.highlighting(turn.felt(), ()),
            extra=back,
        )

    def use_key(self, key: str) -> bool:
        controls = *self._tools(), *self._turn.commands()
        return not self._answer and (press_by_key(controls, key) or self._turn.press(key))

    def _begin(self, index: int) -> None:
        self.stop_waiting()
        self._index, self._mistake, self.reset_key = index, self._mistakes[index], object()
        count = {"number": index + 1, "all": len(self._mistakes)}
        self.lesson = Lesson(title=_("Puzzle %(number)s of %(all)s") % count)
        decision = self._mistake.decision
        self.sight = self.timeline.sight(Stop(decision.move), decision.seat)._replace(hands={})
        self._turn = self.ui.turn(self.sight.view, self.seating, {}, self._try)
        self._tried: Sequence[str] = ()
        self._answer: Caption | None = None
        self._clue = ""

    def _tools(self) -> list[Control]:
        return [*self._turn.tools(), Control(_("Hint"), self._hint, "i", "hint")]

    def _hint(self) -> None:
        """First the rule of thumb, then the move."""
        rule = rule_of_thumb(self._coaching, self._mistake.verdict.reason)
        if rule and not self._clue:
            self._clue, self._turn.remark = rule, Remark()
        else:
            self.wait(hints.ask(self.host, self._turn))

    def _try(self, moves: Sequence[str]) -> None:
        """Raises IllegalMove."""
        decision, known = self._mistake.decision, self._mistake.verdict
        match = self.timeline.match.after(decision.move)
        view = coach.recent(match.view(decision.seat))
        for move in moves:
            match.play(move)
        self.stop_waiting()
        self._tried = moves
        if sorted(moves) == sorted(known.better):
            self._praise(worded(self._coaching, known.reason) if known.reason else "")
        elif sorted(moves) == sorted(known.played):
            self._answer = Caption(_("Not quite"), [_("That is the move from the game.")], look="missed")
        else:
            self._answer, judge = Caption(_("The coach is thinking…")), partial(coach.judge, view, moves)
            self.wait(self.host.think(judge, self._judged, lambda: self._judged(judge())))

    def _judged(self, verdict: coach.Verdict) -> None:
        """A move must also mend half of the loss, or the same mistake could pass on other samples."""
        if verdict.is_mistake or verdict.loss > self._mistake.weight / 2:
            rule = rule_of_thumb(self._coaching, verdict.reason)
            self._answer = Caption(_("Not quite"), [_("There is a better move."), rule], look="missed")
        else:
            self._praise(_("The coach chose another move, but yours is about as good."))

    def _praise(self, why: str) -> None:
        self._analysis.solved.add(self._mistake.decision)
        self._answer = Caption(_("Solved!"), [why], look="solved")

    def _onward(self) -> Child:
        look, following = self._answer and self._answer.look, self._index + 1
        onward: Action = partial(self._begin, following) if following < len(self._mistakes) else self._close
        label = _("Next puzzle") if following < len(self._mistakes) else _("Back to the review")
        if look == "missed":
            buttons = [button(label, onward), self._main(_("Try again"), self._again)]
        else:
            buttons = [self._main(label, onward)] if look else []
        # They wait a moment, so that a double tap cannot skip the answer.
        return [deliberate(each, look) for each in buttons]

    def _again(self) -> None:
        clue = self._clue
        self._begin(self._index)
        self._clue = clue

    @staticmethod
    def _main(label: str, action: Action) -> Node:
        return button(label, action, "primary.onward", key="onward", focus=True)
