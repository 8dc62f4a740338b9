"""A turn of Tri-Ominos: pick a tile up, put it down, or draw."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Self

from trimato import IllegalMove
from trimato.triominos.board import Board, Cell, Placement
from trimato.triominos.events import Received, RoundBegan
from trimato.triominos.notation import DRAW, read_placement
from trimato.triominos.refusals import Refusal
from trimato.triominos.tiles import Numbers, Tile, turns
from trimato.triominos.view import Fit, TriominosView
from trimato_ui.base.text import N_, _, explain, signed
from trimato_ui.games.triominos import art, board, rack, tips
from trimato_ui.games.triominos.words import cell_name, tile_name, why_opening
from trimato_ui.games.turn import Needs, Remark, Turn
from trimato_ui.scenes.shapes import Intent, Picture
from trimato_ui.widgets.buttons import Control

SHIFTS = {"[": -1, ",": -1, "]": 1, ".": 1}
NOT_THE_OPENER = N_("Another tile must open: a triple comes first, or else the highest sum.")


class TriominosTurn(Turn[TriominosView]):
    def prepare(self) -> None:
        self._turns: dict[Tile, int] = {}
        self._turned: Tile | None = None
        self._attempt: board.Refused | None = None
        self._suggested: Cell | None = None
        self._picks = 0
        # The tile that must be played, the opening or the one just drawn, is picked up for the player.
        fitting = {fit.placement.tile for fit in self.view.fits}
        obvious = len(fitting) == 1 and (self.view.draws or not self.view.board)
        self.picked = fitting.pop() if self.play and self._helped and obvious else None
        if self.play and self._drawn:
            self.remark = Remark(
                told=_("You drew %(tile)s.") % {"tile": tile_name(self._lying(self._drawn[-1]))}
            )

    def carry_on(self, before: Self) -> None:
        self._turns = before._turns
        if self.planning and before.picked in self.view.hand:
            self.picked = before.picked

    def refused(self, moves: Sequence[str], refusal: IllegalMove) -> None:
        super().refused(moves, refusal)
        placement = read_placement(moves[0])
        if placement and refusal.reason in (Refusal.CORNER_DIFFERS, Refusal.ONLY_MIRROR_FITS):
            self._attempt = board.Refused(placement, Board(self.view.board).clashes(placement))
        if refusal.reason is Refusal.MUST_OPEN:
            self.remark = Remark(_(NOT_THE_OPENER))
        elif refusal.reason is Refusal.CORNER_DIFFERS:
            self.remark = Remark(_("The numbers in the ring do not match."), explain(refusal))

    @property
    def prompt(self) -> str:
        view = self.view
        if not view.board and not self.picked and view.rules.opening == "free":
            text = _("%(name)s, you open: pick any tile")
        elif not view.board:
            text = _("%(name)s, you open: put your tile in the middle")
        elif self.picked and (self._fits or not self._helped):
            text = _("%(name)s, choose a place for your tile")
        elif not self._helped and view.fallback[0] == DRAW:
            text = _("%(name)s, find a tile that fits, or draw")
        elif not self._helped:
            text = _("%(name)s, find a tile that fits, or pass")
        elif view.fits:
            text = _("%(name)s, pick a tile")
        elif view.draw_cost is not None:
            text = _("%(name)s, nothing fits: draw a tile")
        else:
            text = _("%(name)s, nothing fits: you must pass")
        return text % {"name": self.seating[view.to_move or 0].name}

    @property
    def explanation(self) -> str:
        return "" if self.view.board else why_opening(self.view)

    @property
    def needs(self) -> Needs:
        return Needs(len(self.view.hand), *board.bounds(self.view.board)[2:])

    def tips(self) -> Mapping[str, str]:
        return tips.for_turn(self.view, helped=self._helped)

    def felt(self) -> Picture:
        placing = self.picked and not self.planning
        searching = placing and not self._helped
        offer = board.Offer(
            fits=[fit for fit in self._fits if not searching or fit.placement.cell == self._suggested],
            places=[cell for cell in self._places() if cell != self._suggested] if searching else (),
            wrong=self._wrong_places() if placing and not searching else (),
            attempt=self._attempt,
            suggested=self._suggested,
        )
        news = board.news_for(self.view.events, self.view.to_move)
        scene = board.scene(self.view.board, news, self.seating, offer)
        hits = [hit for hit in scene.hits if hit.intent.what == self._suggested] or scene.hits
        focus = (hits[0].intent, self._picks) if hits else None
        return Picture(_("Board"), lambda width, height: scene, self._act, focus=focus)

    def rack(self) -> Picture | None:
        if self.view.seat is None:
            return None
        order = self._order
        fitting = {fit.placement.tile for fit in self.view.fits}
        hand = rack.Rack(
            {tile: self._lying(tile) for tile in order},
            self.picked,
            fitting if self.play and self._helped else None,
            self._drawn,
            self._turned,
            live=bool(self.play) or self.planning,
        )
        first = next((tile for tile in order if tile in (hand.fitting or order)), None)
        focus = None if self.picked or (self._helped and not fitting) else (Intent("tile", first), 0)
        return Picture(_("Your tiles"), partial(rack.scene, hand), self._act, self._lift, self._drop, focus)

    def tools(self) -> list[Control]:
        return [
            Control(_("Turn"), self._turn if self.picked else None, "t", "turn"),
            Control(_("Sort"), partial(self._reorder, self.view.hand), "s", "sort"),
        ]

    def commands(self) -> list[Control]:
        move, cost = self.view.fallback
        # Without help it is always offered: a button that came and went would tell whether a tile fits.
        if self._helped and move not in self.view.legal_moves:
            return []
        label = _("Draw") if move == DRAW else _("Pass")
        return [Control(f"{label} {signed(-cost)}" if cost else label, partial(self._try, move), move[0])]

    def press(self, key: str) -> bool:
        order = self._order
        if key in list("123456789") and int(key) <= len(order):
            self._choose(order[int(key) - 1])
        elif self.picked and key == "Escape":
            self._pick(None)
        elif self.picked and key in SHIFTS:
            self._shift(self.picked, max(order.index(self.picked) + SHIFTS[key], 0))
        else:
            return False
        return True

    def suggest(self, moves: Sequence[str]) -> None:
        placement = read_placement(moves[0])
        self._pick(placement.tile if placement else None)
        if placement:
            self._suggested = placement.cell
            values = {"tile": tile_name(placement.numbers), "cell": cell_name(placement.cell)}
            self.remark = Remark(told=_("%(tile)s at %(cell)s.") % values)

    @property
    def _helped(self) -> bool:
        return self.notes.get("help") is not False or not self.view.board

    @property
    def _fits(self) -> list[Fit]:
        return [] if self.planning else [fit for fit in self.view.fits if fit.placement.tile == self.picked]

    @property
    def _received(self) -> list[Tile]:
        """This round's tiles as they came to hand, so that a drawn one joins at the end."""
        tiles: list[Tile] = []
        for event in reversed(self.view.events):
            if isinstance(event, RoundBegan):
                break
            if isinstance(event, Received) and event.seat == self.view.seat:
                tiles[:0] = event.tiles
        return tiles

    @property
    def _drawn(self) -> list[Tile]:
        return self._received[-self.view.draws :] if self.view.draws and self.view.legal_moves else []

    @property
    def _order(self) -> list[Tile]:
        """The hand itself, sorted by the player's wishes: notes can neither add a tile nor lose one."""
        noted = self.notes.get("order") if self.notes.get("round") == self.view.round else None
        wishes = [*(noted if isinstance(noted, list) else ()), *self._received]
        return sorted(self.view.hand, key=wishes.index)

    def _places(self) -> Sequence[Cell]:
        return board.places(self.view.board)

    def _wrong_places(self) -> list[Cell]:
        right = {fit.placement.cell for fit in self._fits}
        return [cell for cell in self._places() or [(0, 0)] if cell not in right]

    def _lying(self, tile: Tile) -> Numbers:
        ways = turns(tile)
        return ways[self._turns.get(tile, 0) % len(ways)]

    def _act(self, intent: Intent) -> None:
        if intent.verb == "place":
            self._place(intent.what)
        elif intent.what == self.picked:
            self._turn()
            self._picks += 1
        else:
            self._choose(intent.what)

    def _lift(self, intent: Intent) -> None:
        """A drag may only mean to reorder, so nothing is said until the tile is put down."""
        self._pick(intent.what)

    def _choose(self, tile: Tile) -> None:
        self._pick(tile)
        if self._helped and not self._fits and not self.planning:
            self.remark = Remark(_("That tile has no place.") if self.view.board else _(NOT_THE_OPENER))

    def _drop(self, held: Intent, target: Intent) -> None:
        if target.verb == "place":
            self._place(target.what)
        elif target.verb == "point":
            # It is no place for a tile, and the rules say why.
            self._place(art.cell_at(target.what))
        else:
            self._shift(held.what, self._order.index(target.what))

    def _pick(self, tile: Tile | None) -> None:
        self.picked, self._attempt, self._suggested = tile, None, None
        self.remark = Remark()
        self._picks += 1

    def _turn(self) -> None:
        if self.picked:
            self._turns[self.picked] = self._turns.get(self.picked, 0) + 1
            self._turned = self.picked

    def _shift(self, tile: Tile, index: int) -> None:
        order = [other for other in self._order if other != tile]
        order.insert(index, tile)
        self._reorder(order)

    def _reorder(self, order: Sequence[Tile]) -> None:
        if not self._suggested:
            self.remark, self._attempt = Remark(), None
        self.notes.update(order=list(order), round=self.view.round)
        self.keep()

    def _place(self, cell: Cell) -> None:
        """The tile turns itself, to the way that agrees best."""
        if self.picked:
            laid = Board(self.view.board)
            ways = [Placement(numbers, cell) for numbers in (self._lying(self.picked), *turns(self.picked))]
            fits = [fit.placement for fit in self._fits if fit.placement.cell == cell]
            self._try(fits[0] if fits else min(ways, key=lambda way: len(laid.clashes(way))))

    def _try(self, move: Placement | str) -> None:
        try:
            if self.play:
                self.play([str(move)])
        except IllegalMove as refusal:
            self.refused([str(move)], refusal)
