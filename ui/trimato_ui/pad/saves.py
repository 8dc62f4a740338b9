"""Score pads as a kind of thing in the library."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from trimato import ScorePad, checks, jsontext
from trimato.copies import fingerprint
from trimato.errors import N_
from trimato.triominos import GAME
from trimato.triominos.pad.entries import Entry, write
from trimato.triominos.pad.file import FORMAT, MAX_ENTRIES
from trimato.triominos.rules import RULE_BOOK
from trimato.triominos.scoring import BONUSES
from trimato_ui.library.envelope import Envelope, has_scores
from trimato_ui.library.history import History
from trimato_ui.library.kind import Kind
from trimato_ui.library.slot import Slot
from trimato_ui.session.table import STATE_KEY, TableState


@dataclass
class KeptPad:
    pad: ScorePad
    # The form for the end of the round in play, as far as it has been filled in.
    ending: Mapping[str, object] = field(default_factory=dict)
    # A ruling that waits for the tile of the seat to move: that seat, and the bonus.
    ruled: tuple[int, str] | None = None


PadSave = Slot[KeptPad]


class SavedPads(Kind[KeptPad]):
    name = "pad"
    title = N_("Score pads")
    missing = N_("That score pad is not saved in this browser.")
    is_played = True

    def read(self, envelope: Envelope) -> KeptPad:
        ending = envelope.table.get("ending")
        kept = KeptPad(ScorePad.loads(envelope.record), ending if isinstance(ending, dict) else {})
        match envelope.table.get("ruled"):
            case [int(seat), str(bonus)] if bonus in BONUSES:
                kept.ruled = seat, bonus
        return kept

    def wrap(self, content: KeptPad) -> Envelope:
        pad = content.pad
        summary = {
            "game": GAME.name,
            "players": [{"name": player.name} for player in pad.players],
            "scores": pad.scores,
            "round": pad.round,
            "over": pad.over,
            "winners": pad.winners,
        }
        table = {"ending": content.ending, "ruled": content.ruled and list(content.ruled)}
        return Envelope(summary, pad.dumps(), {key: value for key, value in table.items() if value})

    def steps(self, content: KeptPad) -> Iterator[str]:
        """An entry counts together with the one before it, so a correction changes only a few steps."""
        yield fingerprint(
            RULE_BOOK.write(content.pad.rules),
            content.pad.tiles,
            [player.name for player in content.pad.players],
        )
        if content.pad.under_way:
            yield "under way"
        entries, seen = content.pad.entries, Counter[str]()
        for pair in map(_pair, [None, *entries], entries):
            seen[pair] += 1
            yield f"{pair}{seen[pair]}"

    def history(self, content: KeptPad, envelope: Envelope | None) -> History:
        """Of a pad that was saved without its corrections, only their number is known."""
        if envelope and envelope.corrections is None:
            corrected = envelope.revision - 1 - len(content.pad.lines)
            envelope = envelope._replace(corrections={"earlier": 2 * corrected + 1} if corrected > 0 else {})
        return super().history(content, envelope)

    def is_summary(self, summary: Mapping[str, object]) -> bool:
        return has_scores(summary)


PADS = SavedPads()


@lru_cache(MAX_ENTRIES)
def _pair(before: Entry | None, entry: Entry) -> str:
    return fingerprint(before and write(before), write(entry))


def is_pad(file: str | bytes) -> bool:
    """Raises RecordError."""
    found = jsontext.read(file)
    return isinstance(found, dict) and checks.keyword(str(found.get("format"))) == checks.keyword(FORMAT)


def read_pad(file: str | bytes) -> tuple[ScorePad, TableState]:
    """An exported pad, whose `id` can name its save. Raises RecordError."""
    pad = ScorePad.loads(file)
    state = pad.extra.pop(STATE_KEY, None)
    if not re.fullmatch("[A-Za-z0-9-]{1,40}", str(pad.extra.get("id", ""))):
        pad.extra["id"] = fingerprint(pad.dumps())
    return pad, state if isinstance(state, dict) else {}
