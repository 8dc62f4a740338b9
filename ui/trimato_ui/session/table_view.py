"""The table as one screen may show it: plain data, made of views and holding no match."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from trimato.game import Event, RoundEnded, View
from trimato.record import Player
from trimato.scores import ScoreSheet, sheet

# A seat's private notes, such as the order of its rack. Saved as JSON.
Notes = dict[str, object]
# The one note that others at the device may read and change.
HELP = "help"


class Phase(Enum):
    COVERED = auto()
    TURN = auto()
    BOT = auto()
    # A person who plays at another device is to move.
    AWAY = auto()
    REVEAL = auto()
    RESULT = auto()


class Role(Enum):
    """What a device is to its table."""

    WHOLE = auto()
    MIDDLE = auto()
    PHONE = auto()


class RevealStep(NamedTuple):
    """One step of showing a round's end."""

    scores: tuple[int, ...]
    # Whether it stays until someone taps, or leads on by itself.
    waits: bool = True


class TableView(NamedTuple):
    phase: Phase
    players: Sequence[Player]
    # The seats of the people at this device, and whether they have secrets from each other.
    here: Sequence[int]
    shared: bool
    # The one view that may be drawn, spoken or logged now.
    view: View
    # Every seat's view, if the players chose to show each other their hands.
    open_views: Sequence[View]
    # By seat, copies for the screen to change. A seat whose hand is out of sight has only its `HELP`.
    notes: Sequence[Notes]
    moves_played: int
    # The seat that may still take its move back.
    retractor: int | None
    # The end of a round that the players have not seen through yet, and how far they have come.
    round_end: RoundEnded | None
    step: int
    # As far as they have been shown: the number of public events, the scores and the winners.
    events_shown: int
    scores: tuple[int, ...]
    winners: Sequence[int]
    role: Role = Role.WHOLE

    @property
    def public_events(self) -> list[Event]:
        return [event for event in self.view.events if event.private_to is None]

    def rounds_back(self) -> Iterator[Sequence[Event]]:
        """The events shown, round by round from the latest."""
        events, stop = self.public_events, self.events_shown
        for start in range(stop - 1, -1, -1):
            if start == 0 or isinstance(events[start - 1], RoundEnded):
                yield events[start:stop]
                stop = start

    @property
    def score_sheet(self) -> ScoreSheet:
        """The scores by round as far as they have been shown, with the round in play."""
        in_play = None if self.winners else (self.round_end or self.view).round
        return sheet(self.public_events[: self.events_shown], self.scores, in_play)
