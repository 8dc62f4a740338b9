"""An attempt at a daily puzzle, without a screen: hints in steps, and why a try fails."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property

from trimato import IllegalMove, Match
from trimato.daily import answers
from trimato.game import View
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.markup import Action
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.games.puzzles import Clue
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.captions import Caption
from trimato_ui.showing.timeline import LAST_MOVE, Stop


class DailyAttempt(Attempt):
    """`ended` hears the outcome as soon as it is certain, and `advanced` of every other move or hint."""

    def __init__(self, puzzle: Puzzle, ended: Callable[[Outcome], object], advanced: Action) -> None:
        words = ui_for(puzzle.recorded.game).puzzles
        assert words, "a game with a bank of puzzles has words for them"
        self._game = words()
        self._on_end, self._advanced = ended, advanced
        # This turn's hint, and how many of its steps have been given.
        self._clues: list[Clue] = []
        self.step = 0
        super().__init__(puzzle)

    @property
    def finished(self) -> bool:
        return not self.turn and not self.watching

    def resume(self, moves: Sequence[str], step: int) -> None:
        """Go on with an earlier try, unless its moves do not suit this puzzle."""
        match = copy(self.match)
        with suppress(IllegalMove):
            for move in moves[len(match.moves) :]:
                match.play(move)
            self.match, self.step = match, step
            self._follow()
            stops = self.timeline.stops
            self._show((stops if self.outcome is Outcome.OPEN else self.with_ending(stops))[-1:])
            if step and self.turn:
                self._give_clue()

    def played(self, moves: Sequence[str], match: Match) -> None:
        self._clues, self.step = [], 0
        super().played(moves, match)
        self._advanced() if self.outcome is Outcome.OPEN else self._on_end(self.outcome)

    def hint(self) -> bool:
        """The last step is repeated for as long as the reader asks."""
        self.step += 1
        self._give_clue()
        self._advanced()
        return True

    def _give_clue(self) -> None:
        turn = self.turn
        assert turn
        self._clues = self._clues or self._find_clues(turn.view)
        self.step = min(self.step, len(self._clues))
        clue = self._clues[self.step - 1]
        turn.remark = Remark()
        if clue.moves:
            turn.suggest(clue.moves)
            # These words are about what is on show, so they go when the reader changes it.
            turn.remark = turn.remark._replace(shown=clue.text, secret=True)
        self.sight = self.sight._replace(marks=clue.marks)
        self.hint_text = "" if clue.moves else clue.text

    def felt(self) -> Picture:
        if not self.finished:
            return super().felt()
        felt, table = self.sight.felt, self._game.last_table(self._view, self.timeline.seating)
        marks = () if self.outcome is Outcome.SOLVED else self._why_not.marks
        return self.timeline.highlighting(felt._replace(scene=table or felt.scene), marks)

    def with_ending(self, stops: list[Stop]) -> list[Stop]:
        """A reader may need many tries, so the outcome comes at once, without a round's ceremony."""
        last = Stop(stops[-1].moves, LAST_MOVE)
        return stops[: stops.index(last) + 1] if last in stops else stops

    def prompt(self, turn: Turn[View]) -> Caption:
        """The task leads, since it is what the reader has come for."""
        usual = super().prompt(turn)
        return Caption(self.lesson.text, [usual.remarks or usual.headline], look=usual.look)

    def verdict(self) -> Caption:
        if self.outcome is Outcome.SOLVED:
            view, seating = self._view, self.timeline.seating
            told = self._game.how_it_ended(view, self.puzzle.goal, seating)
            idea = self._game.idea(view, str(self.lesson.extra["theme"]), seating)
            return Caption(_("Solved!"), [*told, idea], look="solved")
        return Caption(_("Not quite"), [self._why_not.text], look="missed")

    def _show(self, stops: list[Stop]) -> None:
        super()._show(stops)
        if self.finished:
            # The round's ceremony, which would have counted its points in, is left out.
            self.sight = self.sight._replace(scores=tuple(self.match.scores))

    @cached_property
    def _view(self) -> View:
        """Once the attempt has ended."""
        return self.match.view(self.puzzle.seat)

    @cached_property
    def _why_not(self) -> Clue:
        slip = answers.slip(self.puzzle, self.match)
        return self._game.why_not(self._view, self.puzzle.goal, slip, self.timeline.seating)

    def _find_clues(self, view: View) -> list[Clue]:
        puzzle = self.puzzle
        answer = answers.way_on(puzzle, self.match)
        if not answer:
            return [Clue(_("From here there is no sure way. Play on to see why, or press Reset."))]
        idea = [] if self.match.moves else [Clue(self.lesson.hint)]
        return idea + self._game.clues(view, answer, puzzle.events(puzzle.recorded))
