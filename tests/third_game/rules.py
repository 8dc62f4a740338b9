"""The rules of Climb."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple

from trimato import checks
from trimato.errors import IllegalMove, RecordError, Refusal
from trimato.game import Event, GameOf, GoalKind, Marks, Part, RoundEnded, View, added, replaced
from trimato.options import RuleBook

CARDS = tuple(map(str, range(1, 13)))


class Rules(NamedTuple):
    preset: str = "classic"
    cards: int = 3


class Deal(NamedTuple):
    hands: tuple


class State(NamedTuple):
    rules: Rules
    hands: tuple
    scores: tuple
    laid: tuple = ()
    round: int = 1

    @property
    def over(self):
        return not any(self.hands)

    @property
    def to_move(self):
        return None if self.over else len(self.laid) % len(self.hands)


@dataclass(frozen=True, slots=True)
class Laid(Event):
    ends_turn: ClassVar[bool] = True

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class ClimbView(View):
    laid: tuple


def shuffle(rules, seats, earlier, random):
    cards = random.sample(CARDS, seats * rules.cards)
    return Deal(tuple(tuple(cards[seat::seats]) for seat in range(seats)))


def read_deal(rules, seats, earlier, written):
    hands = checks.items(checks.required(written, "hands"), "hands", seats)
    deal = Deal(
        tuple(
            tuple(checks.one_of(card, "hands", CARDS) for card in checks.items(hand, "hands", rules.cards))
            for hand in hands
        )
    )
    if len({card for hand in deal.hands for card in hand}) < seats * rules.cards:
        raise RecordError("A card is dealt twice.")
    return deal


def begin(rules, seats, deal, last):
    return State(rules, tuple(tuple(sorted(hand, key=int)) for hand in deal.hands), (0,) * seats), []


def legal_moves(state):
    return list(state.hands[state.to_move])


def play(state, card):
    seat, move = state.to_move, len(state.laid) + 1
    if card not in state.hands[seat]:
        raise IllegalMove(Refusal.NOT_A_MOVE, text=checks.quoted(card), example=state.hands[seat][0])
    climbs = not state.laid or int(card) > int(state.laid[-1])
    laid = Laid(move, seat, card, parts=(Part(seat, "climb", int(card)),) * climbs)
    hands = replaced(state.hands, seat, tuple(held for held in state.hands[seat] if held != card))
    state = state._replace(hands=hands, laid=(*state.laid, card), scores=added(state.scores, laid.parts))
    return state, [laid, RoundEnded(move, 1, state.scores, state.scores)] if state.over else [laid]


def view(state, seat, events):
    hand = () if seat is None else state.hands[seat]
    legal = hand if seat == state.to_move else ()
    return ClimbView(
        "climb", state.rules, seat, state.to_move, 1, state.scores, legal, events, hand, state.laid
    )


def laid_card(events, seat, card):
    return any(isinstance(event, Laid) and (event.seat, event.card) == (seat, card) for event in events)


GAME = GameOf(
    name="climb",
    seats=range(2, 4),
    rule_book=RuleBook({"classic": Rules()}, {"cards": partial(checks.whole, low=2, high=4)}),
    deal_keys=("hands",),
    shuffle=shuffle,
    read_deal=read_deal,
    write_deal=lambda deal: {"hands": [list(hand) for hand in deal.hands]},
    begin=begin,
    read_move=str,
    play=play,
    legal_moves=legal_moves,
    may_take_back=lambda events: len(events) == 1,
    view=view,
    open_view=lambda state, events: replace(view(state, state.to_move, events), secrets=Deal(state.hands)),
    goals={"card": GoalKind(CARDS, laid_card)},
    marks=Marks("[1-9]|1[0-2]", '"7"'),
)
