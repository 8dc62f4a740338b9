"""Drafts as a kind of thing in the library."""

import json
from collections.abc import Iterable, Mapping

from trimato import checks, jsontext
from trimato.copies import fingerprint
from trimato.errors import N_
from trimato.game import GAMES
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import LONGEST_NAME, Draft
from trimato_ui.library.envelope import Envelope
from trimato_ui.library.kind import Kind


class SavedDrafts(Kind[Draft]):
    name = "draft"
    title = N_("Drafts")
    remembers_each_change = False

    def read(self, envelope: Envelope) -> Draft:
        return with_marks(drafts.read(jsontext.read(envelope.record)), envelope.table)

    def wrap(self, content: Draft) -> Envelope:
        written, name = drafts.written(content), content.name.strip() or content.lesson.title[:LONGEST_NAME]
        summary = {"game": content.game, "name": name, "position": position_of(content)}
        marks = {"secret": content.secret, "name": content.name, "stand_ins": content.stand_ins}
        return Envelope(summary, json.dumps(written), marks)

    def steps(self, content: Draft) -> Iterable[str]:
        return [fingerprint(content.name, drafts.written(content))]

    def is_summary(self, summary: Mapping[str, object]) -> bool:
        return summary.get("game") in list(GAMES) and isinstance(summary.get("name"), str)


DRAFTS = SavedDrafts()


def with_marks(draft: Draft, marks: Mapping[str, object]) -> Draft:
    """Raises RecordError."""
    secret = marks["secret"] is True if "secret" in marks else drafts.looks_live(draft)
    name = checks.printable(checks.text(marks.get("name", ""), "name"))[:LONGEST_NAME]
    return draft._replace(secret=secret, name=name, stand_ins=marks.get("stand_ins") is True)


def position_of(draft: Draft) -> str:
    """What a draft has in common with the links that were published from it."""
    return fingerprint(draft.game, checks.items(drafts.written(draft)["deals"], "deals")[0])
