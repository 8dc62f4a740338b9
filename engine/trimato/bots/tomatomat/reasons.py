"""Why a card is better at one slot than at another: a fact that the player can check on the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from trimato.bots.strategy import Explanation, Plan
from trimato.bots.tomatomat.showdowns import AS_HEAP, WORLDS, Heap
from trimato.bots.tomatomat.simple import ALL_SLOTS, factor
from trimato.bots.tomatomat.trial import Trial
from trimato.errors import N_
from trimato.tomatomat.cards import POLICE, THIEF, coin_value, stars
from trimato.tomatomat.notation import Move, read_move
from trimato.tomatomat.view import TomatomatView

SLOT_NAMES = ("I", "II", "III", "IV")
# From this chance on, a slot is as good as won.
LIKELY = 0.8


class Reason(Enum):
    DOUBLES = N_("Your %(piece)s counts double at %(slot)s.")
    RICHER = N_("Your %(piece)s can help to win %(count)s stars at %(slot)s, and %(other)s has fewer.")
    OUTBIDS = N_("Your %(piece)s meets fewer of the others' cards at %(slot)s than at %(other)s.")
    HUNTS = N_("Your %(piece)s waits at %(slot)s, where coins of its colour count double.")
    ROBS = N_("Your %(piece)s has more cards to rob at %(slot)s than at %(other)s.")
    SPARES = N_("It keeps your %(piece)s away from your own coins of that colour.")
    GUARDS = N_("Your %(piece)s guards your coins of that colour at %(slot)s.")
    FREES = N_("Your %(piece)s stays away from %(other)s, where it would stop your own thief.")
    ENOUGH = N_("You will probably win %(other)s anyway, so your %(piece)s does more at %(slot)s.")
    HOPELESS = N_("You will probably lose %(other)s anyway, so your %(piece)s does more at %(slot)s.")
    TIPS = N_("Your %(piece)s is more likely to make the difference at %(slot)s than at %(other)s.")
    TOGETHER = N_("No single card explains it, but these work better together.")
    SETTLED = N_("Little hangs on these cards: each would do about as well at another slot.")


class Future(NamedTuple):
    """How a plan's round ends in some trials: for each, the seat's own heaps."""

    seat: int
    endings: Sequence[tuple[Trial, Sequence[Heap]]]

    def cost(self, move: Move, other: int) -> float:
        """What the card would lose by lying at the other slot."""
        card = AS_HEAP[move.card]
        return sum(
            trial.prospects[slot][heaps[slot]] - trial.prospects[slot][heaps[slot] + change]
            for trial, heaps in self.endings
            for slot, change in ((move.slot, -card), (other, card))
        )

    def share(self, slot: int, more: Heap = 0) -> float:
        """The chance of winning a slot."""
        won = (trial.prospects[slot].winners(heaps[slot] + more)[self.seat] for trial, heaps in self.endings)
        return sum(worlds.bit_count() for worlds in won) / WORLDS / len(self.endings)


def explain(view: TomatomatView, plan: Plan, rival: Plan, future_of: Callable[[Plan], Future]) -> Explanation:
    """The reason is about the card that would lose most at the rival's slot for it, or at its second best.

    Without a rival this is a hint, which speaks only of cards in hand, since laid ones stay face down.
    """
    placing, instead = Counter(map(read_move, plan)), Counter(map(read_move, rival))
    future, shifts = future_of(plan), []
    for move in placing - instead:
        there = [slot for card, slot in instead - placing if card == move.card]
        others = there or [slot for slot in ALL_SLOTS if slot != move.slot]
        shifts.append(min((future.cost(move, other), other, move) for other in others))
    laid = [Move(card, slot) for slot in ALL_SLOTS for card in view.laid[slot]]
    own = [*laid, *placing]
    odds = _odds(view, future, future_of(rival)) if rival else {}
    reasons: list[Explanation] = []
    for cost, other, move in sorted(shifts, reverse=True):
        if rival:
            known, otherwise = own, [*laid, *instead]
        else:
            known, otherwise = list(placing), [*(placing - Counter([move])), Move(move.card, other)]
        reason = _for_card(view, move, other, own, known, otherwise) or _for_odds(future, move, other)
        piece = move.card[0] + THIEF if reason is Reason.SPARES else move.card
        slots = {"slot": SLOT_NAMES[move.slot], "other": SLOT_NAMES[other]}
        if cost > 0:
            reasons.append((reason, odds | slots | {"piece": piece, "count": stars(*view.stacks[move.slot])}))
    # That a card tips a slot is the vaguest of reasons.
    reasons.sort(key=lambda each: each[0] is Reason.TIPS)
    return reasons[0] if reasons else (Reason.TOGETHER if rival else Reason.SETTLED, odds)


def _for_card(
    view: TomatomatView,
    move: Move,
    other: int,
    own: Sequence[Move],
    known: Sequence[Move],
    otherwise: Sequence[Move],
) -> Reason | None:
    """Of all the seat's `own` cards, the `known` may be spoken of. They could have lain `otherwise`."""
    card, slot = move
    colour, here, there = card[0], view.stacks[slot], view.stacks[other]
    crowd = sum(row[slot] - row[other] for seat, row in enumerate(view.counts) if seat != view.seat)
    doubles = factor(card, here) > factor(card, there)
    if _robs_itself(otherwise, colour, other) and not any(_meet(own, colour, at) for at in ALL_SLOTS):
        return Reason.SPARES
    if card[1] == POLICE:
        if _has_coins(known, colour, slot):
            return Reason.GUARDS
        return Reason.FREES if (colour + THIEF, other) in known else None
    if _robs_itself(own, colour, slot):
        return None
    if card[1] == THIEF:
        if (colour + POLICE, slot) in own:
            return None
        return Reason.HUNTS if doubles else Reason.ROBS if crowd > 0 else None
    if doubles:
        return Reason.DOUBLES
    return Reason.RICHER if stars(*here) > stars(*there) else Reason.OUTBIDS if crowd < 0 else None


def _for_odds(future: Future, move: Move, other: int) -> Reason:
    without, with_it = future.share(other), future.share(other, AS_HEAP[move.card])
    if without >= LIKELY:
        return Reason.ENOUGH
    return Reason.HOPELESS if max(without, with_it) <= 1 - LIKELY else Reason.TIPS


def _odds(view: TomatomatView, future: Future, rival: Future) -> dict[str, object]:
    """The slot where a plan gains most stars on its rival, and how often in 100 each wins it."""
    slot = max(ALL_SLOTS, key=lambda at: (future.share(at) - rival.share(at)) * stars(*view.stacks[at]))
    wins, rival_wins = (5 * round(20 * each.share(slot)) for each in (future, rival))
    return {"prize": SLOT_NAMES[slot], "wins": wins, "rival_wins": rival_wins} if wins > rival_wins else {}


def _has_coins(cards: Sequence[Move], colour: str, slot: int) -> bool:
    return any(coin_value(card) for card, at in cards if (card[0], at) == (colour, slot))


def _meet(cards: Sequence[Move], colour: str, slot: int) -> bool:
    return (colour + THIEF, slot) in cards and _has_coins(cards, colour, slot)


def _robs_itself(cards: Sequence[Move], colour: str, slot: int) -> bool:
    return _meet(cards, colour, slot) and (colour + POLICE, slot) not in cards
