"""Tomatomat at the table."""

from typing import TYPE_CHECKING

from trimato.tomatomat.deal import Deal
from trimato.tomatomat.events import Showdown
from trimato.tomatomat.rules import Rules
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.text import N_
from trimato_ui.games import GameUiOf
from trimato_ui.games.table import Finale
from trimato_ui.games.tomatomat import aids, options, round_end, words
from trimato_ui.games.tomatomat.turn import TomatomatTurn

if TYPE_CHECKING:
    from trimato_ui.games.coaching import Coaching
    from trimato_ui.games.editing import Editing
    from trimato_ui.games.guide import Guide
    from trimato_ui.games.puzzles import Puzzles
    from trimato_ui.games.replays import Replays


def _finale() -> Finale[Showdown]:
    from trimato_ui.games.tomatomat import finale

    return finale


def _guide() -> "Guide[Rules]":
    from trimato_ui.games.tomatomat import guide

    return guide


def _replays() -> "Replays[TomatomatView, Showdown]":
    from trimato_ui.games.tomatomat import replays

    return replays


def _coaching() -> "Coaching[TomatomatView]":
    from trimato_ui.games.tomatomat import coaching

    return coaching


def _editing() -> "Editing[TomatomatView, Rules, Deal]":
    from trimato_ui.games.tomatomat import editing

    return editing


def _puzzles() -> "Puzzles[TomatomatView]":
    from trimato_ui.games.tomatomat import puzzles

    return puzzles


UI = GameUiOf[TomatomatView, Showdown, Rules, Deal](
    title="Tomatomat",
    uncover=N_("I am %(name)s: show my cards"),
    choices=options.CHOICES,
    words=words,
    round_end=round_end,
    turn=TomatomatTurn,
    aid_title=N_("What the decks have shown"),
    aid=aids.decks,
    keys={
        "1 – 4": N_("Lay the card at that slot"),
        "C": N_("Turn the cards face down"),
        "W": N_("Switch between your cards and the coach's"),
        "Esc": N_("Take all cards up again"),
    },
    finale=_finale,
    guide=_guide,
    replays=_replays,
    coaching=_coaching,
    editing=_editing,
    puzzles=_puzzles,
    score_sign="★",
)
