"""A puzzle as a story: every press is tried on the app's own attempt, until nothing new turns up."""

from collections.abc import Callable, Hashable
from functools import partial

from trimato import Match
from trimato.puzzle import Outcome, Puzzle
from trimato_ui.base.icons import ICONS
from trimato_ui.base.text import _
from trimato_ui.scenes.shapes import Hit, Picture, Piece
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.stories import layout
from trimato_ui.showing.stories.writer import MOST_FRAMES, Button, Frame, Misfit, Story, Target, TooLarge

# Sequences of the reader's moves. Two cards can be laid in 32 ways, and three in 384.
MOST_WAYS = 300


def tell_puzzle(story: Story, match: Match) -> None:
    puzzle = Puzzle(match)
    _count_ways(puzzle)
    start = Attempt(puzzle)
    story.seating = start.timeline.seating
    _Explorer(start).fill(story.frames)


def _count_ways(puzzle: Puzzle) -> None:
    """The engine alone finds out whether a puzzle is too wide, since drawing its frames is far slower."""
    waiting, ways = [puzzle.begin()], 0
    while waiting:
        match = waiting.pop(0)
        while reply := puzzle.reply(match):
            match.play(reply)
        if puzzle.judge(match) is not Outcome.OPEN:
            continue
        ways += len(match.legal_moves())
        if ways > MOST_WAYS:
            raise TooLarge
        for move in match.legal_moves():
            waiting.append(match.after(len(match.moves)))
            waiting[-1].play(move)


class _Explorer:
    def __init__(self, start: Attempt) -> None:
        self._height = layout.total_height(start.timeline, len(start.sight.hands), start.rack())
        self._numbers: dict[Hashable, int] = {}
        self._found: list[tuple[Attempt, Frame, list[tuple[int, Hit]]]] = []
        self._misfits: dict[Hashable, Misfit] = {}
        self._number(start)

    def fill(self, frames: list[Frame]) -> None:
        # Each frame that is worked through may add more to the list.
        for attempt, frame, hits in self._found:
            targets = [self._press_area(attempt, frame, *each) for each in hits]
            following = self._after(attempt, Attempt.go_on) if attempt.watching else None
            buttons = self._buttons(attempt, following)
            frame = frame._replace(targets=targets, buttons=buttons)
            if attempt.seconds and isinstance(following, int):
                frame = frame._replace(seconds=attempt.seconds, following=following)
            frames.append(frame)

    def _number(self, attempt: Attempt) -> int:
        """The number of the frame that shows an attempt. Two that look and go on alike share one."""
        timeline, sight = attempt.timeline, attempt.sight
        shown = layout.panels(timeline, sight, self._height, attempt.felt(), attempt.rack())
        caption = attempt.caption()
        frame = Frame(
            tuple(panel for *_source, panel in shown),
            caption._replace(lines=tuple(caption.lines)),
            layout.standings(sight.view, sight.round_end, sight.scores),
        )
        key = tuple(sorted(attempt.match.moves[attempt.lesson.start :])), len(attempt.ahead), *frame[:3]
        if key not in self._numbers:
            if len(self._found) == MOST_FRAMES:
                raise TooLarge
            self._numbers[key] = len(self._found)
            hits = [
                (index, hit) for index, (_picture, scene, _panel) in enumerate(shown) for hit in scene.hits
            ]
            self._found.append((attempt, frame, hits))
        return self._numbers[key]

    def _press_area(self, attempt: Attempt, frame: Frame, panel: int, hit: Hit) -> Target:
        # A second press turns a tile round, which would multiply the frames. Tiles turn themselves.
        if hit.pressed or not attempt.turn:
            return None
        # The same press on the same picture is refused alike, whatever hint stands below it.
        key = tuple(attempt.match.moves), frame.panels[-1].areas, hit.intent
        target = self._misfits.get(key) or self._after(attempt, partial(_act, panel == 0, hit))
        if isinstance(target, Misfit):
            self._misfits[key] = target
        return target

    def _after(self, attempt: Attempt, press: Callable[[Attempt], object]) -> Target:
        tried = attempt.fork()
        if press(tried) is False:
            return None
        if tried.turn and tried.match is attempt.match and tried.turn.remark.shown:
            before = {piece.id for piece in self._felt(attempt)}
            marks = tuple(piece for piece in self._felt(tried) if piece.id not in before)
            return Misfit(tried.turn.remark.shown, marks)
        return self._number(tried)

    def _felt(self, attempt: Attempt) -> tuple[Piece, ...]:
        return attempt.felt().scene(layout.WIDTH, layout.FELT).pieces

    def _buttons(self, attempt: Attempt, following: Target) -> list[Button]:
        reset = Button(_("Reset"), 0, "tool", ICONS["undo"])
        if attempt.watching:
            return [reset, Button(attempt.onward, following)]
        if not attempt.turn:
            return [Button(attempt.onward, 0, "plain" if attempt.outcome is Outcome.SOLVED else "primary")]
        commands = [
            Button(control.label, control.action and self._after(attempt, partial(_command, index)))
            for index, control in enumerate(attempt.turn.commands())
        ]
        return [
            Button(_("Hint"), self._after(attempt, Attempt.hint), "tool", ICONS["hint"]),
            reset,
            *commands,
        ]


def _act(on_felt: bool, hit: Hit, attempt: Attempt) -> None:
    picture: Picture | None = attempt.felt() if on_felt else attempt.rack()
    assert picture and picture.act
    picture.act(hit.intent)


def _command(index: int, attempt: Attempt) -> None:
    assert attempt.turn
    action = attempt.turn.commands()[index].action
    assert action
    action()
