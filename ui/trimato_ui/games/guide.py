"""How to play, in sentences that follow the options. The Rules dialog and the rules pages both show them."""

from typing import NamedTuple, Protocol

from trimato_ui.games.table import R_contra


class Line(NamedTuple):
    """A sentence, or with a `figure` a row of a price list."""

    text: str
    # The option that decides what it says.
    option: str = ""
    figure: str = ""
    # It tells of something that these rules lack, which is worth saying only as a house rule.
    void: bool = False


class Topic(NamedTuple):
    title: str
    lines: list[Line]


class Guide(Protocol[R_contra]):
    """A game's `guide` module."""

    def topics(self, rules: R_contra) -> dict[str, Topic]:
        """The topics by the names that the rules page uses."""
