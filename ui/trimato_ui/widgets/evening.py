"""How often each of these players has won this evening."""

from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import ngettext
from trimato_ui.library import results
from trimato_ui.library.library import Library


def evening_tally(library: Library, key: str, seating: Seating) -> Child:
    """Nothing until the game of this key is their second."""
    games = results.evening(library, key)
    if len(games) < 2:
        return None
    title = ngettext("Wins in your last %(count)s game", "Wins in your last %(count)s games", len(games))
    seats = {results.entrant(seat.name, seat.bot): seat for seat in reversed(seating)}
    rows = [
        el(
            "li",
            emblem(seat),
            el("bdi", seat.name, translate="no"),
            " ",
            el("b", str(results.wins(games, who))),
        )
        for who, seat in sorted(
            seats.items(), key=lambda pair: (-results.wins(games, pair[0]), pair[1].number)
        )
    ]
    return el("div.evening", el("h3", title % {"count": len(games)}), el("ul", rows))
