"""The dialog in which a pad in use gets other names, rules or another box."""

from functools import partial

from trimato.record import MAX_NAME, read_player
from trimato.triominos import GAME
from trimato.triominos.pad.file import SetUp
from trimato.triominos.rules import RULE_BOOK
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Node, button, el
from trimato_ui.base.text import _
from trimato_ui.pad.scorer import Scorer
from trimato_ui.pad.setup import box_choice
from trimato_ui.showing.editions import Editions
from trimato_ui.widgets.dialogs import dialog
from trimato_ui.widgets.fields import name_field


class Changing:
    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._names = [player.name for player in scorer.pad.players]
        self._tiles = scorer.pad.tiles
        self._editions = Editions(GAME.name, {"chosen": scorer.pad.rules.preset})
        self._editions.rules.reset(RULE_BOOK.write(scorer.pad.rules))

    def draw(self) -> Node:
        problem = self._editions.rules.problem
        rows = [
            el("li", emblem(seat), name_field(seat.number, name, partial(self._rename, seat.number)))
            for seat, name in zip(self._scorer.seating, self._names, strict=True)
        ]
        return dialog(
            _("Players and rules"),
            self._scorer.close,
            el("ol.players", rows),
            self._editions.draw(box_choice(self._tiles, partial(setattr, self, "_tiles"))),
            el("p.error", problem, role="alert")
            if problem
            else el("p.muted", _("Every entry is counted again.")),
            button(_("Save"), self._save, "primary", disabled=bool(problem)),
        )

    def _rename(self, seat: int, name: str) -> None:
        self._names[seat] = name[:MAX_NAME]

    def _save(self) -> None:
        self._scorer.change(self._apply, _("Corrected."))
        self._scorer.close()

    def _apply(self) -> None:
        pad = self._scorer.pad
        players = tuple(
            player._replace(name=read_player({"name": self._names[seat]}, seat).name)
            for seat, player in enumerate(pad.players)
        )
        pad.set_up(SetUp(RULE_BOOK.read(self._editions.rules.read()), players, self._tiles, pad.under_way))
