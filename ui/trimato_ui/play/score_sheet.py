"""The scores by round, as a table."""

from trimato.scores import ScoreSheet
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, number, signed
from trimato_ui.scenes.names import IN_HEADLINE, short_name


def score_sheet(sheet: ScoreSheet, seating: Seating) -> Node:
    """The sheet has a row for each player, since names are longer than rounds."""
    columns = {_("Before"): sheet.earlier} if any(sheet.earlier) else {}
    columns |= {str(round_): gains for round_, gains in sheet.rounds.items()}
    head = el("tr", [el("th", title, scope="col") for title in (_("Round"), *columns, _("Total"))])
    rows = [
        el(
            "tr",
            el(
                "th",
                el("span", emblem(seat), el("span", short_name(seat, seating, IN_HEADLINE), translate="no")),
                scope="row",
            ),
            [el("td", signed(gains[seat.number])) for gains in columns.values()],
            el("td", el("strong", number(sheet.totals[seat.number]))),
        )
        for seat in seating
    ]
    table = el("table", el("thead", head), el("tbody", rows))
    return el("div.score-sheet", table, tabindex=0, role="group", aria_label=_("Score sheet"))
