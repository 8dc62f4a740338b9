"""What the library has to know of one kind of thing. importing/kinds.py lists the kinds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from trimato.copies import Standing
from trimato.errors import N_, RecordError
from trimato_ui.library.envelope import Envelope, unwrap
from trimato_ui.library.history import History, joined
from trimato_ui.library.library import Library

T = TypeVar("T")
DAMAGED = N_("This save is damaged or needs a newer Trimato. It is kept, and Home can export it.")


class Kind(ABC, Generic[T]):
    # What its keys begin with.
    name: ClassVar[str]
    # Still to be translated: what several are called, and the error for one that is not there.
    title: ClassVar[str]
    missing: ClassVar[str] = N_("That is not saved in this browser.")
    # Whether it has players and scores, and so a row on Home and a place in the results.
    is_played: ClassVar[bool] = False
    # If not, only the states that its slot is told to `remember` are, and not every keystroke.
    remembers_each_change: ClassVar[bool] = True

    @abstractmethod
    def read(self, envelope: Envelope) -> T:
        """Raises RecordError."""

    @abstractmethod
    def wrap(self, content: T) -> Envelope:
        """Its summary, its record and its table."""

    def steps(self, content: T) -> Iterable[str]:
        """A fingerprint for each thing that was done to make it. Copies are compared by these."""
        return ()

    def is_summary(self, summary: Mapping[str, object]) -> bool:
        return True

    def sound(self, stored: str | None) -> Envelope | None:
        envelope = unwrap(stored)
        return envelope if envelope and self.is_summary(envelope.summary) else None

    def listed(self, library: Library) -> dict[str, Envelope | None]:
        """All of this kind by key, with None for those that are damaged or newer."""
        return {key: self.sound(library.get(key)) for key in library.list_keys(f"{self.name}:")}

    def envelope(self, library: Library, name: str) -> Envelope:
        """Raises RecordError."""
        stored = library.get(f"{self.name}:{name}")
        if envelope := self.sound(stored):
            return envelope
        raise RecordError(self.missing if stored is None else DAMAGED)

    def history(self, content: T, envelope: Envelope | None) -> History:
        return History(frozenset(self.steps(content)), (envelope and envelope.corrections) or {})

    def identity(self, envelope: Envelope) -> str | None:
        """What its copies have in common even under another name, if anything."""
        return None

    def arriving(self, theirs: Envelope) -> Envelope:
        """A copy from another device, without what belongs to that device."""
        return theirs

    def merge(self, ours: Envelope, theirs: Envelope) -> Envelope | None:
        """The one copy that has all of both, or None if they went different ways. Raises RecordError."""
        one, other = (self.history(self.read(envelope), envelope) for envelope in (ours, theirs))
        standing, corrections = one.standing(other), joined(one.corrections, other.corrections)
        if standing is Standing.DIVERGED:
            return None
        if standing is Standing.BEHIND:
            return theirs._replace(corrections=corrections)
        return ours if corrections == one.corrections else ours._replace(corrections=corrections)
