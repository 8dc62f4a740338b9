"""The scores by round, as a table."""

from collections.abc import Sequence

from trimato.game import Event, RoundEnded
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, number, signed


def sheet(events: Sequence[Event], scores: Sequence[int], seating: Seating) -> Node:
    """A row for each player, since names are longer than rounds."""
    ends = [event for event in events if isinstance(event, RoundEnded)]
    starts = [(0,) * len(seating), *(end.scores for end in ends)]
    head = el(
        "tr",
        el("th", _("Round"), scope="col"),
        [el("th", str(end.round), scope="col") for end in ends],
        el("th", _("Total"), scope="col"),
    )
    rows = [
        el(
            "tr",
            el("th", el("span", emblem(seat), el("span", seat.name, translate="no")), scope="row"),
            [
                el("td", signed(end.scores[seat.number] - start[seat.number]))
                for start, end in zip(starts, ends, strict=False)
            ],
            el("td", el("strong", number(scores[seat.number]))),
        )
        for seat in seating
    ]
    table = el("table", el("thead", head), el("tbody", rows))
    return el("div.score-sheet", table, tabindex=0, role="group", aria_label=_("Score sheet"))
