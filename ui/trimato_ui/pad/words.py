"""A pad's entries in sentences, each with its arithmetic."""

from collections.abc import Iterable

from trimato import ScorePad
from trimato.game import Part
from trimato.triominos import scoring
from trimato.triominos.pad.entries import Adjust, Draw, EndRound, Place
from trimato.triominos.pad.tally import Line
from trimato.triominos.rules import Rules
from trimato.triominos.tiles import Tile
from trimato_ui.base.seating import Seating, winners_line
from trimato_ui.base.text import N_, _, number, signed
from trimato_ui.games.triominos.words import itemised, tile_name

BONUSES = {
    "bridge": N_("Bridge"),
    "two_sides": N_("Two sides"),
    "hexagon": N_("Hexagon"),
    "hexagon2": N_("Two hexagons"),
    "hexagon3": N_("Three hexagons"),
}
# Parts of a round's end that come once for each other hand.
FROM_OTHERS = {"hand": N_("hand of %(name)s %(points)s"), "difference": N_("lead over %(name)s %(points)s")}


def named_tile(tile: Tile) -> str:
    return tile_name(tile).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")


def stage(pad: ScorePad) -> str:
    rules = pad.rules
    values = {"round": pad.round, "target": rules.target, "rounds": rules.last_round}
    if rules.target:
        both = _("Round %(round)s of %(rounds)s, to %(target)s")
        return (both if rules.rounds else _("Round %(round)s, to %(target)s")) % values
    return _("Round %(round)s of %(rounds)s") % values if rules.last_round > 1 else _("One round")


def what_next(pad: ScorePad, seating: Seating, seat: int | None) -> str:
    if pad.over:
        return winners_line(seating, pad.winners)
    if seat is None and pad.standing.under_way:
        return _("Whose turn is it?")
    if seat is None:
        return _("Who opens round %(round)s?") % {"round": pad.round}
    return (_("%(name)s to play") if pad.standing.opened else _("%(name)s opens")) % {
        "name": seating[seat].name
    }


def headline(line: Line, seating: Seating) -> str:
    entry = line.entry
    if isinstance(entry, EndRound):
        values = {"round": line.before.round, "name": "" if entry.out is None else seating[entry.out].name}
        blocked = entry.out is None
        return (
            _("Round %(round)s was blocked.") if blocked else _("Round %(round)s: %(name)s went out.")
        ) % values
    values = {"name": seating[entry.seat].name}
    if isinstance(entry, Adjust):
        return (_("%(name)s's score so far.") if line.from_paper else _("Points for %(name)s.")) % values
    if isinstance(entry, Place):
        text = _("%(name)s opened with %(tile)s.") if line.opening else _("%(name)s placed %(tile)s.")
        return text % (values | {"tile": named_tile(entry.tile)})
    return (_("%(name)s drew a tile.") if isinstance(entry, Draw) else _("%(name)s passed.")) % values


def arithmetic(line: Line, rules: Rules, seating: Seating) -> list[str]:
    """One row for a move, and at a round's end one for each player who scores."""
    entry = line.entry
    if isinstance(entry, EndRound):
        scorers = sorted({part.seat for part in line.parts})
        return [_closing(line, seat, seating) for seat in scorers] or [_("Nobody scores for that.")]
    if isinstance(entry, Adjust):
        return []
    if isinstance(entry, Place):
        tile, *bonus = line.parts
        added_up = f"{' + '.join(entry.tile)} = {tile.points}".replace(" ", "\xa0")
        return [_in_a_row([added_up if rules.tile_points == "sum" else itemised([tile]), itemised(bonus)])]
    draws = line.before.draws_of(entry.seat)
    if isinstance(entry, Draw):
        return [_("draw %(count)s of this turn") % {"count": draws + 1}]
    return [_("after the last draw") if rules.drawn_enough(draws) else _("with nothing left to draw")]


def running_total(line: Line, seat: int) -> str:
    return f"{number(line.before.scores[seat])} → {number(line.after.scores[seat])}"


def doubts(line: Line) -> list[str]:
    return [_(warning.reason.value) % {"tile": named_tile(warning.tile)} for warning in line.warnings]


def spoken(line: Line, rules: Rules, seating: Seating) -> str:
    totals = [
        _("%(name)s has %(points)s.")
        % {"name": seating[seat].name, "points": number(line.after.scores[seat])}
        for seat in sorted({part.seat for part in line.parts})
    ]
    sums = [f"{row.removesuffix('.')}." for row in arithmetic(line, rules, seating)]
    return " ".join([headline(line, seating), *sums, *totals, *doubts(line)])


def bonuses_on_offer(rules: Rules) -> dict[str, int]:
    """The bonuses that are worth a key, with their points. Hexagons that all pay alike share one."""
    alike = scoring.HEXAGONS[1:] if len(set(rules.hexagons)) == 1 else ()
    points = {bonus: scoring.bonus_points(rules, bonus) for bonus in scoring.BONUSES if bonus not in alike}
    return {bonus: worth for bonus, worth in points.items() if worth}


def _closing(line: Line, seat: int, seating: Seating) -> str:
    others = iter(other.name for other in seating if other.number != seat)

    def worded(part: Part) -> str:
        if part.kind not in FROM_OTHERS:
            return itemised([part])
        text = _(FROM_OTHERS[part.kind]).replace(" %(points)s", "\xa0%(points)s")
        return text % {"name": next(others), "points": signed(part.points)}

    terms = _in_a_row(worded(part) for part in line.parts if part.seat == seat)
    return f"{seating[seat].name} {signed(line.gained(seat))}: {terms}"


def _in_a_row(terms: Iterable[str]) -> str:
    return " · ".join(filter(None, terms))
