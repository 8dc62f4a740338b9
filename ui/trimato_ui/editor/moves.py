"""The second step: play the moves as at the table, and comment on each."""

from collections.abc import Sequence
from functools import partial

from trimato import IllegalMove, Match
from trimato.game import RoundEnded, View
from trimato.lesson import OPEN, Lesson
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.editor.parts import EditorStep, StepLayout, hand_note, option_button, step_names, text_field
from trimato_ui.games import ui_for
from trimato_ui.games.editing import Option
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.shapes import Intent, Picture, Scene
from trimato_ui.showing.timeline import Stop, Timeline, comment_on
from trimato_ui.widgets.buttons import press_by_key
from trimato_ui.widgets.fields import checkbox, select
from trimato_ui.widgets.stage import stage


class MovesStep(EditorStep):
    """This step needs a possible position. Of the moves, it shows those that can be played."""

    _end: RoundEnded | None
    _turn: Turn[View]

    def prepare(self) -> None:
        self._moment = self.history.moment
        self._replaced = False
        self._seen: Match | None = None
        self._marking = False
        self._replays = ui_for(self.history.draft.game).replays()

    def draw(self) -> StepLayout:
        self._follow()
        hand: Child
        if self._marking:
            heading, picture, hand = _("Tap what readers should notice."), self._marks_felt(), self._things()
        elif self._end:
            heading, picture, hand = self._round_end(self._end)
        else:
            heading, picture, hand = self._turn.prompt, self._lit(self._turn.felt()), self._hand()
        if self._misfitting:
            heading = _("Try a move that is not allowed.")
        panel = [el("div.in-hand", hand), self._stepper(), self._comment(), self._buttons()]
        return StepLayout(
            heading, panel, picture, note=self._guidance(), task=(self._marking, self._misfitting)
        )

    def press(self, key: str) -> bool:
        if self._marking or self._end:
            return False
        self._playing = True
        return press_by_key(self._turn.commands(), key) or self._turn.press(key)

    def _comment(self) -> Node:
        moment = self._moment
        stop = self._stop if self._end else Stop(moment)
        step = self._timeline.comment_step(stop)
        label = _("Comment on this move") if moment else _("Comment before the first move")

        def write(text: str) -> None:
            self.history.change(self.history.draft.commented(moment, text, step), ("comment", stop))

        text = comment_on(self.history.draft.lesson, moment, step)
        return text_field(label if step is None else _("Comment on this step"), text, write, 2)

    def _guidance(self) -> str:
        if self._marking:
            return _("Press Highlight again to play on.")
        if self._misfitting:
            return _("Readers then get a diagram that shows why.")
        if self._replaced:
            return _("That replaced the later moves. Undo brings them back.")
        if self._now.over:
            return _("Recorded. The game ends here.")
        if self._moment < len(self._match.moves):
            return _("A different move here replaces the later ones.")
        if self._moment > self.history.draft.lesson.start:
            return _("Recorded. Play on, or go to the next step.")
        return _("Play what readers should find or watch.")

    def _follow(self) -> None:
        """Catch up with the draft after a move, an undo or a change in another tab."""
        match = self.history.playthrough.match
        assert match
        if match is not self._seen:
            if self._seen and self._moment == len(self._seen.moves):
                self._moment = len(match.moves)
            self._seen = self._match = match
            self._timeline = Timeline(match, Lesson())
            self._captions = self.captions(match)
            self._go(max(at for at in self._captions if at <= self._moment))

    def _go(self, moment: int) -> None:
        self._moment = self.history.moment = moment
        self._playing = self._replaced = self._misfitting = False
        self._now = self._match.after(moment)
        events = self._now.moments[-1].events
        self._end = next((event for event in events if isinstance(event, RoundEnded)), None)
        self._turn = self.ui.turn(self._now.open_view(), self.seating, self.history.notes, self._play)
        self._steps = step_names(self._timeline, moment) if self._end else {}
        self._stop = next(iter(self._steps), Stop(moment))
        # Highlights at a round's end are about that round, though the next has been dealt.
        self._marked_view = self._match.after(moment - 1).open_view() if self._end else self._turn.view

    def _play(self, moves: Sequence[str]) -> None:
        played = self._match.after(self._moment)
        for move in moves:
            played.play(move)
        # Playing what is recorded keeps what follows it.
        strays = played.moves != self._match.moves[: len(played.moves)]
        replaces = strays and self._moment < len(self.history.draft.record.moves)
        if strays:
            self.history.change(self.history.draft.continued(self._moment, played))
            self._follow()
        self._go(len(played.moves))
        self._playing, self._replaced = True, replaces

    def _try_misfit(self) -> None:
        """Start or stop offering every place, as a puzzle does, and note the move that is refused."""
        wanted = not self._misfitting
        self._go(self._moment)
        if wanted:
            self._misfitting, self._marking = True, False
            self._turn = self._replays.puzzle_turn(self._turn.view, self.seating, self._note_misfit)

    def _note_misfit(self, moves: Sequence[str]) -> None:
        try:
            self._match.after(self._moment).play(moves[0])
        except IllegalMove as refusal:
            if self._replays.misfit(self._turn.view, moves[0], refusal):
                self.history.change(self.history.draft.with_misfit(self._moment, moves[0]))
            raise
        self._turn.remark = Remark(_("That move is allowed. Try another."))

    def _remove_misfit(self) -> None:
        self.history.change(self.history.draft.without_misfit(self._now.to_move or 0))
        self._go(self._moment)

    @property
    def _marks(self) -> tuple[str, ...]:
        return self.history.draft.lesson.highlights.get(self._moment, ())

    def _lit(self, picture: Picture) -> Picture:
        """A picture with its highlights. It leads the focus while the author plays, not while they step."""
        marks = self._marks

        def act(intent: Intent) -> None:
            self._playing = True
            if picture.act:
                picture.act(intent)

        return picture._replace(
            scene=lambda width, height: self._replays.highlighted(picture.scene(width, height), marks),
            act=act,
            focus=picture.focus if self._playing else None,
            speaks_secrets=True,
        )

    def _hand(self) -> Child:
        turn = self._turn
        rack = turn.rack()
        commands = [
            button(control.label, control.action, "primary", disabled=not control.action)
            for control in turn.commands()
        ]
        remark = el("p.remark.answer", turn.remark.shown, role="status")
        total = self._replays.hand_sum(turn.view.hand)
        return [
            rack and stage(self._lit(rack), "rack"),
            total and el("p.muted", hand_note(total)),
            commands,
            remark,
        ]

    def _round_end(self, end: RoundEnded) -> tuple[str, Picture, Child]:
        felt = self._timeline.sight(self._stop, OPEN).felt
        words, timeline = self.history.draft.lesson, self._timeline
        names = {
            stop: f"{name} ✎" if comment_on(words, stop.moves, timeline.comment_step(stop)) else name
            for stop, name in self._steps.items()
        }
        choice = select(names, self._stop, partial(setattr, self, "_stop"))
        steps = el("label.written", el("span", _("Step of the round's end")), choice)
        entries = self.ui.words.log([end], self._match.rules, self.seating)
        onward = not self._now.over and button(_("Next round"), partial(setattr, self, "_end", None))
        told = el("div.outcome", [el("p", entry.text) for entry in entries], tabindex=-1, focus=self._playing)
        return self._steps[self._stop].partition(" ")[2], self._lit(felt), [told, steps, onward]

    def _marks_felt(self) -> Picture:
        view, marks, seating = self._marked_view, self._marks, self.seating

        def scene(width: float, height: float) -> Scene:
            plain = self.editing.marking(view, seating, width, height)
            hits = tuple(hit._replace(pressed=hit.intent.what in marks) for hit in plain.hits)
            return self._replays.highlighted(plain._replace(hits=hits), marks)

        return Picture(_("Highlights"), scene, lambda intent: self._mark(intent.what), speaks_secrets=True)

    def _things(self) -> Node:
        options = [
            Option(thing, partial(self._mark, thing.name), chosen=thing.name in self._marks)
            for thing in self.editing.things(self._marked_view)
        ]
        return el("div.options", [option_button(option, option.thing.name) for option in options])

    def _mark(self, mark: str) -> None:
        self.history.change(self.history.draft.marked(self._moment, mark))

    def _stepper(self) -> Node:
        def step(name: str, label: str, way: int) -> Node:
            """Through the steps of a round's end, and then through the moves."""
            stops = [
                stop for stop in self._steps if self._end and (stop.order > self._stop.order) == (way > 0)
            ]
            actions = [partial(setattr, self, "_stop", stop) for stop in stops[::way] if stop != self._stop]
            actions += [
                partial(self._go, at) for at in [*self._captions][::way] if (at - self._moment) * way > 0
            ]
            return button(
                icon(name), next(iter(actions), None), "round", aria_label=label, aria_disabled=not actions
            )

        return el(
            "div.stepper",
            step("left", _("Previous move"), -1),
            select(self._captions, self._moment, self._go, aria_label=_("Recorded moves")),
            step("right", _("Next move"), 1),
        )

    def _buttons(self) -> Node:
        draft, moment = self.history.draft, self._moment
        later = moment < len(draft.record.moves)
        return el(
            "div.row",
            button(
                [icon("hint"), _("Highlight")],
                partial(setattr, self, "_marking", not self._marking),
                aria_pressed=self._marking,
            ),
            self.editing.HAS_MISFITS
            and not self._end
            and button(_("Show a misfit"), self._try_misfit, aria_pressed=self._misfitting),
            bool(draft.lesson.misfit) and button(_("Remove the misfit"), self._remove_misfit),
            later
            and deliberate(
                button(_("Delete later moves"), partial(self.history.change, draft.ending_at(moment)))
            ),
            moment > 0
            and checkbox(
                _("Readers start here"),
                draft.lesson.start == moment,
                lambda wanted: self.history.change(draft.worded(start=moment if wanted else 0)),
            ),
        )
