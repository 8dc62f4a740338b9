"""Tomatomat in sentences. Colours go into whole phrases, since other languages inflect them."""

from collections.abc import Collection, Sequence

from trimato.game import Event
from trimato.tomatomat.cards import POLICE, THIEF, Card, Machine, colours_of, stars
from trimato.tomatomat.events import RoundBegan, Showdown, SlotResult, TurnEnded
from trimato.tomatomat.rules import Rules
from trimato.tomatomat.showdown import Fate, Settlement, Shown
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _, listing, ngettext, pgettext
from trimato_ui.widgets.log import Entry

NUMERALS = ("I", "II", "III", "IV")
DECKS = "ABCD"

COLOURS = {"R": N_("red"), "B": N_("blue"), "G": N_("green"), "Y": N_("yellow")}
COINS = {
    "R": N_("red coin %(value)s"),
    "B": N_("blue coin %(value)s"),
    "G": N_("green coin %(value)s"),
    "Y": N_("yellow coin %(value)s"),
}
THIEVES = {"R": N_("red thief"), "B": N_("blue thief"), "G": N_("green thief"), "Y": N_("yellow thief")}
OFFICERS = {"R": N_("red police"), "B": N_("blue police"), "G": N_("green police"), "Y": N_("yellow police")}


def card_name(card: Card) -> str:
    if card[1] in (THIEF, POLICE):
        return _((THIEVES if card[1] == THIEF else OFFICERS)[card[0]])
    return _(COINS[card[0]]) % {"value": card[1]}


def card_names(cards: Sequence[Card]) -> str:
    return ", ".join(map(card_name, cards)) or _("no cards")


def colour_names(colours: str) -> str:
    return listing([_(COLOURS[colour]) for colour in dict.fromkeys(colours)])


def coin_colours(colours: Collection[str]) -> str:
    """Colours as they stand before "coins"."""
    names = {
        "R": pgettext("coins", "red"),
        "B": pgettext("coins", "blue"),
        "G": pgettext("coins", "green"),
        "Y": pgettext("coins", "yellow"),
    }
    return listing([names[colour] for colour in names if colour in colours])


def star_count(count: int) -> str:
    return ngettext("%(count)s star", "%(count)s stars", count) % {"count": count}


def slot_name(slot: int, stack: Sequence[Machine]) -> str:
    text = _("Slot %(slot)s: a machine with %(colours)s, %(stars)s") % {
        "slot": NUMERALS[slot],
        "colours": colour_names(colours_of(stack[-1])),
        "stars": star_count(stars(stack[-1])),
    }
    if len(stack) == 1:
        return text
    return _("%(machine)s, on top of %(stars)s more") % {
        "machine": text,
        "stars": star_count(stars(*stack[:-1])),
    }


def at_slots(counts: Sequence[int]) -> str:
    """Counts by slot, such as "2 cards at I and 1 at III"."""
    laid: list[str] = []
    for numeral, count in zip(NUMERALS, counts, strict=True):
        if count:
            first = ngettext("%(count)s card at %(slot)s", "%(count)s cards at %(slot)s", count)
            text = _("%(count)s at %(slot)s") if laid else first
            laid.append((text % {"count": count, "slot": numeral}).replace(f" {numeral}", f"\xa0{numeral}"))
    return listing(laid) or _("no cards")


def arithmetic(cards: Sequence[Shown]) -> str:
    """The sum of some coins, such as "(1+2)×2 + 1"."""
    doubled, single = (
        "+".join(shown.card[1] for shown in cards if shown.fate is fate)
        for fate in (Fate.DOUBLES, Fate.COUNTS)
    )
    if doubled:
        doubled = f"({doubled})×2" if "+" in doubled else f"{doubled}×2"
    return " + ".join(filter(None, [doubled, single]))


def cards_shown(settlement: Settlement, seating: Seating) -> list[str]:
    hands = (card_names([shown.card for shown in own]) for own in settlement.cards)
    return [f"{seat.name}: {cards}." for seat, cards in zip(seating, hands, strict=True)]


def points_made(settlement: Settlement, seating: Seating) -> str:
    totals = [f"{seat.name} {total}" for seat, total in zip(seating, settlement.totals, strict=True)]
    return _("Points: %(totals)s.") % {"totals": ", ".join(totals)}


def arrests(colours: str) -> str:
    count = len(colours)
    text = ngettext(
        "The police stop %(count)s thief (%(colours)s).",
        "The police stop %(count)s thieves (%(colours)s).",
        count,
    )
    return text % {"count": count, "colours": colour_names(colours)}


def thefts(settlement: Settlement) -> str:
    taken = _colours_with(Fate.STOLEN, settlement)
    missed = set(settlement.thefts) - taken
    thieves = [shown.card[0] for own in settlement.cards for shown in own if shown.fate is Fate.STEALS]
    lucky = sum(colour in taken for colour in thieves)
    takes = ngettext("A thief takes all %(colours)s coins.", "Thieves take all %(colours)s coins.", lucky)
    misses = ngettext(
        "A thief finds no %(colours)s coins.", "Thieves find no %(colours)s coins.", len(thieves) - lucky
    )
    told = ((takes, taken), (misses, missed))
    return " ".join(text % {"colours": coin_colours(colours)} for text, colours in told if colours)


def doubling(settlement: Settlement) -> str:
    colours = coin_colours(_colours_with(Fate.DOUBLES, settlement))
    return _("The %(colours)s coins count double.") % {"colours": colours}


def _colours_with(fate: Fate, settlement: Settlement) -> set[str]:
    return {shown.card[0] for own in settlement.cards for shown in own if shown.fate is fate}


def verdict(result: SlotResult, slot: int, seating: Seating, *, last: bool) -> str:
    winner = result.settlement.winner
    values = {"slot": NUMERALS[slot], "stars": star_count(result.stars)}
    if winner is not None:
        return _("%(name)s wins %(stars)s at %(slot)s.") % (values | {"name": seating[winner].name})
    if last:
        return _("A tie at %(slot)s: nobody wins.") % values
    return _("A tie at %(slot)s: the machine stays for the next round.") % values


def log(events: Sequence[Event], rules: Rules, seating: Seating) -> list[Entry]:
    """The log reads public events only, so it never names a laid card before the showdown."""
    entries: list[Entry] = []
    for event in events:
        if isinstance(event, TurnEnded):
            text = _("%(name)s laid %(cards)s.") % {
                "name": seating[event.seat].name,
                "cards": at_slots(event.counts),
            }
            entries.append(Entry(event.seat, text))
        elif isinstance(event, Showdown):
            entries += [_settled(event, slot, seating) for slot in range(len(event.slots))]
        elif isinstance(event, RoundBegan) and event.move:
            entries.append(Entry(None, _("Round %(round)s begins.") % {"round": event.round}))
    return entries


def _settled(event: Showdown, slot: int, seating: Seating) -> Entry:
    result = event.slots[slot]
    winner, totals = result.settlement.winner, result.settlement.totals
    detail = " · ".join(f"{seat.name}\xa0{total}" for seat, total in zip(seating, totals, strict=True))
    return Entry(
        winner,
        verdict(result, slot, seating, last=event.last),
        detail,
        None if winner is None else result.stars,
    )


def stage_of_game(view: TomatomatView) -> str:
    return _("round %(round)s of %(rounds)s") % {"round": view.round, "rounds": view.rules.rounds}


def holding(table: TomatomatView | Showdown, seat: int) -> str:
    if isinstance(table, Showdown):
        return ""
    count = table.cards_left[seat]
    return ngettext("%(count)s card to lay", "%(count)s cards to lay", count) % {"count": count}


def supply(view: TomatomatView) -> str:
    return ""


def alert(view: TomatomatView, seating: Seating) -> str:
    return ""


def sound(events: Sequence[Event]) -> str:
    return "flip"
