"""A moment of Tomatomat with all its secrets, and the moves that lead to the next."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from trimato.errors import N_, IllegalMove
from trimato.game import Event, Part, added, replaced
from trimato.tomatomat.cards import DRAW_SIZE, PLACES, SLOTS, Card, in_order, stars
from trimato.tomatomat.deal import Deal, Row
from trimato.tomatomat.events import Drew, Laid, RoundBegan, Showdown, SlotResult, Stack, TurnEnded
from trimato.tomatomat.notation import Move
from trimato.tomatomat.rules import Rules
from trimato.tomatomat.showdown import settle

EMPTY_ROW: Row = ((),) * SLOTS


class Refusal(Enum):
    NOT_IN_HAND = N_("This player holds no %(card)s.")


class State(NamedTuple):
    rules: Rules
    round: int
    moves: int
    scores: tuple[int, ...]
    stacks: tuple[Stack, ...]
    # By place: the cards still to be drawn.
    decks: tuple[tuple[Card, ...], ...]
    hands: tuple[tuple[Card, ...], ...]
    laid: tuple[Row, ...]
    seat: int
    # The slots of the cards laid so far in this turn, which the others do not know yet.
    turn: tuple[int, ...] = ()
    ended: bool = False

    @property
    def to_move(self) -> int | None:
        return None if self.ended else self.seat

    @property
    def over(self) -> bool:
        return self.ended and self.round == self.rules.rounds

    @property
    def deck_names(self) -> tuple[int, ...]:
        """The deck that each seat plays, named by the place where it lay in round one."""
        return tuple((seat - self.round + 1) % PLACES for seat in range(len(self.hands)))


Transition = tuple[State, list[Event]]


def begin(rules: Rules, seats: int, deal: Deal, last: State | None) -> Transition:
    state = State(
        rules,
        round=last.round + 1 if last else 1,
        moves=last.moves if last else 0,
        scores=last.scores if last else (0,) * seats,
        stacks=last.stacks if last else ((),) * SLOTS,
        decks=deal.decks,
        hands=((),) * seats,
        laid=(EMPTY_ROW,) * seats,
        seat=last.round % seats if last else 0,
    )
    head_start: tuple[Part, ...] = ()
    if set_up := deal.set_up:
        head_start = tuple(Part(seat, "earlier", score) for seat, score in enumerate(set_up.scores) if score)
        state = state._replace(
            round=set_up.round,
            scores=set_up.scores,
            stacks=set_up.stacks,
            laid=tuple(tuple(in_order(*cards) for cards in row) for row in set_up.laid),
            seat=set_up.to_move,
        )
    stacks = tuple((*stack, machine) for stack, machine in zip(state.stacks, deal.machines, strict=True))
    began = RoundBegan(state.moves, state.round, stacks, state.seat, parts=head_start)
    return _draw(state._replace(stacks=stacks), [began])


def legal_moves(state: State) -> list[str]:
    return [str(Move(card, slot)) for card in dict.fromkeys(state.hands[state.seat]) for slot in range(SLOTS)]


def play(state: State, move: Move) -> Transition:
    seat, (card, slot) = state.seat, move
    hand, row = list(state.hands[seat]), state.laid[seat]
    if card not in hand:
        raise IllegalMove(Refusal.NOT_IN_HAND, card=card)
    hand.remove(card)
    state = state._replace(
        moves=state.moves + 1,
        hands=replaced(state.hands, seat, tuple(hand)),
        laid=replaced(state.laid, seat, replaced(row, slot, in_order(card, *row[slot]))),
        turn=(*state.turn, slot),
    )
    events: list[Event] = [Laid(state.moves, seat, card, slot, private_to=seat)]
    if hand and len(state.turn) < state.rules.cards_per_turn:
        return state, events
    events.append(TurnEnded(state.moves, seat, tuple(map(state.turn.count, range(SLOTS)))))
    return _next_turn(state._replace(turn=()), events)


def may_take_back(events: Sequence[Event]) -> bool:
    """Never: picking a card up again would be a look at it."""
    return False


def _next_turn(state: State, events: list[Event]) -> Transition:
    seats = len(state.hands)
    for step in range(1, seats + 1):
        seat = (state.seat + step) % seats
        if state.hands[seat] or state.decks[seat]:
            return _draw(state._replace(seat=seat), events)
    return _show_down(state, events)


def _draw(state: State, events: list[Event]) -> Transition:
    """The seat to move draws if its hand is empty. With one card a turn, the others draw with it."""
    if state.hands[state.seat]:
        return state, events
    together = state.rules.cards_per_turn < DRAW_SIZE
    for seat in range(len(state.hands)) if together else [state.seat]:
        deck = state.decks[seat]
        if deck and not state.hands[seat]:
            hand = in_order(*deck[:DRAW_SIZE])
            state = state._replace(
                hands=replaced(state.hands, seat, hand), decks=replaced(state.decks, seat, deck[DRAW_SIZE:])
            )
            events = [*events, Drew(state.moves, seat, hand, private_to=seat)]
    return state, events


def _show_down(state: State, events: list[Event]) -> Transition:
    parts: list[Part] = []
    results = []
    for slot, stack in enumerate(state.stacks):
        settlement = settle(stack[-1], [row[slot] for row in state.laid], state.rules.police)
        if settlement.winner is not None:
            parts += [Part(settlement.winner, "machine", stars(machine)) for machine in stack]
        results.append(SlotResult(stack, stars(*stack), settlement, added(state.scores, parts)))
    after = state._replace(
        scores=results[-1].scores,
        stacks=tuple(result.stack if result.settlement.winner is None else () for result in results),
        ended=True,
    )
    showdown = Showdown(
        state.moves,
        state.round,
        scores_before=state.scores,
        scores=after.scores,
        slots=tuple(results),
        decks=state.deck_names,
        last=after.over,
        parts=tuple(parts),
    )
    return after, [*events, showdown]
