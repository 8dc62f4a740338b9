"""Climb at the table."""

from third_game.interface import coaching, editing, puzzles, replays, round_end, words
from third_game.interface.turn import ClimbTurn
from trimato_ui.games import GameUiOf
from trimato_ui.games.set_up import Choices, Field

UI = GameUiOf(
    title="Climb",
    uncover="I am %(name)s: show my cards",
    choices=Choices({"classic": "Classic"}, [Field("cards", "Cards in a hand")], {"cards": 2}, "Two cards"),
    words=words,
    round_end=round_end,
    turn=ClimbTurn,
    aid_title="Cards laid",
    aid=lambda view, seating: " ".join(view.laid),
    keys={},
    guide=lambda: words,
    replays=lambda: replays,
    coaching=lambda: coaching,
    editing=lambda: editing,
    puzzles=lambda: puzzles,
)
