"""A moment of Tri-Ominos with all its secrets, and the moves that lead to the next."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from trimato.errors import IllegalMove
from trimato.game import Event, Part, added, replaced
from trimato.triominos import scoring
from trimato.triominos.board import Board, Placement
from trimato.triominos.deal import Deal
from trimato.triominos.events import Drew, HandsShown, Passed, Placed, Received, RoundBegan
from trimato.triominos.notation import DRAW, PASS, Move
from trimato.triominos.refusals import Refusal, check_place
from trimato.triominos.rules import Rules
from trimato.triominos.tiles import NUMBERS, Tile, worth


class State(NamedTuple):
    rules: Rules
    round: int
    moves: int
    scores: tuple[int, ...]
    board: Board
    # Sorted, so that a hand does not tell in which order it was dealt.
    hands: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]
    seat: int
    draws: int = 0
    ended: bool = False
    over: bool = False

    @property
    def to_move(self) -> int | None:
        return None if self.ended else self.seat

    @property
    def hand(self) -> tuple[Tile, ...]:
        return self.hands[self.seat]


Transition = tuple[State, list[Event]]


def begin(rules: Rules, seats: int, deal: Deal, last: State | None) -> Transition:
    hands = tuple(tuple(sorted(hand)) for hand in deal.hands)
    number = last.round + 1 if last else 1
    state = State(
        rules,
        round=number,
        moves=last.moves if last else 0,
        scores=last.scores if last else deal.scores or (0,) * seats,
        board=Board(deal.board),
        hands=hands,
        pile=deal.pile,
        seat=deal.to_move if deal.board else _opener(rules, number, hands),
        draws=deal.draws,
    )
    head_start = tuple(Part(seat, "earlier", score) for seat, score in enumerate(deal.scores) if score)
    sizes = tuple(map(len, hands))
    began = RoundBegan(state.moves, number, sizes, len(deal.pile), deal.board, deal.draws, parts=head_start)
    dealt = [Received(state.moves, seat, hand, private_to=seat) for seat, hand in enumerate(hands)]
    return state, [began, *dealt]


def placements(state: State) -> list[Placement]:
    if state.board.placements:
        return list(state.board.fits(state.hand))
    free = state.rules.opening == "free"
    return [
        _in_the_middle(tile) for tile in (state.hand if free else [_best_opening(state.rules, state.hand)])
    ]


def legal_moves(state: State) -> list[str]:
    moves = [str(placement) for placement in placements(state)]
    if not state.board.placements:
        return moves
    if not _against_drawing(state):
        return [*moves, DRAW]
    return moves if _against_passing(state) else [*moves, PASS]


def parts_for(state: State, placement: Placement) -> tuple[Part, ...]:
    if not state.board.placements:
        return scoring.for_opening(state.rules, state.seat, placement.tile)
    return scoring.for_placing(state.rules, state.seat, placement.tile, state.board.contact(placement.cell))


def play(state: State, move: Move) -> Transition:
    if not state.board.placements:
        _check_opening(state, move)
    state = state._replace(moves=state.moves + 1)
    if isinstance(move, Placement):
        return _place(state, move)
    return _draw(state) if move == DRAW else _pass(state)


def may_take_back(events: Sequence[Event]) -> bool:
    return all(isinstance(event, Placed | Passed) for event in events)


def _best_opening(rules: Rules, hand: Sequence[Tile]) -> Tile:
    return max(hand, key=lambda tile: scoring.opening_rank(rules, tile))


def _opener(rules: Rules, round_number: int, hands: Sequence[Sequence[Tile]]) -> int:
    if rules.opening == "free":
        return scoring.free_opener(round_number, len(hands))
    ranks = [scoring.opening_rank(rules, _best_opening(rules, hand)) for hand in hands]
    return ranks.index(max(ranks))


def _in_the_middle(tile: Tile) -> Placement:
    return Placement(NUMBERS[tile], (0, 0))


def _check_opening(state: State, move: Move) -> None:
    if state.rules.opening == "highest":
        tile = _best_opening(state.rules, state.hand)
    elif not isinstance(move, Placement):
        raise IllegalMove(Refusal.OPEN_FIRST)
    elif (tile := move.tile) not in state.hand:
        raise IllegalMove(Refusal.NOT_IN_HAND, tile=tile)
    if move != _in_the_middle(tile):
        raise IllegalMove(Refusal.MUST_OPEN, opening=str(_in_the_middle(tile)))


def _against_drawing(state: State) -> Refusal | None:
    if state.rules.drawn_enough(state.draws):
        return Refusal.DRAWN_ENOUGH
    if not state.pile:
        return Refusal.PILE_EMPTY
    if not state.rules.draw_by_choice and state.board.takes_any(state.hand):
        return Refusal.MUST_PLACE
    return None


def _against_passing(state: State) -> Refusal | None:
    if not _against_drawing(state):
        return Refusal.MUST_DRAW
    may_hold_back = state.rules.draw_by_choice and state.rules.drawn_enough(state.draws)
    if not may_hold_back and state.board.takes_any(state.hand):
        return Refusal.MUST_PLACE
    return None


def _place(state: State, placement: Placement) -> Transition:
    tile = placement.tile
    if tile not in state.hand:
        raise IllegalMove(Refusal.NOT_IN_HAND, tile=tile)
    opening = not state.board.placements
    if not opening:
        check_place(state.board, placement)
    hexagons = state.board.contact(placement.cell).hexagons
    placed = Placed(state.moves, state.seat, placement, opening, hexagons, parts=parts_for(state, placement))
    hands = replaced(state.hands, state.seat, tuple(held for held in state.hand if held != tile))
    return _end_turn(state._replace(board=state.board.with_tile(placement), hands=hands), placed)


def _draw(state: State) -> Transition:
    if refusal := _against_drawing(state):
        raise IllegalMove(refusal)
    seat, tile = state.seat, state.pile[0]
    drew = Drew(state.moves, seat, parts=scoring.for_drawing(state.rules, seat, state.draws))
    state = state._replace(
        hands=replaced(state.hands, seat, tuple(sorted((*state.hand, tile)))),
        pile=state.pile[1:],
        draws=state.draws + 1,
        scores=added(state.scores, drew.parts),
    )
    return state, [drew, Received(state.moves, seat, (tile,), private_to=seat)]


def _pass(state: State) -> Transition:
    if refusal := _against_passing(state):
        raise IllegalMove(refusal)
    cost = scoring.for_passing(state.rules, state.seat, state.draws)
    return _end_turn(state, Passed(state.moves, state.seat, parts=cost))


def _end_turn(state: State, event: Event) -> Transition:
    state = state._replace(scores=added(state.scores, event.parts), draws=0)
    if state.hand and state.board.takes_any(chain(state.pile, *state.hands)):
        return state._replace(seat=(state.seat + 1) % len(state.hands)), [event]
    shown = _show_hands(state, event)
    over = state.rules.ends_game(state.round, shown.scores)
    return state._replace(scores=shown.scores, ended=True, over=over), [event, shown]


def _show_hands(state: State, last: Event) -> HandsShown:
    worths = tuple(worth(*hand) for hand in state.hands)
    went_out = None if state.hand else state.seat
    parts = scoring.for_round_end(state.rules, worths, went_out)
    return HandsShown(
        state.moves,
        state.round,
        scores_before=state.scores,
        scores=added(state.scores, parts),
        went_out=went_out,
        round_winners=scoring.round_winners(worths, went_out),
        board=state.board.placements,
        hands=state.hands,
        hand_worths=worths,
        pile_size=len(state.pile),
        last_tile=last if isinstance(last, Placed) else None,
        parts=parts,
    )
