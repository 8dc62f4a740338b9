"""Telling a score pad's file from a game's."""

from trimato import checks, jsontext
from trimato.errors import RecordError
from trimato_ui.session.envelope import unwrap


def holds_pad(file: bytes) -> bool:
    envelope = unwrap(file)
    try:
        found = checks.fields(jsontext.read(envelope.record if envelope else file), "file", ["format"])
        return bool(checks.one_of(found.get("format"), "format", ["trimato-pad"]))
    except RecordError:
        return False
