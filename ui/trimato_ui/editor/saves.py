"""Drafts as a kind of thing in the library."""

import json
from collections.abc import Iterable, Mapping

from trimato import checks, jsontext
from trimato.copies import fingerprint
from trimato.errors import N_
from trimato.game import GAMES
from trimato.lesson import MAX_TEXT, MODES
from trimato.record import MAX_MOVES
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import LONGEST_NAME, Draft, LooseComment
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
        marks: dict[str, object] = {
            "secret": content.secret,
            "name": content.name,
            "stand_ins": content.stand_ins,
        }
        if content.before_diagram:
            marks["before_diagram"] = list(content.before_diagram)
        if content.loose:
            marks["loose"] = [list(each) for each in content.loose]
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
    loose = tuple(map(_loose_comment, checks.items(marks.get("loose", []), "loose")))
    if "before_diagram" in marks:
        mode, start = checks.items(marks["before_diagram"], "before_diagram", 2)
        before = (
            checks.one_of(mode, "before_diagram", MODES),
            checks.whole(start, "before_diagram", 0, MAX_MOVES),
        )
        draft = draft._replace(before_diagram=before)
    return draft._replace(secret=secret, name=name, stand_ins=marks.get("stand_ins") is True, loose=loose)


def _loose_comment(written: object) -> LooseComment:
    moves, *texts = checks.items(written, "loose", len(LooseComment._fields))
    key, event, text = (checks.printable(checks.text(each, "loose"))[:MAX_TEXT] for each in texts)
    return LooseComment(checks.whole(moves, "loose", 0, MAX_MOVES), key, event, text)


def position_of(draft: Draft) -> str:
    """What a draft has in common with the links that were published from it."""
    return fingerprint(draft.game, checks.items(drafts.written(draft)["deals"], "deals")[0])
