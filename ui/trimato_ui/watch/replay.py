"""A match step by step, through the eyes of an onlooker, of one seat, or with everything open."""

from functools import partial

from trimato import Match
from trimato import lesson as lessons
from trimato.lesson import ONLOOKER, OPEN, Eyes, Lesson
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Child, Node, button, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import _
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import NO_STATE, Bookmark, Table, TableState
from trimato_ui.showing.captions import Caption, caption_at
from trimato_ui.showing.timeline import Stop
from trimato_ui.watch.viewer import Exits, Viewer
from trimato_ui.widgets.dialogs import secrets_question, warning
from trimato_ui.widgets.fields import select
from trimato_ui.widgets.speech import toolbar


class Diagram(Viewer):
    """One moment of a match."""

    def __init__(
        self, host: Host, settings: Settings, match: Match, lesson: Lesson, exits: Exits | None = None
    ) -> None:
        super().__init__(host, settings, match, lesson, exits)
        self.eyes = lessons.eyes_for(match, lesson)
        self.show(self.first_stop())

    def first_stop(self) -> Stop:
        return self.timeline.opening()

    def show(self, stop: Stop) -> None:
        self.stop, self.reset_key = stop, self.eyes
        self.sight = self.timeline.sight(stop, self.eyes)

    def draw(self) -> Node:
        return self.page(self.words(), el("div.exits", self.exits()))

    def bookmark(self) -> Bookmark:
        return Bookmark(self.timeline.match.after(self.stop.moves), self.timeline.state_at(self.stop))

    def words(self) -> Caption:
        return caption_at(self.timeline, self.stop, self.sight)


class Replay(Diagram):
    """`state` is where the players were at the lesson's start, if the game was shared from a table."""

    def __init__(
        self,
        host: Host,
        settings: Settings,
        match: Match,
        lesson: Lesson,
        exits: Exits | None = None,
        state: TableState = NO_STATE,
    ) -> None:
        self._state = state
        super().__init__(host, settings, match, lesson, exits)
        self.running = False
        self.guarded = lessons.may_be_in_play(match, lesson)

    def first_stop(self) -> Stop:
        timeline, start = self.timeline, self.lesson.start
        if not self._state:
            return timeline.stops[timeline.index_of(start)]
        return timeline.stop_of(
            Table.at(Bookmark(timeline.match.after(start), self._state), self.ui.round_end.steps)
        )

    def bookmark(self) -> Bookmark:
        match, state = super().bookmark()
        taking_back = {} if self.stop.moves == self.lesson.start else {"retractor": None}
        return Bookmark(match, {**self._state, **taking_back, **state})

    @property
    def index(self) -> int:
        return self.timeline.stops.index(self.stop)

    def hidden(self) -> None:
        self._pause()
        if self.guarded:
            # Someone else may be holding the device when it comes back.
            self.open(None)
            self._look_through(ONLOOKER)

    def draw(self) -> Node:
        choices: dict[Eyes, str] = {
            ONLOOKER: _("Onlooker"),
            **{seat.number: seat.name for seat in self.seating},
            OPEN: _("All open"),
        }
        eyes = select(
            choices,
            self.eyes,
            self._choose_eyes,
            aria_label=_("Watch as"),
        )
        return self.page(
            self.words(),
            toolbar(self._transport()),
            el("div.exits", self.exits()),
            extra=el("div.eyes", icon("eye"), eyes),
        )

    def exits(self) -> Child:
        return [not self.host.guest and button(_("Share"), self._share), super().exits()]

    def use_key(self, key: str) -> bool:
        last = len(self.timeline.stops) - 1
        targets = {"ArrowLeft": self.index - 1, "ArrowRight": self.index + 1, "Home": 0, "End": last}
        if key in targets:
            self.go_to(targets[key])
        elif key == "p":
            self._run_or_pause()
        return key in targets or key == "p"

    def go_to(self, index: int) -> None:
        self._pause()
        stops = self.timeline.stops
        self.show(stops[max(0, min(index, len(stops) - 1))])

    def _transport(self) -> Node:
        index, last = self.index, len(self.timeline.stops) - 1

        def press(name: str, label: str, action: Action, look: str = "", **attrs: object) -> Node:
            return button(icon(name), action, f"round.{look}", aria_label=label, title=label, **attrs)

        slider = el(
            "input.slider",
            type="range",
            min=0,
            max=last,
            value=index,
            on_input=lambda value: self.go_to(int(value)),
            aria_label=_("Step"),
            aria_valuetext=_("Step %(step)s of %(steps)s") % {"step": index, "steps": last},
        )
        run = ("pause", _("Pause")) if self.running else ("run", _("Play through"))
        return el(
            "div.transport",
            press(*run, self._run_or_pause),
            slider,
            el("span.count", f"{index}/{last}", aria_hidden=True),
            press("left", _("Step back"), partial(self.go_to, index - 1), aria_disabled=index == 0),
            press(
                "right",
                _("Step forward"),
                partial(self.go_to, index + 1),
                "primary",
                aria_disabled=index == last,
                focus=True,
            ),
        )

    def _run_or_pause(self) -> None:
        if self.running:
            self._pause()
        else:
            self._run_from((self.index + 1) % len(self.timeline.stops))

    def _run_from(self, index: int) -> None:
        self.go_to(index)
        self.running = index < len(self.timeline.stops) - 1 and not self.dialog
        if self.running:
            self.wait(self.host.later(self.words().seconds, partial(self._run_from, index + 1)))

    def _pause(self) -> None:
        self.running = False
        self.stop_waiting()

    def _choose_eyes(self, eyes: Eyes) -> None:
        look = partial(self._look_through, eyes)
        if eyes == ONLOOKER:
            look()
        else:
            self.warn_before(look, self.seating[eyes] if isinstance(eyes, int) else None)

    def warn_before(self, action: Action, seat: Seat | None = None) -> None:
        """Ask each time before `action` shows one seat's secrets, or everyone's."""
        if self.guarded:
            self._pause()
            self.open(partial(self._warning, action, seat))
        else:
            action()

    def _warning(self, action: Action, seat: Seat | None) -> Node:
        close = partial(self.open, None)

        def agree() -> None:
            close()
            action()

        text = _("You would see hands that are still secret.")
        if seat:
            text = _("You would see what %(name)s holds.") % {"name": seat.name}
        return warning(_("This game is not over"), close, secrets_question(text, close, agree))

    def _look_through(self, eyes: Eyes) -> None:
        self.eyes = eyes
        self.show(self.stop)

    def _share(self) -> None:
        from trimato_ui.showing.share import Position, Share

        self._pause()
        match = self.timeline.match
        # Whoever opens an unfinished game is warned in their turn.
        lesson = self.lesson._replace(
            start=self.stop.moves, eyes=self.eyes if match.over else self.lesson.eyes
        )
        share = Share(self.host, match, Position(lesson, self.bookmark().state), in_play=not match.over)
        self.open(lambda: share.draw(partial(self.open, None)))
