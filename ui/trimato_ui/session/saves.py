"""Games as a kind of thing in the library."""

from collections.abc import Callable, Iterable, Mapping

import trimato
from trimato import copies
from trimato.errors import N_
from trimato_ui.library.envelope import Envelope, has_scores, rescued
from trimato_ui.library.kind import Kind
from trimato_ui.library.library import Library
from trimato_ui.library.slot import Slot
from trimato_ui.session.table import Bookmark, Phase, RevealSteps, Table

Save = Slot[Table]


class Saves(Kind[Table]):
    name = "game"
    title = N_("Games")
    missing = N_("That game is not saved in this browser.")
    is_played = True

    def __init__(self, library: Library, steps_for: Callable[[str], RevealSteps]) -> None:
        self._library = library
        self.steps_for = steps_for

    def put(self, table: Table, name: str | None = None) -> Save:
        """Save a table under a fresh name, or in place of the game that has this one."""
        save = Slot(self._library, self, table, name)
        save.write()
        return save

    def open(self, name: str) -> Save:
        """Raises RecordError."""
        return Slot.open(self._library, self, name)

    def bookmark(self, name: str) -> Bookmark:
        """With all that was saved beside the match. Raises RecordError."""
        return saved_in(self.envelope(self._library, name))

    def has(self, name: str) -> bool:
        return self._library.get(f"{self.name}:{name}") is not None

    def remove(self, name: str) -> None:
        self._library.remove(f"{self.name}:{name}")

    def table_at(self, bookmark: Bookmark) -> Table:
        return Table.at(bookmark, self.steps_for(bookmark.match.game))

    def read(self, envelope: Envelope) -> Table:
        return self.table_at(saved_in(envelope))

    def wrap(self, content: Table) -> Envelope:
        table, match = content, content.match
        # Home must not tell how a showdown ends before the table has shown it.
        over = table.phase is Phase.RESULT
        summary = {
            "game": match.game,
            "players": [{"name": p.name} | ({"bot": p.bot} if p.bot else {}) for p in match.players],
            "scores": table.scores,
            "round": (table.round_end or table.view).round,
            "over": over,
            "winners": match.winners if over else [],
            **table.for_home(),
        }
        return Envelope(summary, match.dumps(), table.dump())

    def steps(self, content: Table) -> Iterable[str]:
        return copies.steps(content.match)

    def is_summary(self, summary: Mapping[str, object]) -> bool:
        return has_scores(summary)

    def identity(self, envelope: Envelope) -> str | None:
        return envelope.first_deal


def saved_in(envelope: Envelope) -> Bookmark:
    """Raises RecordError."""
    return Bookmark(Bookmark.read(trimato.load(envelope.record)).match, envelope.table)


def read_export(file: str | bytes) -> Bookmark:
    """A record, a link or a whole save. Raises RecordError."""
    envelope = rescued(file)
    return saved_in(envelope) if envelope else Bookmark.read(trimato.load(file))
