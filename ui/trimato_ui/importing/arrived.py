"""The screen that says what a backup has brought."""

from collections import Counter

from trimato_ui.base.markup import Node, el
from trimato_ui.base.text import N_, _
from trimato_ui.importing.backup import Arrived
from trimato_ui.importing.kinds import Kinds
from trimato_ui.importing.merging import Outcome
from trimato_ui.session.routes import Home
from trimato_ui.session.screen import Screen
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import link_to

OUTCOMES = {
    Outcome.ADDED: N_("Added: %(count)s"),
    Outcome.UPDATED: N_("Brought up to date: %(count)s"),
    Outcome.BOTH_KEPT: N_("Changed in both places, so both are kept: %(count)s"),
    Outcome.KNOWN: N_("Already here: %(count)s"),
    None: N_("Left out for lack of room: %(count)s"),
}


class ArrivedScreen(Screen):
    def __init__(self, arrived: Arrived, kinds: Kinds) -> None:
        self._arrived, self._kinds = arrived, kinds

    def draw(self) -> Node:
        counts, settings = self._arrived
        rows = [self._row(name, count) for name, count in counts.items()]
        if settings is not None:
            told = _("Taken over from the backup") if settings else _("This device keeps its own")
            rows.append(el("div", el("dt", _("Settings")), el("dd", told)))
        left_out = any(count[None] for count in counts.values())
        title = _("Only a part of the backup had room") if left_out else _("The backup is in")
        advice = _("Storage is full or blocked. Make room, and import the backup again for the rest.")
        section = el(
            "section",
            el("h2", title if rows else _("This backup holds nothing new"), tabindex=-1, focus=True),
            bool(rows) and el("dl.card.arrived", rows),
            left_out and el("p.error", advice),
            link_to(_("Home"), Home(), "primary"),
        )
        return el("div.sheet.imported", bar(_("Import"), ""), el("main", section))

    def _row(self, name: str, count: Counter[Outcome | None]) -> Node:
        title = _(self._kinds[name].title) if name else _("Other things, kept as they are")
        told = [
            el("dd", _(words) % {"count": count[each]}) for each, words in OUTCOMES.items() if count[each]
        ]
        return el("div", el("dt", title), told)
