"""The preset and house rules of Tomatomat, in the set-up's words."""

from collections.abc import Mapping

from trimato.tomatomat.rules import RULE_BOOK
from trimato_ui.base.text import N_, _
from trimato_ui.games.set_up import Choices, Field

PRESETS = {"classic": N_("Classic")}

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


def outline(options: Mapping[str, object]) -> list[str]:
    rules = RULE_BOOK.read(dict(options))
    return [
        _("A game of %(rounds)s rounds.") % {"rounds": rules.rounds},
        _("You may look at your own laid cards.") if rules.peek else _("Laid cards stay face down."),
    ]


CHOICES = Choices(
    PRESETS,
    FIELDS,
    {"preset": "classic", "peek": True, "rounds": 3},
    N_("Three rounds, and you may look at your own laid cards"),
    outline,
)
