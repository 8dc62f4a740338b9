"""A player's mistakes as puzzles: the table as they saw it, and any move that the coach finds sound."""

from collections.abc import Callable, Sequence
from functools import partial

from trimato import Match
from trimato.bots import coach
from trimato.bots.course import Finding
from trimato.game import View
from trimato.lesson import Lesson, attach
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.markup import Action, Child, button, deliberate
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.games.turn import Turn
from trimato_ui.review.analysis import Analysis
from trimato_ui.scenes.shapes import Picture
from trimato_ui.session.session import Session
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.captions import Caption
from trimato_ui.watch.trying import Try

# (a search, and who hears its verdict)
AskCoach = Callable[[Callable[[], coach.Verdict], Callable[[coach.Verdict], None]], object]


class RetryAttempt(Attempt):
    """One decision, which the coach judges. Nothing follows it, so the table stays as the player saw it."""

    def __init__(self, puzzle: Puzzle, mistake: Finding, ask: AskCoach, solved: Action) -> None:
        super().__init__(puzzle)
        self._coaching = self.timeline.ui.coaching()
        self._mistake, self._ask, self._on_solved = mistake, ask, solved
        self._tried: Sequence[str] = ()
        # What the verdict says could follow.
        self._later: Sequence[str] = ()
        self._verdict = Caption(_("The coach is thinking…"))

    def new_turn(self, view: View) -> Turn[View]:
        return self.timeline.ui.turn(view, self.timeline.seating, {}, self._play)

    def hint(self) -> bool:
        """The move itself comes with the coach's reason for it."""
        given, reason = super().hint(), self._mistake.verdict.reason
        if reason and self.hint_text != self.lesson.hint:
            self.hint_text = f"{self.hint_text}. {reason.told(_, self._coaching.piece_name)}"
        return given

    def felt(self) -> Picture:
        if self.turn:
            return super().felt()
        table = self._coaching.laid_out(self.sight.view, self._tried, (), self.timeline.seating, self._later)
        return self.timeline.highlighting(self.sight.felt._replace(scene=table), ())

    def prompt(self, turn: Turn[View]) -> Caption:
        usual = super().prompt(turn)
        return usual._replace(lines=[usual.remarks or self.lesson.text], comment="")

    def verdict(self) -> Caption:
        return self._verdict

    def played(self, moves: Sequence[str], match: Match) -> None:
        known, self.turn, self._tried = self._mistake.verdict, None, moves
        assert known.reason
        if sorted(moves) == sorted(known.better):
            self._later = known.reason.then
            self._praise(known.reason.told(_, self._coaching.piece_name))
        elif sorted(moves) == sorted(known.played):
            self._later = known.reason.otherwise
            self._refuse(_("That is the move from the game."), self.lesson.hint)
        else:
            view = coach.recent(self.match.view(self.puzzle.seat))
            self._ask(partial(coach.judge, view, moves), self._judged)

    def _judged(self, verdict: coach.Verdict) -> None:
        """A move must also mend half of the loss, or the same mistake could pass on other samples."""
        if verdict.is_mistake or verdict.loss > self._mistake.weight / 2:
            # The reason of a move that is no clear mistake would be praise.
            why = verdict.reason if verdict.is_mistake else None
            self._later = why.otherwise if why else ()
            self._refuse(_("There is a better move."), why.clue(_, self._coaching.piece_name) if why else "")
        else:
            self._praise(_("The coach chose another move, but yours is about as good."))

    def _praise(self, why: str) -> None:
        self.outcome, self._verdict = Outcome.SOLVED, Caption(_("Solved!"), [why], look="solved")
        self._on_solved()

    def _refuse(self, *why: str) -> None:
        self.outcome, self._verdict = Outcome.MISSED, Caption(_("Not quite"), why, look="missed")


class Retry(Try):
    def __init__(
        self, session: Session, analysis: Analysis, mistakes: Sequence[Finding], close: Action
    ) -> None:
        self._analysis, self._mistakes, self._close = analysis, mistakes, close
        self._index = 0
        super().__init__(session.host, session.settings, self._as_puzzle())

    def new_attempt(self) -> RetryAttempt:
        mistake = self._mistakes[self._index]
        solved = partial(self._analysis.solved.add, mistake.decision)
        return RetryAttempt(self.puzzle, mistake, self._ask_coach, solved)

    def in_bar(self) -> Child:
        return button(_("Review"), self._close, "quiet")

    def middle(self) -> Child:
        return bool(self.attempt.turn) and super().middle()

    def actions(self) -> Child:
        outcome = self.attempt.outcome
        if outcome is Outcome.OPEN:
            return bool(self.attempt.turn) and super().actions()
        more = self._index + 1 < len(self._mistakes)
        onward = (_("Next puzzle"), self._next) if more else (_("Back to the review"), self._close)
        main = onward if outcome is Outcome.SOLVED else (_("Try again"), self.reset)
        # They wait a moment, so that a double tap cannot skip the answer.
        return [
            outcome is Outcome.MISSED and deliberate(button(*onward), outcome),
            deliberate(button(*main, "primary.onward", key="onward", focus=True), outcome),
        ]

    def _next(self) -> None:
        self._index += 1
        self.puzzle = Puzzle(self._as_puzzle())
        self.lesson = self.puzzle.lesson
        self.reset()

    def _as_puzzle(self) -> Match:
        """The game up to the mistake, with the coach's move as its solution."""
        mistake = self._mistakes[self._index]
        match = self._analysis.match.after(mistake.decision.move)
        for move in mistake.verdict.better:
            match.play(move)
        count = {"number": self._index + 1, "all": len(self._mistakes)}
        turn = {"turn": self._analysis.name_of(mistake.turn)}
        why = mistake.verdict.reason
        lesson = Lesson(
            mode="try",
            start=mistake.decision.move,
            title=_("Puzzle %(number)s of %(all)s") % count,
            text=_("%(turn)s: there was a better move. Can you find it?") % turn,
            hint=why.clue(_, ui_for(match.game).coaching().piece_name) if why else "",
        )
        return attach(match, lesson)

    def _ask_coach(self, search: Callable[[], coach.Verdict], heard: Callable[[coach.Verdict], None]) -> None:
        self.wait(self.host.think(search, heard, lambda: heard(search())))
