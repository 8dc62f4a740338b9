"""Tomatomat for PettingZoo. An action is a card and a slot."""

from collections.abc import Iterator, Sequence

from numpy.typing import ArrayLike

from trimato.envs.aec import Encoding, from_own_seat
from trimato.tomatomat.cards import CARDS, COLOURS, DECK_SIZE, DRAW_SIZE, SLOTS, Card, colours_of, stars
from trimato.tomatomat.notation import Move
from trimato.tomatomat.view import TomatomatView

ACTIONS = {
    str(Move(card, slot)): number * SLOTS + slot for number, card in enumerate(CARDS) for slot in range(SLOTS)
}


def moves(view: TomatomatView) -> dict[int, str]:
    """The legal moves, by their action."""
    return {ACTIONS[move]: move for move in view.legal_moves}


def _features(view: TomatomatView) -> Iterator[ArrayLike]:
    yield _counted(view.hand)
    yield [_counted(cards) for cards in view.laid]
    for stack in view.stacks:
        top = colours_of(stack[-1]) if stack else ""
        yield [stars(*stack) / 3, *(colour in top for colour in COLOURS)]
    shown = view.shown_decks
    for seat in from_own_seat(view):
        yield [seat == view.to_move, view.scores[seat] / 10, view.cards_left[seat] / DECK_SIZE]
        yield [count / DRAW_SIZE for count in view.counts[seat]]
        yield _counted(shown.get(view.decks[seat], ()))
    yield [view.to_lay / DRAW_SIZE, view.rules.rounds - view.round]


def _counted(cards: Sequence[Card]) -> list[int]:
    return [cards.count(card) for card in CARDS]


_ENCODING = Encoding("tomatomat", len(ACTIONS), moves, _features)
env, observe = _ENCODING.env, _ENCODING.observe
