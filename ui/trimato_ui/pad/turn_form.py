"""A tile, a draw or a pass, as a form for correcting or inserting one."""

from functools import partial

from trimato.triominos.pad.entries import Draw, Pass, Place
from trimato_ui.base.markup import Child, el
from trimato_ui.base.text import _
from trimato_ui.pad import keys
from trimato_ui.pad.scorer import Scorer


class TurnForm:
    # It has no further step before it is saved.
    next_step = None

    def __init__(self, scorer: Scorer, entry: Place | Draw | Pass) -> None:
        self._scorer = scorer
        self.kind = entry.kind
        self._seat = entry.seat
        self._typed, self._bonus = (entry.tile, entry.bonus) if isinstance(entry, Place) else ("", None)

    @property
    def entry(self) -> Place | Draw | Pass | None:
        if self.kind == Place.kind:
            return Place(self._seat, self._typed, self._bonus) if len(self._typed) == keys.CORNERS else None
        return Draw(self._seat) if self.kind == Draw.kind else Pass(self._seat)

    def fields(self) -> Child:
        seats = [
            keys.choice(keys.named(seat), seat.number == self._seat, partial(self._choose, seat.number))
            for seat in self._scorer.seating
        ]
        return keys.choices(_("Who?"), seats)

    def keypad(self) -> Child:
        return self.kind == Place.kind and [
            keys.bonus_keys(self._scorer.pad.rules, self._bonus, self._set_bonus),
            el(
                "div.pad-keys.with-slots",
                keys.number_keys(keys.NUMBERS, self._type),
                keys.slots(self._typed, self._erase),
            ),
        ]

    def press(self, key: str) -> bool:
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

    def _choose(self, seat: int) -> None:
        self._seat = seat

    def _set_bonus(self, bonus: str | None) -> None:
        self._bonus = bonus

    def _type(self, number: str) -> None:
        """A number after a whole tile begins another in its place."""
        self._typed = number if len(self._typed) == keys.CORNERS else self._typed + number
        self._scorer.said = " ".join(self._typed)

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
        self._scorer.said = " ".join(self._typed)
