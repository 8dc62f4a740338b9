"""Tri-Ominos in sentences."""

from collections.abc import Iterable, Sequence

from trimato.game import Event, Part
from trimato.scores import gained
from trimato.triominos.board import Cell, points_up
from trimato.triominos.events import Drew, HandsShown, Passed, Placed, RoundBegan
from trimato.triominos.rules import Rules
from trimato.triominos.view import TriominosView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _, ngettext, number, remembered, signed
from trimato_ui.widgets.log import Entry

# About one good turn and going out.
IN_REACH = 0.2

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


def log(events: Sequence[Event], rules: Rules, seating: Seating) -> list[Entry]:
    """One entry a turn. It reads public events only, so it never names a drawn tile."""
    entries: list[Entry] = []
    draws: tuple[Drew, ...] = ()
    for event in events:
        if isinstance(event, Drew):
            draws += (event,)
        elif isinstance(event, Placed | Passed):
            entries.append(_turn(draws, event, seating))
            draws = ()
        elif isinstance(event, HandsShown):
            entries += [_round_won(event, seat, seating) for seat in event.round_winners]
        elif isinstance(event, RoundBegan) and event.round > 1:
            entries.append(Entry(None, _("Round %(round)s begins.") % {"round": event.round}))
    return [*entries, _turn(draws[:-1], draws[-1], seating)] if draws else entries


@remembered
def _turn(draws: tuple[Drew, ...], last: Drew | Placed | Passed, seating: Seating) -> Entry:
    count = len(draws) + isinstance(last, Drew)
    values: dict[str, object] = {"name": seating[last.seat].name, "count": count}
    if isinstance(last, Placed):
        values["tile"] = tile_name(last.placement.tile).replace("-", "\N{WORD JOINER}-\N{WORD JOINER}")
        text = _("%(name)s opened with %(tile)s.") if last.opening else _("%(name)s placed %(tile)s.")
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


def _round_won(event: HandsShown, seat: int, seating: Seating) -> Entry:
    text = _("Blocked: %(name)s had the lowest hand.") if event.went_out is None else _("%(name)s went out.")
    parts = [part for part in event.parts if part.seat == seat]
    return Entry(seat, text % {"name": seating[seat].name}, itemised(parts), event.gained(seat))


def stage_of_game(view: TriominosView) -> str:
    if view.rules.target is None:
        return ""
    return _("round %(round)s, to %(target)s") % {"round": view.round, "target": view.rules.target}


def supply(view: TriominosView) -> str:
    text = ngettext("%(count)s tile in the pile", "%(count)s tiles in the pile", view.pile_size)
    return text % {"count": view.pile_size}


def alert(view: TriominosView, seating: Seating) -> str:
    target, best = view.rules.target, max(view.scores)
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
