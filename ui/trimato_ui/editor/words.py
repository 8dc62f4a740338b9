"""The third step: what readers do and see, what they are told, and their goal."""

from functools import lru_cache, partial

from trimato import IllegalMove, Match, RecordError, lesson
from trimato.game import GoalValue
from trimato.lesson import Eyes, Goal, Lesson
from trimato.puzzle import Outcome, Puzzle
from trimato.scores import gained
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import N_, _, explain, ngettext
from trimato_ui.editor.history import DraftHistory
from trimato_ui.editor.parts import EditorStep, StepLayout, finding, radio, step_names, text_field
from trimato_ui.games.replays import task_for
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.stills import still
from trimato_ui.showing.timeline import Timeline
from trimato_ui.widgets.fields import checkbox, select
from trimato_ui.widgets.seats import BOTS

MODES = {
    "try": (N_("Puzzle"), N_("Readers find the move")),
    "replay": (N_("Replay"), N_("Readers step through")),
    "diagram": (N_("Diagram"), N_("A still picture")),
    "play": (N_("Game"), N_("Readers play on")),
}
GOALS = {
    "moves": N_("Play the recorded moves"),
    "points": N_("Gain so many points"),
    "win": N_("Win the game"),
}


def goal_finding(history: DraftHistory) -> tuple[str, Outcome | None]:
    """What the recorded solution makes of a puzzle's goal. No outcome if there is nothing to solve."""
    match, words = history.playthrough.match, history.draft.lesson
    assert match
    return _judged(match, words.start, *words.goal[:-1])


@lru_cache(1)
def _judged(match: Match, start: int, kind: str, value: GoalValue) -> tuple[str, Outcome | None]:
    try:
        puzzle = Puzzle(lesson.attach(match, Lesson(start=start, goal=Goal(kind, value))))
    except RecordError as fault:
        return explain(fault), None
    if not puzzle.solution:
        return _("No solution is recorded, so the goal cannot be checked."), Outcome.OPEN
    try:
        outcome = puzzle.judge(puzzle.attempt(puzzle.solution))
    except IllegalMove:
        outcome = Outcome.MISSED
    if outcome is Outcome.SOLVED:
        return _("The recorded moves reach this goal."), outcome
    return _("The recorded moves do not reach this goal."), Outcome.MISSED


class WordsStep(EditorStep):
    def prepare(self) -> None:
        # What stands in the points box while it is no number.
        self._typed: str | None = None

    def draw(self) -> StepLayout:
        words = self.history.draft.lesson
        modes = [
            radio(
                "mode",
                [_(name), el("small", _(note))],
                mode == words.mode,
                partial(self._choose_mode, mode),
                "preset",
            )
            for mode, (name, note) in MODES.items()
        ]
        puzzle = words.mode == "try"
        panel = [
            el("div.modes", modes, role="radiogroup", aria_label=_("What readers get")),
            self._text("title", _("Title")),
            self._text("text", _("Task"), 2, task_for(self.ui.replays(), words.goal))
            if puzzle
            else self._text("text", _("Introduction"), 2),
            puzzle and self._goal(),
            puzzle and [self._text("hint", _("Hint")), self._text("success", _("Words for a solved puzzle"))],
            self._beginning(),
            self._shown_step(),
            words.mode in ("diagram", "replay")
            and checkbox(_("Write out the sums"), words.sums, partial(self._set, "sums")),
            self._opponents() if words.mode == "play" else self._eyes(),
            self._text("alt", _("Description for those who cannot see the picture"), 2),
        ]
        shown = self.history.finished
        picture = Picture(_("What readers see first"), lambda width, height: still(shown, width, height)[0])
        return StepLayout(_("What should readers do?"), panel, picture)

    def _set(self, key: str, value: object, field: str | None = None) -> None:
        self.history.change(self.history.draft.worded(**{key: value}), field)

    def _choose_mode(self, mode: str) -> None:
        draft = self.history.draft
        self.history.change(draft.in_mode(mode, self.history.finished.after(draft.lesson.start).to_move or 0))

    def _shown_step(self) -> Node | None:
        """Where a diagram's moment ends a round, the choice among that end's steps."""
        words = self.history.draft.lesson
        timeline = Timeline(self.history.finished, words)
        steps = {stop.step: name for stop, name in step_names(timeline, words.start).items()}
        if words.mode != "diagram" or not steps:
            return None
        choice = select(steps, timeline.opening().step, partial(self._set, "step"))
        return el("label.written", el("span", _("Step of the round's end")), choice)

    def _equal_moves(self) -> Child:
        words = self.history.draft.lesson
        count = len(Puzzle(self.history.finished).equal_moves)
        text = ngettext(
            "%(count)s other move scores just as much. Accept it too",
            "%(count)s other moves score just as much. Accept them too",
            count,
        )
        return count > 0 and checkbox(
            text % {"count": count}, words.accept_equal, partial(self._set, "accept_equal")
        )

    def _beginning(self) -> Node | None:
        match, words = self.history.finished, self.history.draft.lesson
        if not match.moves:
            return None
        label = _("The picture shows") if words.mode == "diagram" else _("Readers start at")
        choice = select(self.captions(match), words.start, partial(self._set, "start"))
        return el("label.written", el("span", label), choice)

    def _text(self, key: str, label: str, rows: int = 0, example: str = "") -> Node:
        text = getattr(self.history.draft.lesson, key)
        return text_field(label, text, lambda typed: self._set(key, typed, key), rows, example)

    def _goal(self) -> Node:
        goal = self.history.draft.lesson.goal
        kinds = {kind: self._goal_name(kind) for kind in lesson.goal_choices(self.history.draft.record.game)}
        text, outcome = goal_finding(self.history)
        if self._typed is not None:
            text, outcome = _("Enter a whole number from 1 to %(most)s.") % {"most": lesson.MAX_POINTS}, None
        return el(
            "div.goal",
            el("label.written", el("span", _("Goal")), select(kinds, goal.kind, self._choose_goal)),
            self._goal_detail(goal),
            el("div.findings", finding(text, good=outcome is Outcome.SOLVED), role="status"),
            goal.kind == "moves" and outcome is Outcome.SOLVED and self._equal_moves(),
        )

    def _goal_name(self, kind: str) -> str:
        return _({**GOALS, **self.editing.GOALS}[kind])

    def _variants(self, kind: str) -> list[Goal]:
        """The goals to choose from, within one of the game's own kinds."""
        own = self.history.draft.record.game.goals.get(kind)
        return [Goal(kind, value) for value in own.choices] if own else []

    def _goal_detail(self, goal: Goal) -> Node | None:
        if goal.kind == "points":
            typed = str(goal.value) if self._typed is None else self._typed
            box = el("input", type="text", inputmode="numeric", value=typed, on_input=self._type_points)
            return el("label.written", el("span", _("At least")), box)
        variants = self._variants(goal.kind)
        if not variants:
            return None
        tasks = {index: task_for(self.ui.replays(), each) for index, each in enumerate(variants)}
        chosen = [each[:-1] for each in variants].index(goal[:-1])
        return select(
            tasks,
            chosen,
            lambda index: self._set("goal", variants[index]),
            aria_label=self._goal_name(goal.kind),
        )

    def _type_points(self, typed: str) -> None:
        valid = typed.isdecimal() and len(typed) < 9 and 0 < int(typed) <= lesson.MAX_POINTS
        self._typed = None if valid else typed
        if valid:
            self._set("goal", self.history.draft.lesson.goal._replace(value=int(typed)), "points")

    def _choose_goal(self, kind: str) -> None:
        """A new goal starts as what the recorded moves achieve."""
        self._typed = None
        match, start = self.history.playthrough.match, self.history.draft.lesson.start
        assert match
        seat = match.after(start).to_move
        events = [event for event in match.view(None).events if event.move > start]
        points = min(max(gained(events, seat or 0), 1), lesson.MAX_POINTS)
        candidates = self._variants(kind) or [Goal(kind, points if kind == "points" else "")]
        reached = (goal for goal in candidates if _judged(match, start, *goal[:-1])[1] is Outcome.SOLVED)
        self._set("goal", next(reached, candidates[0]))

    def _eyes(self) -> Node:
        words = self.history.draft.lesson
        onlooker = _("What an onlooker sees")
        choices: dict[Eyes | None, str] = {None: onlooker}
        if words.eyes == lesson.ONLOOKER:
            choices[lesson.ONLOOKER] = onlooker
        choices[lesson.OPEN] = _("Everything")
        choices |= {seat.number: _("What %(name)s sees") % {"name": seat.name} for seat in self.seating}
        if words.mode == "try":
            choices = {None: _("What the player to move sees"), lesson.OPEN: _("Everything")}
        return el(
            "label.written",
            el("span", _("Readers see")),
            select(choices, words.eyes if words.eyes in choices else None, partial(self._set, "eyes")),
            bool(words.highlights)
            and words.eyes != lesson.OPEN
            and el("small.muted", _("A highlight shows only on what readers can see.")),
        )

    def _opponents(self) -> Child:
        def change(seat: int, bot: str | None) -> None:
            draft = self.history.draft
            self.history.change(draft.with_player(seat, draft.record.players[seat]._replace(bot=bot)))

        kinds = {None: _("Person")} | {level: _(label) for level, label in BOTS.items()}
        return [
            el(
                "label.written",
                el("span", seat.name),
                select(kinds, seat.bot if seat.bot in kinds else "club", partial(change, seat.number)),
            )
            for seat in self.seating
        ]
