"""The draft that this tab is working on: its undo and redo, and its place in the library."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from trimato import Match, lesson
from trimato.errors import RecordError
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import Draft, Playthrough
from trimato_ui.editor.saves import DRAFTS
from trimato_ui.editor.step_comments import realigned
from trimato_ui.library.envelope import Envelope, unwrap
from trimato_ui.library.library import Library
from trimato_ui.library.slot import Slot
from trimato_ui.library.storage import Storage, StorageError
from trimato_ui.session.table import Notes

# In the tab's storage: its draft's name in the library, or the whole envelope of one that is not edited yet.
KEY = "draft"
MOMENT_KEY = "moment"
MAX_UNDO = 200


class State(NamedTuple):
    draft: Draft
    # Counts the drafts that this page has had, so that undo can tell another draft from an earlier state.
    number: int


class DraftHistory:
    """A starter or an opened link can be had again, so it enters the library only with its first change."""

    def __init__(self, library: Library, tab: Storage) -> None:
        self.library, self._tab = library, tab
        self._past: list[State] = []
        self._future: list[State] = []
        self._now: State | None = None
        self._field: object = None
        self._numbers = count(1)
        self._slots: dict[int, Slot[Draft]] = {}
        self._tried: tuple[object, Playthrough] = None, Playthrough(None)
        self._finished: tuple[Draft, Match] | None = None
        self._notes: tuple[object, Notes] = None, {}
        self._moment = 0

    def arrive(self) -> None:
        """Take up this tab's draft as it now stands, or else the one that was changed last."""
        if self.slot:
            self.slot.remember()
            self.follow_storage()
        elif not self._now:
            kept, moment = self._tab.get(KEY) or "", self._tab.get(MOMENT_KEY) or ""
            with suppress(RecordError):
                if unedited := unwrap(kept):
                    self.replace(DRAFTS.read(unedited))
                elif names := [name for name, envelope in self.others().items() if envelope]:
                    self.open(kept if kept in names else names[0])
            if kept == self._tab.get(KEY) and moment.isdecimal():
                self.moment = int(moment)

    def __bool__(self) -> bool:
        return self._now is not None

    @property
    def draft(self) -> Draft:
        assert self._now
        return self._now.draft

    @property
    def number(self) -> int:
        assert self._now
        return self._now.number

    @property
    def moment(self) -> int:
        """Where the author last was among the recorded moves."""
        return self._moment

    @moment.setter
    def moment(self, moves: int) -> None:
        self._moment = moves
        with suppress(StorageError):
            self._tab.set(MOMENT_KEY, str(moves))

    @property
    def playthrough(self) -> Playthrough:
        record = self.draft.record
        if self._tried[0] is not record:
            self._tried = record, drafts.tried(record)
        return self._tried[1]

    @property
    def finished(self) -> Match:
        """The draft as readers get it. All its moves must be playable."""
        if not self._finished or self._finished[0] is not self.draft:
            assert self.playthrough.match
            self._finished = self.draft, lesson.attach(self.playthrough.match, self.draft.lesson)
        return self._finished[1]

    @property
    def notes(self) -> Notes:
        """What the author has arranged at this moment, but not played yet."""
        record = self.draft.record
        place = record.deals[0], record.moves[: self.moment]
        if self._notes[0] != place:
            self._notes = place, {}
        return self._notes[1]

    @property
    def slot(self) -> Slot[Draft] | None:
        return self._slots.get(self._now.number) if self._now else None

    def others(self) -> dict[str, Envelope | None]:
        """The library's other drafts by name, the latest first, with None for those that are damaged."""
        own, listed = self.slot and self.slot.key, DRAFTS.listed(self.library).items()
        latest = sorted(listed, key=lambda pair: -pair[1].updated if pair[1] else 0)
        return {key.partition(":")[2]: envelope for key, envelope in latest if key != own}

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, draft: Draft, field: object = None) -> None:
        """Changes in a row to one `field`, such as the letters of a title, are undone together."""
        if draft != self.draft:
            draft = realigned(self.draft, draft)
            self._advance(State(draft, self.number), remembering=field is None or field != self._field)
            self._field = field
            if not self.slot:
                self._slots[self.number] = Slot(self.library, DRAFTS, draft)
            self._write()

    def replace(self, draft: Draft) -> None:
        """Begin another draft."""
        self.moment = draft.lesson.start
        if not self._now or self.draft != draft:
            self._advance(State(draft, next(self._numbers)))
            self._write()

    def open(self, name: str) -> None:
        """Go on with a draft from the library. Raises RecordError."""
        slot = Slot.open(self.library, DRAFTS, name)
        self._advance(State(slot.content, next(self._numbers)))
        self._slots[self.number], self.moment = slot, slot.content.lesson.start
        self._write()

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def follow_storage(self) -> bool:
        """Take up what another tab did to this draft, as a change that can be undone. True if it did."""
        if not (self.slot and self.slot.catch_up()):
            return False
        self._advance(State(self.slot.content, self.number))
        return True

    def _advance(self, new: State, *, remembering: bool = True) -> None:
        if self._now and remembering:
            self._past = [*self._past, self._now][-MAX_UNDO:]
        self._now, self._future, self._field = new, [], None

    def _travel(self, source: list[State], other: list[State]) -> None:
        if source and self._now:
            other.append(self._now)
            self._now, self._field = source.pop(), None
            self._write()

    def _write(self) -> None:
        if (slot := self.slot) and (slot.content is not self.draft or slot.deleted):
            slot.content = self.draft
            slot.write()
        with suppress(StorageError):
            self._tab.set(KEY, slot.name if slot else DRAFTS.wrap(self.draft).dumps())
