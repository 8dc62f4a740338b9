"""One device's copy of a game by link: its seats, what it has seen, and the lines that disagree."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from enum import Enum, auto
from itertools import count

import trimato
from trimato import Match, link
from trimato.by_link import moves_seen, rounds_ended
from trimato.copies import Standing, agreed_moves, standing
from trimato.errors import RecordError
from trimato_ui.session.table import Bookmark, RevealSteps, Table, TableState
from trimato_ui.session.table_view import Phase


class Arrival(Enum):
    """How a link stands to the game that was here."""

    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    # It adds nothing to a line that was set aside.
    SET_ASIDE = auto()
    DISAGREES = auto()


class LinkGame:
    """It is saved as its table's addition."""

    def __init__(self, saved: Bookmark, steps: RevealSteps) -> None:
        state = {**saved.state, "open_hands": False, "retractor": None}
        self.table = Table.at(saved._replace(state=state), steps)
        self.table.addition = self
        # Whether anyone has said who is at this device.
        self.claimed = False
        # Whether the last move was made here, and no link has been sent since.
        self.owed = False
        # Other lines of this game, the latest last, and whether the players are still to choose.
        self.lines: list[Match] = []
        self.undecided = False
        self._restore(saved.state)

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def packed(self) -> str:
        """What follows `#turn=`. It never ends in - or _, which messengers take for punctuation."""
        text = self.match.dumps()
        return next(packed for n in count() if (packed := link.pack(text + " " * n))[-1].isalnum())

    def claim(self, seats: Collection[int]) -> None:
        """A seat that is new here is shown the round ends since its last turn."""
        if set(seats) - set(self.table.here):
            self.table.show_again_from(rounds_ended(self.match, moves_seen(self.match, seats)))
        self.table.seats, self.claimed, self.table.retractor = sorted(seats), True, None
        self.await_player()

    def await_player(self) -> None:
        """If others have moved, a turn starts under the cover, which tells what they did."""
        if self.match.to_move in self.table.here and moves_seen(self.match, self.table.here) < len(
            self.match.moves
        ):
            self.table.hide()

    def sent(self) -> None:
        self.owed, self.table.retractor = False, None

    def receive(self, match: Match) -> Arrival:
        """Raises RecordError if it is another game, and then nothing has changed."""
        ours = standing(self.match, match)
        if ours in (Standing.SAME, Standing.AHEAD):
            return Arrival.SAME if ours is Standing.SAME else Arrival.OLDER
        if ours is Standing.BEHIND:
            self._go_on_with(match)
            return Arrival.NEWER
        if any(standing(line, match) in (Standing.SAME, Standing.AHEAD) for line in self.lines):
            return Arrival.SET_ASIDE
        self.lines = [*(line for line in self.lines if standing(line, match) is Standing.DIVERGED), match]
        self.undecided = True
        return Arrival.DISAGREES

    def choose(self, line: Match) -> None:
        """Go on with this line. If it is another, the present one is set aside in its place."""
        if line is not self.match:
            agreed = rounds_ended(line, agreed_moves(line, self.match))
            self.lines = [*(other for other in self.lines if other is not line), self.match]
            self.table.show_again_from(min(self.table.rounds_shown, agreed))
            self._go_on_with(line)
        self.undecided = False

    def for_home(self) -> Mapping[str, object]:
        if not self.table.here or not (
            self.table.phase is Phase.AWAY or (self.table.phase is Phase.RESULT and self.owed)
        ):
            return {}
        return {"turn": {"to": self.match.to_move, "link": self.packed, "owed": self.owed}}

    def dump(self) -> dict[str, object]:
        by_link = {
            "seats": self.table.here if self.claimed else None,
            "owed": self.owed,
            "lines": [link.pack(line.dumps()) for line in self.lines],
            "undecided": self.undecided,
        }
        # Home can send the link, so a take-back must not outlast this screen.
        return {"retractor": None, "by_link": by_link}

    def _restore(self, saved: TableState) -> None:
        found = _by_link(saved)
        if isinstance(seats := found.get("seats"), list):
            self.table.seats, self.claimed = seats, True
        self.owed = found.get("owed") is True
        self.receive_lines(saved)
        self.undecided = bool(self.lines) and found.get("undecided") is True

    def receive_lines(self, saved: TableState) -> None:
        """Take in the lines that a saved or exported table had set aside."""
        lines = _by_link(saved).get("lines")
        for packed in lines if isinstance(lines, list) else ():
            with suppress(RecordError):
                self.receive(trimato.load(link.unpack(str(packed))))

    def _go_on_with(self, match: Match) -> None:
        self.table.set_match(match)
        self.owed, self.table.retractor = False, None
        self.table.cover()
        self.await_player()


def _by_link(saved: TableState) -> Mapping[str, object]:
    found = saved.get("by_link")
    return found if isinstance(found, dict) else {}
