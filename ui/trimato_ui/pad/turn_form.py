"""A tile, a draw, a pass or plain points, as a form for correcting or inserting one."""

from functools import partial

from trimato.triominos.pad.entries import MAX_POINTS, Adjust, Draw, Pass, Place
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, button, el
from trimato_ui.base.text import _, number
from trimato_ui.pad import keys
from trimato_ui.pad.scorer import Scorer


class TurnForm:
    # It has no further step before it is saved.
    next_step = None

    def __init__(self, scorer: Scorer, entry: Place | Draw | Pass | Adjust) -> None:
        self._scorer = scorer
        self.kind = entry.kind
        self._seat = entry.seat
        self._typed, self._bonus = (entry.tile, entry.bonus) if isinstance(entry, Place) else ("", None)
        points = entry.points if isinstance(entry, Adjust) else 0
        self._points, self._sign = abs(points), -1 if points < 0 else 1

    @property
    def entry(self) -> Place | Draw | Pass | Adjust | None:
        if self.kind == Place.kind:
            return Place(self._seat, self._typed, self._bonus) if len(self._typed) == keys.CORNERS else None
        if self.kind == Adjust.kind:
            return Adjust(self._seat, self._sign * self._points) if self._points else None
        return Draw(self._seat) if self.kind == Draw.kind else Pass(self._seat)

    def fields(self) -> Child:
        seats = [
            keys.choice(keys.named(seat), seat.number == self._seat, partial(self._choose, seat.number))
            for seat in self._scorer.seating
        ]
        return keys.choices(_("Who?"), seats)

    def keypad(self) -> Child:
        if self.kind == Adjust.kind:
            signs = [
                keys.choice(label, sign == self._sign, partial(setattr, self, "_sign", sign))
                for sign, label in {1: _("Add"), -1: _("Take off")}.items()
            ]
            erase = button(
                icon("erase"), partial(self._set_points, self._points // 10), aria_label=keys.erase_label()
            )
            return [
                el("div.pad-ways", signs, erase),
                el("div.pad-keys.ten", keys.number_keys(keys.DIGITS, self._add_digit, tinted=False)),
            ]
        return self.kind == Place.kind and [
            keys.bonus_keys(self._scorer.pad.rules, self._bonus, self._set_bonus),
            el(
                "div.pad-keys.with-slots",
                keys.number_keys(keys.NUMBERS, self._type),
                keys.slots(self._typed, self._erase),
            ),
        ]

    def press(self, key: str) -> bool:
        if self.kind == Adjust.kind:
            return self._press_for_points(key)
        if self.kind != Place.kind:
            return False
        if key in keys.NUMBERS:
            self._type(key)
        elif key == "Backspace":
            self._erase()
        elif key in keys.BONUS_KEYS:
            self._bonus = keys.bonus_after(key, self._scorer.pad.rules, self._bonus)
        else:
            return False
        return True

    def _press_for_points(self, key: str) -> bool:
        if key in keys.DIGITS:
            self._add_digit(key)
        elif key == "Backspace":
            self._set_points(self._points // 10)
        elif key == "-":
            self._sign *= -1
        else:
            return False
        return True

    def _add_digit(self, digit: str) -> None:
        self._set_points(self._points * 10 + int(digit))

    def _set_points(self, points: int) -> None:
        if points <= MAX_POINTS:
            self._points, self._scorer.said = points, number(self._sign * points)

    def _choose(self, seat: int) -> None:
        self._seat = seat

    def _set_bonus(self, bonus: str | None) -> None:
        self._bonus = bonus

    def _type(self, corner: str) -> None:
        """A number after a whole tile begins another in its place."""
        self._typed = corner if len(self._typed) == keys.CORNERS else self._typed + corner
        self._scorer.said = " ".join(self._typed)

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
        self._scorer.said = " ".join(self._typed)
