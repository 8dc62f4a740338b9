"""What a pad's pages share: the pad, the one way to change it, and which page lies on top."""

from collections.abc import Callable, Mapping
from typing import Protocol

from trimato import ScorePad
from trimato.errors import RecordError
from trimato.record import Player
from trimato_ui.base.markup import Node
from trimato_ui.base.seating import Seating, seat_players
from trimato_ui.base.text import explain, remembered
from trimato_ui.pad import words
from trimato_ui.pad.saves import PadSave
from trimato_ui.session.host import Host


class Page(Protocol):
    # Whether it holds on to an entry's place, which another tab's changes would move.
    editing: bool

    def draw(self) -> Node: ...

    def press(self, key: str) -> bool: ...


class Scorer:
    def __init__(self, host: Host, save: PadSave) -> None:
        self.host = host
        self.save = save
        self.pages: list[Page] = []
        self.dialog: Callable[[], Node] | None = None
        # For screen readers: what the last press did.
        self.said = ""
        self.refusal = ""

    @property
    def pad(self) -> ScorePad:
        return self.save.content.pad

    @property
    def seating(self) -> Seating:
        return _seating(tuple(player.name for player in self.pad.players))

    def change(self, change: Callable[[], object], done: str = "") -> None:
        """Change the pad and save it. Unless told what was `done`, say the newest entry."""
        length = len(self.pad.lines)
        try:
            change()
        except RecordError as error:
            self.refusal = explain(error)
            return
        # Hands that were typed outlast a correction, but not play that has gone on.
        if len(self.pad.lines) > length and not done:
            self.save.content.ending = {}
        self.save.write()
        news = done or words.spoken(self.pad.lines[-1], self.pad.rules, self.seating)
        self.said = f"{news} {words.what_next(self.pad, self.seating, self.pad.to_move)}"
        self.host.keep_awake(not self.pad.over)

    def keep_ending(self, ending: Mapping[str, object]) -> None:
        self.save.content.ending = ending
        self.save.write()

    def turn_to(self, page: Page) -> None:
        self.dialog = None
        self.pages.append(page)

    def back(self) -> None:
        self.pages.pop()
        self.catch_up()

    def open(self, dialog: Callable[[], Node] | None) -> None:
        self.dialog = dialog

    def close(self) -> None:
        self.dialog = None

    def catch_up(self) -> None:
        if not any(page.editing for page in self.pages):
            self.save.catch_up()

    def export(self) -> None:
        self.host.export(self.save.key)


@remembered
def _seating(names: tuple[str, ...]) -> Seating:
    return seat_players([Player(name) for name in names])
