"""Tri-Ominos at the table."""

from typing import TYPE_CHECKING

from trimato.triominos.deal import Deal
from trimato.triominos.events import HandsShown
from trimato.triominos.rules import Rules
from trimato.triominos.view import TriominosView
from trimato_ui.base.text import N_
from trimato_ui.games import GameUiOf
from trimato_ui.games.table import Finale
from trimato_ui.games.triominos import aids, options, round_end, words
from trimato_ui.games.triominos.turn import TriominosTurn

if TYPE_CHECKING:
    from trimato_ui.games.coaching import Coaching
    from trimato_ui.games.editing import Editing
    from trimato_ui.games.guide import Guide
    from trimato_ui.games.puzzles import Puzzles
    from trimato_ui.games.replays import Replays


def _finale() -> Finale[HandsShown]:
    from trimato_ui.games.triominos import finale

    return finale


def _guide() -> "Guide[Rules]":
    from trimato_ui.games.triominos import guide

    return guide


def _replays() -> "Replays[TriominosView, HandsShown]":
    from trimato_ui.games.triominos import replays

    return replays


def _coaching() -> "Coaching[TriominosView]":
    from trimato_ui.games.triominos import coaching

    return coaching


def _editing() -> "Editing[TriominosView, Rules, Deal]":
    from trimato_ui.games.triominos import editing

    return editing


def _puzzles() -> "Puzzles[TriominosView]":
    from trimato_ui.games.triominos import puzzles

    return puzzles


UI = GameUiOf[TriominosView, HandsShown, Rules, Deal](
    title="Tri-Ominos",
    uncover=N_("I am %(name)s: show my tiles"),
    choices=options.CHOICES,
    words=words,
    round_end=round_end,
    turn=TriominosTurn,
    aid_title=N_("Tiles not yet seen"),
    aid=aids.unseen,
    keys={
        "1 – 9": N_("Pick a tile"),
        "T": N_("Turn the tile"),
        "[ ]": N_("Move the tile along the rack (also , and .)"),
        "S": N_("Sort the rack"),
        "D": N_("Draw a tile"),
        "P": N_("Pass"),
        "Esc": N_("Put the tile back"),
    },
    finale=_finale,
    guide=_guide,
    replays=_replays,
    coaching=_coaching,
    editing=_editing,
    puzzles=_puzzles,
    aid_tells_hand=True,
    offers_help=True,
    open_hand=aids.hand,
)
