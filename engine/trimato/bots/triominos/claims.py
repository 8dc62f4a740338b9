"""Why one move beats another: something that the one leaves on the table, and the other does not."""

from collections.abc import Callable, Iterator
from math import prod

from trimato.bots.explanation import Explanation, in_100
from trimato.bots.triominos.clues import WatchedRound
from trimato.bots.triominos.evaluation import Evaluation
from trimato.bots.triominos.outcome import Guesses, Line, Outcome, lays_of
from trimato.bots.triominos.reasons import FITS, HELD, STUCK, Reason
from trimato.bots.triominos.round import Lay, points_for
from trimato.bots.triominos.shapes import links_within
from trimato.bots.triominos.tilesets import BIT, NAME, PARTNERS, Bit, TileSet, members
from trimato.triominos.notation import DRAW, PASS
from trimato.triominos.view import Fit, TriominosView

BONUSES = {"hexagon": Reason.HEXAGON, "two_sides": Reason.TWO_SIDES, "bridge": Reason.BRIDGE}
# Odds that differ by less, in 100, are not worth a sentence.
WORTH_TELLING = 10
# So few points seldom explain a move.
FEW_POINTS = 2
# A claim, and the features through which the evaluation feels it.
Felt = tuple[Explanation, str]


def explain(
    view: TriominosView,
    world: WatchedRound,
    guesses: Guesses,
    move: str,
    rival: str | None,
    is_proved: Callable[[], bool],
) -> Explanation:
    """Without a `rival` the move is set against the obvious one: the other that scores most."""
    fits = {str(fit.placement): fit for fit in view.fits}
    fit, now = fits.get(move), Outcome(view, world, None)
    if not fits and not rival:
        return Explanation(Reason.NOTHING_FITS)
    if move == DRAW:
        return _for_drawing(now)
    if rival in (DRAW, PASS):
        plain = Explanation(Reason.PLACES, {"count": fit.points}) if fit else Explanation(Reason.CLOSE)
        return ((fit and _for_bonus(fit, None)) or plain)._replace(rival=(rival,))
    others = [each for each in fits if each != move]
    if fit and (len(view.hand) == 1 or not others):
        points = _for_points(view, fit, fits[rival]) if rival else None
        return points or _on_its_own(view, fit, now)
    if not rival and is_proved():
        return Explanation(Reason.ENDGAME)
    most, own = max(fits[each].points for each in others), Outcome(view, world, fit)
    for other in [rival] if rival else [each for each in others if fits[each].points == most]:
        points = fit and _for_points(view, fit, fits[other])
        if claim := _weightiest(world, points, guesses, now, own, Outcome(view, world, fits[other])):
            # A bonus that no other move matches needs no comparison.
            alone = not rival and claim is points and "bonus" in claim.values
            return claim._replace(rival=() if alone else (other,))
    if rival:
        return Explanation(Reason.ENDGAME if is_proved() else Reason.CLOSE)
    return _on_its_own(view, fit, now) if fit else Explanation(Reason.CLOSE)


def _for_drawing(now: Outcome) -> Explanation:
    if gap := _best_gap(Reason.DRAW, now, now.open_gaps, {}):
        return gap
    if ways := now.prepared(now.unseen, now.hand):
        return _gap_to_come(Reason.DRAW_PAIR, now, ways)
    if helped := now.helped(now.unseen):
        return _place_to_come(Reason.DRAW_HELPS, now, helped)
    return Explanation(Reason.CHOICE)


def _for_bonus(fit: Fit, rival: Fit | None) -> Explanation | None:
    bonus = fit.parts[-1]
    if bonus.kind == "tile" or (rival and bonus in rival.parts):
        return None
    return Explanation(BONUSES.get(bonus.kind, Reason.BONUS), {"bonus": bonus.points})


def _for_points(view: TriominosView, fit: Fit, rival: Fit) -> Explanation | None:
    if fit.points <= rival.points:
        return None
    values = {"count": fit.points, "fewer": rival.points}
    most = fit.points == max(each.points for each in view.fits)
    claim = _for_bonus(fit, rival) or Explanation(Reason.POINTS, values, obeys=most)
    return claim._replace(rival=(str(rival.placement),))


def _on_its_own(view: TriominosView, fit: Fit, now: Outcome) -> Explanation:
    """Where nothing sets a move apart, as among three places around a triple, the reason is what it does."""
    if fit.points < max(each.points for each in view.fits):
        return Explanation(Reason.CLOSE)
    if bonus := _for_bonus(fit, None):
        return bonus
    if len(view.hand) == 1:
        return Explanation(Reason.GOES_OUT)
    if len(view.legal_moves) == 1:
        return Explanation(Reason.FORCED)
    if now.fitting == BIT[fit.placement.tile]:
        return Explanation(Reason.ONLY_TILE)
    return Explanation(Reason.MOST_POINTS, {"count": fit.points})


def _weightiest(
    world: WatchedRound,
    points: Explanation | None,
    guesses: Guesses,
    now: Outcome,
    own: Outcome,
    rival: Outcome,
) -> Explanation | None:
    """Of the ways in which a move beats its rival, this is the one that the evaluation would miss most."""
    if not rival.hand:
        return points
    if not (points and "bonus" in points.values) and (danger := _for_last_tile(world, guesses, own, rival)):
        return danger
    evaluation = Evaluation(world)
    (features, score), (other, other_score) = (
        evaluation.after(each.lay) if each.lay else evaluation.after_pass() for each in (own, rival)
    )

    def merit_without(felt: Felt) -> float:
        claim, names = felt
        levelled = features._replace(**{name: getattr(other, name) for name in names.split()})
        return evaluation.rate(levelled, other_score if claim is points else score)[0]

    claims = [(points, "lead lead_over_average hand_worth")] if points else []
    claims += [*_for_own_bonuses(now, own, rival), *_for_room(now, own, rival), *_for_hand(now, own, rival)]
    claims += _against_others(world, guesses, own, rival)
    best = min(claims, key=merit_without)[0] if claims else None
    slight = best is points and own.fit and rival.fit and own.fit.points - rival.fit.points <= FEW_POINTS
    return next(_what_follows(world, guesses, own, rival), best) if slight or not best else best


def _what_follows(
    world: WatchedRound, guesses: Guesses, own: Outcome, rival: Outcome
) -> Iterator[Explanation]:
    """Where no rule of thumb decides: a reply after which the two moves differ."""
    both = members(own.hand & rival.hand)[::-1]
    for tile in both:
        ways, rival_ways = own.helpers(tile), rival.helpers(tile)
        if not tile & (own.fitting | rival.fitting) and len(ways) > len(rival_ways) > 0:
            helper = max(ways.keys() - rival_ways.keys())
            values = _named(tile, helper) | {"count": len(ways), "fewer": len(rival_ways)}
            yield Explanation(Reason.LIKELIER, values, then=own.shown([ways[helper]], tile))
    if claim := _for_reply(world, guesses, own, rival):
        yield claim

    def chance(line: Line) -> float:
        return prod(1 if tile & own.hand else guesses.held(tile) for tile in line)

    lines, rival_lines = own.after_two(), rival.after_two()
    if gained := [line for line in lines if line[0] in both and line not in rival_lines and chance(line)]:
        line = max(gained, key=chance)
        yield Explanation(Reason.LATER, _named(*line), then=own.shown(lines[line], line[0]))
    if lost := [line for line in rival_lines if line[0] & own.unseen and line not in lines and chance(line)]:
        line = max(lost, key=chance)
        yield Explanation(Reason.FEEDS, _named(*line), otherwise=rival.shown(rival_lines[line], line[0]))


def _for_own_bonuses(now: Outcome, own: Outcome, rival: Outcome) -> Iterator[Felt]:
    felt = "own_bonuses best_own_bonus own_gaps any_sure sure"
    if gap := _best_gap(Reason.OWN_GAP, own, own.own_gaps, now.own_gaps | rival.own_gaps):
        yield gap, felt
    elif own.own_gaps.get(rival.tile) and rival.fit and len(rival.fit.parts) > 1:
        yield Explanation(Reason.WAITS, _named(rival.tile), then=own.shown([], rival.tile)), felt
    for reason, felt, by, rival_by in (
        (Reason.OWN_PAIR, "own_pairs any_own_pair next_spoilers", own.hand, rival.hand),
        (Reason.BAIT, "next_openers openers", own.unseen, rival.unseen),
    ):
        anyway = {*rival.prepared(rival_by, rival.hand), *filter(rival.own_gaps.get, rival.own_gaps)}
        if ways := {tile: way for tile, way in own.prepared(by, own.hand).items() if tile not in anyway}:
            yield _gap_to_come(reason, own, ways), felt


def _for_room(now: Outcome, own: Outcome, rival: Outcome) -> Iterator[Felt]:
    """The tiles that stay in hand either way, and that the rival move strands or puts at risk."""
    both = own.hand & rival.hand
    felt = "fitting any_fits two_fit any_sure sure cells none_stuck"
    if placeable := members(both & own.fitting & ~rival.fitting):
        tile = placeable[-1]
        reason = Reason.KEEPS if tile & now.fitting else Reason.OPENS
        yield Explanation(reason, _named(tile), then=own.shown([], tile)), felt
    if rival.tile & own.fitting and own.tile & rival.hand & ~rival.fitting:
        values, then = _named(own.tile, rival.tile), own.shown([], rival.tile)
        one_place = (
            len(lays_of(now.board, own.tile)) == 1 and own.lay and rival.lay and own.lay[0] == rival.lay[0]
        )
        yield Explanation(Reason.ORDER, values, obeys=bool(one_place), then=then), felt
    for reason, felt, by, rival_by in (
        (Reason.FOLLOWS, "followers stranded none_stranded", own.hand, rival.hand),
        (Reason.HELPS, "helpers next_helpers", own.unseen, rival.unseen),
    ):
        open_to = both & ~rival.fitting & ~sum(rival.helped(rival_by))
        if ways := {tile: lay for tile, lay in own.helped(by).items() if tile & open_to}:
            yield _place_to_come(reason, own, ways), felt
    risks, felt = rival.endangered(), "any_sure sure cells next_competing"
    secure = own.fitting & ~sum(own.endangered())
    if tile := max((each for each in risks if each & secure), default=0):
        pieces = _named(tile, risks[tile][1])
        yield (
            Explanation(
                Reason.SECURES, pieces, then=own.shown([], tile), otherwise=rival.shown([risks[tile]])
            ),
            felt,
        )
    if own.tile in risks and rival.tile & secure:
        pieces = _named(own.tile, risks[own.tile][1], rival.tile)
        yield Explanation(Reason.URGENT, pieces, otherwise=rival.shown([risks[own.tile]])), felt


def _for_hand(now: Outcome, own: Outcome, rival: Outcome) -> Iterator[Felt]:
    """Why the rival move's tile is the one to keep."""
    kept = rival.tile & own.hand
    if not kept or not own.tile:
        return
    if links_within(own.hand) > links_within(rival.hand):
        most = max(links_within(now.hand ^ tile) for tile in members(now.fitting | own.tile))
        pieces = _named(kept, PARTNERS[kept] & own.hand)
        yield Explanation(Reason.CHAIN, pieces, obeys=links_within(own.hand) == most), "links"
    beside = {
        tile: (PARTNERS[tile] & now.board.absent).bit_count()
        for tile in (kept, own.tile, *members(now.fitting))
    }
    if 1 < beside[own.tile] < beside[kept] - 1:
        values = _named(own.tile, kept) | {"fewer": beside[own.tile], "count": beside[kept]}
        claim = Explanation(Reason.AWKWARD, values, obeys=beside[own.tile] == min(beside.values()))
        yield claim, "awkwardness stuck_triples stuck_doubles"


def _against_others(world: WatchedRound, guesses: Guesses, own: Outcome, rival: Outcome) -> Iterator[Felt]:
    """What the rival move would let the others do."""
    held = guesses.held
    gaps = {tile: bonus for tile, bonus in rival.open_gaps.items() if world.pile or held(tile)}
    if risk := _best_gap(Reason.SAFE, rival, gaps, own.open_gaps):
        values = {**risk.values, "held": in_100(held(BIT[str(risk.values["piece"])]))}
        no_gap = not any(own.open_gaps.values())
        risk = Explanation(risk.reason, values, odds=HELD, obeys=no_gap, otherwise=risk.then)
        yield risk, "next_bonus later_bonus unseen_bonuses next_bonuses_to_draw"
    anyway = {*own.prepared(own.unseen, own.unseen), *filter(own.open_gaps.get, own.open_gaps)}
    prepared = rival.prepared(rival.unseen, rival.unseen)
    if ways := {tile: way for tile, way in prepared.items() if tile not in anyway}:
        risk = _gap_to_come(Reason.TWO_STEPS, rival, ways)
        yield risk._replace(then=(), otherwise=risk.then), "unseen_pairs"
    if claim := _for_blocking(world, guesses, own, rival):
        yield claim, "next_stuck closest_stuck later_stuck next_fitting next_all_fit unseen_fitting"


def _for_last_tile(world: WatchedRound, guesses: Guesses, own: Outcome, rival: Outcome) -> Explanation | None:
    """The end of the round outweighs all but a bonus."""
    for seat, hand in enumerate(world.hands):
        if seat != world.seat and hand.bit_count() == 1:
            fits, rival_fits = (in_100(guesses.held(each.lets_in, seat)) for each in (own, rival))
            if rival_fits - fits >= WORTH_TELLING:
                _, tile = max(
                    (guesses.held(each, seat), each) for each in members(rival.lets_in & ~own.lets_in)
                )
                values = _named(tile) | {"fits": fits, "rival_fits": rival_fits}
                return Explanation(Reason.LAST_TILE, values, odds=FITS, otherwise=rival.shown([], tile))
    return None


def _for_blocking(world: WatchedRound, guesses: Guesses, own: Outcome, rival: Outcome) -> Explanation | None:
    following, held = (world.seat + 1) % len(world.hands), guesses.held
    stuck, rival_stuck = (in_100(1 - held(each.lets_in, following)) for each in (own, rival))
    fewer, count = own.lets_in.bit_count(), rival.lets_in.bit_count()
    claim = _for_reply(world, guesses, own, rival)
    if not claim or stuck < rival_stuck or (stuck == rival_stuck and fewer >= count):
        return None
    least = min((world.preview(*lay)[1].reach & own.unseen).bit_count() for lay in world.lays())
    if 1 < fewer == least < count - 1:
        claim = Explanation(Reason.BLOCKS, {"fewer": fewer, "count": count})
    if stuck - rival_stuck < WORTH_TELLING:
        return claim
    return claim._replace(values={**claim.values, "stuck": stuck, "rival_stuck": rival_stuck}, odds=STUCK)


def _for_reply(world: WatchedRound, guesses: Guesses, own: Outcome, rival: Outcome) -> Explanation | None:
    """Of the tiles that only the rival move lets in, the one that the next player is likeliest to hold."""
    following, held = (world.seat + 1) % len(world.hands), guesses.held
    shut_out = [tile for tile in members(rival.lets_in & ~own.lets_in) if world.pile or held(tile)]
    if not shut_out:
        return None
    tile = max(shut_out, key=lambda each: (held(each, following), held(each), each))
    points = max(points_for(rival.board, rival.rules, *lay) for lay in lays_of(rival.board, tile))
    return Explanation(Reason.SHUTS_OUT, _named(tile) | {"count": points}, otherwise=rival.shown([], tile))


def _best_gap(
    reason: Reason, at: Outcome, gaps: dict[Bit, int], apart_from: dict[Bit, int]
) -> Explanation | None:
    bonus, tile = max(((gaps[tile], tile) for tile in gaps if not apart_from.get(tile)), default=(0, 0))
    return Explanation(reason, _named(tile) | {"bonus": bonus}, then=at.shown([], tile)) if bonus else None


def _gap_to_come(reason: Reason, at: Outcome, ways: dict[Bit, tuple[Lay, int]]) -> Explanation:
    tile = max(ways, key=lambda each: (ways[each][1], each))
    first, bonus = ways[tile]
    return Explanation(reason, _named(tile, first[1]) | {"bonus": bonus}, then=at.shown([first], tile))


def _place_to_come(reason: Reason, at: Outcome, ways: dict[Bit, Lay]) -> Explanation:
    tile = max(ways)
    return Explanation(reason, _named(tile, ways[tile][1]), then=at.shown([ways[tile]], tile))


def _named(*sets: TileSet) -> dict[str, object]:
    """The dearest tile of each set."""
    keys = "piece", "piece2", "piece3"
    return {key: NAME[members(tiles)[-1]] for key, tiles in zip(keys, sets, strict=False)}
