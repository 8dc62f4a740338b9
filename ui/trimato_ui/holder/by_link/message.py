"""The words that go with a turn link, from what an onlooker has seen."""

from collections.abc import Sequence

from trimato.game import View
from trimato.record import Player
from trimato_ui.base.seating import seat_players
from trimato_ui.base.text import _, number, signed
from trimato_ui.games import ui_for
from trimato_ui.games.log import log_of

# Signal folds a message of this length, and a tap then opens a link that is cut off.
LONGEST_MESSAGE = 899
ROOM_FOR_ADDRESS = 70
# Enough events for any one turn.
LATEST = 40


def greeting(view: View, players: Sequence[Player], packed_length: int) -> str:
    """A line each for the turn, the last move and the score. It does not tell how a game has ended."""
    seating, ui = seat_players(players), ui_for(view.game)
    if view.to_move is None:
        return _("Our game of %(game)s is over. See how it ended:") % {"game": ui.title}
    lines = [_("Your turn in %(game)s, %(name)s!") % {"game": ui.title, "name": seating[view.to_move].name}]
    for entry in [each for each in log_of(view.events[-LATEST:], view, seating) if each.seat is not None][
        -1:
    ]:
        lines.append(f"{entry.text} ({signed(entry.points)})" if entry.points else entry.text)
    if any(view.scores):
        lines.append(" · ".join(f"{seat.name} {number(view.scores[seat.number])}" for seat in seating))
    room = LONGEST_MESSAGE - ROOM_FOR_ADDRESS - packed_length
    # A link that is too long by itself gains nothing from fewer words.
    while room > 0 and len(lines) > 1 and len("\n".join(lines)) > room:
        lines.pop()
    # Some messengers show the joiners that keep a tile's numbers together.
    return "\n".join(lines).replace("\N{WORD JOINER}", "")
