"""The play screen. It draws what its holder shows it, and hands the players' moves on."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from trimato.game import View
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import seat_players
from trimato_ui.games import ui_for
from trimato_ui.games.log import log_of
from trimato_ui.games.table import Reveal
from trimato_ui.games.turn import Turn
from trimato_ui.play import layout, menu, panels
from trimato_ui.play.protocols import Holder
from trimato_ui.play.sound import Sound
from trimato_ui.play.tips import Tips
from trimato_ui.play.tools import read_aloud, tools
from trimato_ui.session.host import Cancel, Host
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table_view import HELP, Phase, Role, TableView
from trimato_ui.widgets.buttons import press_by_key
from trimato_ui.widgets.log import Entry
from trimato_ui.widgets.speech import Announcer

# The log's latest lines, which the table itself shows.
LOG_LINES = 14

Dialog = Callable[["PlayScreen"], Node]


class PlayScreen(Screen):
    def __init__(self, host: Host, settings: Settings, holder: Holder, title: str = "") -> None:
        self.host, self.settings, self.holder = host, settings, holder
        table = holder.table_view
        self.ui = ui_for(table.view.game)
        self.title = title or self.ui.title
        self.dialog: Dialog | None = None
        # Counts the times that the screen was taken from a player's eyes.
        self.reset_key = 0
        # The seats that have been reminded of headphones, and whether the one looking has asked to listen.
        self.reminded: set[int | None] = set()
        self.listening = False
        self.announcer = Announcer()
        self.sound = Sound(host, settings)
        self.tips = Tips(settings, table.view.game)
        self._stop_hint: Cancel = lambda: None
        self._in_sight = False
        self._take_up(table)
        holder.watch(self._changed)

    def draw(self) -> Node:
        notices = [each.notices(self) for each in self.holder.companions]
        far = self.lies_flat and self.table.phase is Phase.TURN and self.view.to_move == panels.FAR
        return el(
            "div.game-screen" + ".far-turn" * (far and self.dialog is menu.open_hands),
            self._page(),
            el("div.notices", notices),
            self.dialog and self.dialog(self),
        )

    def press(self, key: str) -> bool:
        if self.dialog or not self.settings.get("keys", True):
            return False
        if key in menu.KEYS:
            self.open(menu.KEYS[key])
            return True
        if self.table.phase is not Phase.TURN and not self.turn.planning:
            return False
        commands = [] if self.turn.planning else self.turn.commands()
        controls = *tools(self), *commands, read_aloud(self)
        return press_by_key(controls, key) or self.turn.press(key)

    def enter(self) -> None:
        self.shown()

    def leave(self) -> None:
        self.hidden()
        for each in self.holder.companions:
            each.left()

    def shown(self) -> None:
        self._in_sight = True
        self._keep_awake()
        self.open(self.dialog)
        for each in self.holder.companions:
            each.shown(self)

    def hidden(self) -> None:
        self._in_sight = False
        self._look_away()
        for each in self.holder.companions:
            each.hidden()
        self.holder.cover()
        self._keep_awake()

    def storage_changed(self) -> None:
        for each in self.holder.companions:
            each.storage_changed()

    # What the layout draws and its buttons do.

    @property
    def speaks_secrets(self) -> bool:
        return self.listening or not self.table.shared

    @property
    def can_lie_flat(self) -> bool:
        table = self.table
        return len(table.open_views) == len(table.here) == 2 and self.host.device != "phone"

    @property
    def lies_flat(self) -> bool:
        """Whether two players sit at opposite edges, as they do at a tablet unless they say otherwise."""
        return self.can_lie_flat and self.settings.get("flat", self.host.device == "tablet")

    def more_buttons(self) -> Child:
        return [each.buttons(self) for each in self.holder.companions]

    def log_backwards(self) -> Iterator[Entry]:
        """Newest first. A round is worded only when it is reached, so a long game costs no more."""
        for events in self.table.rounds_back():
            yield from reversed(log_of(events, self.view, self.seating))

    def offer_tip(self) -> None:
        """A guest remembers nothing, so it would repeat its tips on every visit."""
        self.tips.offer(self.turn.tips() if self.table.phase is Phase.TURN and not self.host.guest else {})

    def open(self, dialog: Dialog | None) -> None:
        self.dialog = dialog
        self.holder.pause(bool(dialog) or not self._in_sight)

    def listen(self) -> None:
        self.reminded.add(self.view.seat)
        self.listening = True
        self.turn.tell_hand()
        self.open(None)

    def hide(self) -> None:
        self._look_away()
        self.holder.hide()

    def set_help(self, seat: int, wanted: bool) -> None:
        self.table.notes[seat][HELP] = wanted
        self.holder.set_help(seat, wanted)
        self.offer_tip()

    def hint(self) -> None:
        from trimato_ui.showing import hints

        self._stop_hint()
        self._stop_hint = hints.ask(self.host, self.turn)

    def _page(self) -> Node:
        if self.table.phase is Phase.RESULT:
            from trimato_ui.play import result

            return result.draw(self)
        if self.table.phase in (Phase.TURN, Phase.REVEAL) and self.lies_flat:
            from trimato_ui.play import flat

            return flat.draw(self)
        panel = panels.panel_for(self)
        for each in self.holder.companions:
            panel = each.panel(self, panel)
        return layout.draw(self, panel)

    def _play(self, moves: Sequence[str]) -> None:
        self.holder.play(moves, self.turn.notes)

    def _keep_notes(self) -> None:
        self.holder.keep_notes(self.turn.notes)

    def _look_away(self) -> None:
        self.reset_key += 1
        # A dialog may list what the player has not seen, which tells what they hold.
        self.open(None)

    def _changed(self, table: TableView) -> None:
        before, turn = self.table, self.turn
        moved = table.moves_played > before.moves_played
        if moved:
            self.tips.put_away()
        self._stop_hint()
        self._take_up(table)
        if turn.planning:
            self.turn.carry_on(turn)
        self._keep_awake()
        if sound := self._sound_since(before, moved=moved):
            self.sound.play(sound)

    def _take_up(self, table: TableView) -> None:
        self.table, self.view, self.seating = table, table.view, seat_players(table.players)
        on_turn, seat, end = table.phase is Phase.TURN, table.view.seat, table.round_end
        self.listening = self.listening and on_turn
        notes = {} if seat is None else table.notes[seat]
        planning = table.role is Role.PHONE and table.phase in (Phase.BOT, Phase.AWAY)
        play = self._play if on_turn else None
        self.turn: Turn[View] = self.ui.turn(
            self.view, self.seating, notes, play, self._keep_notes, planning=planning
        )
        self.reveal: Reveal | None = self.ui.round_end.reveal(end, table.step, self.seating) if end else None
        self.log: list[Entry] = list(islice(self.log_backwards(), LOG_LINES))[::-1]
        self.offer_tip()

    def _sound_since(self, before: TableView, *, moved: bool) -> str:
        table = self.table
        if moved:
            return self.ui.words.sound(table.public_events[len(before.public_events) :])
        if not before.round_end or (before.round_end, before.step) == (table.round_end, table.step):
            return ""
        return self.reveal.sound if self.reveal else "win" * bool(table.winners)

    def _keep_awake(self) -> None:
        # Devices that sleep through the result would miss the rematch.
        needed = self.table.phase is not Phase.RESULT or self.table.role is not Role.WHOLE
        self.host.keep_awake(self._in_sight and needed)
