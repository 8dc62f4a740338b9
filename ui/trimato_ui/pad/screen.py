"""The screen of an open pad: its bar, its menu and its notices, around the page on top."""

from functools import partial

from trimato.triominos import GAME
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.text import N_, _
from trimato_ui.pad import words
from trimato_ui.pad.changing import Changing
from trimato_ui.pad.entry_page import PlainPoints
from trimato_ui.pad.scorer import Scorer
from trimato_ui.session.routes import Home, Pad
from trimato_ui.session.screen import Screen
from trimato_ui.showing.rules import how_to_play
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import Control, link_to, press_by_key
from trimato_ui.widgets.dialogs import dialog, notice
from trimato_ui.widgets.saving import TroubleNotice

KEYS = {
    "0 – 5": N_("A tile's numbers"),
    "⌫": N_("Take the last number back"),
    "B": N_("Bridge"),
    "T": N_("Two sides"),
    "H": N_("Hexagon; again for two or three"),
    "D": N_("Draw"),
    "P": N_("Pass"),
    "N": N_("Next player, or next hand"),
    "E": N_("End round"),
    "S": N_("A hand as tiles or as a sum"),
    "=": N_("Go on, or save a form"),
    "Esc": N_("Cancel"),
    "Ctrl+Z": N_("Undo"),
    "Ctrl+Y": N_("Redo"),
    "Q": N_("Is this a bonus?"),
    "L": N_("Score sheet"),
    "R": N_("Rules"),
    "M": N_("Menu"),
    "?": N_("Keys"),
}


class PadScreen(Screen):
    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._name = scorer.save.name
        self._trouble = TroubleNotice(scorer.host)

    def draw(self) -> Node:
        scorer = self._scorer
        if scorer.save.name != self._name:
            self._name = scorer.save.name
            scorer.host.rename(Pad(self._name))
        menu = button(_("Menu"), partial(scorer.open, self._menu), "quiet")
        return el(
            "div.pad",
            bar(words.stage(scorer.pad), "", menu, page=_("Score pad")),
            scorer.pages[-1].draw(),
            el("p.visually-hidden", scorer.said, role="status"),
            el("div.notices", self._notice()),
            scorer.dialog and scorer.dialog(),
        )

    def press(self, key: str) -> bool:
        dialogs = {"m": self._menu, "r": self._rules, "?": self._keys}
        controls = [Control("", partial(self._scorer.open, draw), key) for key, draw in dialogs.items()]
        return not self._scorer.dialog and (self._scorer.pages[-1].press(key) or press_by_key(controls, key))

    def enter(self) -> None:
        self.shown()

    def shown(self) -> None:
        self._scorer.catch_up()
        self._scorer.host.keep_awake(not self._scorer.pad.over)

    def storage_changed(self) -> None:
        self._scorer.catch_up()

    def hidden(self) -> None:
        self._scorer.host.keep_awake(False)

    def leave(self) -> None:
        self.hidden()
        self._scorer.close()

    def _notice(self) -> Child:
        scorer = self._scorer
        if scorer.refusal:
            return notice(scorer.refusal, button(_("OK"), partial(setattr, scorer, "refusal", "")))
        return self._trouble.draw(scorer.save)

    def _menu(self) -> Node:
        scorer = self._scorer
        entries = (
            button(_("Players and rules"), lambda: scorer.open(Changing(scorer).draw)),
            not scorer.pad.over
            and button(_("Add or take off points"), lambda: scorer.turn_to(PlainPoints(scorer))),
            button(_("Rules"), partial(scorer.open, self._rules)),
            button(_("Keys"), partial(scorer.open, self._keys)),
            button(_("Export"), scorer.export),
            link_to(_("New score pad"), Pad()),
            link_to(_("Home"), Home()),
        )
        return dialog(_("Menu"), scorer.close, el("div.menu", entries))

    def _rules(self) -> Node:
        scorer = self._scorer
        return dialog(_("Rules"), scorer.close, how_to_play(scorer.host, GAME.name, scorer.pad.rules))

    def _keys(self) -> Node:
        rows = [el("div", el("dt", _(use)), el("dd", el("kbd", key))) for key, use in KEYS.items()]
        return dialog(_("Keys"), self._scorer.close, el("dl.in-force", rows))
