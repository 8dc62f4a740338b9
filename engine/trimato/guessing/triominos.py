"""Tri-Ominos: hands that fit the clues, and from them backwards to each round's deal."""

from collections.abc import Sequence
from itertools import chain, takewhile
from random import Random

from trimato.bots.triominos.clues import Candidates, Guesser, after_opening, follow_clues
from trimato.bots.triominos.tilesets import BIT, NAME, Bit, TileSet, members
from trimato.triominos.board import Board
from trimato.triominos.deal import Deal
from trimato.triominos.events import Drew, HandsShown, Passed, Placed, Received, RoundBegan
from trimato.triominos.notation import DRAW, PASS
from trimato.triominos.state import begin
from trimato.triominos.tiles import TILES, Tile
from trimato.triominos.view import TriominosView

Hands = list[list[Tile]]
# At worst one deal in 56 fits: the one that has a certain tile in a certain place.
ATTEMPTS = 5_000


def history(view: TriominosView, random: Random) -> tuple[list[Deal], list[str]]:
    """Undoes the events one by one: placed tiles go back to their hands, and drawn ones to the pile."""
    deals, moves = [], []
    hands, pile = _hidden_now(view, random)
    seat, received = view.to_move or 0, ""
    for event, clues in reversed(list(follow_clues(view))):
        match event:
            case HandsShown():
                hands, pile = [list(hand) for hand in event.hands], _pile_left(event, random)
            case Placed(seat=seat):
                hands[seat].append(event.placement.tile)
                moves.append(str(event.placement))
            case Passed(seat=seat):
                moves.append(PASS)
            case Received():
                received = event.tiles[0]
            case Drew(seat=seat):
                tile = received if seat == view.seat else _newest(hands[seat], clues[seat].possible, random)
                hands[seat].remove(tile)
                pile.insert(0, tile)
                moves.append(DRAW)
            case RoundBegan():
                dealt = tuple(tuple(sorted(hand)) for hand in hands)
                scores = tuple(map(event.gained, range(len(hands)))) if event.parts else ()
                deals.append(
                    Deal(dealt, tuple(pile), event.board, seat if event.board else 0, scores, event.draws)
                )
    return deals[::-1], moves[::-1]


def _hidden_now(view: TriominosView, random: Random) -> tuple[Hands, list[Tile]]:
    if _this_round(view, HandsShown):
        return [], []
    guesser = Guesser(view, random)
    if view.fits and not view.board:
        # This seat is about to open, which says as much about the others as having opened.
        guesser.clues = after_opening(
            guesser.clues, view.rules, view.seat or 0, BIT[view.fits[0].placement.tile]
        )
    wanted, unseen = guesser.wanted([False] * len(view.scores)), view.unseen
    for _ in range(ATTEMPTS):
        dealt = guesser.deal(wanted) or _matched(wanted, len(view.scores), random)
        hands = [[NAME[tile] for tile in members(hand)] for hand in dealt]
        if view.seat is not None:
            hands[view.seat] = list(view.hand)
        held = set(chain(*hands))
        # A set-up position may leave tiles out of the game.
        pile = random.sample([tile for tile in unseen if tile not in held], view.pile_size)
        if _goes_on_alike(view, hands, pile):
            return hands, pile
    raise ValueError("No match has this view.")


def _goes_on_alike(view: TriominosView, hands: Hands, pile: list[Tile]) -> bool:
    """What no one hand can tell: who is to open, and that the round is not blocked."""
    if not view.board:
        dealt, _ = begin(view.rules, len(hands), Deal(tuple(map(tuple, hands)), tuple(pile)), None)
        return view.rules.opening == "free" or view.to_move in (None, dealt.to_move)
    return not _this_round(view, Placed, Passed) or Board(view.board).takes_any(chain(pile, *hands))


def _this_round(view: TriominosView, *kinds: type) -> bool:
    """Whether it has had such an event."""
    events = takewhile(lambda event: not isinstance(event, RoundBegan), reversed(view.events))
    return any(isinstance(event, kinds) for event in events)


def _matched(wanted: Sequence[tuple[TileSet, int]], seats: int, random: Random) -> list[TileSet]:
    """For clues too tight for chance: a bipartite matching, by augmenting paths in a random order."""
    taken_by: dict[Bit, int] = {}

    def fill(want: int, tried: set[Bit]) -> bool:
        tiles = members(wanted[want][0])
        for tile in random.sample(tiles, len(tiles)):
            if tile not in tried:
                tried.add(tile)
                if tile not in taken_by or fill(taken_by[tile], tried):
                    taken_by[tile] = want
                    return True
        return False

    if not all(fill(want, set()) for want in range(len(wanted))):
        raise ValueError("No match has this view.")
    return [sum(tile for tile, want in taken_by.items() if wanted[want][1] == seat) for seat in range(seats)]


def _newest(hand: Sequence[Tile], possible: Candidates, random: Random) -> Tile:
    """The tile that was ruled out last. If any can have just been drawn, that one can."""
    return min(hand, key=lambda tile: (sum(bool(each & BIT[tile]) for each in possible), random.random()))


def _pile_left(end: HandsShown, random: Random) -> list[Tile]:
    out = {*chain(*end.hands), *(placement.tile for placement in end.board)}
    if end.went_out is None:
        out |= {placement.tile for placement in Board(end.board).fits(TILES)}
    return random.sample([tile for tile in TILES if tile not in out], end.pile_size)
