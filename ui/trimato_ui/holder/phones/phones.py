"""The phones that have joined this page. They outlast its screens, and follow a rematch."""

from contextlib import suppress
from typing import TYPE_CHECKING

from trimato_ui.holder.local import LocalHolder
from trimato_ui.library.storage import StorageError
from trimato_ui.session.host import Host
from trimato_ui.session.saves import Save

if TYPE_CHECKING:
    from trimato_ui.holder.phones.phone import Phone

# In the tab's storage: the game whose phones a reload would lose.
KEY = "phones"


class Phones:
    """They all belong to one game."""

    def __init__(self, host: Host) -> None:
        self._host = host
        # The game that had phones before the page was loaded again.
        self.lost = host.tab.get(KEY)
        host.tab.remove(KEY)
        self._by_seat: dict[int, Phone] = {}
        self._save: Save | None = None
        self._holder: LocalHolder | None = None

    def of(self, save: Save) -> "dict[int, Phone]":
        return self._by_seat if self._save and self._save.name == save.name else {}

    def add(self, save: Save, holder: LocalHolder, seat: int, phone: "Phone") -> None:
        kept = {other: each for other, each in self.of(save).items() if other != seat}
        for other, each in self._by_seat.items():
            if other not in kept:
                each.dismiss()
        self._by_seat, self._save, self._holder = kept | {seat: phone}, save, holder
        phone.sit_at(holder)
        self.count()

    def remove(self, seat: int) -> None:
        self._by_seat[seat].left = True
        self.count()

    def open(self, save: Save, holder: LocalHolder) -> None:
        if self.of(save):
            self._sit_at(save, holder)
            self.count()

    def close(self, holder: LocalHolder) -> None:
        if holder is self._holder:
            self._holder = None
            holder.table.set_phones({})
            holder.pause(True)
            for phone in self._by_seat.values():
                phone.rest()

    def follow(self, save: Save, rematch: Save) -> None:
        if self.of(save):
            self._sit_at(rematch, None)

    def count(self) -> None:
        """Tell the table which phones are there."""
        for seat in [seat for seat, phone in self._by_seat.items() if phone.left]:
            self._by_seat.pop(seat).dismiss()
        if self._save and self._by_seat:
            with suppress(StorageError):
                self._host.tab.set(KEY, self._save.name)
        else:
            self._host.tab.remove(KEY)
        if not self._holder:
            return
        present = {seat: phone.present for seat, phone in self._by_seat.items()}
        if present != self._holder.table.phones:
            self._holder.table.set_phones(present)
            self._holder.changed()
        for phone in self._by_seat.values():
            phone.show()

    def _sit_at(self, save: Save, holder: LocalHolder | None) -> None:
        self._save, self._holder = save, holder
        for phone in self._by_seat.values():
            phone.sit_at(holder)
