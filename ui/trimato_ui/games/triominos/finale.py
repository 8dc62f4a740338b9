"""A finished game of Tri-Ominos: its last board, and its highlights."""

from collections import Counter
from collections.abc import Sequence

from trimato.game import Event
from trimato.triominos.events import HandsShown, Placed
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import _, listing, ngettext
from trimato_ui.games.table import Feat
from trimato_ui.games.triominos import board
from trimato_ui.games.triominos.words import itemised, tile_name
from trimato_ui.scenes.shapes import Layout
from trimato_ui.widgets.log import Entry


def final_table(event: HandsShown, seating: Seating) -> Layout:
    scene = board.scene(event.board)
    return lambda width, height: scene


def feats(events: Sequence[Event], seating: Seating) -> list[Feat]:
    placed = [event for event in events if isinstance(event, Placed)]
    found = []
    if best := max(placed, key=lambda event: event.points, default=None):
        text = _("%(name)s placed %(tile)s.") % {
            "name": seating[best.seat].name,
            "tile": tile_name(best.placement.tile),
        }
        found.append(Feat(_("Best move"), Entry(best.seat, text, itemised(best.parts), best.points)))
    for seat in seating:
        if bonuses := _bonuses(placed, seat):
            found.append(Feat(_("Bonuses"), Entry(seat.number, f"{seat.name}: {listing(bonuses)}")))
    ends = [(end, end.went_out) for end in events if isinstance(end, HandsShown) and end.went_out is not None]
    if ends:
        end, out = max(ends, key=lambda pair: pair[0].points)
        text = _("%(name)s went out.") % {"name": seating[out].name}
        found.append(Feat(_("Best finish"), Entry(out, text, points=end.gained(out))))
    return found


def _bonuses(placed: Sequence[Placed], seat: Seat) -> list[str]:
    own = [event for event in placed if event.seat == seat.number]
    counts = Counter(part.kind for event in own for part in event.parts)
    hexagons = sum(len(event.hexagons) for event in own) if counts["hexagon"] else 0
    sides, bridges, triples = counts["two_sides"], counts["bridge"], counts["triple"] + counts["zero"]
    named = (
        (ngettext("%(count)s hexagon", "%(count)s hexagons", hexagons), hexagons),
        (ngettext("%(count)s tile on two sides", "%(count)s tiles on two sides", sides), sides),
        (ngettext("%(count)s bridge", "%(count)s bridges", bridges), bridges),
        (ngettext("%(count)s opening triple", "%(count)s opening triples", triples), triples),
    )
    return [text % {"count": count} for text, count in named if count]
