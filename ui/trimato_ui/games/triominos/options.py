"""The presets and house rules of Tri-Ominos, in the set-up's words."""

from collections.abc import Iterator, Mapping

from trimato.triominos.rules import RULE_BOOK, Rules
from trimato_ui.base.text import N_, _
from trimato_ui.games.set_up import Choices, Field

PRESETS = {"classic": N_("Classic"), "standard": N_("Standard"), "boxed": N_("Boxed"), "junior": N_("Junior")}

FIELDS = (
    Field("target", N_("Target score (optional)"), optional=True),
    Field("rounds", N_("Limit on rounds (optional)"), optional=True),
    Field(
        "opening",
        N_("A round is opened by"),
        {"highest": N_("the highest triple or tile"), "free": N_("each player in turn, with any tile")},
    ),
    Field("tile_points", N_("A tile scores"), {"sum": N_("the sum of its numbers"), "one": N_("one point")}),
    Field("zero_opens", N_("0-0-0 opens before any other triple")),
    Field("triple_bonus", N_("Bonus for opening with a triple")),
    Field("zero_bonus", N_("Bonus for opening with 0-0-0")),
    Field("hexagons", N_("Bonus for hexagons"), captions=(N_("one"), N_("two"), N_("three"))),
    Field("two_sides", N_("Bonus for two sides")),
    Field("bridge", N_("Bonus for a bridge")),
    Field("max_draws", N_("Limit on draws in a turn (optional)"), optional=True),
    Field("draw_costs", N_("Cost of each draw"), captions=(N_("first"), N_("second"), N_("further"))),
    Field("draw_by_choice", N_("Drawing is allowed although a tile fits")),
    Field("pass_after_draws", N_("Cost of passing after the last draw")),
    Field("pass_on_empty", N_("Cost of passing when the pile is empty")),
    Field("going_out", N_("Bonus for going out")),
    Field("collect_hands", N_("Going out also scores the other hands")),
    Field(
        "blocked",
        N_("In a blocked round the lowest hand scores"),
        {
            "differences": N_("its lead over each other hand"),
            "totals": N_("the other hands minus its own"),
            "none": N_("nothing"),
            "own": N_("nothing, and everyone loses their own hand"),
        },
    ),
)


def outline(options: Mapping[str, object]) -> list[str]:
    rules = RULE_BOOK.read(dict(options))
    return [_length(rules), *_traits(rules)]


def _length(rules: Rules) -> str:
    values = {"target": rules.target, "rounds": rules.last_round}
    if rules.last_round == 1:
        return _("A short game of one round.")
    if not rules.target:
        return _("A game of %(rounds)s rounds.") % values
    if rules.rounds:
        return _("Play until someone has %(target)s points, for %(rounds)s rounds at most.") % values
    return _("Play until someone has %(target)s points.") % values


def _traits(rules: Rules) -> Iterator[str]:
    if rules.tile_points == "one":
        yield _("Every tile scores one point.")
    elif rules.bridge:
        yield _("Bridges earn a bonus.")
    if not any(rules.draw_costs):
        yield _("Drawing is free.")
    if rules.draw_by_choice:
        yield _("You may draw even when a tile fits.")


CHOICES = Choices(PRESETS, FIELDS, {"preset": "junior"}, N_("A point a tile, and drawing is free"), outline)
