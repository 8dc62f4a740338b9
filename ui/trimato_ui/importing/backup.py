"""A backup: every key of a device, as Home writes it. See docs/formats.md."""

import json
import re
from collections import Counter
from typing import NamedTuple

from trimato import jsontext
from trimato.errors import N_, NeedsNewerTrimato, RecordError
from trimato_ui.importing.kinds import Kinds
from trimato_ui.importing.merging import Merger, Outcome
from trimato_ui.importing.upgrade import upgraded
from trimato_ui.library.library import RECENT, Library
from trimato_ui.library.storage import StorageError

FORMAT = "trimato-saves"
VERSION = 2
# Browsers hold about 5 MB, which may double in UTF-16 and grows with its quotation marks.
MOST_BYTES = 20_000_000
LONGEST_KEY = 200
SETTINGS = ("settings", "lang", "theme")
# They say what was played on one device, and mean nothing on another.
DEVICE_KEYS = (RECENT, "resume")


class Arrived(NamedTuple):
    # By kind, with "" for all that this release does not know. None stands for those that found no room.
    counts: dict[str, Counter[Outcome | None]]
    # Whether its settings were taken over, or None if it has none that differ.
    settings: bool | None


def is_backup(file: bytes) -> bool:
    """Also true of one that is cut off, so that it is refused as what it is."""
    return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"', file.decode(json.detect_encoding(file), "replace")))


def read(file: bytes) -> dict[str, str]:
    """Raises RecordError."""
    if len(file) > MOST_BYTES:
        raise RecordError(N_("This backup is larger than the limit of 20 MB, so nothing was imported."))
    try:
        found = jsontext.read(file, MOST_BYTES)
    except RecordError as cause:
        raise RecordError(
            N_("This backup is damaged, so nothing was imported. %(cause)s"), cause=cause
        ) from None
    match found:
        case {"version": int(version)} if version > VERSION:
            raise NeedsNewerTrimato(N_("This backup needs a newer Trimato. Update and try again."))
        case {"version": 1 | 2, "saves": dict(saves)} if all(map(_is_entry, saves.items())):
            return saves
    raise RecordError(N_("This backup does not list its saves as Trimato does, so nothing was imported."))


def restore(library: Library, kinds: Kinds, saves: dict[str, str]) -> Arrived:
    is_new = not any(":" in key for key in library.list_keys())
    settings = {key: saves[key] for key in SETTINGS if saves.get(key) not in (None, library.get(key))}
    wanted = {key: text for key, text in settings.items() if is_new and library.get(key) is None}
    for key, text in wanted.items():
        library.set(key, text)
    things = [
        each for key in saves if key not in (*SETTINGS, *DEVICE_KEYS) for each in upgraded(key, saves[key])
    ]
    merger = Merger(library, kinds, library.store, [key for key, _text in things])
    counts: dict[str, Counter[Outcome | None]] = {name: Counter() for name in (*kinds, "")}
    for key, text in sorted(things, key=lambda thing: _urgency(kinds, *thing)):
        try:
            outcome = merger.take(key, text)[0]
        except StorageError:
            outcome = None
        counts.get(key.partition(":")[0], counts[""])[outcome] += 1
    return Arrived(
        {name: count for name, count in counts.items() if count}, bool(wanted) if settings else None
    )


def _is_entry(entry: tuple[str, object]) -> bool:
    key, text = entry
    return isinstance(text, str) and len(key) <= LONGEST_KEY and key.isascii() and key.isprintable()


def _urgency(kinds: Kinds, key: str, text: str) -> tuple[int, int]:
    """If space runs out, it has gone to the unfinished and the newest."""
    kind = kinds.get(key.partition(":")[0])
    if not kind or not (envelope := kind.sound(text)):
        return 3, 0
    return 2 * envelope.summary["over"] if kind.is_played else 1, -envelope.updated
