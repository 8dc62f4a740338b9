"""A turn of Tomatomat: arrange the drawn cards freely, then turn them face down."""

from collections.abc import Mapping, Sequence
from functools import partial

from trimato.tomatomat.cards import SLOTS
from trimato.tomatomat.events import RoundBegan, TurnEnded
from trimato.tomatomat.notation import Move
from trimato.tomatomat.view import TomatomatView
from trimato_ui.base.text import _, ngettext
from trimato_ui.games.tomatomat import hand, slots, tips
from trimato_ui.games.tomatomat.words import NUMERALS, card_name
from trimato_ui.games.turn import Remark, Turn
from trimato_ui.scenes.shapes import Intent, Picture
from trimato_ui.widgets.buttons import Control


class TomatomatTurn(Turn[TomatomatView]):
    def prepare(self) -> None:
        # From a card's index in the hand to its slot.
        self._slots: dict[int, int] = {}
        # After a hint there are two arrangements: the one on show, and this one.
        self._aside: dict[int, int] | None = None
        self._coached = False
        self._advice = Remark()
        self._picks = 0
        self._chosen = False
        if self._live and self.notes.get("turn") == self._turn_name:
            self._slots = self._arranged(self.notes.get("arranged"))
            self._aside = self._arranged(self.notes.get("advised")) or None
            if self._aside and self.notes.get("coached") is True:
                self._slots, self._aside, self._coached = self._aside, self._slots, True
        self.picked = self._next_card()

    @property
    def prompt(self) -> str:
        missing = self._to_lay - len(self._slots)
        if self.picked in self._slots:
            text = _("%(name)s, tap the machine to move it to")
        elif not missing and self.picked is not None:
            text = _("%(name)s, tap a machine to lay this card instead")
        elif not missing:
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

    def tips(self) -> Mapping[str, str]:
        return tips.for_turn(self.view)

    def felt(self) -> Picture:
        view = self.view
        if view.secrets:
            faces = dict(enumerate(view.secrets.laid))
        else:
            faces = {view.seat: view.peeked} if view.seat is not None and view.rules.peek else {}
        arranging = self._arranging if self._live else None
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
        scene = partial(hand.scene, self._arranging, self._live)
        return Picture(_("Your cards"), scene, self._act, self._lift, self._drop, (Intent("card", 0), 0))

    def tools(self) -> list[Control]:
        if self._aside is None:
            return []
        return [Control(_("Mine") if self._coached else _("Coach"), self._switch, "w", "switch")]

    def commands(self) -> list[Control]:
        ready = len(self._slots) == self._to_lay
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
        advised = self._arranged(moves)
        if self._coached or self._slots not in ({}, advised):
            self._aside, self._coached = self._aside if self._coached else self._slots, True
        else:
            self._aside = None
        self._slots = advised
        self._changed()
        self.remark = Remark(told=self._all_told)

    def resume(self) -> None:
        if self._coached:
            self._switch()
            self.remark = Remark(_("The hint is ready. Press Coach to see it."))

    @property
    def _live(self) -> bool:
        return bool(self.play or (self.planning and self.view.hand))

    @property
    def _to_lay(self) -> int:
        """Only with one card a turn does a player hold cards while others move."""
        return min(len(self.view.hand), self.view.rules.cards_per_turn) if self.planning else self.view.to_lay

    @property
    def _turn_name(self) -> list[int]:
        """A name that tells this turn's notes from an earlier turn's."""
        return [self.view.round, self.view.cards_left[self.view.seat or 0]]

    @property
    def _arranging(self) -> slots.Arranging:
        return slots.Arranging(
            self.view.seat or 0, self.view.hand, dict(self._slots), self.picked, self._chosen
        )

    def _moves(self, arranged: Mapping[int, int] | None) -> list[str]:
        return [str(Move(self.view.hand[index], slot)) for index, slot in (arranged or {}).items()]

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

    def _arranged(self, moves: object) -> dict[int, int]:
        """Notes may hold anything, so only moves that can be played are taken."""
        found: dict[int, int] = {}
        possible = {str(Move(card, slot)): (card, slot) for card in self.view.hand for slot in range(SLOTS)}
        for move in moves[: self._to_lay] if isinstance(moves, list | tuple) else ():
            if isinstance(move, str) and move in possible:
                card, slot = possible[move]
                free = [at for at, held in enumerate(self.view.hand) if held == card and at not in found]
                found |= dict.fromkeys(free[:1], slot)
        return found

    def _next_card(self) -> int | None:
        """The next card is picked up for the player, so that one tap a card is enough."""
        if not self._live or len(self._slots) == self._to_lay:
            return None
        return next(index for index in range(len(self.view.hand)) if index not in self._slots)

    def _act(self, intent: Intent) -> None:
        if intent.verb == "laid" and self.picked is not None and self.picked not in self._slots:
            # While cards are still to be laid, a tap means their box, whatever lies in it.
            self._lay(self.picked, self._slots[intent.what])
        elif intent.verb != "slot":
            if intent.what == self.picked:
                self._take_up(intent.what)
            self._lift(intent)
            self._picks += 1
        elif self.picked is not None:
            self._lay(self.picked, intent.what)
        else:
            self.remark = Remark(_("Pick a card first to move it."))

    def _lift(self, intent: Intent) -> None:
        self.picked, self._chosen = intent.what, True

    def _drop(self, held: Intent, target: Intent) -> None:
        if target.verb == "slot":
            self._lay(held.what, target.what)
        else:
            self._take_up(held.what)

    def _lay(self, index: int, slot: int) -> None:
        self._slots.pop(index, None)
        if len(self._slots) == self._to_lay:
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

    def _switch(self) -> None:
        if self._coached and self.remark.secret:
            self._advice = self.remark
        self._slots, self._aside, self._coached = self._aside or {}, self._slots, not self._coached
        self._changed()
        self.remark = self._advice if self._coached else Remark(told=self._all_told)

    @property
    def _all_told(self) -> str:
        return " ".join(f"{self._told(index)}." for index in self._slots)

    def _told(self, index: int) -> str:
        card = card_name(self.view.hand[index])
        return _("%(card)s, laid at %(slot)s") % {"card": card, "slot": NUMERALS[self._slots[index]]}

    def _changed(self) -> None:
        self.picked, self._chosen = self._next_card(), False
        self.remark = Remark()
        own, advised = (self._aside, self._slots) if self._coached else (self._slots, self._aside)
        self.notes.update(
            arranged=self._moves(own),
            advised=self._moves(advised),
            coached=self._coached,
            turn=self._turn_name,
        )
        self.keep()

    def _confirm(self) -> None:
        if self.play:
            for name in ("arranged", "advised", "coached"):
                self.notes.pop(name, None)
            self.play(self._moves(self._slots))
