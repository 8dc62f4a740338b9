"""Tomatomat: the expert's guess at the cards, then decks and turns that lay them as everyone saw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random

from trimato.bots.tomatomat.guesses import Guesser
from trimato.game import Event
from trimato.tomatomat.cards import DECK_SIZE, PLACES, SLOTS, Card
from trimato.tomatomat.deal import Deal, SetUp
from trimato.tomatomat.events import Drew, Laid, RoundBegan, Showdown, TurnEnded
from trimato.tomatomat.notation import Move
from trimato.tomatomat.view import TomatomatView


@dataclass
class Round:
    began: RoundBegan
    events: list[Event] = field(default_factory=list)
    # By seat: the cards at each slot, and those not yet laid.
    laid: list[list[list[Card]]] = field(default_factory=list)
    left: list[list[Card]] = field(default_factory=list)

    def deck_at(self, place: int) -> int:
        return (place - self.began.round + 1) % PLACES


def history(view: TomatomatView, random: Random) -> tuple[list[Deal], list[str]]:
    rounds = _rounds(view)
    if not rounds[-1].laid:
        _guess_cards(rounds[-1], view, random)
    decks = _whole_decks(rounds, view, random)
    deals: list[Deal] = []
    moves: list[str] = []
    for each in rounds:
        drawn, played = _pick_up(each, view.seat, random)
        moves += map(str, played)
        resting = [decks[each.deck_at(place)] for place in range(len(drawn), PLACES)]
        machines = tuple(stack[-1] for stack in each.began.stacks)
        deals.append(Deal(machines, tuple(map(tuple, [*drawn, *resting]))))
    return [_with_set_up(deals[0], rounds[0]), *deals[1:]], moves


def _rounds(view: TomatomatView) -> list[Round]:
    """With the cards of those that were shown."""
    rounds: list[Round] = []
    seats = range(len(view.scores))
    for event in view.events:
        if isinstance(event, RoundBegan):
            rounds.append(Round(event, left=[[] for _ in seats]))
        elif isinstance(event, Showdown):
            rounds[-1].laid = [
                [[shown.card for shown in slot.settlement.cards[seat]] for slot in event.slots]
                for seat in seats
            ]
        else:
            rounds[-1].events.append(event)
    return rounds


def _guess_cards(now: Round, view: TomatomatView, random: Random) -> None:
    guesser = Guesser(view, random)
    to_draw, pool = guesser.own_draws()
    now.laid = [[[] for _ in range(SLOTS)] for _ in view.scores]
    for seat, card, slot in guesser.others(pool):
        face_down = len(now.laid[seat][slot]) < view.counts[seat][slot]
        (now.laid[seat][slot] if face_down else now.left[seat]).append(card)
    if view.seat is not None:
        now.laid[view.seat] = [list(cards) for cards in view.laid]
        now.left[view.seat] = to_draw


def _whole_decks(rounds: Sequence[Round], view: TomatomatView, random: Random) -> list[list[Card]]:
    """By name. A deck's last round shows the most of it, and the rest comes from the cards in no deck."""
    decks: list[list[Card]] = [[] for _ in range(PLACES)]
    for each in rounds:
        for seat, row in enumerate(each.laid):
            hand = view.hand if each is rounds[-1] and seat == view.seat else ()
            decks[each.deck_at(seat)] = [*chain(*row), *hand, *each.left[seat]]
    spare = list((Counter(view.rules.cards.pack()) - Counter(chain(*decks))).elements())
    random.shuffle(spare)
    return [deck + [spare.pop() for _ in range(DECK_SIZE - len(deck))] for deck in decks]


def _pick_up(played: Round, own: int | None, random: Random) -> tuple[list[list[Card]], list[Move]]:
    """Each seat's deck in the order drawn, and the moves. Only what a position began with stays laid."""
    decks: list[list[Card]] = [[] for _ in played.laid]
    moves = []
    for event in played.events:
        match event:
            case Drew():
                decks[event.seat] += event.cards
            case Laid():
                played.laid[event.seat][event.slot].remove(event.card)
                moves.append(Move(event.card, event.slot))
            case TurnEnded() if event.seat != own:
                for slot, count in enumerate(event.counts):
                    cards = played.laid[event.seat][slot]
                    for _ in range(count):
                        decks[event.seat].append(cards.pop(random.randrange(len(cards))))
                        moves.append(Move(decks[event.seat][-1], slot))
    for deck, left in zip(decks, played.left, strict=True):
        deck += random.sample(left, len(left))
    return decks, moves


def _with_set_up(deal: Deal, first: Round) -> Deal:
    """If the match began from a position."""
    began = first.began
    laid = tuple(tuple(map(tuple, row)) for row in first.laid)
    stacks = tuple(stack[:-1] for stack in began.stacks)
    scores = tuple(map(began.gained, range(len(laid))))
    whole = all(len(deck) == DECK_SIZE for deck in deal.decks)
    if whole and (began.round, began.starter) == (1, 0) and not any([*stacks, *scores]):
        return deal
    return deal._replace(set_up=SetUp(laid, stacks, began.starter, began.round, scores))
