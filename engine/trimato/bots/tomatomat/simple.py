"""The bots that follow rules of thumb, a card at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import exp, sqrt
from random import Random

from trimato.bots.strategy import Plan, any_best
from trimato.game import replaced
from trimato.tomatomat.cards import POLICE, SLOTS, THIEF, Card, coin_value, colours_of, stars
from trimato.tomatomat.events import Stack
from trimato.tomatomat.notation import Move
from trimato.tomatomat.view import TomatomatView

ALL_SLOTS = range(SLOTS)
# What a face-down card adds to a total, on average.
CARD_WORTH = 1.25


def factor(card: Card, stack: Stack) -> int:
    """2 where the card's colour counts double."""
    return 1 + (card[0] in colours_of(stack[-1]))


def card_by_card(rule: Callable[[TomatomatView, Random], Move]) -> Callable[[TomatomatView, Random], Plan]:
    """From a rule for one card to a plan for the turn."""

    def plan(view: TomatomatView, random: Random) -> Plan:
        moves = []
        for _ in range(view.to_lay):
            moves.append(rule(view, random))
            view = _having_laid(view, moves[-1])
        return tuple(map(str, moves))

    return plan


def _having_laid(view: TomatomatView, move: Move) -> TomatomatView:
    """As far as these rules read a view."""
    (card, slot), seat, hand = move, view.seat or 0, list(view.hand)
    hand.remove(card)
    return replace(
        view,
        hand=tuple(hand),
        laid=replaced(view.laid, slot, (*view.laid[slot], card)),
        cards_left=replaced(view.cards_left, seat, view.cards_left[seat] - 1),
    )


def easy(view: TomatomatView, random: Random) -> Move:
    """Likes to see colours match, and thinks no further."""
    card = random.choice(view.hand)
    (slot,) = random.choices(ALL_SLOTS, [factor(card, stack) for stack in view.stacks])
    return Move(card, slot)


def greedy(view: TomatomatView, random: Random) -> Move:
    """Coins where worth times stars is highest, police to its own coins, thieves away from them."""
    card = _next_card(view)

    def rating(slot: int) -> tuple[int, ...]:
        own, pay = _coins(view.laid[slot], card), factor(card, view.stacks[slot]) * stars(*view.stacks[slot])
        return (-own,) if card[1] == THIEF else (own, pay) if card[1] == POLICE else (pay,)

    return Move(card, any_best({slot: rating(slot) for slot in ALL_SLOTS}, random))


def two_richest(view: TomatomatView, random: Random) -> Move:
    """Everything on the two slots with the most stars, but for a thief that would rob it at both."""
    card = _next_card(view)
    richest = sorted(ALL_SLOTS, key=lambda slot: -stars(*view.stacks[slot]))[:2]

    def rating(slot: int) -> tuple[int, ...]:
        stack, own = view.stacks[slot], _coins(view.laid[slot], card)
        if card[1] == THIEF:
            return -own, slot in richest, factor(card, stack)
        guarded = own if card[1] == POLICE else 0
        return slot in richest, guarded, factor(card, stack), -_total(view.laid[slot], stack)

    return Move(card, any_best({slot: rating(slot) for slot in ALL_SLOTS}, random))


def club(view: TomatomatView, random: Random) -> Move:
    """Each card where it adds the most expected stars, judging the others by their counts alone."""
    card = _next_card(view)

    def gain(slot: int) -> float:
        stack, laid = view.stacks[slot], view.laid[slot]
        rivals = [_expected_total(view, seat, slot) for seat in range(len(view.scores)) if seat != view.seat]
        to_come = CARD_WORTH * (view.cards_left[view.seat or 0] - 1) * _share(view, slot)
        lead = _total(laid, stack) + to_come - max(rivals)
        spread = 0.6 * sqrt(2 + to_come + sum(rivals))
        better = _swing(card, laid, stack, max(rivals))
        return stars(*stack) * (_logistic((lead + better) / spread) - _logistic(lead / spread))

    return Move(card, any_best({slot: gain(slot) for slot in ALL_SLOTS}, random))


def _swing(card: Card, laid: Sequence[Card], stack: Stack, rival_total: float) -> float:
    """What a card does to the lead at a slot, on average."""
    own = _coins(laid, card) * factor(card, stack)
    theirs = rival_total * (0.7 / len(colours_of(stack[-1])) ** 0.7 if factor(card, stack) == 2 else 0.12)
    guarded, robbed = card[0] + POLICE in laid, card[0] + THIEF in laid
    if card[1] == THIEF:
        return 0 if guarded or robbed else 0.7 * (theirs - own)
    if card[1] == POLICE:
        return 0 if guarded else (own - theirs) * (0.7 if robbed else 0.2)
    return coin_value(card) * factor(card, stack) * (1 if guarded else 0.3 if robbed else 0.85)


def _expected_total(view: TomatomatView, seat: int, slot: int) -> float:
    return CARD_WORTH * (view.counts[seat][slot] + view.cards_left[seat] * _share(view, slot))


def _share(view: TomatomatView, slot: int) -> float:
    return stars(*view.stacks[slot]) / sum(stars(*stack) for stack in view.stacks)


def _next_card(view: TomatomatView) -> Card:
    """Coins first, so that police and thieves know where they lie."""
    return max(view.hand, key=lambda card: (coin_value(card), card[1] == POLICE))


def _coins(laid: Sequence[Card], of_colour: Card) -> int:
    return sum(coin_value(card) for card in laid if card[0] == of_colour[0])


def _total(laid: Sequence[Card], stack: Stack) -> int:
    return sum(coin_value(card) * factor(card, stack) for card in laid)


def _logistic(odds: float) -> float:
    return 1 / (1 + exp(-odds))
