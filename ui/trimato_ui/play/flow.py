"""The flow of a game at the table: covers, turns, bots, round ends and the result. `screen.py` draws it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from trimato import Match
from trimato.game import View
from trimato_ui.base.markup import Action, Child, Node, button
from trimato_ui.base.seating import seat_players
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.games.table import Reveal
from trimato_ui.games.turn import Turn
from trimato_ui.play.tips import Tips
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Phase, Table
from trimato_ui.widgets.buttons import reload_button
from trimato_ui.widgets.dialogs import notice
from trimato_ui.widgets.log import Entry

if TYPE_CHECKING:
    from trimato_ui.holder.bot_seats import BotSeats

# Seconds for a step of a showdown that leads on by itself: long enough for a child to count along.
STEP = 2.8
# Seconds that a bot holds back while its move would end someone's chance to take theirs back.
SECOND_THOUGHTS = 2.8
# The log's latest lines, which the table itself shows.
LOG_LINES = 14

Dialog = Callable[["Play"], Node]


class Play(Screen):
    def __init__(self, host: Host, settings: Settings, table: Table) -> None:
        self.host = host
        self.settings = settings
        self.ui = ui_for(table.match.game)
        self.title = self.ui.title
        self.seating = seat_players(table.match.players)
        self.dialog: Dialog | None = None
        # Counts the times that the screen was taken from a player's eyes.
        self.reset_key = 0
        # The seats that have been reminded of headphones, and whether the one looking has asked to listen.
        self.reminded: set[int | None] = set()
        self.listening = False
        self.tips = Tips(settings, table.match.game)
        self._timers: dict[str, Cancel] = {}
        # With a seed, the bots choose alike on every device.
        self.bot_seed: int | None = None
        self._bots: BotSeats | None = None
        self._in_sight = True
        self.table = table
        self._look()

    def enter(self) -> None:
        self._changed()

    def leave(self) -> None:
        self.hidden()

    def hidden(self) -> None:
        self._in_sight = False
        self._cover(self.table.cover)

    def shown(self) -> None:
        self._in_sight = True
        self._schedule()

    # What the page around the table adds.

    def notices(self) -> Child:
        if self._bots and self._bots.standing_in:
            text = _("The expert could not think, so the club bot moved for it.")
            dismiss = button(_("OK"), lambda: setattr(self._bots, "standing_in", False))
            return notice(f"{text} {self.reload_advice}", reload_button(self.host), dismiss)
        return None

    @property
    def reload_advice(self) -> str:
        return _("Reloading may help, but this game is not saved.")

    def exits(self) -> Child:
        """Further buttons for the menu and the result."""
        return None

    def cover_words(self) -> tuple[str, str]:
        """The cover's headline and its button. Either may hold the player's `name`."""
        headline = _("Pass the device to %(name)s") if self.table.shared else _("The table is covered")
        return headline, _(self.ui.uncover)

    def farewell(self) -> Child:
        """What the result offers before a rematch."""
        return None

    def rematch(self, match: Match) -> None:
        self.table = Table(
            match, self.ui.round_end.steps, open_hands=self.table.open_hands, here=self.table.here
        )
        self._changed()

    # What the layout draws and its buttons do.

    @property
    def speaks_secrets(self) -> bool:
        return self.listening or not self.table.shared

    @property
    def can_lie_flat(self) -> bool:
        table = self.table
        return table.open_hands and len(table.here) == len(self.seating) == 2 and self.host.device != "phone"

    @property
    def lies_flat(self) -> bool:
        """Whether two players sit at opposite edges, as they do at a tablet unless they say otherwise."""
        return self.can_lie_flat and self.settings.get("flat", self.host.device == "tablet")

    def log_backwards(self) -> Iterator[Entry]:
        """Newest first. A round is worded only when it is reached, so a long game costs no more."""
        for events in self.table.rounds_back():
            yield from reversed(self.ui.words.log(events, self.view.rules, self.seating))

    def offer_tip(self) -> None:
        """A guest remembers nothing, so it would repeat its tips on every visit."""
        self.tips.offer(self.turn.tips() if self.table.phase is Phase.TURN and not self.host.guest else {})

    def open(self, dialog: Dialog | None) -> None:
        self.dialog = dialog
        self._schedule()

    def listen(self) -> None:
        self.reminded.add(self.table.view.seat)
        self.listening = True
        self.turn.tell_hand()
        self.open(None)

    def uncover(self) -> None:
        self.table.uncover()
        self._changed()

    def hide(self) -> None:
        self._cover(self.table.hide)

    def take_back(self) -> None:
        self.table.take_back()
        self._changed()

    def go_on(self) -> None:
        step = self.table.steps[self.table.step]
        self._advance(skipping=self.host.calm or not step.waits)

    def _advance(self, *, skipping: bool) -> None:
        self.table.advance(skipping=skipping)
        self._changed()
        if self.reveal:
            self._sound(self.reveal.sound)
        elif self.table.phase is Phase.RESULT:
            self._sound("win")

    def _play(self, moves: Sequence[str]) -> None:
        known = len(self.table.public_view.events)
        self.table.play(moves)
        self.tips.put_away()
        self._sound(self.ui.words.sound(self.table.public_view.events[known:]))
        self._changed()

    def _cover(self, cover: Action) -> None:
        cover()
        # A dialog may list what the player has not seen, which tells what they hold.
        self.dialog = None
        self.reset_key += 1
        self._changed()

    def hint(self) -> None:
        from trimato_ui.showing import hints

        self._stop("hint")
        self._timers["hint"] = hints.ask(self.host, self.turn)

    def _sound(self, name: str) -> None:
        if name and self.settings.get("sound", False):
            self.host.sound(name)

    def _changed(self) -> None:
        self._stop("hint")
        self._look()
        self._schedule()

    def _look(self) -> None:
        """Everything that is drawn comes from the table's one view."""
        table = self.table
        self.view: View = table.view
        on_turn = table.phase is Phase.TURN
        self.listening = self.listening and on_turn
        notes = {} if self.view.seat is None else table.notes[self.view.seat]
        self.turn: Turn[View] = self.ui.turn(
            self.view, self.seating, notes, self._play if on_turn else None, table.keep
        )
        end = table.round_end
        self.reveal: Reveal | None = self.ui.round_end.reveal(end, table.step, self.seating) if end else None
        self.log: list[Entry] = list(islice(self.log_backwards(), LOG_LINES))[::-1]
        self.offer_tip()

    def _schedule(self) -> None:
        """Bots and showdowns go on by themselves, but only while someone can watch."""
        table = self.table
        self._stop("step")
        if self._bots:
            self._bots.stop()
        self.host.keep_awake(self._in_sight and table.phase is not Phase.RESULT)
        if self.dialog or not self._in_sight:
            return
        if table.phase is Phase.BOT:
            from trimato_ui.holder.bot_seats import BotSeats

            self._bots = self._bots or BotSeats(self.host, self._play, self.bot_seed)
            pause = SECOND_THOUGHTS if table.retractor is not None and not table.alone else 0
            self._bots.start(self.seating[table.bot_view.seat or 0].bot or "", table.bot_view, pause)
        elif table.phase is Phase.REVEAL and not table.steps[table.step].waits:
            self._timers["step"] = self.host.later(STEP, lambda: self._advance(skipping=self.host.calm))

    def _stop(self, *timers: str) -> None:
        for name in timers:
            if cancel := self._timers.pop(name, None):
                cancel()
