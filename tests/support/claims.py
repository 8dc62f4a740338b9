"""What each of the coach's claims and rules of thumb means, said again with the plain engine alone.

A claim is a function of one move: it must hold for the better move and fail for the worse.
"""

from collections import Counter
from functools import cache

from trimato.tomatomat.cards import coin_value, colours_of, stars
from trimato.tomatomat.notation import read_move
from trimato.tomatomat.showdown import Fate, settle
from trimato.triominos.board import Board
from trimato.triominos.notation import read_placement
from trimato.triominos.scoring import bonus_of, bonus_points, points_for
from trimato.triominos.tiles import TILES, turns

NUMERALS = ("I", "II", "III", "IV")


@cache
def partners(tile):
    sides = {numbers[1::-1] for numbers in turns(tile)}
    return {other for other in TILES if other != tile and sides & {numbers[:2] for numbers in turns(other)}}


class Laid:
    """The Tri-Ominos table after a move."""

    def __init__(self, view, move):
        self.view, self.move, self.placement = view, move, read_placement(move)
        self.fit = next((fit for fit in view.fits if fit.placement == self.placement), None)
        self.tile = self.fit and self.placement.tile
        self.board = Board([*view.board, self.placement] if self.fit else view.board)
        self.hand, self.unseen = set(view.hand) - {self.tile}, set(view.unseen)

    def others(self):
        return [Laid(self.view, str(fit.placement)) for fit in self.view.fits]

    def fits(self, tile, board=None):
        return (board or self.board).takes_any([tile])

    def bonus(self, tile, board=None):
        board = board or self.board
        kinds = (bonus_of(board.contact(cell)) for _, cell in board.fits([tile]))
        return max((bonus_points(self.view.rules, kind) for kind in kinds), default=0)

    def after(self, tiles):
        return [self.board.with_tile(placement) for placement in self.board.fits(tiles)]

    def lets_in(self):
        return len({placement.tile for placement in self.board.fits(self.unseen)})

    def links(self):
        return sum(len(partners(tile) & self.hand) for tile in self.hand)

    def neighbours(self):
        return len(partners(self.tile) & {*self.view.hand, *self.unseen})

    def helpers(self, tile):
        return {board.placements[-1].tile for board in self.after(self.unseen) if self.fits(tile, board)}

    def secure(self, tile):
        return tile in self.hand and all(self.fits(tile, board) for board in [None, *self.after(self.unseen)])

    def stranded(self, tile, by):
        """Whether the tile fits, but would not after the unseen tile `by`."""
        loses = any(not self.fits(tile, board) for board in self.after({by} & self.unseen))
        return tile in self.hand and self.fits(tile) and loses


def triominos_claims(values, better, worse):
    piece, piece2, piece3 = (values.get(key) for key in ("piece", "piece2", "piece3"))
    bonus, count, fewer = (values.get(key) for key in ("bonus", "count", "fewer"))

    def earns(*kinds):
        return lambda it: it.fit and any(each.kind in kinds and each.points == bonus for each in it.fit.parts)

    def gap_after(it, among):
        return any(it.bonus(piece, board) == bonus for board in it.after({piece2} & among))

    def place_after(it, among):
        among = among - {piece} if it is worse else among & {piece2}
        return piece in it.hand and any(it.fits(piece, board) for board in [None, *it.after(among)])

    def follows(it):
        boards = it.after({piece2} - {it.tile})
        return any(
            it.fits(piece, each.with_tile(on)) for each in boards for on in each.fits({piece3} - {it.tile})
        )

    def placeable(it):
        return piece in it.hand and it.fits(piece)

    def scores(it):
        return {points_for(it.view.rules, it.board, each) for each in it.board.fits({piece} & it.unseen)}

    was_placeable = piece and Board(better.view.board).takes_any([piece])
    return {
        "HEXAGON": earns("hexagon", "double_hexagon", "triple_hexagon"),
        "TWO_SIDES": earns("two_sides"),
        "BRIDGE": earns("bridge"),
        "POINTS": lambda it: it.fit.points == count > fewer == worse.fit.points,
        "PLACES": lambda it: it.fit and it.fit.points == count,
        "OWN_GAP": lambda it: piece in it.hand and it.bonus(piece) == bonus,
        "OWN_PAIR": lambda it: piece in it.hand and gap_after(it, it.hand),
        "BAIT": lambda it: piece in it.hand and gap_after(it, it.unseen),
        "WAITS": lambda it: piece in it.hand and it.bonus(piece),
        "OPENS": lambda it: placeable(it) and not was_placeable,
        "KEEPS": lambda it: placeable(it) and was_placeable,
        "ORDER": lambda it: it.tile == piece and it.fits(piece2) and not placeable(worse),
        "FOLLOWS": lambda it: place_after(it, it.hand),
        "HELPS": lambda it: place_after(it, it.unseen),
        "LIKELIER": lambda it: (
            not it.fits(piece)
            and piece2 in it.helpers(piece)
            and len(it.helpers(piece)) == count > fewer == len(worse.helpers(piece))
        ),
        "LATER": lambda it: piece in it.hand and follows(it),
        "FEEDS": lambda it: piece in it.unseen and not follows(it) and follows(worse),
        "SECURES": lambda it: it.secure(piece) and worse.stranded(piece, piece2),
        "URGENT": lambda it: it.secure(piece3) and it.tile == piece and worse.stranded(piece, piece2),
        "CHAIN": lambda it: {piece, piece2} <= it.hand and piece2 in partners(piece),
        "AWKWARD": lambda it: (
            (it.tile, worse.tile) == (piece, piece2)
            and it.neighbours() == fewer < count == worse.neighbours()
        ),
        "SAFE": lambda it: piece in it.unseen and not it.bonus(piece) and worse.bonus(piece) == bonus,
        "TWO_STEPS": lambda it: (
            piece in it.unseen and not gap_after(it, it.unseen) and gap_after(worse, it.unseen)
        ),
        "LAST_TILE": lambda it: 1 in it.view.hand_sizes and not it.fits(piece) and scores(worse),
        "SHUTS_OUT": lambda it: not it.fits(piece) and max(scores(worse)) == count,
        "BLOCKS": lambda it: it.lets_in() == fewer < count == worse.lets_in(),
    }


def triominos_rules(values, it):
    """Where a rule asks more of a move than its claim does."""
    return {
        "POINTS": lambda: it.fit.points == max(fit.points for fit in it.view.fits),
        "ORDER": lambda: sum(each.tile == it.tile for each in it.others()) == 1,
        "CHAIN": lambda: it.links() == max(each.links() for each in it.others()),
        "AWKWARD": lambda: it.neighbours() == min(each.neighbours() for each in it.others()),
        "SAFE": lambda: not any(map(it.bonus, it.unseen)),
        "BLOCKS": lambda: it.lets_in() == min(each.lets_in() for each in it.others()),
    }


class Arranged:
    """One seat's Tomatomat cards after a turn, settled as if nobody else had any."""

    def __init__(self, view, moves):
        self.view, self.moves = view, [*map(read_move, moves)]
        self.added = [[card for card, at in self.moves if at == slot] for slot in range(4)]
        self.settled = [
            settle(stack[-1], [[*laid, *added]], view.rules.police)
            for stack, laid, added in zip(view.stacks, view.laid, self.added, strict=True)
        ]

    def fates(self, card, slot):
        return {shown.fate for shown in self.settled[slot].cards[0] if shown.card == card}

    def colours(self, slot):
        return {shown.card[0] for shown in self.settled[slot].cards[0] if shown.worth}

    def has_coins(self, colour, slot):
        return self.fates(f"{colour}1", slot) | self.fates(f"{colour}2", slot)

    def doubled(self, card):
        return {slot for slot, stack in enumerate(self.view.stacks) if card[0] in colours_of(stack[-1])}

    def crowd(self, slot):
        return sum(row[slot] for row in self.view.counts) - self.view.counts[self.view.seat][slot]

    def spent(self, slot):
        return sum(map(coin_value, self.added[slot]))


def tomatomat_claims(values, better, worse):
    piece, piece2, count, fewer = (values.get(key) for key in ("piece", "piece2", "count", "fewer"))
    slot, other = (NUMERALS.index(values.get(key, "I")) for key in ("slot", "other"))
    stacks = better.view.stacks

    def comes(it):
        return Counter(it.added[slot])[piece] > Counter(worse.added[slot])[piece]

    def moved(it):
        return comes(it) and Counter(it.added[other])[piece] < Counter(worse.added[other])[piece]

    def adds(it):
        return comes(it) and it.settled[slot].totals > worse.settled[slot].totals

    return {
        "SPARES": lambda it: it.fates(piece2, slot) and Fate.STOLEN not in it.fates(piece2, slot),
        "RESCUES": lambda it: (
            moved(it)
            and Fate.STOLEN not in it.fates(piece, slot)
            and Fate.STOLEN in worse.fates(piece, other)
            and worse.fates(piece2, other)
        ),
        "FREES": lambda it: it.fates(piece2, slot) == {Fate.STEALS},
        "ESCAPES": lambda it: (
            moved(it) and Fate.STEALS in it.fates(piece, slot) and Fate.STOPPED in worse.fates(piece, other)
        ),
        "GUARDS": lambda it: it.fates(piece, slot) and it.fates(piece2, slot) and piece[0] == piece2[0],
        "HUNTS": lambda it: moved(it) and it.doubled(piece) & {slot, other} == {slot},
        "ROBS": lambda it: moved(it) and it.crowd(slot) > it.crowd(other),
        "DOUBLES": lambda it: (
            moved(it)
            and it.fates(piece, slot) == {Fate.DOUBLES}
            and worse.fates(piece, other) == {Fate.COUNTS}
        ),
        "RICHER": lambda it: moved(it) and stars(*stacks[slot]) == count > fewer == stars(*stacks[other]),
        "OUTBIDS": lambda it: moved(it) and it.crowd(slot) < it.crowd(other),
        "ENOUGH": lambda it: moved(it) and adds(it),
        "HOPELESS": lambda it: moved(it) and adds(it),
        "MIXES": lambda it: piece in it.added[slot] and len(it.colours(slot)) == 2,
        "ADDS": lambda it: (
            adds(it) and it.settled[slot].totals + worse.settled[slot].totals == (count, fewer)
        ),
        "STEALS": lambda it: Fate.STEALS in it.fates(piece, slot),
        "TIPS": adds,
        "WASTED": lambda it: piece not in it.added[slot],
    }


def tomatomat_rules(values, it):
    slot, other = (NUMERALS.index(values.get(key, "I")) for key in ("slot", "other"))
    slots = range(4)

    def each(kinds, obeys):
        return lambda: all(obeys(card, at) for card, at in it.moves if card[1] in kinds)

    def at_own_colour(card, at):
        return at in it.doubled(card) or not it.doubled(card)

    def with_coins(card, at):
        return it.has_coins(card[0], at) or not any(it.has_coins(card[0], each) for each in slots)

    unrobbed = each("12T", lambda card, at: Fate.STOLEN not in it.has_coins(card[0], at))
    unstopped = each("TP", lambda card, at: Fate.STOPPED not in it.fates(f"{card[0]}T", at))
    return {
        "SPARES": unrobbed,
        "RESCUES": unrobbed,
        "FREES": unstopped,
        "ESCAPES": unstopped,
        "GUARDS": each("P", with_coins),
        "HUNTS": each("T", at_own_colour),
        "ROBS": each("T", lambda card, at: it.crowd(at) == max(map(it.crowd, slots))),
        "DOUBLES": each("12", at_own_colour),
        "RICHER": lambda: (
            it.spent(slot) == max(map(it.spent, slots))
            and stars(*it.view.stacks[slot]) == max(stars(*stack) for stack in it.view.stacks)
        ),
        "OUTBIDS": lambda: it.crowd(slot) == min(map(it.crowd, slots)),
        "HOPELESS": lambda: not it.spent(other),
    }


def check(view, better, worse, explanation):
    """Fails unless the explanation of two moves is true of the one, false of the other, and obeyed."""
    if view.game == "triominos":
        claims, rules, tables = triominos_claims, triominos_rules, [Laid(view, *better), Laid(view, *worse)]
    else:
        claims, rules = tomatomat_claims, tomatomat_rules
        tables = [Arranged(view, better), Arranged(view, worse)]
    name, values = explanation.reason.name, explanation.values
    holds, about = claims(values, *tables)[name], (better, worse, explanation.told())
    assert holds(tables[0]) and not holds(tables[1]), about
    obeyed = rules(values, tables[0]).get(name)
    assert not (explanation.rule() and obeyed) or obeyed(), (*about, explanation.rule())
