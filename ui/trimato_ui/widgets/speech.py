"""What only a screen reader notices."""

from collections.abc import Iterable
from typing import NamedTuple

from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seating, keeping_names


class Answer(NamedTuple):
    """A sentence that is said again whenever its `occasion` is new."""

    text: str
    occasion: object


class Announcer:
    """Says each sentence when it joins the others, and not again for as long as it stays."""

    def __init__(self) -> None:
        self._standing: list[Answer] = []
        self._latest: list[Answer] = []

    def draw(self, sentences: Iterable[str | Answer], seating: Seating) -> Node:
        answers = (Answer(each, "") if isinstance(each, str) else each for each in sentences)
        standing = [each for each in answers if each.text]
        new = [each for each in standing if each not in self._standing]
        # What no longer holds may be a secret, so it leaves the page.
        if new or any(each not in standing for each in self._latest):
            self._latest = new
        self._standing = standing
        # One fresh paragraph, since several are spoken in any order, and a changed one only in part.
        text = " ".join(each.text for each in self._latest)
        said = text and el("p", keeping_names(text, seating), key=tuple(self._latest))
        return el("div.visually-hidden", said, role="status")


def toolbar(node: Node) -> Node:
    """Elsewhere a screen reader keeps letters and digits for itself. Within this they reach the game."""
    return node._replace(attrs=node.attrs | {"role": "toolbar"})
