"""Taking things into the library, so that nothing here is lost and nothing is there twice."""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from typing import Any

from trimato.errors import RecordError
from trimato_ui.importing.kinds import Kinds
from trimato_ui.library.envelope import Envelope
from trimato_ui.library.kind import Kind
from trimato_ui.library.library import Library, original


class Outcome(Enum):
    ADDED = auto()
    UPDATED = auto()
    # It went another way than the one here, so both are kept.
    BOTH_KEPT = auto()
    KNOWN = auto()


class Merger:
    """Things of the `arriving` keys are told apart by those. `write` may raise StorageError."""

    def __init__(
        self,
        library: Library,
        kinds: Kinds,
        write: Callable[[str, str], None],
        arriving: Collection[str] = (),
    ) -> None:
        self._library, self._kinds, self._write = library, kinds, write
        self._copies: dict[str, list[str]] = defaultdict(list)
        for key in library.list_keys():
            self._copies[original(key)].append(key)
        self._under_other_names = self._copies.keys() - set(map(original, arriving))

    def take(self, key: str, text: str) -> tuple[Outcome, str]:
        """What became of it, and the key under which it now is. What cannot be read is kept as it is."""
        kind = self._kinds.get(key.partition(":")[0])
        theirs = kind and kind.sound(text)
        here = self._copies[original(key)]
        if kind and theirs and not here:
            here = self._by_identity.get(kind.identity(theirs), [])
        for own in here:
            if self._library.get(own) == text:
                return Outcome.KNOWN, own
        if kind and theirs:
            arriving = kind.arriving(theirs)
            if merged := self._merged(kind, here, arriving):
                return merged
            text = text if arriving is theirs else arriving.dumps()
        outcome = Outcome.BOTH_KEPT if here and theirs else Outcome.ADDED
        key = self._library.free_key(here[0] if here else key)
        self._write(key, text)
        self._copies[original(key)].append(key)
        return outcome, key

    def _merged(self, kind: Kind[Any], keys: list[str], theirs: Envelope) -> tuple[Outcome, str] | None:
        updates = {}
        for key in keys:
            ours = kind.sound(self._library.get(key))
            if ours and theirs._replace(revision=ours.revision) == ours:
                return Outcome.KNOWN, key
            with suppress(RecordError):
                if ours and (both := kind.merge(ours, theirs)):
                    if both is ours:
                        return Outcome.KNOWN, key
                    updates[key] = ours, both
        for key, (ours, both) in updates.items():
            self._write(key, both._replace(revision=max(ours.revision + 1, both.revision)).dumps())
            same = (both.record, both.table) == (ours.record, ours.table)
            return Outcome.KNOWN if same else Outcome.UPDATED, key
        return None

    @cached_property
    def _by_identity(self) -> dict[str | None, list[str]]:
        """An export has no name, so a game can lie here under another than it has in a backup."""
        found: dict[str | None, list[str]] = defaultdict(list)
        for key in sorted(key for name in self._under_other_names for key in self._copies[name]):
            kind = self._kinds.get(key.partition(":")[0])
            if kind and (ours := kind.sound(self._library.get(key))) and (identity := kind.identity(ours)):
                found[identity].append(key)
        return found
