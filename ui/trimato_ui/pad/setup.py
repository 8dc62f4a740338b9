"""Setting a pad up: the players and the rules, as for a game."""

import re
from collections.abc import Callable
from functools import partial

from trimato import ScorePad, checks
from trimato.triominos import GAME
from trimato.triominos.pad.file import LARGE_BOX, USUAL_BOX
from trimato_ui.base.markup import Node, el
from trimato_ui.base.seating import seat_players
from trimato_ui.base.text import _
from trimato_ui.play.game_form import GameForm
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.fields import checkbox


class PadSetUp(Screen):
    def __init__(self, settings: Settings, start: Callable[[ScorePad], object]) -> None:
        self._form = GameForm(settings, GAME.name, bots=False)
        self._settings, self._begin = settings, start
        self._tiles = LARGE_BOX if settings.get("large_box", False) else USUAL_BOX
        # What is typed as each seat's score so far.
        self._scores = [""] * GAME.seats[-1]
        self._form.line_up.on_remove = self._drop_score
        self._under_way = False

    def draw(self) -> Node:
        form = self._form
        unreadable = None in map(self._score, range(len(form.players)))
        problem = _("A score is a whole number, such as 120 or -15.") if unreadable else ""
        start = form.start_button(_("Start scoring"), self._start, problem)
        rules = form.rules(box_choice(self._tiles, self._choose_box))
        return el(
            "div.sheet.setup",
            bar(_("Score pad"), "Tri-Ominos"),
            el("main", form.who(self._from_paper(), focus=True), rules, start),
        )

    def hidden(self) -> None:
        self._form.remember()

    def leave(self) -> None:
        self._form.remember()

    def _from_paper(self) -> Node:
        fields = [
            el(
                "label.field",
                el("bdi", seat.name, translate="no"),
                el(
                    "input.number",
                    type="text",
                    value=self._scores[seat.number],
                    placeholder="0",
                    aria_label=_("Score of %(name)s so far") % {"name": seat.name},
                    on_input=partial(self._type_score, seat.number),
                ),
            )
            for seat in seat_players(self._form.players)
        ]
        begun = checkbox(_("A round is under way"), self._under_way, partial(setattr, self, "_under_way"))
        summary = el("summary", _("Take over a game from paper"))
        return el("details.house-rules", summary, el("div.stack", fields, begun))

    def _drop_score(self, seat: int) -> None:
        self._scores = [*self._scores[:seat], *self._scores[seat + 1 :], ""]

    def _type_score(self, seat: int, typed: str) -> None:
        self._scores[seat] = typed

    def _score(self, seat: int) -> int | None:
        typed = checks.squeezed(self._scores[seat]) or "0"
        return int(typed) if re.fullmatch("[+-]?[0-9]{1,4}", typed) else None

    def _choose_box(self, tiles: int) -> None:
        self._tiles = tiles
        self._settings.set("large_box", tiles == LARGE_BOX)

    def _start(self) -> None:
        options = dict(self._form.options)
        preset = str(options.pop("preset"))
        names = [player.name for player in self._form.players]
        pad = ScorePad(names, preset, tiles=self._tiles, under_way=self._under_way, **options)
        for seat in range(len(pad.players)):
            if score := self._score(seat):
                pad.adjust(seat, score)
        self._begin(pad)


def box_choice(tiles: int, choose: Callable[[int], object]) -> Node:
    label = _("The large box"), el("small", _("76 tiles, some of them with the same three numbers"))
    return checkbox(label, tiles == LARGE_BOX, lambda large: choose(LARGE_BOX if large else USUAL_BOX))
