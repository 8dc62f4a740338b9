"""Tri-Ominos in sentences."""

from collections.abc import Iterable, Sequence

from trimato.game import Event, Part
from trimato.scores import gained
from trimato.triominos.board import Cell, points_up
from trimato.triominos.events import Drew, HandsShown, Passed, Placed, RoundBegan
from trimato.triominos.rules import Rules
from trimato.triominos.tiles import Tile
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _, ngettext, number, remembered, signed
from trimato_ui.scenes.names import short_name
from trimato_ui.widgets.log import Entry

# About one good turn and going out.
IN_REACH = 0.2
# The room for a name within a sum, in letters' heights.
NAME_IN_SUM = 8

PARTS = {
    "tile": N_("tile %(points)s"),
    "triple": N_("triple %(points)s"),
    "zero": N_("0-0-0 %(points)s"),
    "hexagon": N_("hexagon %(points)s"),
    "two_sides": N_("two sides %(points)s"),
    "bridge": N_("bridge %(points)s"),
    "draw": N_("draw %(points)s"),
    "pass": N_("pass %(points)s"),
    "going_out": N_("going out %(points)s"),
    "hand": N_("hand %(points)s"),
    "own_hand": N_("own hand %(points)s"),
    "difference": N_("difference %(points)s"),
}


def tile_name(numbers: Iterable[int | str]) -> str:
    return "-".join(map(str, numbers))


def cell_name(cell: Cell) -> str:
    name = (
        _("row %(row)s, column %(column)s, pointing up")
        if points_up(cell)
        else _("row %(row)s, column %(column)s, pointing down")
    )
    return name % {"row": number(cell[1]), "column": number(cell[0])}


def itemised(parts: Iterable[Part]) -> str:
    # A no-break space keeps each figure with its word.
    named = (_(PARTS[part.kind]) % {"points": signed(part.points)} for part in parts)
    return " · ".join(text.replace(" ", "\xa0") for text in named)


def closing_sum(event: HandsShown, seat: int, seating: Seating) -> str:
    """What a round's end brought a seat, with whose hand each figure is."""
    others = (other for other in seating if other.number != seat)
    terms = []
    for part in event.parts:
        if part.seat == seat and part.kind in ("hand", "difference"):
            other = next(others)
            values = {"name": short_name(other, seating, NAME_IN_SUM), "points": signed(part.points)}
            if part.kind == "difference":
                theirs, own = event.hand_worths[other.number], event.hand_worths[seat]
                values["points"] = f"{theirs} \N{MINUS SIGN} {own} = {part.points}"
            terms.append((_("%(name)s's hand %(points)s") % values).replace(" ", "\xa0"))
        elif part.seat == seat:
            terms.append(itemised([part]))
    total = signed(event.gained(seat))
    if len(terms) < 2:
        return "".join(terms)
    if any(part.kind == "difference" for part in event.parts):
        # Its terms have equals signs of their own.
        return " · ".join([*terms, (_("together %(points)s") % {"points": total}).replace(" ", "\xa0")])
    return f"{' · '.join(terms)} =\xa0{total}"


def placed(event: Placed, seating: Seating) -> str:
    tile = tile_name(event.placement.tile).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")
    told = _("%(name)s placed %(tile)s.") % {"name": seating[event.seat].name, "tile": tile}
    return f"{told}\xa0({signed(event.points)})"


def each_pays(event: HandsShown) -> bool:
    """Whether everyone loses their own hand."""
    return bool(event.parts) and all(part.kind == "own_hand" for part in event.parts)


def why_opening(view: TriominosView) -> str:
    """To the opener, why this tile. To anyone else, the rule."""
    if view.rules.opening == "free":
        return _("Any tile may open, and the players take turns to begin.")
    if not view.fits:
        return _("The best triple opens, or else the highest sum.")
    return _opener(view.fits[0].placement.tile, view.rules)


def _opener(tile: Tile, rules: Rules) -> str:
    if tile == "000" and rules.zero_opens:
        return _("0-0-0 opens before any other tile.")
    if len(set(tile)) == 1:
        return _("The highest triple opens.")
    return _("Nobody has a triple, so the highest sum opens.")


def log(events: Sequence[Event], rules: Rules, seating: Seating) -> list[Entry]:
    """One entry a turn. It reads public events only, so it never names a drawn tile."""
    entries: list[Entry] = []
    draws: tuple[Drew, ...] = ()
    for event in events:
        if isinstance(event, Drew):
            draws += (event,)
        elif isinstance(event, Placed | Passed):
            entries.append(_turn(draws, event, rules, seating))
            draws = ()
        elif isinstance(event, HandsShown):
            entries += _round_ended(event, seating)
        elif isinstance(event, RoundBegan) and event.round > 1:
            entries.append(Entry(None, _("Round %(round)s begins.") % {"round": event.round}))
    return [*entries, _turn(draws[:-1], draws[-1], rules, seating)] if draws else entries


@remembered
def _turn(draws: tuple[Drew, ...], last: Drew | Placed | Passed, rules: Rules, seating: Seating) -> Entry:
    count = len(draws) + isinstance(last, Drew)
    values: dict[str, object] = {"name": seating[last.seat].name, "count": count}
    if isinstance(last, Placed):
        values["tile"] = tile_name(last.placement.tile).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")
        text = _("%(name)s opened with %(tile)s.") if last.opening else _("%(name)s placed %(tile)s.")
        if last.opening and rules.opening != "free":
            text += " " + _opener(last.placement.tile, rules)
        if count:
            text = ngettext(
                "%(name)s drew %(count)s tile, then placed %(tile)s.",
                "%(name)s drew %(count)s tiles, then placed %(tile)s.",
                count,
            )
    elif isinstance(last, Drew):
        text = ngettext("%(name)s drew %(count)s tile.", "%(name)s drew %(count)s tiles.", count)
    elif count:
        text = ngettext(
            "%(name)s drew %(count)s tile and passed.", "%(name)s drew %(count)s tiles and passed.", count
        )
    else:
        text = _("%(name)s passed.")
    parts = [part for event in (*draws, last) for part in event.parts if part.points or part.kind == "tile"]
    return Entry(last.seat, text % values, itemised(parts), gained((*draws, last), last.seat))


def _round_ended(event: HandsShown, seating: Seating) -> list[Entry]:
    if not event.parts:
        return [Entry(None, _("The round is blocked, and nobody scores."))]
    seats: Iterable[int] = event.round_winners
    if each_pays(event):
        text, seats = _("Blocked: %(name)s loses their own hand."), range(len(seating))
    elif event.went_out is None:
        text = _("Blocked: %(name)s had the lowest hand.")
    else:
        text = _("%(name)s went out.")
    return [
        Entry(
            seat, text % {"name": seating[seat].name}, closing_sum(event, seat, seating), event.gained(seat)
        )
        for seat in seats
    ]


def stage_of_game(view: TriominosView) -> str:
    rounds, target = view.rules.rounds, view.rules.target
    values = {"round": view.round, "rounds": rounds, "target": target}
    if rounds and target:
        return _("round %(round)s of %(rounds)s, to %(target)s") % values
    if target:
        return _("round %(round)s, to %(target)s") % values
    return _("round %(round)s of %(rounds)s") % values if view.rules.last_round > 1 else ""


def supply(view: TriominosView) -> str:
    text = ngettext("%(count)s tile in the pile", "%(count)s tiles in the pile", view.pile_size)
    return text % {"count": view.pile_size}


def alert(view: TriominosView, seating: Seating) -> str:
    target, best = view.rules.target, max(view.scores)
    if view.round == view.rules.last_round:
        # There is no later round for a target to cut off. The bar keeps saying so.
        return _("This is the last round") if view.round > 1 and len(view.board) < len(seating) else ""
    if not target or best < target * (1 - IN_REACH):
        return ""
    values = {"name": seating[view.scores.index(best)].name, "missing": target - best, "target": target}
    if best >= target:
        return _("%(name)s has reached %(target)s: this may be the last round") % values
    return _("%(name)s is %(missing)s short of %(target)s") % values


def holding(table: TriominosView | HandsShown, seat: int) -> str:
    count = len(table.hands[seat]) if isinstance(table, HandsShown) else table.hand_sizes[seat]
    return ngettext("%(count)s tile", "%(count)s tiles", count) % {"count": count}


def sound(events: Sequence[Event]) -> str:
    for event in events:
        if isinstance(event, Placed):
            return "bonus" if len(event.parts) > 1 else "place"
    return "draw"
