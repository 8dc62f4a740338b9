"""Why a move is good: a fact that the player can check on the table."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum

from trimato.bots.strategy import Explanation
from trimato.bots.triominos.clues import WatchedRound
from trimato.bots.triominos.evaluation import Evaluation
from trimato.bots.triominos.round import Lay
from trimato.bots.triominos.shapes import bonuses, links_within, pairs_on
from trimato.bots.triominos.tilesets import NAME, PARTNERS, Bit, TileSet, members
from trimato.errors import N_
from trimato.triominos.notation import DRAW, PASS
from trimato.triominos.view import Fit, TriominosView


class Reason(Enum):
    FORCED = N_("It is the only move.")
    NOTHING_FITS = N_("None of your tiles fits.")
    GOES_OUT = N_("It is your last tile, so you go out.")
    HEXAGON = N_("It completes a hexagon, for a bonus of %(bonus)s.")
    TWO_SIDES = N_("It matches two sides at once, for a bonus of %(bonus)s.")
    BRIDGE = N_("It builds a bridge, for a bonus of %(bonus)s.")
    BONUS = N_("It earns a bonus of %(bonus)s.")
    MOST_POINTS = N_("It scores %(count)s, and no move scores more.")
    POINTS = N_("It scores %(count)s, where another move scores %(other)s.")
    OWN_GAP = N_("It makes a gap that only your %(piece)s can fill, for a bonus of %(bonus)s.")
    WAITS = N_("The bonus for your %(piece)s can wait: nobody else can fill that gap.")
    OWN_PAIR = N_("Next, your %(piece)s can make a gap with a bonus for your %(piece2)s.")
    BAIT = N_("It invites the others to make a gap that only you can fill.")
    SAFE = N_("It avoids a gap in which %(piece)s would earn someone else a bonus of %(bonus)s.")
    BLOCKS = N_(
        "It is hard to follow: %(count)s unseen tiles will fit, where another move lets in %(other)s."
    )
    OPENS = N_("It makes a place for your %(piece)s, which has none now.")
    KEEPS = N_("It leaves a place for your %(piece)s.")
    CHAIN = N_("You keep %(piece)s and %(piece2)s, which can lie side by side later.")
    AWKWARD = N_("It is harder to get rid of than your %(piece)s: fewer tiles can lie beside it.")
    ONLY_TILE = N_("It is your only tile that fits.")
    PLACES = N_("It gets a tile out of your hand.")
    DRAW = N_("The pile may hold %(piece)s, which would earn a bonus of %(bonus)s.")
    CHOICE = N_("It gives you one more tile to choose from, and you may still lay one.")
    ENDGAME = N_("The pile is empty, so both hands are known. Played to the end, no move does better.")
    CLOSE = N_("No rule of thumb decides here, but the coach gives it better chances.")


BONUSES = {"hexagon": Reason.HEXAGON, "two_sides": Reason.TWO_SIDES, "bridge": Reason.BRIDGE}
# A reason, and the features through which the evaluation feels it.
Claim = tuple[Explanation, str]


class Outcome:
    """What a placement leaves behind, or without one, how things stand."""

    def __init__(self, world: WatchedRound, lay: Lay | None) -> None:
        self.tile = lay[1] if lay else 0
        self.hand = hand = world.hands[world.seat] ^ self.tile
        board = world.preview(*lay)[1] if lay else world.board
        unseen = board.absent ^ hand
        self.own_gaps, self.open_gaps = bonuses(board, world.rules, hand, unseen)
        self.fitting = hand & board.reach
        self.lets_in = (unseen & board.reach).bit_count()
        self.openers = pairs_on(board, hand, unseen).openers.bit_count()
        # Two own tiles, of which the first would make a gap with a bonus for the second.
        self.pairs: list[tuple[Bit, Bit]] = []
        for cell, tiles in board.sides.items():
            for first in members(tiles & hand):
                later = board.copy()
                later.lay(cell, first)
                gaps, _ = bonuses(later, world.rules, hand ^ first, 0)
                self.pairs += [(first, tile) for tile in gaps if gaps[tile] and tile not in self.own_gaps]


def explain(
    view: TriominosView,
    world: WatchedRound,
    lays: Mapping[str, Lay],
    move: str,
    rival: str | None,
    is_proved: Callable[[], bool],
) -> Explanation:
    """`lays` are all placements, the best first. Without a `rival` the move is set against each in turn."""
    if not lays:
        return Reason.NOTHING_FITS, {}
    if move == PASS:
        return Reason.CLOSE, {}
    if move == DRAW:
        _, gaps = bonuses(world.board, world.rules, 0, world.board.absent ^ world.hands[world.seat])
        return _best_gap(Reason.DRAW, gaps, {}) or (Reason.CHOICE, {})
    fits = {str(fit.placement): fit for fit in view.fits}
    fit = fits[move]
    if len(view.hand) == 1:
        reason = _for_points(view, fit, fits[rival]) if rival in fits else _for_bonus(fit)
        return reason or (Reason.GOES_OUT, {})
    if len(view.legal_moves) == 1:
        return _for_bonus(fit) or (Reason.FORCED, {})
    if is_proved():
        return Reason.ENDGAME, {}
    if rival in (DRAW, PASS):
        return Reason.PLACES, {}
    # A player first wonders why not a move that scores more.
    for other in [rival] if rival else sorted(lays, key=lambda other: fits[other].points <= fit.points):
        if reason := _weightiest(world, lays[move], lays[other], _for_points(view, fit, fits[other])):
            return reason
    return (Reason.CLOSE, {}) if rival else _on_its_own(view, world, fit, lays[move])


def _for_bonus(fit: Fit) -> Explanation | None:
    bonus = fit.parts[-1]
    earned = bonus.kind != "tile" and bonus.points
    return (BONUSES.get(bonus.kind, Reason.BONUS), {"bonus": bonus.points}) if earned else None


def _for_points(view: TriominosView, fit: Fit, rival: Fit) -> Explanation | None:
    if fit.points <= rival.points:
        return None
    if fit.parts[-1] not in rival.parts and (bonus := _for_bonus(fit)):
        return bonus
    most = fit.points == max(each.points for each in view.fits)
    return Reason.MOST_POINTS if most else Reason.POINTS, {"count": fit.points, "other": rival.points}


def _on_its_own(view: TriominosView, world: WatchedRound, fit: Fit, lay: Lay) -> Explanation:
    """Where nothing sets a move apart, as among three places around a triple, the reason is what it does."""
    now = Outcome(world, None)
    gains = (reason for reason, _ in _gains(now, Outcome(world, lay), now))
    if reason := _for_bonus(fit) or next(gains, None):
        return reason
    if now.fitting == lay[1]:
        return Reason.ONLY_TILE, {}
    if fit.points == max(each.points for each in view.fits):
        return Reason.MOST_POINTS, {"count": fit.points}
    return Reason.CLOSE, {}


def _weightiest(world: WatchedRound, lay: Lay, rival: Lay, points: Explanation | None) -> Explanation | None:
    """Of the ways in which a move beats its rival, this is the one that the evaluation would miss most."""
    evaluation = Evaluation(world)
    (own, score), (other, other_score) = evaluation.after(lay), evaluation.after(rival)

    def merit_without(claim: Claim) -> float:
        reason, names = claim
        levelled = own._replace(**{name: getattr(other, name) for name in names.split()})
        return evaluation.rate(levelled, other_score if reason is points else score)[0]

    outcomes = [Outcome(world, each) for each in (None, lay, rival)]
    claims = [(points, "lead lead_over_average hand_worth")] if points else []
    claims += [*_gains(*outcomes), *_advantages(world, *outcomes)]
    return min(claims, key=merit_without)[0] if claims else None


def _gains(now: Outcome, own: Outcome, rival: Outcome) -> Iterator[Claim]:
    """What the move prepares for the tiles that stay in hand."""
    kept = rival.tile & own.hand
    new_gap = _best_gap(Reason.OWN_GAP, own.own_gaps, now.own_gaps | rival.own_gaps)
    if gap := new_gap or (now.own_gaps.get(kept) and (Reason.WAITS, _named(kept))):
        yield gap, "own_bonuses best_own_bonus own_gaps any_sure sure"
    if pairs := [pair for pair in own.pairs if pair not in rival.pairs]:
        yield (Reason.OWN_PAIR, _named(*pairs[0])), "own_pairs any_own_pair next_spoilers"
    if placeable := own.fitting & ~rival.fitting & ~kept:
        freed = placeable & ~now.fitting
        room = (Reason.OPENS, _named(freed)) if freed else (Reason.KEEPS, _named(placeable))
        yield room, "fitting any_fits two_fit any_sure sure cells none_stuck"
    if own.openers > rival.openers:
        yield (Reason.BAIT, {}), "next_openers openers"


def _advantages(world: WatchedRound, now: Outcome, own: Outcome, rival: Outcome) -> Iterator[Claim]:
    """What the rival move would give away."""
    risk = _best_gap(Reason.SAFE, rival.open_gaps, now.open_gaps | own.open_gaps)
    if risk and not _best_gap(Reason.SAFE, own.open_gaps, now.open_gaps):
        yield risk, "next_bonus later_bonus unseen_bonuses next_bonuses_to_draw"
    if 1 < own.lets_in < rival.lets_in - 1:
        blocks = Reason.BLOCKS, dict[str, object](count=own.lets_in, other=rival.lets_in)
        yield blocks, "next_stuck closest_stuck next_fitting next_all_fit unseen_fitting"
    if kept := rival.tile & own.hand:
        if links_within(own.hand) > links_within(rival.hand):
            chain = Reason.CHAIN, _named(kept, PARTNERS[kept] & own.hand)
            yield chain, "links followers stranded none_stranded"
        left = world.board.absent
        if (PARTNERS[own.tile] & left).bit_count() < (PARTNERS[kept] & left).bit_count():
            yield (Reason.AWKWARD, _named(kept)), "awkwardness stuck_triples stuck_doubles"


def _best_gap(reason: Reason, gaps: dict[Bit, int], apart_from: dict[Bit, int]) -> Explanation | None:
    bonus, tile = max(((gaps[tile], tile) for tile in gaps if tile not in apart_from), default=(0, 0))
    return (reason, _named(tile) | {"bonus": bonus}) if bonus else None


def _named(*sets: TileSet) -> dict[str, object]:
    """The dearest tile of each set."""
    return {key: NAME[members(tiles)[-1]] for key, tiles in zip(("piece", "piece2"), sets, strict=False)}
