"""The draft being worked on: its undo and redo, and its place in storage. See docs/editor.md."""

import json
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from trimato import Match, checks, jsontext, lesson
from trimato.errors import RecordError
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import Draft, Playthrough
from trimato_ui.session.host import Storage, StorageError
from trimato_ui.session.table import Notes

VERSION = 1
KEY = "draft"
# The drafts with work in them that others replaced, a line each, and one that could not be read.
EARLIER, UNREADABLE = "draft:earlier", "draft:unreadable"
MAX_UNDO = 200


class StoredDraft(NamedTuple):
    draft: Draft
    # False while it is only a starter or an opened link, which can be had again.
    edited: bool = False
    # Counts the drafts that this page has had, so that undo can tell another draft from an earlier state.
    number: int = 0


class DraftHistory:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._past: list[StoredDraft] = []
        self._future: list[StoredDraft] = []
        self._field: object = None
        self._numbers = count(1)
        # Drafts with work in them that are still to be listed under EARLIER.
        self._to_list: list[StoredDraft] = []
        self._tried: tuple[object, Playthrough] = None, Playthrough(None)
        self._finished: tuple[Draft, Match] | None = None
        self._known = storage.get(KEY)
        self._now = _unwrapped(self._known)
        # Where the author last was among the recorded moves.
        self.moment = self.draft.lesson.start if self._now else 0
        self._notes: tuple[object, Notes] = None, {}
        self.unsaved = False
        self.unreadable = None if self._now else self._known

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
    def earlier(self) -> list[Draft]:
        """The drafts that were set aside, the latest first."""
        found = [*self._to_list, *map(_unwrapped, self._earlier_lines())]
        return [kept.draft for kept in found if kept and not self._is_current(kept)]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, draft: Draft, field: object = None) -> None:
        """Changes in a row to one `field`, such as the letters of a title, are undone together."""
        if draft != self.draft:
            assert self._now
            changed = self._now._replace(draft=draft, edited=True)
            self._advance(changed, remembering=field is None or field != self._field)
            self._field = field
            self._write()

    def replace(self, draft: Draft, *, edited: bool = False) -> bool:
        """Begin another draft. True if work was set aside, which undo or `earlier` brings back."""
        old, self.moment = self._now, draft.lesson.start
        if old and old.draft == draft:
            return False
        self._set_aside()
        self._advance(StoredDraft(draft, edited, next(self._numbers)))
        self._write()
        self._unlist_current()
        return bool(old and old.edited)

    def delete(self, draft: Draft) -> None:
        """Delete an earlier draft."""
        self._to_list = [kept for kept in self._to_list if kept.draft != draft]
        lines = [line for line in self._earlier_lines() if not _is_of(_unwrapped(line), draft)]
        with suppress(StorageError):
            self._storage.set(EARLIER, "\n".join(lines))

    def restore(self, draft: Draft) -> None:
        """List a deleted draft again."""
        self._to_list.insert(0, StoredDraft(draft, edited=True))
        with suppress(StorageError):
            self._write_earlier()

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def follow_storage(self) -> bool:
        """Take up what another tab wrote, as a change that can be undone. True if there was one."""
        stored = self._storage.get(KEY)
        theirs = _unwrapped(stored) if stored != self._known else None
        if theirs:
            self._known = stored
            if self.unsaved:
                self._set_aside()
            self._advance(theirs._replace(number=next(self._numbers)))
        return bool(theirs)

    def _earlier_lines(self) -> list[str]:
        return (self._storage.get(EARLIER) or "").splitlines()

    def _is_current(self, kept: StoredDraft | None) -> bool:
        return bool(self._now and _is_of(kept, self.draft))

    def _set_aside(self) -> None:
        """Keep the current draft, since another is about to take its place."""
        if self._now and self._now.edited:
            self._to_list.insert(0, self._now)

    def _advance(self, new: StoredDraft, *, remembering: bool = True) -> None:
        if self._now and remembering:
            self._past = [*self._past, self._now][-MAX_UNDO:]
        self._now, self._future, self._field = new, [], None

    def _travel(self, source: list[StoredDraft], other: list[StoredDraft]) -> None:
        if source and self._now:
            if source[-1].number != self._now.number:
                self._set_aside()
            other.append(self._now)
            self._now, self._field = source.pop(), None
            self._write()
            self._unlist_current()

    def _write(self) -> None:
        assert self._now
        text = _wrapped(self._now)
        try:
            if self.unreadable and self._known == self.unreadable:
                self._storage.set(UNREADABLE, self.unreadable)
            # The draft that is replaced goes first, so that full storage cannot lose it.
            self._write_earlier()
            self._storage.set(KEY, text)
        except StorageError:
            self.unsaved = True
        else:
            self._known, self.unsaved = text, False

    def _write_earlier(self) -> None:
        if self._to_list:
            lines = dict.fromkeys([*map(_wrapped, self._to_list), *self._earlier_lines()])
            self._storage.set(EARLIER, "\n".join(lines))
            self._to_list = []

    def _unlist_current(self) -> None:
        """A draft that has come back is no longer an earlier one."""
        assert self._now
        lines = self._earlier_lines()
        others = [line for line in lines if not self._is_current(_unwrapped(line))]
        if others != lines and self._now.edited and not self.unsaved:
            with suppress(StorageError):
                self._storage.set(EARLIER, "\n".join(others))


def _is_of(kept: StoredDraft | None, draft: Draft) -> bool:
    return bool(kept and (kept.draft.name, drafts.written(kept.draft)) == (draft.name, drafts.written(draft)))


def _wrapped(kept: StoredDraft) -> str:
    draft = kept.draft
    marks = {"edited": kept.edited, "secret": draft.secret, "name": draft.name, "stand_ins": draft.stand_ins}
    return json.dumps({"version": VERSION, **marks, "record": drafts.written(draft)})


def _unwrapped(stored: str | None) -> StoredDraft | None:
    with suppress(RecordError):
        found = jsontext.read(stored or "")
        if isinstance(found, dict) and found.get("version") == VERSION:
            draft = drafts.read(found.get("record"))
            secret = found["secret"] is True if "secret" in found else drafts.looks_live(draft)
            name = checks.printable(checks.text(found.get("name", ""), "name"))[: drafts.LONGEST_NAME]
            draft = draft._replace(secret=secret, name=name, stand_ins=found.get("stand_ins") is True)
            return StoredDraft(draft, found.get("edited") is not False)
    return None
