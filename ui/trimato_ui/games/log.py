"""A game's whole log: its own words for the moves, and the same words in every game for its changes."""

from collections.abc import Sequence
from itertools import groupby

from trimato.changes import Change, HandedOver, Renamed, SeatTaken
from trimato.game import Event, View
from trimato_ui.base.seating import Seating, shown_name
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.widgets.log import Entry


def log_of(events: Sequence[Event], view: View, seating: Seating) -> list[Entry]:
    """The lines for these public events of the game that `view` shows, oldest first."""
    words, entries = ui_for(view.game).words, []
    for changing, run in groupby(events, lambda event: isinstance(event, Change)):
        if changing:
            entries += [change_line(event, seating) for event in run if isinstance(event, Change)]
        else:
            entries += words.log(list(run), view.rules, seating)
    return entries


def change_line(change: Change, seating: Seating) -> Entry:
    match change:
        case Renamed(seat=seat):
            names = {"old": shown_name(change.was, seat), "name": shown_name(change.name, seat)}
            return Entry(seat, _("%(old)s is now called %(name)s.") % names, aside=True)
        case HandedOver(seat=seat):
            text = _("A bot took over for %(name)s.") if change.bot else _("%(name)s took over from the bot.")
            return Entry(seat, text % {"name": seating[seat].name}, aside=True)
        case SeatTaken(seat=seat):
            names = {"name": seating[seat].name, "other": seating[change.by].name}
            text = _("%(other)s's device took %(name)s's seat, and could see that hand.")
            return Entry(change.by, text % names, aside=True)
    return Entry(None, _("The game was ended early."), aside=True)
