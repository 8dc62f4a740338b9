"""What Home was given: a backup, a link in a message, or the file of one game or pad."""

import json
import re

import trimato
from trimato import link
from trimato.errors import N_, NeedsNewerTrimato, RecordError
from trimato_ui.importing import backup
from trimato_ui.importing.arrived import ArrivedScreen
from trimato_ui.importing.kinds import all_kinds
from trimato_ui.importing.merging import Merger
from trimato_ui.library.envelope import Envelope, now, rescued
from trimato_ui.library.history import read_corrections
from trimato_ui.library.slot import fresh_name
from trimato_ui.pad.saves import PADS, KeptPad, is_pad, read_pad
from trimato_ui.session import routes
from trimato_ui.session.saves import read_export
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import TableState

PUZZLE_LINK = re.compile(r"https?://\S+#(puzzles/\S*)")
JOIN_LINK = re.compile(r"https?://\S+#(join/r=.*)", re.DOTALL)
GAME_LINK = re.compile(r"#((?:turn|r)=[\w.-]+)")


def open_import(session: Session, file: bytes | None) -> Screen:
    """Raises RecordError, and then nothing has changed."""
    library = session.host.library
    if file is None:
        raise RecordError(N_("There is nothing to import. Pick, drop or paste a record on Home."))
    if backup.is_backup(file):
        arrived = backup.restore(library, kinds := all_kinds(session.saves, library), backup.read(file))
        session.apply_settings()
        return ArrivedScreen(arrived, kinds)
    session.host.go(_route_for(session, file), replace=True)
    return Screen()


def _route_for(session: Session, file: bytes) -> routes.Route:
    text = file.decode(json.detect_encoding(file), "replace")
    if not text.lstrip().startswith("{") and (page := PUZZLE_LINK.search(text) or JOIN_LINK.search(text)):
        return routes.parse(page[1]) or routes.Home()
    if link.is_message(text):
        try:
            match = trimato.load(text)
        except NeedsNewerTrimato:
            # In the address bar, the link outlasts the update.
            if (found := GAME_LINK.search(text)) and (route := routes.parse(found[1])):
                return route
            raise
        return (routes.TurnLink if match.record.post_id else routes.Link)(link.pack(match.dumps()))
    if "trimato" not in text.lower():
        raise RecordError(
            N_("This is no game, score pad or backup from Trimato. Choose or paste all of what was exported.")
        )
    whole = rescued(file)
    record = whole.record if whole else file
    if is_pad(record):
        pad, state = read_pad(record)
        return routes.Pad(
            _take(session, f"pad:{pad.extra['id']}", _with_history(PADS.wrap(KeptPad(pad)), state))
        )
    bookmark = read_export(file)
    if bookmark.match.record.post_id:
        return routes.TurnLink(link.pack(bookmark.dumps()))
    envelope = session.saves.wrap(session.saves.table_at(bookmark))
    return routes.SavedGame(_take(session, f"game:{fresh_name()}", _with_history(envelope, bookmark.state)))


def _with_history(envelope: Envelope, state: TableState) -> Envelope:
    return envelope._replace(updated=now(), corrections=read_corrections(state.get("corrections")) or {})


def _take(session: Session, key: str, envelope: Envelope) -> str:
    """The name under which it now is."""
    library = session.host.library
    _outcome, key = Merger(library, all_kinds(session.saves, library), library.set).take(
        key, envelope.dumps()
    )
    library.played(key)
    return key.partition(":")[2]
