"""One device's copy of a game by link: its seats, what it has seen and sent, and the lines that disagree."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from enum import Enum, auto

import trimato
from trimato import Match, by_link, link
from trimato.by_link import moves_seen, rounds_ended
from trimato.changes import SeatTaken
from trimato.copies import Standing, agreed_moves, changes_by_step, joined, standing
from trimato.errors import RecordError
from trimato.record import MAX_CHANGES
from trimato_ui.holder.by_link.message import greeting
from trimato_ui.session.table import Bookmark, RevealSteps, Table, TableState


class Arrival(Enum):
    """How a link stands to the game that was here."""

    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    # It adds nothing to a line that was set aside.
    SET_ASIDE = auto()
    DISAGREES = auto()
    REMATCH = auto()


class Delivery(Enum):
    """Whether the others have what was last done at this device's seats. The values are stored."""

    SENT = False
    OWED = True
    # It was done in another browser.
    UNKNOWN = None


class LinkGame:
    """It is saved as its table's addition."""

    def __init__(self, saved: Bookmark, steps: RevealSteps) -> None:
        state = {**saved.state, "open_hands": False, "retractor": None}
        self.table = Table.at(saved._replace(state=state), steps)
        self.table.addition = self
        # Whether anyone has said who is at this device, and the seats whose hands it has shown.
        self.claimed = False
        self.shown: list[int] = []
        self.delivery = Delivery.SENT
        # Other lines of this game, the latest last, and whether the players are still to choose.
        self.lines: list[Match] = []
        self.undecided = False
        self._packed: tuple[Match | None, str, str] = None, "", ""
        self._restore(saved.state)

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def packed(self) -> str:
        """What follows `#turn=`."""
        return self._message[0]

    @property
    def words(self) -> str:
        """What goes before the link in a message."""
        return self._message[1]

    @property
    def waits_here(self) -> bool:
        """Whether the game cannot go on until something is played at this device."""
        seat = self.match.to_move
        return seat is not None and (seat in self.table.here or bool(self.match.players[seat].bot))

    def claim(self, seats: Collection[int]) -> None:
        """A seat that is new here is shown the round ends since its last turn."""
        table = self.table
        new = sorted(set(seats) - set(table.here))
        if self.shown and not self._has_room(len(new)):
            return
        if new:
            table.show_again_from(rounds_ended(self.match, moves_seen(self.match, seats)))
        table.seats, self.claimed, table.retractor = sorted(seats), True, None
        if new:
            self._doubt_delivery()
        if self.shown and not self.match.over:
            self._write_down([SeatTaken(0, seat, self.shown[0]) for seat in new if seat not in self.shown])
            self.shown += [seat for seat in new if seat not in self.shown]
        self.await_player()
        if new and self.match.to_move in table.here:
            table.hide()

    def await_player(self) -> None:
        """If others have moved, a turn starts under the cover, which tells what they did."""
        here = self.table.here
        if self.match.to_move in here and moves_seen(self.match, here) < len(self.match.moves):
            self.table.hide()

    def note_hand_on_show(self) -> None:
        if (seat := self.table.view.seat) not in (None, *self.shown):
            self.shown.append(seat or 0)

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
        if self._has_room(len(match.changes)) and (both := joined(self.match, match)):
            self._go_on_with(both)
            self.delivery = Delivery.OWED
            return Arrival.NEWER
        self.lines = [*(line for line in self.lines if standing(line, match) is Standing.DIVERGED), match]
        self.undecided = True
        return Arrival.DISAGREES

    def receive_lines(self, saved: TableState) -> None:
        """Take in the lines that a saved or exported table had set aside."""
        for packed in _listed(_by_link(saved).get("lines")):
            with suppress(RecordError):
                self.receive(trimato.load(link.unpack(str(packed))))

    def choose(self, line: Match) -> None:
        """Go on with this line. If it is another, the present one is set aside in its place."""
        if line is not (left := self.match):
            agreed = rounds_ended(line, agreed_moves(line, left))
            self.lines = [*(other for other in self.lines if other is not line), left]
            self.table.show_again_from(min(self.table.rounds_shown, agreed))
            self._go_on_with(line)
            # Choosing another version must be no way to hide a look at someone's hand.
            known = changes_by_step(line)
            lost = [change for step, change in changes_by_step(left).items() if step not in known]
            self._write_down([change for change in lost if isinstance(change, SeatTaken)])
        self.undecided = False

    def for_home(self) -> Mapping[str, object]:
        turn: dict[str, object] = {"link": self.packed, "words": self.words}
        if self.undecided or (self.table.here and self.waits_here):
            turn["yours"] = True
        elif self.table.here:
            turn |= {"to": self.match.to_move, "owed": self.delivery.value}
        return {"turn": turn}

    def dump(self) -> dict[str, object]:
        state = {
            "seats": list(self.table.seats) if self.claimed else None,
            "shown": self.shown,
            "owed": self.delivery.value,
            "lines": [link.pack(line.dumps()) for line in self.lines],
            "undecided": self.undecided,
        }
        # Home can send the link, so a take-back must not outlast this screen.
        return {"retractor": None, "by_link": state}

    @property
    def _message(self) -> tuple[str, str]:
        if self._packed[0] is not self.match:
            packed = by_link.packed(self.match)
            self._packed = (
                self.match,
                packed,
                greeting(self.table.public_view, self.match.players, len(packed)),
            )
        return self._packed[1:]

    def _restore(self, saved: TableState) -> None:
        found, seats = _by_link(saved), range(len(self.match.players))
        if isinstance(found.get("seats"), list):
            self.table.seats, self.claimed = [seat for seat in seats if seat in _listed(found["seats"])], True
        shown = _listed(found.get("shown", found.get("seats")))
        self.shown = [seat for seat in shown if type(seat) is int and seat in seats]
        self.receive_lines(saved)
        self.delivery = next(
            (each for each in Delivery if each.value is found.get("owed", False)), Delivery.SENT
        )
        self.undecided = bool(self.lines) and found.get("undecided") is True

    def _go_on_with(self, match: Match) -> None:
        here = self.table.here
        seen = moves_seen(self.match, here)
        self.table.set_match(match)
        self.delivery, self.table.retractor = Delivery.SENT, None
        if moves_seen(match, here) != seen:
            self._doubt_delivery()
        self.table.cover()
        self.await_player()

    def _doubt_delivery(self) -> None:
        """If the last turn is that of a seat here, the link may have come from its own address bar."""
        moves, here = len(self.match.moves), self.table.here
        began_here = not moves and self.table.people[:1] == here[:1]
        if self.delivery is Delivery.SENT and (began_here or moves_seen(self.match, here) == moves > 0):
            self.delivery = Delivery.UNKNOWN

    def _write_down(self, taken: list[SeatTaken]) -> None:
        if taken and self._has_room(len(taken)):
            self.table.set_match(self.match.with_changes(taken))
            self.delivery = Delivery.OWED

    def _has_room(self, changes: int) -> bool:
        return len(self.match.changes) + changes <= MAX_CHANGES


def _by_link(saved: TableState) -> Mapping[str, object]:
    found = saved.get("by_link")
    return found if isinstance(found, dict) else {}


def _listed(found: object) -> list[object]:
    return found if isinstance(found, list) else []
