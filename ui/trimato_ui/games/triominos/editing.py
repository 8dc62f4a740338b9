"""Laying out a position of Tri-Ominos. A tile is in one place at most: putting it somewhere moves it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom

from trimato.errors import Fault
from trimato.game import replaced
from trimato.triominos import scoring
from trimato.triominos.board import Board, Cell, Placement, points_up
from trimato.triominos.deal import MAX_SCORE, Deal
from trimato.triominos.deal import sketch as sketch
from trimato.triominos.refusals import Mismatch
from trimato.triominos.rules import Rules
from trimato.triominos.tiles import NUMBERS, TILES, Numbers, Tile, fitting, turns
from trimato.triominos.view import TriominosView
from trimato_ui.base.markup import Child, button, el
from trimato_ui.base.seating import Seating
from trimato_ui.base.text import N_, _, explain, ngettext, signed
from trimato_ui.games.editing import Group, Holding, Option, PositionEditor, Starter, Thing, Tray
from trimato_ui.games.triominos import art, board
from trimato_ui.games.triominos.words import cell_name, tile_name
from trimato_ui.scenes.drawing import clamp, label
from trimato_ui.scenes.shapes import GOLD, Box, Hit, Intent, Piece, Scene
from trimato_ui.session.table_view import Notes
from trimato_ui.widgets.buttons import Control
from trimato_ui.widgets.fields import select

# Five tiles of a hexagon, and the sixth in the first hand.
STARTING_DEAL: dict[str, object] = {
    "board": ["322@0,0", "221@0,1", "201@1,1", "250@2,1", "452@2,0"],
    "hands": [["011", "234", "455"], ["005", "113", "344"]],
    "pile": ["335", "004", "144"],
}
STARTER = Starter(STARTING_DEAL, N_("Starts with a hexagon that lacks one tile."))
GOALS = {"bonus": N_("Earn a bonus")}
HAS_MISFITS = True
# On offer where the rules set no limit.
MOST_DRAWS = 9


class TriominosPosition(PositionEditor[Rules, Deal]):
    def open(self, place: Intent | None) -> None:
        super().open(place)
        self._attempt: board.Refused | None = None

    @property
    def prompt(self) -> str:
        return _("Tap a + to lay a tile, or a tile to change it.")

    @property
    def to_move(self) -> int | None:
        return self.deal.to_move if self.deal.board else None

    def give_turn(self, seat: int) -> None:
        self.change(self.deal._replace(to_move=seat))

    def scene(self, width: float, height: float) -> Scene:
        laid = self.deal.board
        free = Board(laid).places() or [(0, 0)]
        scene = board.scene(laid, offer=board.Offer(places=free, attempt=self._attempt))
        points = scoring.best_places(self.rules, Board(laid), self.deal.hands[self.deal.to_move])
        pieces = [
            label(f"plus:{cell}", signed(points[cell]), art.middle(cell), 24, GOLD)
            if cell in points
            else label(f"plus:{cell}", "+", art.middle(cell), 30, "#ffffff80")
            for cell in free
        ]
        scores = [
            _("%(cell)s scores %(points)s.") % {"cell": cell_name(cell), "points": signed(best)}
            for cell, best in points.items()
        ]
        scene = scene._replace(description=(*scene.description, *scores))
        if self.place and self.place.verb == "place":
            rim = art.rim(points_up(self.place.what), GOLD, 6, "#f4bf4533")
            pieces.append(Piece(f"chosen:{self.place.what}", rim, *art.middle(self.place.what)))
        tiles = [_tile_hit(Intent("place", placement.cell), placement) for placement in laid]
        return scene._replace(pieces=(*pieces, *scene.pieces), hits=(*scene.hits, *tiles))

    def hand(self, seat: int) -> Holding:
        title = _("Tiles of %(name)s") % {"name": self.seating[seat].name}
        return Holding(Intent("hand", seat), title, [_thing(NUMBERS[tile]) for tile in self.deal.hands[seat]])

    def spare(self) -> list[Holding]:
        title = _("Pile, in the order of drawing")
        return [Holding(Intent("pile"), title, [_thing(NUMBERS[tile]) for tile in self.deal.pile])]

    def table_fields(self) -> Child:
        deal, most = self.deal, self.rules.max_draws
        cleared = deal._replace(board=(), to_move=0, draws=0)
        draws = {
            count: ngettext("%(count)s draw in this turn", "%(count)s draws in this turn", count)
            % {"count": count}
            for count in sorted({*range((MOST_DRAWS if most is None else most) + 1), deal.draws})
        }
        return [
            button(_("Clear the board"), partial(self.change, cleared), disabled=not deal.board),
            bool(deal.board or deal.draws)
            and select(
                draws,
                deal.draws,
                lambda count: self.change(self.deal._replace(draws=count)),
                aria_label=_("Draws in this turn"),
            ),
        ]

    def seat_fields(self, seat: int) -> Child:
        scores = self.deal.scores or (0,) * len(self.seating)

        def score(typed: str) -> None:
            with suppress(ValueError):
                changed = replaced(scores, seat, int(clamp(int(typed or 0), -MAX_SCORE, MAX_SCORE)))
                self.change(self.deal._replace(scores=changed if any(changed) else ()))

        box = el(
            "input",
            type="number",
            value=scores[seat] or "",
            placeholder="0",
            aria_label=_("Points of %(name)s") % {"name": self.seating[seat].name},
            on_input=score,
        )
        return el("label.position-score", box, el("small", _("points")))

    def tray(self, place: Intent) -> Tray:
        if place.verb == "place":
            return self._cell_tray(place.what)
        return self._hand_tray(place.what) if place.verb == "hand" else self._pile_tray()

    def _cell_tray(self, cell: Cell) -> Tray:
        others = Board(placement for placement in self.deal.board if placement.cell != cell)
        here = next((placement for placement in self.deal.board if placement.cell == cell), None)
        taken = {placement.tile for placement in others.placements}
        demand = others.demand(cell)
        fits = {numbers: tile for tile, numbers in fitting(demand) if tile not in taken}
        if demand == (None, None, None):
            # Every way of every tile would be too many to look through.
            ways = turns(here.tile) if here else ()
            fits = {way: tile for way, tile in fits.items() if way == NUMBERS[tile] or way in ways}
        offered = [
            Option(
                _thing(numbers, points_up(cell)),
                partial(self._lay, Placement(numbers, cell)),
                f"{self._score(others, Placement(numbers, cell))} {self._holder(tile)}".strip(),
                (here.numbers == numbers) if here else None,
            )
            for numbers, tile in fits.items()
        ]
        refused = [
            Option(_thing(NUMBERS[tile], points_up(cell)), partial(self._explain, others, tile, cell))
            for tile in TILES
            if tile not in fits.values()
        ]
        groups = [Group("", offered), Group(_("Why not another tile?"), refused, folded=True)]
        controls = [Control(_("Take the tile away"), partial(self._lift, here.tile))] if here else []
        return Tray(_("Tiles that fit here") if fits else _("No free tile fits here"), groups, controls)

    def _hand_tray(self, seat: int) -> Tray:
        best = scoring.best_points(self.rules, Board(self.deal.board), self._off_board)

        def option(tile: Tile) -> Option:
            held = tile in self.deal.hands[seat]
            notes = signed(best[tile]) if tile in best else "", "" if held else self._holder(tile)
            toggle = partial(self._toggle, tile, seat)
            return Option(_thing(NUMBERS[tile]), toggle, " ".join(filter(None, notes)), held)

        groups = [
            Group(
                _("Fit on the board"), [option(tile) for tile in sorted(best, key=lambda tile: -best[tile])]
            ),
            Group(_("Fit nowhere yet"), [option(tile) for tile in self._off_board if tile not in best]),
        ]
        return Tray(self.hand(seat).title, groups)

    def _pile_tray(self) -> Tray:
        pile = self.deal.pile
        options = [
            Option(
                _thing(NUMBERS[tile]),
                partial(self._toggle, tile, None),
                str(pile.index(tile) + 1) if tile in pile else self._holder(tile),
                tile in pile,
            )
            for tile in self._off_board
        ]
        controls = [
            Control(_("Add all free tiles"), self._fill_pile),
            Control(_("Empty the pile"), partial(self.change, self.deal._replace(pile=()))),
        ]
        return Tray(self.spare()[0].title, [Group("", options)], controls)

    @property
    def _off_board(self) -> list[Tile]:
        laid = {placement.tile for placement in self.deal.board}
        return [tile for tile in TILES if tile not in laid]

    def _score(self, others: Board, placement: Placement) -> str:
        touching = placement.cell in others.places()
        return signed(scoring.points_for(self.rules, others, placement)) if touching else ""

    def _holder(self, tile: Tile) -> str:
        for seat, hand in zip(self.seating, self.deal.hands, strict=True):
            if tile in hand:
                return seat.name
        return _("pile") if tile in self.deal.pile else ""

    def _lay(self, placement: Placement) -> None:
        deal = _without(self.deal, placement.tile)
        others = (other for other in deal.board if other.cell != placement.cell)
        self.change(deal._replace(board=(*others, placement)))
        self.open(None)

    def _lift(self, tile: Tile) -> None:
        self.change(_without(self.deal, tile))
        self.open(None)

    def _toggle(self, tile: Tile, seat: int | None) -> None:
        """Move a tile into or out of a seat's hand, or with None the pile."""
        deal = _without(self.deal, tile)
        if seat is None and tile not in self.deal.pile:
            deal = deal._replace(pile=(*deal.pile, tile))
        elif seat is not None and tile not in self.deal.hands[seat]:
            deal = deal._replace(hands=replaced(deal.hands, seat, (*deal.hands[seat], tile)))
        self.change(deal)

    def _fill_pile(self) -> None:
        free = [tile for tile in self._off_board if not self._holder(tile)]
        SystemRandom().shuffle(free)
        self.change(self.deal._replace(pile=(*self.deal.pile, *free)))

    def _explain(self, others: Board, tile: Tile, cell: Cell) -> None:
        if any(placement.tile == tile for placement in others.placements):
            self._attempt, why = None, _("It lies on the board already, and the game has only one.")
        else:
            ways = [Placement(numbers, cell) for numbers in turns(tile)]
            closest = min(ways, key=lambda way: len(others.clashes(way)))
            refusal = Mismatch(others, closest)
            self._attempt, why = board.Refused(closest, refusal.clashes), explain(refusal)
        self.remark = f"{tile_name(tile)}: {why}"


def _thing(numbers: Numbers, up: bool = True) -> Thing:
    return Thing("".join(map(str, numbers)), art.tile(numbers, up), tile_name(numbers))


def _tile_hit(intent: Intent, placement: Placement) -> Hit:
    values = {"tile": tile_name(placement.numbers), "cell": cell_name(placement.cell)}
    box = Box.centred(art.middle(placement.cell), board.HIT_SIZE, board.HIT_SIZE)
    return Hit(intent, box, _("%(tile)s at %(cell)s.") % values)


def _without(deal: Deal, tile: Tile) -> Deal:
    return deal._replace(
        hands=tuple(tuple(held for held in hand if held != tile) for hand in deal.hands),
        pile=tuple(other for other in deal.pile if other != tile),
        board=tuple(placement for placement in deal.board if placement.tile != tile),
    )


def reseated(deal: Deal, rules: Rules, seats: Sequence[int | None]) -> Deal:
    """A new seat gets a tile that fits nowhere, if one is free, so that the position stays possible."""
    used = {*deal.pile, *(each.tile for each in deal.board), *(tile for hand in deal.hands for tile in hand)}
    laid = Board(deal.board)
    free = sorted((tile for tile in TILES if tile not in used), key=lambda tile: laid.takes_any([tile]))
    return deal._replace(
        hands=tuple(tuple(free[:1]) if seat is None else deal.hands[seat] for seat in seats),
        to_move=seats.index(deal.to_move) if deal.to_move in seats else 0,
        scores=deal.scores and tuple(0 if seat is None else deal.scores[seat] for seat in seats),
        draws=deal.draws if deal.to_move in seats else 0,
    )


def position(view: TriominosView) -> Deal:
    assert view.secrets
    scores = tuple(view.scores) if any(view.scores) else ()
    return Deal(view.secrets.hands, view.secrets.pile, view.board, view.to_move or 0, scores, view.draws)


def things(view: TriominosView) -> list[Thing]:
    return [_thing(NUMBERS[tile]) for hand in position(view).hands for tile in hand]


def marking(view: TriominosView, seating: Seating, width: float, height: float) -> Scene:
    def mark(cell: Cell) -> Intent:
        return Intent("mark", "{},{}".format(*cell))

    scene = board.scene(view.board, offer=board.Offer(places=Board(view.board).places() or [(0, 0)]))
    free = [hit._replace(intent=mark(hit.intent.what)) for hit in scene.hits]
    return scene._replace(hits=(*free, *(_tile_hit(mark(each.cell), each) for each in view.board)))


def unplayed(notes: Notes) -> str:
    return ""


def reworded(refusal: Fault) -> Fault:
    named = {
        key: tile_name(str(refusal.values[key])[:3]) for key in ("tile", "opening") if key in refusal.values
    }
    return Fault(refusal.sentence, **refusal.values | named)


position_editor = TriominosPosition
