"""How to play Tri-Ominos under the options in force."""

from trimato.triominos.rules import Rules
from trimato_ui.base.text import N_, _, ngettext, signed
from trimato_ui.games.guide import Line, Topic

BLOCKED = {
    "differences": N_("The lowest hand then scores its difference to each other hand."),
    "totals": N_("The lowest hand then scores the other hands, minus its own."),
    "none": N_("Nobody scores for that."),
    "own": N_("Everyone then loses the numbers left in their own hand."),
}


def topics(rules: Rules) -> dict[str, Topic]:
    mirror = _("You may turn a tile, but never flip it. The numbers must also be the right way round.")
    blocked = _("If no tile can be placed any more, the round is blocked.")
    return {
        "aim": Topic(_("The aim"), _aim(rules)),
        "opening": Topic(_("Opening"), _opening(rules)),
        "matching": Topic(_("Matching"), _matching(rules)),
        "mirror": Topic(_("Mirror images"), [Line(mirror)]),
        "bonuses": Topic(_("Bonuses"), _bonuses(rules)),
        "drawing": Topic(_("Drawing"), _drawing(rules)),
        "going-out": Topic(_("Going out"), _going_out(rules)),
        "blocked": Topic(_("Blocked rounds"), [Line(blocked), Line(_(BLOCKED[rules.blocked]), "blocked")]),
    }


def _price(label: str, option: str, *points: int) -> Line:
    figures = points if len(set(points)) > 1 else points[:1]
    return Line(label, option, " / ".join(map(signed, figures)), void=not any(points))


def _aim(rules: Rules) -> list[Line]:
    return [Line(_("Fit your tiles onto the board and collect the most points.")), *_length(rules)]


def _length(rules: Rules) -> list[Line]:
    count = {"count": rules.last_round}
    if not rules.target:
        text = ngettext("The game is %(count)s round.", "The game is %(count)s rounds.", rules.last_round)
        return [Line(text % count, "rounds") if rules.rounds else Line(_("The game is one round."), "target")]
    until = _("You play until a round ends with someone at %(target)s or more.") % {"target": rules.target}
    last = [Line(_("Round %(count)s is the last in any case.") % count, "rounds")] if rules.rounds else []
    return [Line(until, "target"), *last]


def _opening(rules: Rules) -> list[Line]:
    zero = _("0-0-0 counts as the highest triple.") if rules.zero_opens else _("0-0-0 is the lowest triple.")
    who = [
        Line(_("The highest triple opens: three equal numbers. If nobody has one, the highest sum does.")),
        Line(zero, "zero_opens"),
    ]
    if rules.opening == "free":
        who = [
            Line(_("The first player opens with any tile. Each new round, the next player opens."), "opening")
        ]
    return [
        *who,
        _price(_("Opening with a triple"), "triple_bonus", rules.triple_bonus),
        _price(_("Opening with 0-0-0"), "zero_bonus", rules.zero_bonus),
    ]


def _matching(rules: Rules) -> list[Line]:
    by_sum = rules.tile_points == "sum"
    return [
        Line(_("On your turn, place one tile side to side with another. All corners that meet must match.")),
        Line(_("You score the sum of its numbers.") if by_sum else _("You score one point."), "tile_points"),
    ]


def _bonuses(rules: Rules) -> list[Line]:
    alike = len(set(rules.hexagons)) == 1
    hexagons = _("Closing a hexagon") if alike else _("Closing one, two or three hexagons")
    return [
        Line(_("Some places pay extra. A tile earns only the first bonus on this list that applies.")),
        _price(hexagons, "hexagons", *rules.hexagons),
        _price(_("Touching two sides"), "two_sides", rules.two_sides),
        _price(_("A bridge: one side and the opposite corner"), "bridge", rules.bridge),
    ]


def _drawing(rules: Rules) -> list[Line]:
    when = _("If nothing fits, draw from the pile. Once a tile fits, you must place it.")
    if rules.draw_by_choice:
        when = _("You may draw from the pile even if a tile fits.")
    costs = rules.draw_costs[: rules.max_draws]
    if len(set(costs)) == 1:
        draws = _("Each draw")
    elif rules.max_draws == 2:
        draws = _("First and second draw")
    else:
        draws = (
            _("First, second and third draw")
            if rules.max_draws == 3
            else _("First, second and each later draw")
        )
    after_draws = _price(_("Passing after the last draw"), "pass_after_draws", -rules.pass_after_draws)
    return [
        Line(when, "draw_by_choice"),
        Line(_draw_limit(rules.max_draws), "max_draws"),
        Line(_("You pass only when you cannot draw.")),
        _price(draws, "draw_costs", *(-cost for cost in costs))._replace(void=False),
        *([after_draws] if rules.max_draws else []),
        _price(_("Passing when the pile is empty"), "pass_on_empty", -rules.pass_on_empty),
    ]


def _draw_limit(most: int | None) -> str:
    if most is None:
        return _("You may go on drawing for as long as the pile lasts.")
    text = ngettext("You may draw %(count)s tile a turn.", "You may draw up to %(count)s tiles a turn.", most)
    return text % {"count": most}


def _going_out(rules: Rules) -> list[Line]:
    hands = _("The other hands count for nothing.")
    if rules.collect_hands:
        hands = _("You also score all the numbers left in the other hands.")
    return [
        Line(_("Place your last tile, and the round is over.")),
        Line(hands, "collect_hands"),
        _price(_("Bonus for going out"), "going_out", rules.going_out),
    ]
