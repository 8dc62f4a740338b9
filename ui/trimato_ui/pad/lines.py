"""Entries as rows, each of which opens its correction."""

from collections.abc import Callable, Iterable
from functools import partial

from trimato.triominos.pad.entries import EndRound
from trimato.triominos.pad.tally import Line
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import _, signed
from trimato_ui.pad import words
from trimato_ui.pad.scorer import Scorer


class Rows:
    """Keeps the rows that it drew last, so that a tap words only its own entry."""

    def __init__(self, scorer: Scorer, correct: Callable[[int], object]) -> None:
        self._scorer = scorer
        self._correct = correct
        self._drawn: dict[int, tuple[Line, Node]] = {}

    def draw(self, lines: Iterable[Line]) -> list[Node]:
        self._drawn = {line.number: (line, self._row(line)) for line in lines}
        return [row for _line, row in self._drawn.values()]

    def _row(self, line: Line) -> Node:
        known, row = self._drawn.get(line.number, (None, None))
        if row and known is line:
            return row
        content = told(self._scorer, line), el("span.visually-hidden", _("Correct"))
        correct = partial(self._correct, line.number)
        return el(
            "li", el(f"button.{look(line)}", content, type="button", on_click=correct), key=line.number + 1
        )


def look(line: Line) -> str:
    return "pad-line" + ".closing" * isinstance(line.entry, EndRound) + ".uncounted" * (not line.counted)


def told(scorer: Scorer, line: Line) -> Child:
    seating, entry = scorer.seating, line.entry
    text = el(
        "span.pad-line-text",
        el("strong", keeping_names(words.headline(line, seating), seating)),
        [
            el("small", keeping_names(row, seating))
            for row in words.arithmetic(line, scorer.pad.rules, seating)
        ],
        [el("small.doubt", doubt) for doubt in words.doubts(line)],
    )
    if isinstance(entry, EndRound):
        return text
    total = words.running_total(line, entry.seat) if line.counted else _("not counted")
    points = el("span.pad-line-points", el("strong", signed(line.gained(entry.seat))), el("small", total))
    return emblem(seating[entry.seat]), text, points
