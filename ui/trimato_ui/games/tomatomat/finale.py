"""A finished game of Tomatomat: its last table with every card face up, and its highlights."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from trimato.game import Event
from trimato.tomatomat.events import Showdown, SlotResult
from trimato.tomatomat.showdown import Fate
from trimato.tomatomat.tally import loot
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, ngettext
from trimato_ui.games.table import Feat
from trimato_ui.games.tomatomat import slots, words
from trimato_ui.scenes.shapes import Layout
from trimato_ui.widgets.log import Entry

# Each slot's result, with when and where it was.
Results = Sequence[tuple[SlotResult, str]]


def final_table(event: Showdown, seating: Seating) -> Layout:
    faces = {
        seat.number: tuple(
            tuple(shown.card for shown in result.settlement.cards[seat.number]) for result in event.slots
        )
        for seat in seating
    }
    counts = [[len(cards) for cards in row] for row in faces.values()]
    table = slots.Slots([result.stack for result in event.slots], counts, event.scores, faces=faces)
    return partial(slots.scene, table, seating)


def feats(events: Sequence[Event], seating: Seating) -> list[Feat]:
    results = [
        (result, _("round %(round)s, at %(slot)s") % {"round": event.round, "slot": numeral})
        for event in events
        if isinstance(event, Showdown)
        for result, numeral in zip(event.slots, words.NUMERALS, strict=True)
    ]
    found = (find(results, seating) for find in (_biggest_win, _biggest_theft, _best_police))
    return [feat for feat in found if feat]


def _biggest_win(results: Results, seating: Seating) -> Feat | None:
    wins = [
        (result.stars, seat, where)
        for result, where in results
        if (seat := result.settlement.winner) is not None
    ]
    if not wins:
        return None
    stars, seat, where = max(wins, key=lambda win: win[0])
    text = _("%(name)s won %(stars)s at once.") % {
        "name": seating[seat].name,
        "stars": words.star_count(stars),
    }
    return Feat(_("Best move"), Entry(seat, text, where))


def _biggest_theft(results: Results, seating: Seating) -> Feat | None:
    thefts = [
        (loot(result.settlement, shown.card[0]), seat, where)
        for result, where in results
        for seat, own in enumerate(result.settlement.cards)
        for shown in own
        if shown.fate is Fate.STEALS
    ]
    worth, seat, where = max(thefts, key=lambda theft: theft[0], default=(0, 0, ""))
    if not worth:
        return None
    text = _("%(name)s's thief took coins worth %(worth)s.") % {"name": seating[seat].name, "worth": worth}
    return Feat(_("Biggest theft"), Entry(seat, text, where))


def _best_police(results: Results, seating: Seating) -> Feat | None:
    catches = Counter(
        seat
        for result, _where in results
        for seat, own in enumerate(result.settlement.cards)
        if any(shown.fate is Fate.ARRESTS for shown in own)
    )
    if not catches:
        return None
    seat, count = catches.most_common(1)[0]
    text = ngettext(
        "%(name)s stopped thieves at %(count)s machine.",
        "%(name)s stopped thieves at %(count)s machines.",
        count,
    )
    return Feat(_("Best police"), Entry(seat, text % {"name": seating[seat].name, "count": count}))
