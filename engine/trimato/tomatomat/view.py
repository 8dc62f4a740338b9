"""What a seat may know of Tomatomat, built up from nothing."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trimato.game import Event, View
from trimato.tomatomat.cards import Card, in_order
from trimato.tomatomat.deal import Row
from trimato.tomatomat.events import Showdown, Stack
from trimato.tomatomat.rules import Rules
from trimato.tomatomat.state import EMPTY_ROW, State, legal_moves


class Secrets(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    laid: tuple[Row, ...]
    # By place: the cards still to be drawn.
    decks: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True)
class TomatomatView(View):
    rules: Rules
    stacks: tuple[Stack, ...]
    # Face-down cards by seat and slot. Another seat's turn counts once it has ended.
    counts: tuple[tuple[int, ...], ...]
    # By seat: the cards in hand and in the deck.
    cards_left: tuple[int, ...]
    # The deck that each seat plays, named by the place where it lay in round one.
    decks: tuple[int, ...]
    hand: tuple[Card, ...]
    # The cards that this seat must still lay in this turn.
    to_lay: int
    # What this seat remembers laying. For bots: players may see only `peeked`.
    laid: Row
    # Only in the open view.
    secrets: Secrets | None = field(default=None, kw_only=True)

    @property
    def peeked(self) -> Row:
        """This seat's laid cards, as far as the rules let it look at them."""
        return self.laid if self.rules.peek else EMPTY_ROW

    @property
    def shown_decks(self) -> dict[int, tuple[Card, ...]]:
        """The cards of each deck that has been through a showdown."""
        return {
            deck: in_order(*(shown.card for slot in event.slots for shown in slot.settlement.cards[seat]))
            for event in self.events
            if isinstance(event, Showdown)
            for seat, deck in enumerate(event.decks)
        }


def for_seat(state: State, seat: int | None, events: tuple[Event, ...]) -> TomatomatView:
    on_turn = seat is not None and seat == state.to_move
    counts = [[len(cards) for cards in row] for row in state.laid]
    cards_left = [len(hand) + len(deck) for hand, deck in zip(state.hands, state.decks, strict=False)]
    if not on_turn:
        # Counts that grew card by card would tell the order within a turn.
        for slot in state.turn:
            counts[state.seat][slot] -= 1
            cards_left[state.seat] += 1
    hand = () if seat is None else state.hands[seat]
    return TomatomatView(
        game="tomatomat",
        rules=state.rules,
        seat=seat,
        to_move=state.to_move,
        round=state.round,
        scores=state.scores,
        legal_moves=tuple(legal_moves(state)) if on_turn else (),
        events=events,
        stacks=state.stacks,
        counts=tuple(map(tuple, counts)),
        cards_left=tuple(cards_left),
        decks=state.deck_names,
        hand=hand,
        to_lay=min(len(hand), state.rules.cards_per_turn - len(state.turn)) if on_turn else 0,
        laid=EMPTY_ROW if seat is None else state.laid[seat],
    )


def opened(state: State, events: tuple[Event, ...]) -> TomatomatView:
    """The view of the seat to move, with everyone's secrets."""
    secrets = Secrets(state.hands, state.laid, state.decks)
    return replace(for_seat(state, state.to_move, events), secrets=secrets)
