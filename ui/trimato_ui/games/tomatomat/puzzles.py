"""Tomatomat in the daily puzzles: hints, why a try fails, and a whole showdown in one picture."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from trimato.daily.entry import Slip
from trimato.daily.tomatomat import winner_without
from trimato.game import Event
from trimato.lesson import Goal
from trimato.tomatomat.cards import Card, coin_value
from trimato.tomatomat.events import Laid, Showdown, SlotResult
from trimato.tomatomat.notation import Move, read_move
from trimato.tomatomat.showdown import Fate
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import _, listing
from trimato_ui.games.puzzles import Clue
from trimato_ui.games.tomatomat import arithmetic, art, slots, words
from trimato_ui.games.tomatomat.words import NUMERALS
from trimato_ui.scenes.drawing import badge, clamp, emblem
from trimato_ui.scenes.shapes import GOLD, IVORY, Entrance, Layout, Piece, Scene

READER, OTHER = 0, 1
# How much shows of a stolen coin or a stopped thief.
FADED = 0.35


def clues(view: TomatomatView, answer: Sequence[str], solved: Sequence[Event]) -> list[Clue]:
    moves, results = [*map(read_move, answer)], _showdown(solved).slots
    turned = [
        slot
        for slot, result in enumerate(results)
        if winner_without(result, _cards_at(slot, moves)) != result.settlement.winner
    ]
    won = [NUMERALS[slot] for slot in turned if results[slot].settlement.winner == READER]
    tied = [NUMERALS[slot] for slot in turned if results[slot].settlement.winner is None]
    aims = (_("Take %(slots)s."), won), (_("Force a tie at %(slots)s."), tied)
    plan = " ".join(text % {"slots": listing(numerals)} for text, numerals in aims if numerals)
    marks = [str(slot + 1) for slot in turned]
    # Thieves and police are the hardest to place.
    key = min((move for move in moves if move.slot in turned), key=lambda move: coin_value(move.card))
    one = _("One card goes to %(slot)s: %(card)s.")
    return [
        Clue(plan, marks),
        Clue(one % {"slot": NUMERALS[key.slot], "card": words.card_name(key.card)}, marks, [str(key)]),
        Clue(_("This is an answer. Turn the cards face down."), moves=answer),
    ]


def how_it_ended(view: TomatomatView, goal: Goal, seating: Seating) -> list[str]:
    showdown = _showdown(view.events)
    if goal.kind == "points":
        return [_("You won %(stars)s.") % {"stars": words.star_count(showdown.gained(READER))}]
    text = _("You end with %(stars)s, and %(name)s with %(other)s.")
    own, other = showdown.scores
    return [text % {"stars": words.star_count(own), "name": seating[OTHER].name, "other": other}]


def why_not(view: TomatomatView, goal: Goal, slip: Slip | None, seating: Seating) -> Clue:
    """It names the slots at which the reader's cards did no good."""
    moves = [Move(event.card, event.slot) for event in view.events if isinstance(event, Laid)]
    faults = {
        slot: fault
        for slot, result in enumerate(_showdown(view.events).slots)
        if (fault := _fault(slot, result, _cards_at(slot, moves), seating))
    }
    reasons = faults.values() or [_("Your cards did their work, but they can do more elsewhere.")]
    return Clue("\n".join([*how_it_ended(view, goal, seating), *reasons]), [str(slot + 1) for slot in faults])


def last_table(view: TomatomatView, seating: Seating) -> Layout:
    return partial(_settled, _showdown(view.events), seating)


def _fault(slot: int, result: SlotResult, added: Sequence[Card], seating: Seating) -> str:
    if not added:
        return ""
    settlement, before = result.settlement, winner_without(result, added)
    own, other = settlement.totals
    values = {"slot": NUMERALS[slot], "own": own, "other": other, "name": seating[OTHER].name}
    if settlement.winner == READER:
        return _("%(slot)s was yours already.") % values if before == READER else ""
    if settlement.winner is None:
        count = _("%(slot)s is only a tie, at %(own)s each.")
    else:
        count = _("At %(slot)s you have %(own)s, and %(name)s has %(other)s.")
    played = [shown for shown in settlement.cards[READER] if shown.card in added]
    fates = {shown.fate for shown in played}
    # A thief of another colour that found nothing explains nothing.
    colours = "".join(shown.card[0] for shown in played if shown.fate is Fate.STEALS)
    causes = (
        words.arrests(settlement.arrests) if Fate.STOPPED in fates else "",
        words.thefts(settlement._replace(thefts=colours)) if fates & {Fate.STOLEN, Fate.STEALS} else "",
    )
    return " ".join(filter(None, [count % values, *causes]))


def _settled(showdown: Showdown, seating: Seating, width: float, height: float) -> Scene:
    """All cards face up, and on each machine its totals and its winner."""
    by_seat = list(zip(*(result.settlement.cards for result in showdown.slots), strict=True))
    table = slots.Slots(
        [result.stack for result in showdown.slots],
        [[len(heap) for heap in row] for row in by_seat],
        showdown.scores,
        faces={
            seat: tuple(tuple(shown.card for shown in heap) for heap in row)
            for seat, row in enumerate(by_seat)
        },
    )
    lost = {
        f"face:{seat}:{slot}:{index}"
        for seat, row in enumerate(by_seat)
        for slot, heap in enumerate(row)
        for index, shown in enumerate(heap)
        if shown.fate in (Fate.STOLEN, Fate.STOPPED)
    }
    scene = slots.scene(table, seating, width, height)
    pieces = [piece._replace(alpha=FADED) if piece.id in lost else piece for piece in scene.pieces]
    machines = [piece for piece in pieces if piece.id.startswith("machine:")]
    for slot, (machine, result) in enumerate(zip(machines, showdown.slots, strict=True)):
        pieces += _verdict(slot, machine, result, seating)
    told = (*scene.description, *arithmetic.sums([showdown], seating))
    return scene._replace(pieces=tuple(pieces), description=told)


def _verdict(slot: int, machine: Piece, result: SlotResult, seating: Seating) -> Iterator[Piece]:
    winner, totals = result.settlement.winner, result.settlement.totals
    height, arrival = art.MACHINE.height * machine.scale, Entrance(scale=0.4, delay=0.15 * slot)
    count = badge("{} : {}".format(*totals), GOLD if winner == READER else IVORY)
    scale = clamp(machine.scale * 1.3, 0.9, 1.5)
    yield Piece(f"totals:{slot}", count, machine.x, machine.y + height * 0.12, scale, entrance=arrival)
    if winner is not None:
        mark = emblem(f"winner:{slot}", seating[winner], (machine.x, machine.y - height * 0.17), height * 0.3)
        yield mark._replace(entrance=arrival)


def _cards_at(slot: int, moves: Iterable[Move]) -> list[Card]:
    return [move.card for move in moves if move.slot == slot]


def _showdown(events: Sequence[Event]) -> Showdown:
    return next(event for event in events if isinstance(event, Showdown))
