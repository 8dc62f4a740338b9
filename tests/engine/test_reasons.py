"""The coach's reasons are true: each is checked on the plain engine."""

from random import Random

import trimato
from support import lessons
from support.records import tomatomat
from trimato.bots import coach
from trimato.bots.strategy import strategy_for
from trimato.bots.tomatomat.reasons import SLOT_NAMES
from trimato.tomatomat.cards import stars
from trimato.tomatomat.notation import read_move
from trimato.triominos.board import Board
from trimato.triominos.scoring import bonus_of, bonus_points
from trimato.triominos.tiles import TILES, turns


def positions(game, seeds, **options):
    """The view at each decision of some games between greedy bots."""
    for seed in seeds:
        match, bot = trimato.new(game, seed=seed, **options), trimato.bot("greedy", seed)
        while not match.over:
            match.play(bot.choose(match.view(match.to_move)))
        yield from (match.after(each.move).view(each.seat) for each in coach.decisions(match))


def sides(tile):
    return {numbers[:2] for numbers in turns(tile)}


def partners(tile, among):
    return {other for other in among if other != tile and {side[::-1] for side in sides(other)} & sides(tile)}


def triominos_facts(view, move, values):
    """For each kind of reason, whether it holds."""
    fit = next(fit for fit in view.fits if str(fit.placement) == move)
    others = [each for each in view.fits if each is not fit]
    now = Board(view.board)
    after, tile, piece = now.with_tile(fit.placement), fit.placement.tile, values.get("piece")
    absent = set(TILES) - {laid.tile for laid in view.board}
    unseen, kept = absent - set(view.hand), set(view.hand) - {tile}

    def fitting(board, tiles):
        return {placement.tile for placement in board.fits(tiles)}

    def has_gap(board, tile):
        paid = (bonus_points(view.rules, bonus_of(board.contact(cell))) for _, cell in board.fits([tile]))
        return values["bonus"] in paid if "bonus" in values else any(paid)

    def lets_in(each):
        return len(fitting(now.with_tile(each.placement), unseen))

    def earns(kind):
        return lambda: (fit.parts[-1].kind, fit.parts[-1].points) == (kind, values["bonus"])

    return {
        "HEXAGON": earns("hexagon"),
        "TWO_SIDES": earns("two_sides"),
        "BRIDGE": earns("bridge"),
        "MOST_POINTS": lambda: values["count"] == fit.points == max(each.points for each in view.fits),
        "POINTS": lambda: values["count"] == fit.points > values["other"] in [o.points for o in others],
        "OWN_GAP": lambda: piece in kept and has_gap(after, piece) and not has_gap(now, piece),
        "WAITS": lambda: piece in kept and has_gap(now, piece) and has_gap(after, piece),
        "OWN_PAIR": lambda: (
            {piece, values["piece2"]} <= kept
            and any(has_gap(after.with_tile(first), values["piece2"]) for first in after.fits([piece]))
        ),
        "SAFE": lambda: (
            piece in unseen
            and not has_gap(after, piece)
            and any(has_gap(now.with_tile(each.placement), piece) for each in others)
        ),
        "BLOCKS": lambda: lets_in(fit) == values["count"] < values["other"] in map(lets_in, others),
        "OPENS": lambda: piece in fitting(after, kept) - fitting(now, kept),
        "KEEPS": lambda: piece in fitting(after, kept),
        "CHAIN": lambda: piece in kept and values["piece2"] in partners(piece, kept),
        "AWKWARD": lambda: piece in kept and len(partners(tile, absent)) < len(partners(piece, absent)),
        "ONLY_TILE": lambda: fitting(now, view.hand) == {tile},
        "GOES_OUT": lambda: not kept,
    }


def test_what_is_said_of_a_tile_is_true():
    met = set()
    for view in [*positions("triominos", range(12)), *positions("triominos", range(3), preset="standard")]:
        study = strategy_for("triominos").study(view, Random(1), lambda: False)
        plans = [(move,) for _, move in study.ranking]
        for rival in {(), *plans[1:2], *plans[1:][-1:]}:
            reason, values = study.explain(plans[0], rival)
            facts = triominos_facts(view, plans[0][0], values)
            if reason.name in facts:
                assert facts[reason.name](), (reason, values, plans[0], rival)
                met.add(reason.name)
    assert len(met) >= len(facts) - 2, "nearly every kind has been met"


def test_a_bonus_is_called_by_its_name():
    hint = coach.hint(lessons.hexagon(moves="").view(0))
    assert (hint.reason.name, hint.values) == ("HEXAGON", {"bonus": 50})


def tomatomat_facts(view, values):
    piece, here, there = values["piece"], *(SLOT_NAMES.index(values[key]) for key in ("slot", "other"))
    crowd = [sum(row[at] for row in view.counts) - view.counts[view.seat][at] for at in (here, there)]
    doubled = any(piece[0] in machine for machine in view.stacks[here])
    return {
        "DOUBLES": piece[1].isdigit() and doubled,
        "HUNTS": piece[1] == "T" and doubled,
        "RICHER": values["count"] == stars(*view.stacks[here]) > stars(*view.stacks[there]),
        "OUTBIDS": crowd[0] < crowd[1],
        "ROBS": piece[1] == "T" and crowd[0] > crowd[1],
    }


def test_what_is_said_of_a_card_is_true():
    met = set()
    for view in positions("tomatomat", range(2)):
        moves, reason, values = coach.hint(view, iterations=1)
        if "piece" in values:
            assert values["piece"] in view.hand, "laid cards stay face down"
            facts = tomatomat_facts(view, values)
            if reason.name in facts:
                assert (values["piece"], SLOT_NAMES.index(values["slot"])) in map(read_move, moves)
                assert facts[reason.name], (reason, values, moves)
                met.add(reason.name)
    assert met >= {"DOUBLES", "HUNTS", "RICHER"}


def with_own_coins_laid(hand, laid):
    set_up = {"laid": [[[], [], laid, []], [[], [], ["B1"], []]], "round": 4, "to_move": 0}
    return tomatomat(f"{hand}|", "", set_up).view(0)


def test_a_hint_keeps_quiet_about_laid_cards_but_a_review_does_not():
    view = with_own_coins_laid("RP", ["R2", "R2", "R2", "RT"])
    hint = coach.hint(view)
    assert hint.moves == ("RP@3",) and hint.reason.name != "GUARDS"
    assert coach.judge(view, ["RP@1"]).reason[0].name == "GUARDS"


def test_robbing_oneself_is_named():
    reason, values = coach.judge(with_own_coins_laid("RT", ["R2", "R2"]), ["RT@3"]).reason
    assert (reason.name, values["piece"], values["other"]) == ("SPARES", "RT", "III")
