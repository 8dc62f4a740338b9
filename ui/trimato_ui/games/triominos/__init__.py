"""Tri-Ominos at the table."""

from trimato_ui.base.text import N_
from trimato_ui.games import GameUi
from trimato_ui.games.triominos import aids, options, round_end, words
from trimato_ui.games.triominos.turn import TriominosTurn

UI = GameUi(
    title="Tri-Ominos",
    uncover=N_("I am %(name)s: show my tiles"),
    presets=options.PRESETS,
    fields=options.FIELDS,
    children={"preset": "junior"},
    children_label=N_("A point a tile, and drawing is free"),
    turn=TriominosTurn,
    steps=round_end.steps,
    reveal=round_end.reveal,
    log=words.log,
    stage_of_game=words.stage_of_game,
    holding=words.holding,
    aid_title=N_("Tiles not yet seen"),
    aid=aids.unseen,
    sound=words.sound,
    keys={
        "1 – 9": N_("Pick a tile"),
        "T": N_("Turn the tile"),
        "[ ]": N_("Move the tile along the rack (also , and .)"),
        "S": N_("Sort the rack"),
        "D": N_("Draw a tile"),
        "P": N_("Pass"),
        "Esc": N_("Put the tile back"),
    },
    supply=words.pile,
    alert=words.target_in_reach,
    aid_tells_hand=True,
    offers_help=True,
    open_hand=aids.hand,
)
