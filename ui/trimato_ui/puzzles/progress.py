"""What a device remembers of one game's puzzles."""

from datetime import date

from trimato.errors import RecordError
from trimato_ui.base.days import DAY
from trimato_ui.library.library import Library, original
from trimato_ui.library.slot import Slot
from trimato_ui.puzzles.saves import PROGRESS, Result, Solved, Try


class Progress:
    """All copies count together. One that cannot be read stays as it is, and another is begun beside it."""

    def __init__(self, library: Library, game: str) -> None:
        self._library, self._key = library, f"{PROGRESS.name}:{game}"
        self.read()

    def read(self) -> None:
        """Take in what is stored, which another tab may have added to."""
        library, slots = self._library, []
        keys = [key for key in library.list_keys(self._key) if original(key) == self._key]
        self.solved = Solved()
        for key in keys:
            try:
                slots.append(Slot.open(library, PROGRESS, key.partition(":")[2]))
            except RecordError:
                continue
            self.solved = self.solved.joined(slots[-1].content)
        self.damaged = len(slots) < len(keys)
        fresh = library.free_key(self._key).partition(":")[2]
        self._slot = slots[0] if slots else Slot(library, PROGRESS, self.solved, fresh)

    @property
    def unsaved(self) -> bool:
        return not self._library.is_stored(self._slot.key)

    def of(self, day: date) -> Result:
        return self.solved.of(day)

    def streak(self, today: date) -> int:
        """Today's puzzle can still be solved, so only a day that is over breaks the streak."""
        return self.solved.run_to(today) or self.solved.run_to(today - DAY)

    def note(self, day: date, result: Result, reached: Try) -> None:
        self.read()
        if not self.of(day).solved:
            self._add(Solved({day: result}, tries={day: reached}))

    def note_practice(self, day: date) -> None:
        self.read()
        self._add(Solved(practised=frozenset([day])))

    def _add(self, news: Solved) -> None:
        self._slot.content = self.solved = news.joined(self.solved)
        self._slot.write()
