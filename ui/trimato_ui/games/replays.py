"""What replays, puzzles and reviews need from a game. Each game's `watching` module has one `WATCH`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from trimato.game import Event
from trimato.lesson import Goal
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, listing
from trimato_ui.games import Turn
from trimato_ui.scenes.shapes import Art, Entrance, Piece, Scene

# No tile, card or seat has this colour, and gold already means "fits".
HIGHLIGHT = "#25c2ff"

Layout = Callable[[float, float], Scene]


class GameWatch(NamedTuple):
    # A turn that leaves the finding to the reader.
    turn: type[Turn]
    # A tile's or a card's picture, and its name in words.
    art: Callable[[str], Art]
    name: Callable[[str], str]
    # How much of each must stay in sight in a crowded hand.
    least_shown: float
    highlighted: Callable[[Scene, Sequence[str]], Scene]
    # A seat's view, with all that the seat could remember on show.
    recalled: Callable[[Any], Any]
    # (open view, seating): what is still to be drawn, under headings
    undrawn: Callable[[Any, Seating], Mapping[str, Sequence[str]]]
    # Of a closing event's steps: those worth showing, and those that highlights ask for, best first.
    shown_steps: Callable[[Any], Sequence[int]]
    marked_steps: Callable[[Any, Sequence[str]], Sequence[int]]
    # The step that stands for the whole round end in one picture.
    summary_step: Callable[[Any], int]
    # The goal as a task, or "" for one that every game words alike.
    task: Callable[[Goal], str]
    # (public events of an attempt, the reader's seat, goal, seating): how it went
    account: Callable[[Sequence[Event], int, Goal, Seating], list[str]]
    # (the same events, seat and goal): the highlights for where it was decided
    decisive: Callable[[Sequence[Event], int, Goal], Sequence[str]]
    # (view, moves): a decision in a few short lines. With the seating: as it would lie on the table.
    told: Callable[[Any, Sequence[str]], list[str]]
    laid_out: Callable[[Any, Sequence[str], Seating], Layout]


def watch_for(game: str) -> GameWatch:
    watch: GameWatch = import_module(f"trimato_ui.games.{game}.replays").WATCH
    return watch


def task_for(game: str, goal: Goal) -> str:
    """The goal as a sentence that tells the reader what to do."""
    return watch_for(game).task(goal) or (
        _("Win the game.") if goal.kind == "win" else _("Find the best move.")
    )


def ringed(piece: Piece, ring: Art) -> Piece:
    return piece._replace(
        id=f"highlight:{piece.id}", art=ring, alpha=1, entrance=Entrance(scale=1.25, delay=0.25)
    )


def with_highlights(scene: Scene, pieces: Sequence[Piece], names: Sequence[str]) -> Scene:
    """`pieces` are the scene's own with the rings among them, and `names` say what was ringed."""
    if not names:
        return scene
    told = _("Highlighted: %(things)s.") % {"things": listing([*dict.fromkeys(names)])}
    return scene._replace(pieces=tuple(pieces), description=(*scene.description, told))
