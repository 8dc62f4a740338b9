"""The drafts on this device: name the open one, open another, or delete one."""

from collections.abc import Callable
from functools import partial

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.editor.draft import LONGEST_NAME, Draft
from trimato_ui.editor.history import DraftHistory
from trimato_ui.editor.parts import finding, text_field
from trimato_ui.games import ui_for


class DraftList:
    def __init__(self, history: DraftHistory, resume: Callable[[Draft], object]) -> None:
        self._history = history
        self._resume = resume
        self._deleted: list[Draft] = []

    def draw(self) -> Child:
        draft = self._history.draft
        return [
            text_field(_("Name of this draft"), draft.name, self._rename, example=_name(draft)),
            self.earlier(),
        ]

    def earlier(self) -> Node:
        others = self._history.earlier
        rows = [self._row(draft, len(others)) for draft in others]
        return el(
            "div.draft-list",
            bool(rows) and [el("h3", _("Earlier drafts")), el("ul", rows)],
            el("div", bool(self._deleted) and self._way_back(self._deleted[-1]), role="status"),
        )

    def _row(self, draft: Draft, count: int) -> Node:
        label = _("Delete the draft")
        delete = button(
            icon("close"), partial(self._delete, draft), "round.quiet", aria_label=label, title=_name(draft)
        )
        return el("li", button(_name(draft), partial(self._resume, draft)), deliberate(delete, count))

    def _way_back(self, draft: Draft) -> Node:
        undo = button(_("Bring it back"), lambda: self._history.restore(self._deleted.pop()))
        return finding(_("%(name)s is deleted.") % {"name": _name(draft)}, undo, good=True)

    def _rename(self, name: str) -> None:
        self._history.change(self._history.draft._replace(name=name[:LONGEST_NAME]), "draft name")

    def _delete(self, draft: Draft) -> None:
        self._history.delete(draft)
        self._deleted.append(draft)


def _name(draft: Draft) -> str:
    untitled = _("%(game)s, untitled") % {"game": ui_for(draft.game).title}
    return draft.name.strip() or draft.lesson.title[:LONGEST_NAME] or untitled
