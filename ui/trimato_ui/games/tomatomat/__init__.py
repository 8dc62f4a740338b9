"""Tomatomat at the table."""

from trimato_ui.base.text import N_
from trimato_ui.games import GameUi
from trimato_ui.games.tomatomat import aids, options, round_end, words
from trimato_ui.games.tomatomat.turn import TomatomatTurn

UI = GameUi(
    title="Tomatomat",
    uncover=N_("I am %(name)s: show my cards"),
    presets=options.PRESETS,
    fields=options.FIELDS,
    children={"preset": "classic", "peek": True, "rounds": 3},
    children_label=N_("Three rounds, and you may look at your own laid cards"),
    turn=TomatomatTurn,
    steps=round_end.steps,
    reveal=round_end.reveal,
    log=words.log,
    stage_of_game=words.stage_of_game,
    holding=words.holding,
    aid_title=N_("What the decks have shown"),
    aid=aids.decks,
    sound=lambda events: "flip",
    keys={
        "1 – 4": N_("Lay the card at that slot"),
        "C": N_("Turn the cards face down"),
        "Esc": N_("Take all cards up again"),
    },
    score_sign="★",
)
