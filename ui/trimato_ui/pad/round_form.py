"""A round's end, as a form: who went out, and what is left in each hand."""

import re
from functools import partial
from typing import NamedTuple

from trimato.triominos.pad.entries import EndRound, Hand, hand_worth, most_in_hand
from trimato.triominos.scoring import hands_matter
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import _, ngettext
from trimato_ui.pad import keys, words
from trimato_ui.pad.scorer import Scorer
from trimato_ui.widgets.buttons import Control
from trimato_ui.widgets.speech import toolbar


class Typed(NamedTuple):
    """A hand as it is being typed. Both ways are kept, so that trying the other loses nothing."""

    numbers: str = ""
    total: str = ""
    as_sum: bool = False

    @classmethod
    def of(cls, hand: Hand) -> "Typed":
        return cls(total=str(hand), as_sum=True) if isinstance(hand, int) else cls("".join(hand))

    @property
    def tiles(self) -> list[str]:
        return [self.numbers[at : at + keys.CORNERS] for at in range(0, len(self.numbers), keys.CORNERS)]

    @property
    def hand(self) -> Hand | None:
        """None while it is empty, or ends in half a tile."""
        if self.as_sum:
            return int(self.total) if self.total else None
        whole = self.numbers and not len(self.numbers) % keys.CORNERS
        return tuple("".join(sorted(tile)) for tile in self.tiles) if whole else None

    def with_digit(self, digit: str, box: int) -> "Typed":
        if self.as_sum:
            total = int(self.total + digit)
            return self._replace(total=str(total)) if total <= most_in_hand(box) else self
        has_room = len(self.numbers) < box * keys.CORNERS
        return self._replace(numbers=self.numbers + digit) if has_room else self

    def erased(self) -> "Typed":
        return (
            self._replace(total=self.total[:-1]) if self.as_sum else self._replace(numbers=self.numbers[:-1])
        )

    def __str__(self) -> str:
        return self.total if self.as_sum else ", ".join(map(words.named_tile, self.tiles))


class RoundForm:
    kind = EndRound.kind

    def __init__(self, scorer: Scorer, index: int, entry: EndRound | None = None) -> None:
        """Unless an `entry` says so, only someone whose entries leave no tile is proposed as out."""
        self._scorer = scorer
        standing = scorer.pad.standing_before(index)
        self._held = held = standing.held
        self._counted = not standing.under_way
        self._hands = [Typed()] * len(held)
        if entry:
            self._hands = [
                Typed() if seat == entry.out else Typed.of(hand) for seat, hand in enumerate(entry.hands)
            ]
        self._set_out(entry.out if entry else held.index(0) if self._counted and 0 in held else None)

    def changed(self) -> None:
        """Something was typed or chosen."""

    @property
    def entry(self) -> EndRound | None:
        if self._missing:
            return None
        hands = (typed.hand if seat in self._asked else 0 for seat, typed in enumerate(self._hands))
        return EndRound(tuple(hand or 0 for hand in hands), self._out)

    @property
    def next_step(self) -> Control | None:
        """The way on to a hand that is still missing."""
        others = [seat for seat in self._missing if seat != self._seat]
        if not others:
            return None
        seat = next((seat for seat in others if seat > self._seat), others[0])
        return Control(_("Next hand"), partial(self._choose_hand, seat))

    def fields(self) -> Child:
        outs = [
            keys.choice(keys.named(seat), seat.number == self._out, partial(self._choose_out, seat.number))
            for seat in self._scorer.seating
        ]
        blocked = keys.choice(_("Nobody: blocked"), self._out is None, partial(self._choose_out, None))
        hands = [self._hand_row(seat) for seat in self._asked]
        return [
            keys.choices(_("Who went out?"), outs, blocked),
            bool(hands) and [el("h3", _("What is left in each hand?")), toolbar(el("div.pad-hands", hands))],
        ]

    def keypad(self) -> Child:
        if not self._asked:
            return None
        as_sum = self._hands[self._seat].as_sum
        ways = (
            keys.choice(_("Tiles"), not as_sum, partial(self._count_as_sum, False)),
            keys.choice(_("Sum"), as_sum, partial(self._count_as_sum, True)),
            button(icon("erase"), self._erase, aria_label=keys.erase_label()),
        )
        numbers = keys.number_keys(keys.DIGITS if as_sum else keys.NUMBERS, self._type, tinted=not as_sum)
        return [
            # On a short screen the hand's own row may be scrolled out of sight.
            el("div.pad-hand.echo", self._hand(self._seat), aria_hidden=True),
            el("div.pad-ways", ways),
            el("div.pad-keys.ten" if as_sum else "div.pad-keys.six", numbers),
        ]

    def press(self, key: str) -> bool:
        if not (asked := self._asked):
            return False
        as_sum = self._hands[self._seat].as_sum
        if key in (keys.DIGITS if as_sum else keys.NUMBERS):
            self._type(key)
        elif key == "Backspace":
            self._erase()
        elif key == "s":
            self._count_as_sum(not as_sum)
        elif key in ("n", "ArrowDown", "ArrowUp"):
            self._choose_hand(asked[(asked.index(self._seat) + (-1 if key == "ArrowUp" else 1)) % len(asked)])
        else:
            return False
        return True

    @property
    def _asked(self) -> list[int]:
        matter = hands_matter(self._scorer.pad.rules, self._out)
        return [seat for seat in range(len(self._hands)) if matter and seat != self._out]

    @property
    def _missing(self) -> list[int]:
        return [seat for seat in self._asked if self._hands[seat].hand is None]

    def _hand(self, seat: int) -> Child:
        typed, held = self._hands[seat], self._held[seat]
        tiles = ngettext("%(count)s tile", "%(count)s tiles", held) if self._counted else _("Tiles")
        wanted = _("the sum") if typed.as_sum else tiles
        hand = typed.hand
        return (
            el("span.pad-name", keys.named(self._scorer.seating[seat])),
            el("span.pad-typed", str(typed) or el("span.muted", wanted % {"count": held})),
            isinstance(hand, tuple) and el("strong", f"=\xa0{hand_worth(hand)}"),
        )

    def _hand_row(self, seat: int) -> Node:
        chosen = seat == self._seat
        return el(
            "button.pad-hand",
            self._hand(seat),
            type="button",
            key=seat + 1,
            aria_pressed=chosen,
            # Taking the focus scrolls it into view.
            focus=self._moves if chosen and self._moves else None,
            on_click=partial(self._choose_hand, seat),
        )

    def _choose_out(self, out: int | None) -> None:
        self._set_out(out)
        self.changed()

    def _set_out(self, out: int | None) -> None:
        self._out, self._moves = out, 0
        self._seat = next(iter(self._missing or self._asked), 0)

    def _choose_hand(self, seat: int) -> None:
        self._seat = seat
        self._moves += 1

    def _count_as_sum(self, as_sum: bool) -> None:
        """Hands that have not been begun follow, since a table usually counts them all one way."""
        for seat, typed in enumerate(self._hands):
            if seat == self._seat or not str(typed):
                self._hands[seat] = typed._replace(as_sum=as_sum)
        self.changed()

    def _type(self, digit: str) -> None:
        self._set_hand(self._hands[self._seat].with_digit(digit, self._scorer.pad.tiles))

    def _erase(self) -> None:
        self._set_hand(self._hands[self._seat].erased())

    def _set_hand(self, typed: Typed) -> None:
        self._hands[self._seat] = typed
        self._scorer.said = str(typed)
        self.changed()


class EndingForm(RoundForm):
    """For the round in play. It is saved with the pad, so it opens as it was left."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__(scorer, len(scorer.pad.lines))
        match scorer.save.content.ending:
            case {"round": scorer.pad.round, "out": out, "hands": list(hands)} if len(hands) == len(
                self._hands
            ):
                self._hands = [_typed(hand) for hand in hands]
                self._set_out(out if type(out) is int and out in range(len(hands)) else None)

    def changed(self) -> None:
        self._scorer.keep_ending(
            {"round": self._scorer.pad.round, "out": self._out, "hands": [*map(list, self._hands)]}
        )


def _typed(stored: object) -> Typed:
    match stored:
        case [str(numbers), str(total), bool(as_sum)] if re.fullmatch(
            "[0-5]{0,228} [0-9]{0,3}", f"{numbers} {total}"
        ):
            return Typed(numbers, total, as_sum)
    return Typed()
