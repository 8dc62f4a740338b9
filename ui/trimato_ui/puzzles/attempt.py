"""An attempt at a daily puzzle, without a screen: hints in steps, and why a try fails."""

from collections.abc import Callable
from functools import cached_property

from trimato.daily import answers
from trimato.game import View
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.games.puzzles import Clue
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.captions import Caption
from trimato_ui.showing.timeline import LAST_MOVE, Stop


class DailyAttempt(Attempt):
    """`ended` hears the outcome as soon as it is certain, and `hinted` each step of a hint that is given."""

    def __init__(
        self, puzzle: Puzzle, ended: Callable[[Outcome], object], hinted: Callable[[Clue], object]
    ) -> None:
        words = ui_for(puzzle.recorded.game).puzzles
        assert words, "a game with a bank of puzzles has words for them"
        self._game = words()
        self._on_end, self._on_hint = ended, hinted
        # The steps of this turn's hint that are still to come.
        self._clues: dict[Turn[View], list[Clue]] = {}
        super().__init__(puzzle)

    @property
    def finished(self) -> bool:
        return not self.turn and not self.watching

    def hint(self) -> bool:
        """The last step is repeated for as long as the reader asks."""
        turn = self.turn
        assert turn
        if turn not in self._clues:
            self._clues = {turn: self._find_clues(turn.view)}
        clues = self._clues[turn]
        clue = clues.pop(0) if len(clues) > 1 else clues[0]
        turn.remark = Remark()
        if clue.moves:
            turn.suggest(clue.moves)
        self.sight, self.hint_text = self.sight._replace(marks=clue.marks), clue.text
        self._on_hint(clue)
        return True

    def felt(self) -> Picture:
        if not self.finished:
            return super().felt()
        felt, table = self.sight.felt, self._game.last_table(self._view, self.timeline.seating)
        marks = () if self.outcome is Outcome.SOLVED else self._why_not.marks
        return self.timeline.highlighting(felt._replace(scene=table or felt.scene), marks)

    def with_ending(self, stops: list[Stop]) -> list[Stop]:
        """A reader may need many tries, so the outcome comes at once, without a round's ceremony."""
        self._on_end(self.outcome)
        last = Stop(stops[-1].moves, LAST_MOVE)
        return stops[: stops.index(last) + 1] if last in stops else stops

    def prompt(self, turn: Turn[View]) -> Caption:
        """The task leads, since it is what the reader has come for."""
        usual = super().prompt(turn)
        return Caption(self.lesson.text, [usual.remarks or usual.headline], look=usual.look)

    def verdict(self) -> Caption:
        if self.outcome is Outcome.SOLVED:
            told = self._game.how_it_ended(self._view, self.puzzle.goal, self.timeline.seating)
            return Caption(_("Solved!"), told, look="solved")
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
