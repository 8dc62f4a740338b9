"""A round's deal: shuffled afresh, or read from a record. The first may be a set-up position."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trimato import checks
from trimato.errors import N_, RecordError
from trimato.shuffle import Shuffler
from trimato.triominos.board import Board, Placement
from trimato.triominos.notation import read_placement
from trimato.triominos.rules import HAND_SIZES, MAX_ROUNDS, Rules
from trimato.triominos.tiles import NUMBERS, TILES, Tile, turns

VERSION_2_KEYS = ("scores", "draws")
KEYS = ("hands", "pile", "board", "to_move", *VERSION_2_KEYS)
MAX_SCORE = 10_000
MAX_COORDINATE = 1_000


class Deal(NamedTuple):
    hands: tuple[tuple[Tile, ...], ...]
    pile: tuple[Tile, ...]
    board: tuple[Placement, ...] = ()
    # Only with a board: without one, the opening rule says who starts.
    to_move: int = 0
    # By seat, or empty while nobody has any.
    scores: tuple[int, ...] = ()
    # How many the seat to move has made in this turn. They are in its hand, and paid for in `scores`.
    draws: int = 0


def shuffle(rules: Rules, seats: int, earlier: Sequence[Deal], random: Shuffler) -> Deal:
    tiles = random.sample(TILES, len(TILES))
    size = HAND_SIZES[seats]
    hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(seats))
    return Deal(hands, tuple(tiles[seats * size :]))


def write(deal: Deal) -> dict[str, object]:
    written: dict[str, object] = {"hands": [list(hand) for hand in deal.hands], "pile": list(deal.pile)}
    if deal.board:
        written |= {"board": [str(placement) for placement in deal.board], "to_move": deal.to_move}
    if any(deal.scores):
        written["scores"] = list(deal.scores)
    if deal.draws:
        written["draws"] = deal.draws
    return written


def read(rules: Rules, seats: int, earlier: Sequence[Deal], written: dict[str, object]) -> Deal:
    if len(earlier) >= MAX_ROUNDS:
        raise RecordError(N_("A game has at most %(limit)s rounds."), limit=MAX_ROUNDS)
    deal = sketch(rules, seats, written)
    if not all(deal.hands):
        raise RecordError(N_("Every player needs at least one tile in hand."))
    if earlier and (deal.scores or deal.draws):
        raise RecordError(N_("Only the first deal may be a set-up position."))
    if deal.draws and not deal.board:
        raise RecordError(N_("Nobody can have drawn before the opening tile lies on the board."))
    checks.whole(deal.draws, "draws", 0, len(TILES) if rules.max_draws is None else rules.max_draws)
    used = Counter(deal.pile) + Counter(placement.tile for placement in deal.board)
    used.update(tile for hand in deal.hands for tile in hand)
    for tile, count in used.items():
        if count > 1:
            raise RecordError(N_("The tile %(tile)s is used more than once."), tile=tile)
    complete = len(used) == len(TILES) and all(len(hand) == HAND_SIZES[seats] for hand in deal.hands)
    if earlier and (deal.board or not complete):
        raise RecordError(
            N_("After the first round a deal has no board, all 56 tiles, and %(size)s in each hand."),
            size=HAND_SIZES[seats],
        )
    return deal


def sketch(rules: Rules, seats: int, written: dict[str, object]) -> Deal:
    """A deal that can be drawn, though perhaps not played."""
    hands = checks.items(checks.required(written, "hands"), "hands", seats)
    return Deal(
        tuple(_read_tiles(hand, f"hands[{seat}]") for seat, hand in enumerate(hands)),
        _read_tiles(checks.required(written, "pile"), "pile"),
        _read_board(written.get("board", [])),
        checks.whole(written.get("to_move", 0), "to_move", 0, seats - 1),
        _read_scores(written.get("scores", [0] * seats), seats),
        checks.whole(written.get("draws", 0), "draws", 0, len(TILES)),
    )


def _read_scores(written: object, seats: int) -> tuple[int, ...]:
    listed = checks.items(written, "scores", seats)
    scores = tuple(checks.whole(score, "scores", -MAX_SCORE, MAX_SCORE) for score in listed)
    return scores if any(scores) else ()


def _read_tiles(written: object, where: str) -> tuple[Tile, ...]:
    tiles = tuple(checks.squeezed(checks.text(tile, where)) for tile in checks.items(written, where))
    for tile in tiles:
        if tile not in NUMBERS:
            raise RecordError(
                N_("%(tile)s in %(where)s is not a tile. A tile is three rising numbers from 0 to 5."),
                tile=checks.quoted(tile),
                where=where,
            )
    return tiles


def _read_board(written: object) -> tuple[Placement, ...]:
    texts = checks.items(written, "board")
    if len(texts) > len(TILES):
        raise RecordError(N_("The board has more tiles than the game."))
    board = Board()
    for text in texts:
        placement = read_placement(checks.text(text, "board"))
        if not placement:
            raise RecordError(
                N_("%(text)s on the board is not a placement such as 434@1,0."), text=checks.quoted(text)
            )
        if sentence := _objection(board, placement):
            raise RecordError(sentence, placement=placement, limit=MAX_COORDINATE)
        board = board.with_tile(placement)
    return board.placements


def _objection(board: Board, placement: Placement) -> str | None:
    if max(map(abs, placement.cell)) > MAX_COORDINATE:
        return N_("%(placement)s lies more than %(limit)s cells from the middle of the board.")
    if placement.numbers not in turns(placement.tile):
        return N_("%(placement)s is the mirror image of a tile. Tiles turn but never flip.")
    if placement.cell in board:
        return N_("%(placement)s lies on another tile.")
    if board.clashes(placement):
        return N_("%(placement)s does not match the corners that it meets.")
    return None
