"""The drafts on this device: name the open one, open another, or delete one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from trimato import lesson
from trimato.errors import Fault
from trimato_ui.base import days
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import _
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import LONGEST_NAME
from trimato_ui.editor.history import DraftHistory
from trimato_ui.editor.parts import finding, text_field
from trimato_ui.editor.saves import DRAFTS
from trimato_ui.games import ui_for
from trimato_ui.library.envelope import Envelope
from trimato_ui.scenes.shapes import FELT
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.session.host import Host
from trimato_ui.showing.stills import still

PAGE = 8
PICTURE = 280, 240


class DraftList:
    """It reads the library when it is made, and draws each row once, so a key costs the same with many."""

    def __init__(self, host: Host, history: DraftHistory, resume: Callable[[str], object]) -> None:
        self._host, self._history, self._resume = host, history, resume
        self._others = history.others()
        self._labels: dict[str, Child] = {}
        self._shown = PAGE
        # Names and stored texts, for the way back.
        self._deleted: list[tuple[str, str, str]] = []

    def draw(self) -> Child:
        draft = self._history.draft
        example = name_of(DRAFTS.wrap(draft))
        return [
            text_field(_("Name of this draft"), draft.name, self._rename, example=example),
            self.earlier(),
        ]

    def earlier(self) -> Node:
        rows = [self._row(name, envelope) for name, envelope in [*self._others.items()][: self._shown]]
        rest = len(self._others) - len(rows)
        more = partial(setattr, self, "_shown", self._shown + PAGE)
        return el(
            "div.draft-list",
            bool(rows) and [el("h3", _("Earlier drafts")), el("ul", rows)],
            rest > 0 and button(_("Show more (%(count)s)") % {"count": rest}, more),
            el("div", bool(self._deleted) and self._way_back(), role="status"),
        )

    def _row(self, name: str, envelope: Envelope | None) -> Node:
        if name not in self._labels:
            self._labels[name] = _label(name, envelope)
        open_it = partial(self._resume, name) if envelope else partial(self._host.export, _key(name))
        delete = button(
            icon("close"),
            partial(self._delete, name),
            "round.quiet",
            aria_label=_("Delete the draft"),
            title=name_of(envelope),
        )
        return el("li", button(self._labels[name], open_it), deliberate(delete, len(self._others)), key=name)

    def _way_back(self) -> Node:
        told = _("%(name)s is deleted.") % {"name": self._deleted[-1][0]}
        return finding(told, button(_("Bring it back"), self._restore), good=True)

    def _rename(self, name: str) -> None:
        self._history.change(self._history.draft._replace(name=name[:LONGEST_NAME]), "draft name")

    def _delete(self, name: str) -> None:
        library, key = self._host.library, _key(name)
        self._deleted.append((name_of(self._others.pop(name)), key, library.get(key) or ""))
        library.remove(key)

    def _restore(self) -> None:
        _name, key, text = self._deleted.pop()
        self._host.library.set(self._host.library.free_key(key), text)
        self._others = self._history.others()


def name_of(envelope: Envelope | None) -> str:
    if not envelope:
        return _("Damaged draft")
    name: str = envelope.summary["name"][:LONGEST_NAME]
    return name or _("%(game)s, untitled") % {"game": ui_for(envelope.summary["game"]).title}


def _key(name: str) -> str:
    return f"{DRAFTS.name}:{name}"


def _label(name: str, envelope: Envelope | None) -> Child:
    if not envelope:
        return el("span", name_of(None), " ", el("small", _("It is kept as it is. Press to export it.")))
    changed = days.at(envelope.updated)
    when = f"{days.day_name(changed.date())}, {changed:%H:%M}" if changed else ""
    picture = el("span.draft-picture", _picture(name, envelope), aria_hidden=True)
    return picture, el("span", name_of(envelope), " ", el("small", when))


def _picture(name: str, envelope: Envelope) -> Node | None:
    """None for a position that cannot be played yet, or whose hands are secret."""
    with suppress(Fault):
        draft = DRAFTS.read(envelope)
        match = drafts.tried(draft.record).match
        if match and not draft.secret:
            playable = lesson.attach(match, draft.ending_at(len(match.moves)).lesson)
            picture = scene_svg(still(playable, *PICTURE)[0], *PICTURE, "", FELT)
            return picture._replace(attrs=picture.attrs | {"key": name})
    return None
