"""Drafts and puzzle progress of version 1, which had no envelopes. See docs/formats.md."""

from collections.abc import Iterator
from contextlib import suppress

from trimato import jsontext
from trimato.copies import fingerprint
from trimato.daily import bank
from trimato.errors import Fault
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.saves import DRAFTS, with_marks
from trimato_ui.importing.kinds import all_kinds
from trimato_ui.importing.merging import Merger
from trimato_ui.library.library import UNWRAPPED_KEYS, Library
from trimato_ui.puzzles.saves import PROGRESS, Solved, is_count, sound_days
from trimato_ui.session.saves import Saves


def upgrade(saves: Saves, library: Library) -> None:
    """An old key stays until all that it held is stored, so full storage loses nothing."""
    merger = Merger(library, all_kinds(saves, library), library.set)
    for key in UNWRAPPED_KEYS:
        if (text := library.get(key)) is not None:
            moved = [merger.take(*each)[1] for each in upgraded(key, text)]
            if all(map(library.is_stored, moved)):
                library.remove(key)


def upgraded(key: str, text: str) -> Iterator[tuple[str, str]]:
    """Today's keys and texts for a stored one. What cannot be read moves as it is."""
    if key not in UNWRAPPED_KEYS:
        yield key, text
    elif key.startswith("puzzles:"):
        yield from _progress(key.partition(":")[2], text)
    else:
        lines = [text] if key == "draft" else text.splitlines()
        # They had no dates. These keep their order.
        yield from (_draft(line, -number - (key != "draft")) for number, line in enumerate(lines) if line)


def _draft(text: str, order: int) -> tuple[str, str]:
    with suppress(Fault):
        match jsontext.read(text):
            case {"version": 1, "record": record} as marks:
                envelope = DRAFTS.wrap(with_marks(drafts.read(record), marks))._replace(updated=order)
                return f"draft:{fingerprint(envelope.record, envelope.table)}", envelope.dumps()
    return f"draft:{fingerprint(text)}", text


def _progress(game: str, text: str) -> Iterator[tuple[str, str]]:
    key, whole = f"{PROGRESS.name}:{game}", False
    with suppress(Fault):
        match jsontext.read(text):
            case {"version": 1, "days": dict(days), "practice": dict(practice)}:
                results = dict(sound_days(days))
                # Only the furthest number of a theme was stored, and all up to it were shown as done.
                counts = {theme: number for theme, number in practice.items() if is_count(number)}
                done = [each for theme in counts for each in bank.for_practice(game, theme)[: counts[theme]]]
                yield key, PROGRESS.wrap(Solved(results, frozenset(each.day for each in done))).dumps()
                whole = len(results) == len(days) and counts == practice
    if not whole:
        yield key, text
