"""A reader's attempt at a puzzle, without a screen: the app draws it, and a story plays it ahead of time."""

from collections.abc import Sequence
from copy import copy, deepcopy

from trimato import Match
from trimato.game import View
from trimato.lesson import OPEN, Lesson
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.seating import winners_line
from trimato_ui.base.text import _
from trimato_ui.games.replays import task_for
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.captions import Caption
from trimato_ui.showing.timeline import Stop, Timeline

# Seconds for a reply, or for a step of a showdown that leads on by itself.
PACE = 1.2


class Attempt:
    """The reader has a `turn`, or is `watching` what follows it, or else hears the `outcome`."""

    _hinted: bool

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.lesson = puzzle.lesson
        self._recorded = puzzle.recorded.moves
        self.match = puzzle.begin()
        self._follow()
        self._show([Stop(self.lesson.start)])

    def fork(self) -> "Attempt":
        """A separate attempt that has come as far as this one."""
        unchanging = [self.puzzle, self.lesson, self._recorded, self.match, self.timeline, self.sight]
        unchanging += [self.ahead, self.sight.view, self.timeline.seating]
        return deepcopy(self, {id(each): each for each in unchanging})

    @property
    def watching(self) -> bool:
        return len(self.ahead) > 1

    @property
    def seconds(self) -> float | None:
        """How long this step stands, if it leads on by itself. An author's comment waits to be read."""
        return PACE if self.watching and not (self._comment or self.timeline.waits(self.ahead[0])) else None

    def go_on(self) -> None:
        self._show(self.ahead[1:] or self.ahead)

    def hint(self) -> bool:
        """Give first the author's words, then the move itself. False if the record has nothing to offer."""
        assert self.turn
        if self.lesson.hint and not self._hinted:
            self.turn.remark, self.hint_text, self._hinted = Remark(), self.lesson.hint, True
            return True
        advice = self.puzzle.advice(self.match)
        if advice:
            self.turn.suggest(advice)
            self.hint_text = " · ".join(self.timeline.replays.told(self.turn.view, advice))
        return bool(advice)

    def felt(self) -> Picture:
        return (
            self.timeline.highlighting(self.turn.felt(), self.sight.marks) if self.turn else self.sight.felt
        )

    def rack(self) -> Picture | None:
        if self.sight.round_end:
            return None
        timeline = self.timeline
        rack = (self.turn or timeline.replays.puzzle_turn(self.sight.view, timeline.seating, None)).rack()
        return rack and timeline.highlighting(rack, self.sight.marks)

    def caption(self) -> Caption:
        if self.turn:
            return self.prompt(self.turn)
        if not self.watching:
            return self.verdict()
        reveal, log = self.sight.reveal, self.sight.log
        if reveal:
            return Caption(reveal.headline, reveal.lines, self._comment)
        return Caption(log[-1].text if log else "", (), self._comment)

    @property
    def onward(self) -> str:
        """The label of the one big button, when it is not the reader's turn."""
        if not self.watching:
            return _("Play it again") if self.outcome is Outcome.SOLVED else _("Try again")
        now, following = self.ahead[0].step, self.ahead[1].step
        # The table's label for a step that does not wait would promise to skip.
        goes_on = (
            now is not None
            and following is not None
            and following > now
            and self.timeline.waits(self.ahead[0])
        )
        return (goes_on and self.sight.reveal and self.sight.reveal.onward) or _("Go on")

    def _play(self, moves: Sequence[str]) -> None:
        """Play all of the moves, or none: raises IllegalMove."""
        match = copy(self.match)
        for move in moves:
            match.play(move)
        self.played(moves, match)

    def played(self, moves: Sequence[str], match: Match) -> None:
        """The reader's moves were legal, and have led to this match."""
        before = len(self.match.moves)
        while reply := self.puzzle.reply(match):
            match.play(reply)
        self.match = match
        self._follow()
        stops = [stop for stop in self.timeline.stops if stop.moves > before]
        self._show(stops if self.outcome is Outcome.OPEN else self.with_ending(stops))

    def _follow(self) -> None:
        """The author's comments and highlights hold only where the attempt has kept to the record."""
        played, lesson = self.match.moves, self.lesson

        def kept(moves: int) -> bool:
            return moves <= len(played) and sorted(played[:moves]) == sorted(self._recorded[:moves])

        notes = Lesson(
            start=lesson.start,
            comments={moves: text for moves, text in lesson.comments.items() if kept(moves)},
            step_comments={moves: texts for moves, texts in lesson.step_comments.items() if kept(moves)},
            highlights={moves: marks for moves, marks in lesson.highlights.items() if kept(moves)},
        )
        self.timeline, self.outcome = Timeline(self.match, notes), self.puzzle.judge(self.match)

    def with_ending(self, stops: list[Stop]) -> list[Stop]:
        """After a round's end the outcome is told over the step that decided it, not over the next deal."""
        moves, puzzle, timeline = stops[-1].moves, self.puzzle, self.timeline
        steps = [stop for stop in stops if stop.moves == moves and stop.step is not None]
        if not steps:
            return stops
        decisive = timeline.replays.decisive(puzzle.events(self.match), puzzle.seat, puzzle.goal)
        marks = decisive if puzzle.needs_round_end else timeline.lesson.highlights.get(moves, decisive)
        return [*(stop for stop in stops if stop != Stop(moves)), timeline.marked(moves, marks) or steps[-1]]

    def _show(self, stops: list[Stop]) -> None:
        """Show the first of these stops. The rest are still to come."""
        self.ahead, self._hinted, self.hint_text = stops, False, ""
        seat, timeline = self.puzzle.seat, self.timeline
        sight = timeline.sight(stops[0], OPEN if self.lesson.eyes == OPEN else seat, seat)
        # The reader's own hand lies in the rack.
        hands = {each: hand for each, hand in sight.hands.items() if each.number != seat or sight.round_end}
        self.sight = sight._replace(hands=hands)
        self.turn: Turn[View] | None = None
        if not self.watching and self.outcome is Outcome.OPEN:
            self.turn = self.new_turn(sight.view)

    def new_turn(self, view: View) -> Turn[View]:
        return self.timeline.replays.puzzle_turn(view, self.timeline.seating, self._play)

    @property
    def _task(self) -> str:
        return task_for(self.timeline.replays, self.puzzle.goal)

    @property
    def _comment(self) -> str:
        return self.timeline.comment(self.ahead[0])

    def prompt(self, turn: Turn[View]) -> Caption:
        at_start = self.ahead[0].moves == self.lesson.start
        task = self.lesson.text or self._task
        comment = "\n".join(filter(None, [task, self._comment])) if at_start else self._comment or task
        answer = turn.remark.shown or self.hint_text
        seat = self.timeline.seating[self.puzzle.seat]
        return Caption(turn.prompt, [answer], comment, seat, "answered" if answer else "")

    def verdict(self) -> Caption:
        puzzle, match, seating = self.puzzle, self.match, self.timeline.seating
        if puzzle.goal.kind == "win":
            # The game's result is the whole verdict. A slot's or a turn's beside it would blur that.
            account = [winners_line(seating, match.winners) if match.over else _("The game goes on.")]
        else:
            account = self.timeline.replays.account(puzzle.events(match), puzzle.seat, puzzle.goal, seating)
        if self.outcome is Outcome.SOLVED:
            comment = "\n".join(filter(None, [self._comment, self.lesson.success]))
            return Caption(_("Solved!"), account, comment, look="solved")
        wanted = _("That is allowed, but this puzzle is looking for another move.")
        if puzzle.goal.kind != "moves":
            wanted = _("Your goal: %(task)s") % {"task": self._task}
        return Caption(_("Not quite"), account, wanted, look="missed")
