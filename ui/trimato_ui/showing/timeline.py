"""A match as a row of stops, and what given eyes see at each. Replays, puzzles and stills draw only that."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from trimato import IllegalMove, Match
from trimato.game import RoundEnded, View
from trimato.lesson import OPEN, Eyes, Lesson
from trimato_ui.base.seating import Seat, seat_players
from trimato_ui.base.text import explain
from trimato_ui.games import ui_for
from trimato_ui.games.log import log_of
from trimato_ui.games.table import Reveal
from trimato_ui.scenes.shapes import Layout, Picture
from trimato_ui.session.table import Table, TableState
from trimato_ui.widgets.log import Entry

Hands = Mapping[Seat, Sequence[str]]
# The step that shows a round's last move, before its end is revealed.
LAST_MOVE = -1


class Stop(NamedTuple):
    moves: int
    # The step of the round's end that the last of these moves caused, or None for the table after it.
    step: int | None = None

    @property
    def order(self) -> tuple[int, float]:
        return self.moves, inf if self.step is None else self.step


class Sight(NamedTuple):
    view: View
    felt: Picture
    hands: Hands
    marks: Sequence[str]
    scores: Sequence[int]
    log: Sequence[Entry]
    round_end: RoundEnded | None = None
    reveal: Reveal | None = None
    # Why the lesson's misfit, which the felt shows, is refused.
    refusal: str = ""


def comment_on(lesson: Lesson, moves: int, step: int | None) -> str:
    """The comment on a move, or on a step of the round's end that it causes."""
    if step is None:
        return lesson.comments.get(moves, "")
    return lesson.step_comments.get(moves, {}).get(step, "")


class Timeline:
    def __init__(self, match: Match, lesson: Lesson) -> None:
        self.match = match
        self.lesson = lesson
        self.ui = ui_for(match.game)
        self.replays = self.ui.replays()
        self.seating = seat_players(match.players)
        self.moments = match.moments
        self._public = match.view(None)
        self._events = self._public.events
        ends = [(place, event) for place, event in enumerate(self._events) if isinstance(event, RoundEnded)]
        self._round_ends = {end.move: end for _place, end in ends}
        # How many public events come before each round's end, by the same keys.
        self._before_end = {end.move: place for place, end in ends}
        self._round_logs: dict[int, Sequence[Entry]] = {}
        self._reached: tuple[int, Match] | None = None
        self.stops = self._find_stops()

    def index_of(self, moves: int) -> int:
        """The first stop at which so many moves have been played."""
        return next(index for index, stop in enumerate(self.stops) if stop.moves >= moves)

    def stop_of(self, table: Table) -> Stop:
        """Where a table that has played a part of this match stands, or else the next stop."""
        end, moves = table.round_end, len(table.match.moves)
        wanted = Stop(end.move, table.step) if end else Stop(moves)
        return next((stop for stop in self.stops if stop.order >= wanted.order), self.stops[-1])

    def state_at(self, stop: Stop) -> TableState:
        """How far a table at this stop has come with the rounds' ends."""
        ended = sum(moves <= stop.moves for moves in self._round_ends)
        return {"rounds_shown": ended - (stop.step is not None), "step": max(stop.step or 0, 0)}

    def opening(self) -> Stop:
        """The lesson's start as one picture: a round's end if it has just come, unless the reader moves."""
        start = self.lesson.start
        end = self._round_ends.get(start)
        if not end or (self.lesson.mode in ("try", "play") and Stop(start) in self.stops):
            return Stop(start)
        if self.lesson.step is not None and Stop(start, self.lesson.step) in self.stops:
            return Stop(start, self.lesson.step)
        marked = self.marked(start, self.lesson.highlights.get(start, ()))
        return marked or Stop(start, self.replays.summary_step(end))

    def marked(self, moves: int, marks: Sequence[str]) -> Stop | None:
        """The step of a round's end that shows these highlights."""
        end = self._round_ends.get(moves)
        steps = self.replays.marked_steps(end, marks) if end else ()
        return Stop(moves, steps[0]) if steps else None

    def waits(self, stop: Stop) -> bool:
        """Whether the table would wait for a tap here."""
        if stop.step is None or stop.step == LAST_MOVE:
            return False
        return self.ui.round_end.steps(self._round_ends[stop.moves])[stop.step].waits

    def comment_step(self, stop: Stop) -> int | None:
        """A stop's key in `step_comments`, or None for the move itself, whose comment is in `comments`."""
        end = self._round_ends.get(stop.moves)
        if not end or stop.step == LAST_MOVE:
            return None
        return len(self.ui.round_end.steps(end)) if stop.step is None else stop.step

    def step_keys(self, moves: int) -> dict[str, int]:
        """The steps on show after a move that ends a round, as `comment_step` numbers them, by name."""
        end = self._round_ends.get(moves)
        keys = [*self.replays.step_keys(end), "next round"] if end else []
        steps = (self.comment_step(stop) for stop in self.stops if stop.moves == moves)
        return {keys[step]: step for step in steps if step is not None}

    def comment(self, stop: Stop) -> str:
        return comment_on(self.lesson, stop.moves, self.comment_step(stop))

    def sums(self, stop: Stop) -> list[str]:
        """The arithmetic at a stop, if the lesson writes it out. A round's end has it once all is shown."""
        if not self.lesson.sums:
            return []
        events = self._after(stop.moves).view(None).events
        if end := self._round_ends.get(stop.moves):
            told = self.lesson.mode == "diagram" or stop.step == self.replays.shown_steps(end)[-1]
            if stop.step is None or not (told or stop.step == LAST_MOVE):
                return []
            events = events[: self._before_end[end.move] + (stop.step != LAST_MOVE)]
        return self.replays.sums(events, self.seating) if events else []

    def sight(self, stop: Stop, eyes: Eyes, seat: int | None = None) -> Sight:
        """With open eyes, `seat` is whose hand the view calls its own."""
        marks = self.lesson.highlights.get(stop.moves, ())
        if stop.step == LAST_MOVE:
            return self._last_move(self._round_ends[stop.moves], eyes, marks)
        match = self._after(stop.moves)
        public = match.view(None)
        if stop.step is not None:
            return self._round_end(public, self._round_ends[stop.moves], stop.step, marks)
        view = self.replays.recalled(match.view(eyes if isinstance(eyes, int) else seat))
        hands = {self.seating[eyes]: view.hand} if isinstance(eyes, int) else {}
        if eyes == OPEN:
            opened = match.open_view()
            assert opened.secrets
            view = opened if seat is None else replace(view, secrets=opened.secrets)
            hands = {
                each: hand for each, hand in zip(self.seating, opened.secrets.hands, strict=True) if hand
            }
        felt, refusal = self.ui.turn(view, self.seating, {}).felt(), ""
        if stop.moves == self.lesson.start and (misfit := self._misfit(match, view)):
            felt, refusal = felt._replace(scene=misfit[0]), misfit[1]
        log = self._log(len(public.events))
        return Sight(view, self.highlighting(felt, marks), hands, marks, view.scores, log, refusal=refusal)

    def highlighting(self, picture: Picture, marks: Sequence[str]) -> Picture:
        return picture._replace(
            scene=self.highlighted(picture.scene, marks), speaks_secrets=True, seating=self.seating
        )

    def highlighted(self, layout: Layout, marks: Sequence[str]) -> Layout:
        return lambda width, height: self.replays.highlighted(layout(width, height), marks)

    def _after(self, moves: int) -> Match:
        """Valid until the next call. It plays on from the last: a new match would sift all events again."""
        if self._reached and self._reached[0] <= moves:
            played, match = self._reached
            for moment in self.moments[played + 1 : moves + 1]:
                match.play(moment.move)
                match = match.with_changes(moment.changes) if moment.changes else match
        else:
            match = self.match.after(moves)
        self._reached = moves, match
        return match

    def _log(self, count: int) -> list[Entry]:
        """The log of so many public events. A round that is over is worded only once."""
        log: list[Entry] = []
        start = 0
        for stop in (before + 1 for before in self._before_end.values() if before < count):
            if stop not in self._round_logs:
                self._round_logs[stop] = self._worded(start, stop)
            log += self._round_logs[stop]
            start = stop
        return [*log, *self._worded(start, count)]

    def _worded(self, start: int, stop: int) -> Sequence[Entry]:
        return log_of(self._events[start:stop], self._public, self.seating)

    def _misfit(self, match: Match, view: View) -> tuple[Layout, str] | None:
        try:
            if self.lesson.misfit and self.lesson.mode in ("diagram", "replay"):
                match.after(len(match.moves)).play(self.lesson.misfit)
        except IllegalMove as refusal:
            layout = self.replays.misfit(view, self.lesson.misfit, refusal)
            return layout and (layout, explain(refusal))
        return None

    def _last_move(self, end: RoundEnded, eyes: Eyes, marks: Sequence[str]) -> Sight:
        events = self._events[: self._before_end[end.move]]
        shown = [seat for seat in self.seating if eyes in (OPEN, seat.number)]
        layout, hands = self.replays.before_reveal(end, events, shown, self.seating)
        before = self._after(end.move - 1).view(None)
        felt = self.highlighting(self.ui.turn(before, self.seating, {}).felt()._replace(scene=layout), marks)
        return Sight(before, felt, hands, marks, end.scores_before, self._log(len(events)), end)

    def _round_end(self, public: View, end: RoundEnded, step: int, marks: Sequence[str]) -> Sight:
        reveal = self.ui.round_end.reveal(end, step, self.seating)
        told = step == self.replays.shown_steps(end)[-1]
        log = self._log(self._before_end[end.move] + told)
        felt = self.highlighting(Picture(reveal.title, reveal.scene), marks)
        return Sight(public, felt, {}, marks, self.ui.round_end.steps(end)[step].scores, log, end, reveal)

    def _find_stops(self) -> list[Stop]:
        """Moves that the table does not see, such as the single cards of a turn, make one step together."""
        moments, lesson = self.moments, self.lesson
        wanted = {0, len(moments) - 1, lesson.start, *lesson.comments, *lesson.highlights}
        stops = []
        for moves, moment in enumerate(moments):
            if end := self._round_ends.get(moves):
                steps = self.replays.shown_steps(end)
                stops += [Stop(moves, step) for step in ((LAST_MOVE, *steps) if moves else steps)]
            seen = moves in wanted or any(event.private_to is None for event in moment.events)
            if seen and not moment.state.over:
                stops.append(Stop(moves))
        return stops
