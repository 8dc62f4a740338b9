"""The library: a device's storage, with memory for what that refuses."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from trimato.game import GAMES
from trimato_ui.library.storage import MemoryStorage, Storage, StorageError

# The keys of what was last played here, the latest first. Unlike dates, they hold when the clock is wrong.
RECENT = "recent"
MOST_RECENT = 30
# Where drafts and puzzle progress lay before they had envelopes. importing/upgrade.py moves them.
UNWRAPPED_KEYS = ("draft", "draft:earlier", *(f"puzzles:{game}" for game in GAMES))


class Library:
    """A kept thing has the key `<kind>:<name>`. Home reads the same storage and the same memory."""

    def __init__(self, storage: Storage, memory: Storage | None = None) -> None:
        self.storage = storage
        self._memory = memory or MemoryStorage()
        # For each text in memory, the stored one that it is to replace.
        self._replacing: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        self._make_way(key)
        held = self._memory.get(key)
        return self.storage.get(key) if held is None else held

    def set(self, key: str, value: str) -> None:
        try:
            self.store(key, value)
        except StorageError:
            if self.is_stored(key):
                self._replacing[key] = self.storage.get(key)
            self._memory.set(key, value)

    def store(self, key: str, value: str) -> None:
        """Like `set`, but only if it will last. Raises StorageError."""
        self.storage.set(key, value)
        self._memory.remove(key)

    def is_stored(self, key: str) -> bool:
        """False while its latest text is only in memory."""
        return self._memory.get(key) is None

    def remove(self, key: str) -> None:
        self.storage.remove(key)
        self._memory.remove(key)

    def list_keys(self, start: str = "") -> list[str]:
        found = {*self.storage.list_keys(), *self._memory.list_keys()}
        return sorted(key for key in found if key.startswith(start))

    def retry(self) -> None:
        """Store what is in memory, as far as there is room now."""
        for key in self._memory.list_keys():
            self._make_way(key)
        for key in self._memory.list_keys():
            with suppress(StorageError):
                self.store(key, self._memory.get(key) or "")

    def free_key(self, key: str) -> str:
        """This key, or that of its next copy."""
        return key if self.get(key) is None else next(each for each in copies(key) if self.get(each) is None)

    @property
    def recent(self) -> list[str]:
        return (self.get(RECENT) or "").split()

    def played(self, key: str) -> None:
        if (recent := self.recent)[:1] != [key]:
            self.set(RECENT, " ".join([key, *(other for other in recent if other != key)][:MOST_RECENT]))

    def _make_way(self, key: str) -> None:
        """If another tab has stored something else meanwhile, the thing in memory becomes a copy."""
        held = self._memory.get(key)
        if held is None or ":" not in key or self.storage.get(key) in (None, self._replacing.get(key)):
            return
        self._memory.remove(key)
        self.set(self.free_key(key), held)


def original(key: str) -> str:
    """What the keys of all copies of one thing have in common."""
    return re.sub("-[0-9]{1,4}$", "", key)


def copies(key: str) -> Iterator[str]:
    return (f"{original(key)}-{number}" for number in count(2))
