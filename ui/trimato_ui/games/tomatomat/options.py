"""The preset and house rules of Tomatomat, in the set-up's words."""

from trimato_ui.base.text import N_
from trimato_ui.games.set_up import Choices, Field

PRESETS = {"classic": N_("Classic: four rounds, and laid cards stay face down")}

FIELDS = (
    Field("rounds", N_("Rounds"), {4: N_("four"), 3: N_("three")}),
    Field("cards_per_turn", N_("Cards laid in a turn"), {4: N_("four"), 1: N_("one")}),
    Field(
        "police", N_("A police card stops"), {"all": N_("every thief of its colour"), "one": N_("one thief")}
    ),
    Field("peek", N_("Players may look at their own laid cards")),
    Field(
        "cards",
        N_("Cards of each colour (12 in all)"),
        captions=(N_("coins of 1"), N_("coins of 2"), N_("thieves"), N_("police")),
    ),
    Field("machines", N_("Machines (colours R, B, G, Y, then stars)")),
)

CHOICES = Choices(
    PRESETS,
    FIELDS,
    {"preset": "classic", "peek": True, "rounds": 3},
    N_("Three rounds, and you may look at your own laid cards"),
)
