"""A puzzle: the reader moves, watches the replies and the round's end, and hears how it went."""

from trimato import Match
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.captions import Caption
from trimato_ui.watch.viewer import Exits, Viewer
from trimato_ui.widgets.buttons import Control, command, press_by_key, tool
from trimato_ui.widgets.speech import Answer, toolbar
from trimato_ui.widgets.stage import stage


class Try(Viewer):
    def __init__(
        self, host: Host, settings: Settings, match: Match, exits: Exits | None = None, after: Child = None
    ) -> None:
        self.puzzle = Puzzle(match)
        super().__init__(host, settings, match, self.puzzle.lesson, exits)
        self._after = after
        self._tries = 0
        self.reset()

    def reset(self) -> None:
        self._tries += 1
        self.reset_key = self._tries
        self.attempt = self.new_attempt()
        self._arrive()

    def new_attempt(self) -> Attempt:
        return Attempt(self.puzzle)

    def bookmark(self) -> Bookmark:
        return Bookmark(self.attempt.match.after(self.attempt.ahead[0].moves))

    def draw(self) -> Node:
        attempt = self.attempt
        if attempt.sight is not self.sight:
            self._arrive()
        controls = self.middle(), toolbar(el("div.actions", self.actions()))
        return self.page(self.caption(), *controls, felt=attempt.felt(), extra=self.in_bar())

    def caption(self) -> Caption:
        return self.attempt.caption()

    def answer(self) -> Answer:
        turn = self.attempt.turn
        return Answer(turn.remark.told, turn.remarks) if turn else super().answer()

    def in_bar(self) -> Child:
        return None

    def middle(self) -> Child:
        rack = self.attempt.rack()
        middle = el("div.middle", rack and stage(rack._replace(reset_key=self.reset_key), "rack"))
        return not self.attempt.sight.round_end and middle

    def use_key(self, key: str) -> bool:
        turn = self.attempt.turn
        controls = *self._tools, *(turn.commands() if turn else ())
        return press_by_key(controls, key) or bool(turn and turn.press(key))

    def _arrive(self) -> None:
        """Take up the step that the attempt has reached."""
        self.stop_waiting()
        self.sight, self.timeline = self.attempt.sight, self.attempt.timeline
        if seconds := self.attempt.seconds:
            self.wait(self.host.later(seconds, self._go_on))

    def _go_on(self) -> None:
        self.attempt.go_on()
        self._arrive()

    def _hint(self) -> None:
        if self.attempt.turn and not self.attempt.hint():
            from trimato_ui.showing import hints

            self.wait(hints.ask(self.host, self.attempt.turn))

    @property
    def _tools(self) -> list[Control]:
        reset, turn = Control(_("Reset"), self.reset, "r", "undo"), self.attempt.turn
        return [*turn.tools(), Control(_("Hint"), self._hint, "i", "hint"), reset] if turn else [reset]

    def tool(self, control: Control) -> Node:
        return tool(control)

    def actions(self) -> Child:
        attempt, tools = self.attempt, el("div.tools", map(self.tool, self._tools))
        if attempt.turn:
            return [
                tools,
                [command(each, (self._tries, *attempt.ahead[0])) for each in attempt.turn.commands()],
            ]
        solved = not attempt.watching and attempt.outcome is Outcome.SOLVED
        action = self._go_on if attempt.watching else self.reset
        onward = button(
            attempt.onward, action, "onward" if solved else "primary.onward", key="onward", focus=True
        )
        # It waits a moment, so that a double tap cannot skip what the reader has come to see.
        waiting = deliberate(onward, (self._tries, attempt.onward, attempt.ahead[0].moves))
        return [attempt.watching and tools, waiting, solved and self._after]
