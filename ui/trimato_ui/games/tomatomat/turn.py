"""A turn of Tomatomat: arrange the drawn cards freely, then turn them face down."""

from collections.abc import Sequence
from functools import partial

from trimato.tomatomat.events import RoundBegan, TurnEnded
from trimato.tomatomat.notation import Move, read_move
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.text import _, ngettext
from trimato_ui.games.tomatomat import hand, slots
from trimato_ui.games.tomatomat.words import NUMERALS, card_name
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.shapes import Intent, Picture
from trimato_ui.widgets.buttons import Control


class TomatomatTurn(Turn[TomatomatView]):
    def prepare(self) -> None:
        # From a card's index in the hand to its slot.
        self._slots: dict[int, int] = {}
        self._picks = 0
        noted = self.notes.get("arranged") if self.notes.get("turn") == self._turn_name else None
        if self.play and isinstance(noted, list):
            self._arrange(noted)
        self.picked = self._next_card()

    @property
    def prompt(self) -> str:
        missing = self.view.to_lay - len(self._slots)
        if not missing:
            text = _("%(name)s, turn them face down when you are ready")
        elif self._slots:
            text = ngettext(
                "%(name)s, lay %(count)s more card", "%(name)s, lay %(count)s more cards", missing
            )
        else:
            text = ngettext(
                "%(name)s, tap a machine to lay %(count)s card",
                "%(name)s, tap machines to lay %(count)s cards",
                missing,
            )
        return text % {"name": self.seating[self.view.to_move or 0].name, "count": missing}

    def felt(self) -> Picture:
        view = self.view
        if view.secrets:
            faces = dict(enumerate(view.secrets.laid))
        else:
            faces = {view.seat: view.peeked} if view.seat is not None and view.rules.peek else {}
        arranging = self._arranging if self.play else None
        table = slots.Slots(
            view.stacks, view.counts, view.scores, view.to_move, faces, self._news(), arranging
        )
        focus = (Intent("slot", 0), self._picks) if self._picks and self.picked is not None else None
        return Picture(
            _("Machines"), partial(slots.scene, table, self.seating), self._act, self._lift, self._drop, focus
        )

    def rack(self) -> Picture | None:
        if not self.view.hand:
            return None
        scene = partial(hand.scene, self._arranging, bool(self.play))
        return Picture(_("Your cards"), scene, self._act, self._lift, self._drop, (Intent("card", 0), 0))

    def commands(self) -> list[Control]:
        ready = len(self._slots) == self.view.to_lay
        return [Control(_("Turn face down"), self._confirm if ready else None, "c")]

    def press(self, key: str) -> bool:
        if key in list("1234"):
            self._act(Intent("slot", int(key) - 1))
        elif key == "Escape":
            self._slots = {}
            self._changed()
        else:
            return False
        return True

    def suggest(self, moves: Sequence[str]) -> None:
        self._arrange(moves)
        self._changed()
        self.remark = Remark(told=" ".join(f"{self._told(index)}." for index in self._slots))

    @property
    def _turn_name(self) -> list[int]:
        """A name that tells this turn's notes from an earlier turn's."""
        return [self.view.round, self.view.cards_left[self.view.seat or 0]]

    @property
    def _arranging(self) -> slots.Arranging:
        return slots.Arranging(self.view.seat or 0, self.view.hand, dict(self._slots), self.picked)

    @property
    def _moves(self) -> list[str]:
        return [str(Move(self.view.hand[index], slot)) for index, slot in self._slots.items()]

    def _news(self) -> dict[int, Sequence[int]]:
        """The others' turns since the last one of the seat to move."""
        news: dict[int, Sequence[int]] = {}
        for event in reversed(self.view.events):
            if isinstance(event, RoundBegan) or (
                isinstance(event, TurnEnded) and event.seat == self.view.to_move
            ):
                break
            if isinstance(event, TurnEnded):
                news.setdefault(event.seat, event.counts)
        return news

    def _arrange(self, moves: Sequence[object]) -> None:
        self._slots = {}
        for move in moves[: self.view.to_lay]:
            if move in self.view.legal_moves:
                card, slot = read_move(move)
                free = [
                    at for at, held in enumerate(self.view.hand) if held == card and at not in self._slots
                ]
                self._slots |= dict.fromkeys(free[:1], slot)

    def _next_card(self) -> int | None:
        """The next card is picked up for the player, so that one tap a card is enough."""
        if not self.play or len(self._slots) == self.view.to_lay:
            return None
        return next(index for index in range(len(self.view.hand)) if index not in self._slots)

    def _act(self, intent: Intent) -> None:
        if intent.verb != "slot":
            if intent.what == self.picked:
                self._take_up(intent.what)
            self._lift(intent)
            self._picks += 1
        elif self.picked is not None:
            self._lay(self.picked, intent.what)
        else:
            self.remark = Remark(_("Pick a card first to move it."))

    def _lift(self, intent: Intent) -> None:
        self.picked = intent.what

    def _drop(self, held: Intent, target: Intent) -> None:
        if target.verb == "slot":
            self._lay(held.what, target.what)
        else:
            self._take_up(held.what)

    def _lay(self, index: int, slot: int) -> None:
        self._slots.pop(index, None)
        if len(self._slots) == self.view.to_lay:
            # With one card a turn, another card takes the first one's place.
            self._slots.popitem()
        self._slots[index] = slot
        self._changed()
        told = f"{self._told(index)}."
        if self.picked is not None:
            told += " " + _("Next: %(card)s.") % {"card": card_name(self.view.hand[self.picked])}
        self.remark = Remark(told=told)

    def _take_up(self, index: int) -> None:
        self._slots.pop(index, None)
        self._changed()

    def _told(self, index: int) -> str:
        card = card_name(self.view.hand[index])
        return _("%(card)s, laid at %(slot)s") % {"card": card, "slot": NUMERALS[self._slots[index]]}

    def _changed(self) -> None:
        self.picked = self._next_card()
        self.remark = Remark()
        self.notes.update(arranged=self._moves, turn=self._turn_name)
        self.keep()

    def _confirm(self) -> None:
        if self.play:
            self.notes.pop("arranged", None)
            self.play(self._moves)
