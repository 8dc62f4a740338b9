"""Judges attempts at a lesson's goal. An attempt is a match: the puzzle itself keeps nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise, zip_longest
from typing import NamedTuple

from trimato import lesson as lessons
from trimato.errors import N_, RecordError
from trimato.game import Event, Part, RoundEnded
from trimato.match import Match
from trimato.scores import gained

STAND_IN, SEED = "club", 1
# A lesson comes from a stranger, so the search gives up beyond so many moves, or positions for one answer.
DEEPEST, MOST_POSITIONS = 8, 5_000


class Outcome(Enum):
    OPEN = auto()
    SOLVED = auto()
    MISSED = auto()


class TooDeep(Exception):
    """The search has met one of its limits."""


class TurnTaken(NamedTuple):
    seat: int | None
    moves: tuple[str, ...]
    finished: bool


class Puzzle:
    """The reader plays `seat` from `begin()`. Raises RecordError if there is nothing to solve."""

    def __init__(self, match: Match) -> None:
        self.lesson = lessons.read(match)
        self.goal = self.lesson.goal
        self._own_kind = match.record.game.goals.get(self.goal.kind)
        self.recorded = match
        self._proved: dict[tuple[str, ...], bool] = {}
        seat = self.begin().to_move
        if seat is None:
            raise RecordError(N_("The game is over where this puzzle starts, so there is nothing to try."))
        self.seat = seat
        self._turns = self._turns_of(match)
        if self.goal.kind == "moves" and not self._turns:
            raise RecordError(N_("This puzzle has no recorded move to find."))

    def begin(self) -> Match:
        return self.recorded.after(self.lesson.start)

    @property
    def solution(self) -> list[str]:
        """The reader's moves in the record."""
        return _moves_of(self._turns, self.seat)

    @cached_property
    def equal_moves(self) -> list[str]:
        """Where the solution is one move that scores, the other moves that score just as much."""
        if len(self.solution) != 1:
            return []
        gains = {}
        for move in self.begin().legal_moves():
            gains[move] = gained(self.events(after(self.begin(), move)), self.seat)
        wanted = gains.pop(self.solution[0])
        return [move for move, points in gains.items() if points == wanted > 0]

    @property
    def needs_round_end(self) -> bool:
        return bool(self._own_kind and self._own_kind.needs_round_end)

    def attempt(self, moves: Iterable[str]) -> Match:
        """Play the reader's moves and all replies, until the outcome is known. Raises IllegalMove."""
        match = self.begin()
        for move in moves:
            if self.judge(match) is not Outcome.OPEN:
                break
            match.play(move)
            while reply := self.reply(match):
                match.play(reply)
        return match

    def reply(self, match: Match) -> str | None:
        """The next move of another seat, or None if it is the reader's move or the attempt has ended."""
        seat = match.to_move
        if seat is None or seat == self.seat or self.judge(match) is not Outcome.OPEN:
            return None
        if self.lesson.best_replies:
            return self._best_reply(match)
        # Imported late: most puzzles end before anyone replies.
        from trimato import bots

        return self._recorded_move(match) or bots.make(STAND_IN, SEED).choose(match.view(seat))

    def holds(self, match: Match) -> bool:
        """Whether the reader can make sure of the goal from here. It is False if the search gives up."""
        try:
            return self._search(match, len(self._proved) + MOST_POSITIONS)
        except TooDeep:
            return False

    def advice(self, match: Match) -> tuple[str, ...]:
        """What remains of the reader's turn in the record, as long as the attempt has followed it."""
        turns = self._own(self._turns_of(match))
        done = sum(turn.finished for turn in turns)
        recorded = self._own(self._turns)[done : done + 1]
        if not recorded or self._strayed(turns):
            return ()
        played = Counter(move for turn in turns[done:] for move in turn.moves)
        rest = tuple((Counter(recorded[0].moves) - played).elements())
        return rest if rest and rest[0] in match.legal_moves() else ()

    def judge(self, match: Match) -> Outcome:
        turns = self._turns_of(match)
        own, asked = self._own(turns), self._own(self._turns)
        between_turns = bool(own) and own[-1].finished
        last_turn_played = sum(turn.finished for turn in own) >= max(len(asked), 1)
        reached = self._reached(match, own)
        if self.goal.kind == "moves" and not last_turn_played:
            if reached or self._strayed(own):
                return Outcome.SOLVED if reached else Outcome.MISSED
        elif reached and between_turns and not last_turn_played:
            return Outcome.SOLVED
        if not match.over and not self._is_spent(match, turns, last_turn_played):
            return Outcome.OPEN
        return Outcome.SOLVED if reached else Outcome.MISSED

    def events(self, match: Match) -> list[Event]:
        """The public events since the start."""
        moments = match.moments[self.lesson.start + 1 :]
        return [event for moment in moments for event in moment.events if event.private_to is None]

    def parts(self, match: Match) -> list[Part]:
        """What the reader has scored since the start."""
        return [part for event in self.events(match) for part in event.parts if part.seat == self.seat]

    def _best_reply(self, match: Match) -> str:
        played, moves = match.moves, match.legal_moves()
        if self.recorded.moves[: len(played)] == played and (recorded := self._recorded_move(match)):
            return recorded
        return next((move for move in moves if not self.holds(after(match, move))), moves[0])

    def _search(self, match: Match, most_proved: int) -> bool:
        played = tuple(match.moves)
        if played not in self._proved:
            if len(self._proved) > most_proved or len(played) > self.lesson.start + DEEPEST:
                raise TooDeep
            if (outcome := self.judge(match)) is Outcome.OPEN:
                ways = (self._search(after(match, move), most_proved) for move in match.legal_moves())
                self._proved[played] = any(ways) if match.to_move == self.seat else all(ways)
            else:
                self._proved[played] = outcome is Outcome.SOLVED
        return self._proved[played]

    def _reached(self, match: Match, own: Sequence[TurnTaken]) -> bool:
        goal = self.goal
        if self._own_kind:
            return self._own_kind.reached(self.events(match), self.seat, goal.value)
        if goal.kind == "points":
            return gained(self.events(match), self.seat) >= int(goal.value)
        if goal.kind == "win":
            return match.winners == [self.seat]
        if self.lesson.accept_equal and own and own[0].moves[0] in self.equal_moves:
            return True
        return not self._strayed(own) and len(_moves_of(own, self.seat)) >= len(self.solution)

    def _strayed(self, own: Sequence[TurnTaken]) -> bool:
        """Within a turn the order is free. Where it matters, a wrong order ends the turn too soon."""
        for turn, asked in zip_longest(own, self._own(self._turns)[: len(own)]):
            if asked is None:
                return True
            extra, missing = (Counter(a.moves) - Counter(b.moves) for a, b in ((turn, asked), (asked, turn)))
            if (missing and turn.finished) or (extra and (asked.finished or missing)):
                return True
        return False

    def _is_spent(self, match: Match, turns: Sequence[TurnTaken], last_turn_played: bool) -> bool:
        """Whether the attempt has gone as far as the record. A goal that the record leaves open goes on."""
        rounds, recorded_rounds = (
            sum(isinstance(event, RoundEnded) for event in self.events(each))
            for each in (match, self.recorded)
        )
        if self.needs_round_end:
            return rounds >= max(recorded_rounds, 1)
        if self.goal.kind == "win" and not self.recorded.over:
            return False
        if rounds > recorded_rounds:
            return True
        replied = sum(turn.finished for turn in self._replies(turns)) >= len(self._replies(self._turns))
        return last_turn_played and (replied or match.to_move == self.seat)

    def _recorded_move(self, match: Match) -> str | None:
        played = _moves_of(self._turns_of(match), match.to_move)
        recorded = _moves_of(self._turns, match.to_move)
        follows = len(recorded) > len(played) and recorded[: len(played)] == played
        return recorded[len(played)] if follows and recorded[len(played)] in match.legal_moves() else None

    def _turns_of(self, match: Match) -> list[TurnTaken]:
        turns: list[TurnTaken] = []
        moments = match.moments[self.lesson.start :]
        for before, moment in pairwise(moments):
            earlier = turns.pop().moves if turns and not turns[-1].finished else ()
            finished = any(event.ends_turn for event in moment.events)
            turns.append(TurnTaken(before.state.to_move, (*earlier, moment.move), finished))
        return turns

    def _own(self, turns: Sequence[TurnTaken]) -> list[TurnTaken]:
        return [turn for turn in turns if turn.seat == self.seat]

    def _replies(self, turns: Sequence[TurnTaken]) -> Sequence[TurnTaken]:
        """The turns after the reader's last."""
        last = max((index for index, turn in enumerate(turns) if turn.seat == self.seat), default=-1)
        return turns[last + 1 :]


def after(match: Match, move: str) -> Match:
    """A separate match with one more move."""
    played = copy(match)
    played.play(move)
    return played


def _moves_of(turns: Sequence[TurnTaken], seat: int | None) -> list[str]:
    return [move for turn in turns if turn.seat == seat for move in turn.moves]
