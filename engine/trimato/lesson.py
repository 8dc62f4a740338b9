"""What an author adds to a record: words, highlights and a goal. See docs/records.md."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from trimato import checks
from trimato.errors import N_, RecordError
from trimato.game import Game, GoalValue
from trimato.match import Match
from trimato.record import NO_EXTRA, Extra, Record

T = TypeVar("T")

MODES = ("diagram", "replay", "try", "play")
ONLOOKER, OPEN = "onlooker", "open"
TEXTS = ("title", "text", "alt", "hint", "success", "misfit")
FLAGS = ("sums", "accept_equal", "best_replies")
MAX_TEXT = 2_000
MAX_MARKS = 100
MAX_STEP = 99
MAX_POINTS = 10_000

# Whose view is drawn: a seat's, ONLOOKER or OPEN.
Eyes = int | str


class Goal(NamedTuple):
    """`value` is what a record has under the key that `kind` names, such as the number of points."""

    kind: str = "moves"
    value: GoalValue = ""
    extra: Extra = NO_EXTRA


class Lesson(NamedTuple):
    """Comments and highlights are found by the number of moves played."""

    title: str = ""
    text: str = ""
    alt: str = ""
    mode: str = "replay"
    start: int = 0
    # None leaves it to the mode: see `eyes_for`.
    eyes: Eyes | None = None
    comments: Mapping[int, str] = {}
    highlights: Mapping[int, tuple[str, ...]] = {}
    hint: str = ""
    success: str = ""
    goal: Goal = Goal()
    # By the moves played and then the step, for what follows a round's last move.
    step_comments: Mapping[int, Mapping[int, str]] = {}
    # The step that a diagram shows, if its moment ends a round. -1 is the last move itself.
    step: int | None = None
    # Whether the arithmetic is written out.
    sums: bool = False
    # A refused move that a diagram shows being tried.
    misfit: str = ""
    # Whether another move that scores as much as the recorded one solves the puzzle too.
    accept_equal: bool = False
    # Whether the other seats search for the reply that spoils the goal.
    best_replies: bool = False
    extra: Extra = NO_EXTRA

    @property
    def authored(self) -> bool:
        """Whether it is more than a game shared at some position."""
        return self._replace(start=0, extra=NO_EXTRA) != Lesson()


def read(match: Match) -> Lesson:
    """An empty lesson if the record has none. Raises RecordError."""
    return of_record(match.record)


def attach(match: Match, lesson: Lesson) -> Match:
    """A separate match with this lesson, or with none for an empty one. Raises RecordError."""
    record = into_record(match.record, lesson)
    of_record(record)
    return Match(record)


def of_record(record: Record) -> Lesson:
    """Like `read`, for a record that need not be playable yet."""
    keys = Lesson._fields[:-1]
    found = checks.fields(record.extra.get("lesson", {}), "lesson", keys)
    moves, game = len(record.moves), record.game
    texts: dict[str, Any] = {key: _read_text(found.get(key, ""), f"lesson.{key}") for key in TEXTS}
    flags: dict[str, Any] = {
        key: checks.one_of(found.get(key, False), f"lesson.{key}", (True, False)) for key in FLAGS
    }
    return Lesson(
        **texts,
        **flags,
        mode=checks.one_of(found.get("mode", "replay"), "lesson.mode", MODES),
        start=checks.whole(found.get("start", 0), "lesson.start", 0, moves),
        eyes=_read_eyes(found.get("eyes"), len(record.players)),
        comments=_by_move(found.get("comments", {}), "lesson.comments", moves, _read_text),
        highlights=_by_move(
            found.get("highlights", {}),
            "lesson.highlights",
            moves,
            lambda marks, where: _read_marks(marks, where, game),
        ),
        goal=_read_goal(found.get("goal", {}), game),
        step_comments=_by_move(found.get("step_comments", {}), "lesson.step_comments", moves, _read_steps),
        step=None if found.get("step") is None else checks.whole(found["step"], "lesson.step", -1, MAX_STEP),
        extra={key: value for key, value in found.items() if key not in keys},
    )


def into_record(record: Record, lesson: Lesson) -> Record:
    """Like `attach`, but it checks nothing."""
    extra = {key: value for key, value in record.extra.items() if key != "lesson"}
    if written := _write(lesson):
        extra["lesson"] = written
    return record._replace(extra=extra)


def goal_choices(game: Game) -> dict[str, Sequence[GoalValue]]:
    """Each kind of goal in this game, and the values that it takes."""
    own = {name: kind.choices for name, kind in game.goals.items()}
    return {"moves": (), "points": range(1, MAX_POINTS + 1), **own, "win": ()}


def eyes_for(match: Match, lesson: Lesson) -> Eyes:
    """Unless the author chose, a reader who is to move sees that seat's hand, and any other none."""
    if lesson.eyes is not None:
        return lesson.eyes
    seat = match.after(lesson.start).to_move
    return seat if lesson.mode in ("try", "play") and seat is not None else ONLOOKER


def may_be_in_play(match: Match, lesson: Lesson) -> bool:
    """An author's position is there to be looked into. Anything else unfinished may be someone's game."""
    return not match.over and (lesson.mode == "play" or not lesson.authored)


def _write(lesson: Lesson) -> dict[str, object]:
    """Only what differs from the defaults, which keeps links short."""
    written = {key: value for key, value in lesson._asdict().items() if value != Lesson._field_defaults[key]}
    if lesson.comments:
        written["comments"] = {str(moves): text for moves, text in sorted(lesson.comments.items())}
    if lesson.step_comments:
        written["step_comments"] = {
            str(moves): {str(step): text for step, text in sorted(steps.items())}
            for moves, steps in sorted(lesson.step_comments.items())
        }
    if lesson.highlights:
        written["highlights"] = {str(moves): [*marks] for moves, marks in sorted(lesson.highlights.items())}
    if "goal" in written:
        goal = lesson.goal
        written["goal"] = {"kind": goal.kind, **({goal.kind: goal.value} if goal.value else {}), **goal.extra}
    written.pop("extra", None)
    return {**written, **lesson.extra}


def _read_text(written: object, where: str) -> str:
    text = checks.text(written, where)
    if len(text) > MAX_TEXT:
        raise RecordError(
            N_("%(where)s is longer than the limit of %(limit)s characters."), where=where, limit=MAX_TEXT
        )
    return checks.printable(text)


def _read_eyes(written: object, seats: int) -> Eyes | None:
    choices: list[Eyes] = [ONLOOKER, OPEN, *range(seats)]
    return None if written is None else checks.one_of(written, "lesson.eyes", choices)


def _by_move(written: object, where: str, moves: int, read_one: Callable[[object, str], T]) -> dict[int, T]:
    found = {}
    for key, value in checks.fields(written, where, ()).items():
        if not re.fullmatch("0|[1-9][0-9]{0,5}", key) or int(key) > moves:
            raise RecordError(
                N_("%(key)s in %(where)s is not a number of moves from 0 to %(moves)s."),
                key=checks.quoted(key),
                where=where,
                moves=moves,
            )
        found[int(key)] = read_one(value, f"{where}.{key}")
    return found


def _read_steps(written: object, where: str) -> dict[int, str]:
    return _by_move(written, where, MAX_STEP, _read_text)


def _read_marks(written: object, where: str, game: Game) -> tuple[str, ...]:
    pattern, examples = game.marks
    marks = [checks.squeezed(checks.text(mark, where)).upper() for mark in checks.items(written, where)]
    if len(marks) > MAX_MARKS:
        raise RecordError(
            N_("%(where)s has more than the limit of %(limit)s entries."), where=where, limit=MAX_MARKS
        )
    for mark in marks:
        if not re.fullmatch(pattern, mark):
            raise RecordError(
                N_("%(mark)s in %(where)s is not a highlight such as %(examples)s."),
                mark=checks.quoted(mark),
                where=where,
                examples=examples,
            )
    return tuple(dict.fromkeys(marks))


def _read_goal(written: object, game: Game) -> Goal:
    kinds = goal_choices(game)
    keys = ["kind", *(kind for kind, choices in kinds.items() if choices)]
    found = checks.fields(written, "lesson.goal", keys)
    kind = checks.one_of(found.get("kind", "moves"), "lesson.goal.kind", kinds)
    goal = Goal(kind, extra={key: value for key, value in found.items() if key not in keys})
    choices, where = kinds[kind], f"lesson.goal.{kind}"
    if not choices:
        return goal
    value = checks.required(found, kind)
    if isinstance(choices, range):
        return goal._replace(value=checks.whole(value, where, choices[0], choices[-1]))
    return goal._replace(value=checks.one_of(value, where, choices))
