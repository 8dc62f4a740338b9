"""A puzzle: the reader moves, watches the replies and the round's end, and hears how it went."""

from collections.abc import Sequence

from trimato import Match
from trimato.game import View
from trimato.lesson import OPEN, Lesson
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import winners_line
from trimato_ui.base.text import _
from trimato_ui.games.replays import task_for
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark
from trimato_ui.showing.timeline import Stop, Timeline
from trimato_ui.watch.viewer import Caption, Exits, Viewer
from trimato_ui.widgets.buttons import Control, command, press_by_key, tool
from trimato_ui.widgets.stage import stage

# Seconds for a reply, or for a step of a showdown that leads on by itself.
PACE = 1.2


class Try(Viewer):
    def __init__(
        self, host: Host, settings: Settings, match: Match, exits: Exits | None = None, after: Child = None
    ) -> None:
        self.puzzle = Puzzle(match)
        super().__init__(host, settings, match, self.puzzle.lesson, exits)
        self._recorded = match.moves
        self._after = after
        self._tries = 0
        self.reset()

    def reset(self) -> None:
        self._tries += 1
        self.reset_key = self._tries
        self._follow(self.puzzle.begin())
        self._show([Stop(self.lesson.start)])

    def bookmark(self) -> Bookmark:
        return Bookmark(self.match.after(self._ahead[0].moves))

    def draw(self) -> Node:
        if self.turn:
            return self._draw_turn(self.turn)
        if len(self._ahead) > 1:
            return self._draw_waiting()
        return self._draw_outcome()

    def use_key(self, key: str) -> bool:
        controls = *self._tools, *(self.turn.commands() if self.turn else ())
        return press_by_key(controls, key) or bool(self.turn and self.turn.press(key))

    # The attempt.

    def _play(self, moves: Sequence[str]) -> None:
        """Play all of the moves, or none: raises IllegalMove."""
        before = len(self.match.moves)
        match = self.match.after(before)
        for move in moves:
            match.play(move)
        while reply := self.puzzle.reply(match):
            match.play(reply)
        self._follow(match)
        stops = [stop for stop in self.timeline.stops if stop.moves > before]
        self._show(stops if self.outcome is Outcome.OPEN else self._with_ending(stops))

    def _follow(self, match: Match) -> None:
        """The author's comments and highlights hold only where the attempt has kept to the record."""
        self.match, self.outcome = match, self.puzzle.judge(match)
        played, lesson = match.moves, self.lesson

        def kept(moves: int) -> bool:
            return moves <= len(played) and sorted(played[:moves]) == sorted(self._recorded[:moves])

        notes = Lesson(
            start=lesson.start,
            comments={moves: text for moves, text in lesson.comments.items() if kept(moves)},
            highlights={moves: marks for moves, marks in lesson.highlights.items() if kept(moves)},
        )
        self.timeline = Timeline(match, notes)

    def _with_ending(self, stops: list[Stop]) -> list[Stop]:
        """After a round's end the outcome is told over the step that decided it, not over the next deal."""
        moves, goal = stops[-1].moves, self.puzzle.goal
        steps = [stop for stop in stops if stop.moves == moves and stop.step is not None]
        if not steps:
            return stops
        decisive = self.replays.decisive(self.puzzle.events(self.match), self.puzzle.seat, goal)
        marks = (
            decisive if self.puzzle.needs_round_end else self.timeline.lesson.highlights.get(moves, decisive)
        )
        ending = self.timeline.marked(moves, marks) or steps[-1]
        return [*(stop for stop in stops if stop != Stop(moves)), ending]

    def _show(self, stops: list[Stop]) -> None:
        """Show the first of these stops. The rest are still to come."""
        self.stop_waiting()
        self._ahead, self._hints, self._hint_text = stops, 0, ""
        seat = self.puzzle.seat
        self.sight = self.timeline.sight(stops[0], OPEN if self.lesson.eyes == OPEN else seat, seat)
        self.turn: Turn[View] | None = None
        if len(stops) == 1 and self.outcome is Outcome.OPEN:
            self.turn = self.replays.puzzle_turn(self.sight.view, self.seating, self._play)
        elif len(stops) > 1 and not self.timeline.waits(stops[0]):
            self.wait(self.host.later(PACE, self._go_on))
        others = {each: hand for each, hand in self.sight.hands.items() if each.number != seat}
        self.sight = self.sight._replace(hands=others)

    def _go_on(self) -> None:
        self._show(self._ahead[1:] or self._ahead)

    def _hint(self) -> None:
        """A hint gives first the author's words, then the move itself."""
        assert self.turn
        self._hints += 1
        if self.lesson.hint and self._hints == 1:
            self.turn.remark, self._hint_text = Remark(), self.lesson.hint
        elif advice := self.puzzle.advice(self.match):
            self.turn.suggest(advice)
            self._hint_text = " · ".join(self.replays.told(self.turn.view, advice))
        else:
            from trimato_ui.showing import hints

            self.wait(hints.ask(self.host, self.turn))

    # What is drawn.

    @property
    def _task(self) -> str:
        return task_for(self.replays, self.puzzle.goal)

    @property
    def _comment(self) -> str:
        return self.timeline.lesson.comments.get(self._ahead[0].moves, "")

    @property
    def _tools(self) -> list[Control]:
        reset = Control(_("Reset"), self.reset, "r", "undo")
        if not self.turn:
            return [reset]
        return [*self.turn.tools(), Control(_("Hint"), self._hint, "i", "hint"), reset]

    def _draw_turn(self, turn: Turn[View]) -> Node:
        at_start = self._ahead[0].moves == self.lesson.start
        task = self.lesson.text or self._task
        comment = "\n".join(filter(None, [task, self._comment])) if at_start else self._comment or task
        answer = turn.remark.shown or self._hint_text
        seat = self.seating[self.puzzle.seat]
        words = Caption(turn.prompt, [answer], comment, seat, "answered" if answer else "")
        commands = [command(each, (self._tries, *self._ahead[0])) for each in turn.commands()]
        told = el("p.visually-hidden", turn.remark.told, role="status")
        felt = self.timeline.highlighting(turn.felt(), self.sight.marks)
        return self.page(words, self._rack(turn), self._actions(commands), told, felt=felt)

    def _draw_waiting(self) -> Node:
        reveal = self.sight.reveal
        if reveal:
            words = Caption(reveal.headline, reveal.lines)
            last = self._ahead[1].step is None or self._ahead[1].step <= (self._ahead[0].step or 0)
            onward = (not last and reveal.onward) or _("Go on")
        else:
            entry = self.sight.log[-1] if self.sight.log else None
            words = Caption(entry.text if entry else "", (), self._comment)
            onward = _("Go on")
        return self.page(words, self._rack(), self._actions(self._big(onward, self._go_on)))

    def _draw_outcome(self) -> Node:
        puzzle, match = self.puzzle, self.match
        account = self.replays.account(puzzle.events(match), puzzle.seat, puzzle.goal, self.seating)
        if puzzle.goal.kind == "win":
            account.append(
                winners_line(self.seating, match.winners) if match.over else _("The game goes on.")
            )
        if self.outcome is Outcome.SOLVED:
            comment = self.lesson.success or self._comment
            words = Caption(_("Solved!"), account, comment, look="solved")
            actions = el("div.actions", self._big(_("Play it again"), self.reset, ""), self._after)
        else:
            wanted = _("That is allowed, but this puzzle is looking for another move.")
            if puzzle.goal.kind != "moves":
                wanted = _("Your goal: %(task)s") % {"task": self._task}
            words = Caption(_("Not quite"), account, wanted, look="missed")
            actions = el("div.actions", self._big(_("Try again"), self.reset))
        return self.page(words, self._rack(), actions)

    def _rack(self, turn: Turn[View] | None = None) -> Node | None:
        if self.sight.reveal:
            return None
        rack = (turn or self.replays.puzzle_turn(self.sight.view, self.seating, None)).rack()
        shown = rack and self.timeline.highlighting(rack, self.sight.marks)._replace(reset_key=self.reset_key)
        return el("div.middle", shown and stage(shown, "rack"))

    def _actions(self, commands: Child) -> Node:
        return el("div.actions", el("div.tools", map(tool, self._tools)), commands)

    def _big(self, label: str, action: Action, look: str = "primary") -> Node:
        """The big button waits a moment, so that a double tap cannot skip what the reader has come to see."""
        onward = button(label, action, f"{look}.onward", key="onward", focus=True)
        return deliberate(onward, (self._tries, label, self._ahead[0].moves))
