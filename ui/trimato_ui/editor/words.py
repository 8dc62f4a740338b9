"""The third step: what readers do and see, what they are told, and their goal."""

from functools import lru_cache, partial

from trimato import IllegalMove, Match, RecordError, lesson
from trimato.lesson import Eyes, Goal, Lesson
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.text import N_, _, explain
from trimato_ui.editor.history import Desk
from trimato_ui.editor.parts import Sheet, Step, finding, radio, text_field
from trimato_ui.games.replays import task_for
from trimato_ui.scenes.shapes import Picture
from trimato_ui.showing.stills import still
from trimato_ui.widgets.parts import BOTS, select

MODES = {
    "try": (N_("Puzzle"), N_("Readers find the move")),
    "replay": (N_("Replay"), N_("Readers step through")),
    "diagram": (N_("Diagram"), N_("A still picture")),
    "play": (N_("Game"), N_("Readers play on")),
}
GOALS = {
    "moves": N_("Play the recorded moves"),
    "points": N_("Reach a score"),
    "bonus": N_("Earn a bonus"),
    "slot": N_("Win a machine"),
    "win": N_("Win the game"),
}
# The goals to choose from within a kind.
VARIANTS = {
    "bonus": [Goal("bonus", bonus=bonus) for bonus in lesson.BONUSES],
    "slot": [Goal("slot", slot=slot) for slot in (1, 2, 3, 4)],
}


def goal_finding(desk: Desk) -> tuple[str, Outcome | None]:
    """What the recorded solution makes of a puzzle's goal. No outcome if there is nothing to solve."""
    match, words = desk.trial.match, desk.draft.lesson
    assert match
    return _judged(match, words.start, *words.goal[:-1])


@lru_cache(1)
def _judged(
    match: Match, start: int, kind: str, points: int, bonus: str, slot: int
) -> tuple[str, Outcome | None]:
    try:
        puzzle = Puzzle(lesson.attach(match, Lesson(start=start, goal=Goal(kind, points, bonus, slot))))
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
    return _("The recorded moves do not reach this goal."), outcome


class Words(Step):
    def prepare(self) -> None:
        # What stands in the points box while it is no number.
        self._typed: str | None = None

    def draw(self) -> Sheet:
        words = self.desk.draft.lesson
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
            self._text("text", _("Task"), 2, task_for(self.desk.draft.game, words.goal))
            if puzzle
            else self._text("text", _("Introduction"), 2),
            puzzle and self._goal(),
            puzzle and [self._text("hint", _("Hint")), self._text("success", _("Words for a solved puzzle"))],
            self._beginning(),
            self._opponents() if words.mode == "play" else self._eyes(),
            self._text("alt", _("Description for those who cannot see the picture"), 2),
        ]
        shown = self.desk.finished
        picture = Picture(_("What readers see first"), lambda width, height: still(shown, width, height)[0])
        return Sheet(_("What should readers do?"), panel, picture)

    def _set(self, key: str, value: object, field: str | None = None) -> None:
        self.desk.change(self.desk.draft.worded(**{key: value}), field)

    def _choose_mode(self, mode: str) -> None:
        """Most readers are alone, so a game begins with bots in the other seats."""
        draft = self.desk.draft.worded(mode=mode)
        if mode == "play" and not any(player.bot for player in draft.record.players):
            reader = self.desk.finished.after(draft.lesson.start).to_move or 0
            for seat, player in enumerate(draft.record.players):
                draft = draft.with_player(seat, player._replace(bot=None if seat == reader else "club"))
        self.desk.change(draft)

    def _beginning(self) -> Node | None:
        match, words = self.desk.finished, self.desk.draft.lesson
        if not match.moves:
            return None
        label = _("The picture shows") if words.mode == "diagram" else _("Readers start at")
        choice = select(self.captions(match), words.start, partial(self._set, "start"))
        return el("label.written", el("span", label), choice)

    def _text(self, key: str, label: str, rows: int = 0, example: str = "") -> Node:
        text = getattr(self.desk.draft.lesson, key)
        return text_field(label, text, lambda typed: self._set(key, typed, key), rows, example)

    def _goal(self) -> Node:
        goal = self.desk.draft.lesson.goal
        kinds = {kind: _(GOALS[kind]) for kind in lesson.GOALS[self.desk.draft.game]}
        text, outcome = goal_finding(self.desk)
        if self._typed is not None:
            text, outcome = _("Enter a whole number from 1 to %(most)s.") % {"most": lesson.MAX_POINTS}, None
        return el(
            "div.goal",
            el("label.written", el("span", _("Goal")), select(kinds, goal.kind, self._choose_goal)),
            self._goal_detail(goal),
            el("div.findings", finding(text, good=outcome is Outcome.SOLVED), role="status"),
        )

    def _goal_detail(self, goal: Goal) -> Node | None:
        if goal.kind == "points":
            typed = str(goal.points) if self._typed is None else self._typed
            box = el("input", type="text", inputmode="numeric", value=typed, on_input=self._type_points)
            return el("label.written", el("span", _("At least")), box)
        variants = VARIANTS.get(goal.kind)
        if not variants:
            return None
        tasks = {index: task_for(self.desk.draft.game, each) for index, each in enumerate(variants)}
        chosen = [each[:-1] for each in variants].index(goal[:-1])
        return select(
            tasks, chosen, lambda index: self._set("goal", variants[index]), aria_label=_(GOALS[goal.kind])
        )

    def _type_points(self, typed: str) -> None:
        valid = typed.isdecimal() and len(typed) < 9 and 0 < int(typed) <= lesson.MAX_POINTS
        self._typed = None if valid else typed
        if valid:
            self._set("goal", self.desk.draft.lesson.goal._replace(points=int(typed)), "points")

    def _choose_goal(self, kind: str) -> None:
        """It starts as what the recorded moves achieve."""
        self._typed = None
        match, start = self.desk.trial.match, self.desk.draft.lesson.start
        assert match
        seat = match.after(start).to_move
        gained = 0 if seat is None else match.scores[seat] - match.after(start).scores[seat]
        candidates = VARIANTS.get(kind) or [Goal(kind, points=min(max(gained, 1), lesson.MAX_POINTS))]
        reached = (goal for goal in candidates if _judged(match, start, *goal[:-1])[1] is Outcome.SOLVED)
        self._set("goal", next(reached, candidates[0]))

    def _eyes(self) -> Node:
        words = self.desk.draft.lesson
        onlooker = _("What an onlooker sees")
        choices: dict[Eyes | None, str] = {None: onlooker}
        if words.mode == "try":
            choices[None] = _("What the player to move sees")
        if words.eyes == lesson.ONLOOKER:
            choices[lesson.ONLOOKER] = onlooker
        choices[lesson.OPEN] = _("Everything")
        choices |= {seat.number: _("What %(name)s sees") % {"name": seat.name} for seat in self.seating}
        return el(
            "label.written",
            el("span", _("Readers see")),
            select(choices, words.eyes, partial(self._set, "eyes")),
            bool(words.highlights)
            and words.eyes != lesson.OPEN
            and el("small.muted", _("A highlight shows only on what readers can see.")),
        )

    def _opponents(self) -> Child:
        def change(seat: int, bot: str | None) -> None:
            draft = self.desk.draft
            self.desk.change(draft.with_player(seat, draft.record.players[seat]._replace(bot=bot)))

        kinds = {None: _("Person")} | {level: _(label) for level, label in BOTS.items()}
        return [
            el(
                "label.written",
                el("span", seat.name),
                select(kinds, seat.bot if seat.bot in kinds else "club", partial(change, seat.number)),
            )
            for seat in self.seating
        ]
