"""What makes a Tri-Ominos position a puzzle."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from math import log2
from random import Random
from typing import NamedTuple

from miner.triominos.positions import Position, one_game
from miner.triominos.search import Move, Search, after, moves_of
from miner.weeks import Find
from trimato.bots.triominos.board import coordinates
from trimato.bots.triominos.round import Round
from trimato.bots.triominos.tilesets import NAME, members
from trimato.triominos.board import Board, Cell
from trimato.triominos.rules import CLASSIC, STANDARD
from trimato.triominos.scoring import bonus_of
from trimato.triominos.tiles import turns

# More than anything else can add up to, so that a search for these points is a search for one bonus.
PRIZE = 10_000
PAYING = {
    "bridge": STANDARD._replace(bridge=PRIZE),
    "hexagon": STANDARD._replace(hexagons=(PRIZE,) * 3),
    "going-out": CLASSIC._replace(going_out=PRIZE),
}
FOR_PRIZE = Search(PRIZE // 2)
# With fewer legal moves, trying them all is quicker than thinking.
FEWEST_MOVES = 4
# Larger hands crowd a phone.
MOST_OWN_TILES, MOST_OTHER_TILES = 6, 5
# The totals that a set-up may ask for: at least a bonus and two small tiles.
TOTALS = range(45, 300, 5)


class Proof(NamedTuple):
    main_line: list[Move]
    wrong: list[Move]
    # The wrong first moves that only the opponent's reply refutes.
    traps: int
    effort: float


def at_once(theme: str, position: Position) -> Find | None:
    """Several places have the right shape. One takes a tile, and another would if tiles could flip."""
    world = position.under(PAYING[theme])
    answers = [*FOR_PRIZE.answers(world, 1)]
    if len(answers) != 1 or after(world, answers[0]).ended:
        return None
    board, hand = position.plain_board(), [NAME[tile] for tile in members(position.hands[0])]
    needs = [board.demand(cell) for cell in _shapes(board, theme)]
    mirrored = {way[::-1] for tile in hand for way in turns(tile) if way[::-1] not in turns(tile)}
    if len(hand) < 4 or mirrored.isdisjoint(needs):
        return None
    return Find(theme, position.line(theme, answers), log2(len(needs) * len(hand) * len(position.laid)) - 4)


def in_two(theme: str, position: Position) -> Find | None:
    proof = _prove(FOR_PRIZE, position.under(PAYING[theme]), 2)
    if not proof or not _has_false_start(position, proof, theme):
        return None
    return Find(f"{theme} in 2", position.line(theme, proof.main_line), proof.effort)


def set_up(position: Position) -> Find | None:
    """The most points at once fall short. A modest tile prepares a bonus, or the bonus can wait."""
    world = position.under(STANDARD)
    if not Search(TOTALS[0]).holds(world, 2):
        return None
    points = next(total for total in TOTALS if not Search(total + TOTALS.step).holds(world, 2))
    proof = _prove(Search(points), world, 2)
    if not proof:
        return None
    gains = {move: after(world, move).scores[0] for move in moves_of(world)}
    right = max(gain for move, gain in gains.items() if move not in proof.wrong)
    if right >= min(max(gains.values()), STANDARD.bridge):
        return None
    prepares = gains.get(proof.main_line[-1], 0) < STANDARD.bridge
    if prepares and not _has_false_start(position, proof, "two_sides", "bridge", "hexagon"):
        return None
    line = f"{position.line('set-up', proof.main_line)} {points}"
    return Find("set-up that prepares" if prepares else "set-up that waits", line, proof.effort + 1)


def going_out(position: Position) -> Find | None:
    """A tile still needs a place made for it. One first move holds, and another fails only to a reply."""
    world = position.under(PAYING["going-out"])
    hand = world.hands[0]
    tiles = hand.bit_count()
    proof = tiles in (3, 4) and hand & ~world.board.reach and _prove(FOR_PRIZE, world, tiles)
    if not proof or not proof.traps or len(proof.wrong) + 1 < len(world.lays()):
        return None
    return Find("going-out", position.line("going-out", proof.main_line), proof.effort)


# What looks for each kind. The rarest come first, since a game gives only one puzzle.
JUDGES: dict[str, Callable[[Position], Find | None]] = {
    "hexagon in 2": partial(in_two, "hexagon"),
    "bridge": partial(at_once, "bridge"),
    "set-up that waits": set_up,
    "set-up that prepares": set_up,
    "hexagon": partial(at_once, "hexagon"),
    "going-out": going_out,
    "bridge in 2": partial(in_two, "bridge"),
}
# A fortnight's puzzles. A bonus that can wait is the same trick each time, so it comes only once.
KINDS = [*JUDGES, *(kind.replace("waits", "prepares") for kind in JUDGES)]


def finds(random: Random, wanted: Callable[[str], object]) -> Iterator[Find]:
    while True:
        positions = list(filter(_is_handy, one_game(random)))
        judges = dict.fromkeys(judge for kind, judge in JUDGES.items() if wanted(kind))
        found = (judge(position) for judge in judges for position in positions)
        if find := next((each for each in found if each and wanted(each.kind)), None):
            yield find


def _is_handy(position: Position) -> bool:
    own, other = (hand.bit_count() for hand in position.hands)
    small = own <= MOST_OWN_TILES and other <= MOST_OTHER_TILES
    return small and len(position.under(STANDARD).lays()) >= FEWEST_MOVES


def _shapes(board: Board, *bonuses: str) -> set[Cell]:
    """The places where a tile would earn one of these bonuses, whether or not any fits."""
    return {cell for cell in board.places() if (bonus_of(board.contact(cell)) or "").startswith(bonuses)}


def _has_false_start(position: Position, proof: Proof, *bonuses: str) -> bool:
    """Whether a reply refutes a wrong first move, or one makes a promising shape away from the answer."""
    known = _shapes(position.plain_board(), *bonuses)
    known |= {coordinates(move[0]) for move in proof.main_line[::2] if move}
    shapes = (_shapes(position.plain_board(move), *bonuses) for move in proof.wrong if move)
    return bool(proof.traps) or any(each - known for each in shapes)


def _prove(search: Search, world: Round, turns: int) -> Proof | None:
    """The goal takes all its turns, has one plan, and leaves the opponent a choice of replies."""
    answers = [*search.answers(world, turns)]
    if not 1 <= len(answers) <= 2 or search.holds(world, turns - 1):
        return None
    played = after(world, answers[0])
    replies = [] if played.ended else [after(played, reply) for reply in moves_of(played)]
    if len(replies) < 2 or any(each.ended for each in replies):
        return None
    line = search.main_line(world, turns)
    end = reduce(after, line, world)
    # Two tiles that make a shape together can mostly be laid in either order.
    one_plan = set(answers) <= set(line[::2])
    # Going out apart, a round's end would bring a new deal into the record.
    if not one_plan or (end.ended and world.rules.target):
        return None
    wrong = [move for move in moves_of(world) if move not in answers]
    traps = sum(search.tempts(world, move, turns) for move in wrong)
    depends_on_reply = not set.intersection(*(set(search.answers(each, turns - 1)) for each in replies))
    choices = len(world.lays()) / len(answers) * len(replies) * sum(world.hands).bit_count()
    return Proof(line, wrong, traps, log2(choices * (1 + traps)) + depends_on_reply + turns - 2)
