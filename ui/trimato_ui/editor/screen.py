"""The editor's screen: its steps, undo and redo, and what stands in a step's way."""

from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING

from trimato.errors import N_, Fault
from trimato.puzzle import Outcome
from trimato_ui.app import App
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.text import _, explain
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.draft import Draft
from trimato_ui.editor.history import Desk
from trimato_ui.editor.moves import Moves
from trimato_ui.editor.parts import Sheet, Step, finding
from trimato_ui.editor.position import Position
from trimato_ui.editor.start import Start
from trimato_ui.editor.words import Words, goal_finding
from trimato_ui.games import ui_for
from trimato_ui.games.replays import watch_for
from trimato_ui.session.host import Screen
from trimato_ui.watch.modes import screen_for
from trimato_ui.widgets.parts import bar, dialog, notice, secrets_question, stage

if TYPE_CHECKING:
    from trimato_ui.editor.publish import Publish


class Tab(IntEnum):
    POSITION = 1
    MOVES = 2
    WORDS = 3
    PREVIEW = 4
    PUBLISH = 5


LABELS = dict(zip(Tab, [N_("Position"), N_("Moves"), N_("Words"), N_("Preview"), N_("Publish")], strict=True))
STEPS: dict[Tab, type[Step]] = {Tab.POSITION: Position, Tab.MOVES: Moves, Tab.WORDS: Words}
PIECES = {"tile", "card", "opening"}


class Editor(Screen):
    def __init__(self, app: App, desk: Desk) -> None:
        self._app = app
        self._desk = desk
        self._tab = Tab.POSITION
        self._start = None if desk else Start(self.begin, desk.earlier)
        self._step: Step | None = None
        self._preview: Screen | None = None
        self._publish: Publish | None = None
        self._set_aside: Draft | None = None
        self._dismissed: set[str] = set()
        # Counts the times that a step was opened, whose heading then takes the focus.
        self._visits = 0
        # The number of the draft whose secret hands may be shown.
        self._agreed_to: int | None = None

    def begin(self, draft: Draft, *, edited: bool = False, agreed: bool = False) -> None:
        self._open(Tab.MOVES if draft.record.moves else Tab.POSITION)
        self._start = None
        self._set_aside = draft if self._desk.replace(draft, edited=edited) else None
        self._agreed_to = self._desk.number if agreed else None

    def draw(self) -> Node:
        notices = el("div.notices", self._notices())
        start = self._start.draw() if self._start else None
        if not self._desk:
            heading = el("h2", _("Make a puzzle or a lesson"), tabindex=-1, focus=True)
            page = el("main.editor-start", heading, start)
            return el("div.sheet", bar(_("Editor"), ""), page, notices)
        body = self._body()
        close = partial(setattr, self, "_start", None)
        return el(
            f"div.editor.{self._desk.draft.game}-draft.{self._tab.name.lower()}-step",
            el("section.editor-top", self._bar(), self._tabs(), aria_label=_("Editor")),
            body,
            notices,
            bool(start) and dialog(_("A new draft"), close, el("div.editor-start", start)),
            style={"--seats": len(self._desk.draft.record.players)},
        )

    def press(self, key: str) -> bool:
        if self._desk and key in ("Undo", "Redo"):
            self._travel(self._desk.undo if key == "Undo" else self._desk.redo)
            return True
        if self._preview:
            return self._preview.press(key)
        return bool(self._step and self._app.settings.get("keys", True) and self._step.press(key))

    def hidden(self) -> None:
        self._agreed_to = None
        if self._preview:
            self._preview.hidden()

    def shown(self) -> None:
        if self._preview:
            self._preview.shown()

    def storage_changed(self) -> None:
        if self._desk.follow_storage():
            self._start = self._step = None
            self.leave()

    def leave(self) -> None:
        if self._preview:
            self._preview.leave()
        self._preview = None

    def _open(self, tab: Tab) -> None:
        self.leave()
        self._tab, self._step, self._set_aside = tab, None, None
        self._visits += 1

    def _travel(self, travel: Action) -> None:
        game = self._desk.draft.game
        travel()
        self.leave()
        if self._desk.draft.game != game:
            self._open(Tab.POSITION)
        elif self._tab is not Tab.MOVES:
            self._step = None

    def _bar(self) -> Node:
        desk = self._desk

        def travel(name: str, label: str, action: Action, possible: bool) -> Node:
            go = partial(self._travel, action)
            return button(
                icon(name), go, "round.quiet", aria_label=label, title=label, aria_disabled=not possible
            )

        return bar(
            _("Editor"),
            ui_for(desk.draft.game).title,
            travel("undo", _("Undo"), desk.undo, desk.can_undo),
            travel("redo", _("Redo"), desk.redo, desk.can_redo),
            button(_("New"), lambda: setattr(self, "_start", Start(self.begin, desk.earlier)), "quiet"),
        )

    def _tabs(self) -> Node:
        tabs = [
            el(
                "button",
                el("span.tab-number", aria_hidden=True),
                _(label),
                type="button",
                aria_current="step" if tab is self._tab else None,
                on_click=partial(self._open, tab),
            )
            for tab, label in LABELS.items()
        ]
        return el("nav.editor-tabs", tabs, aria_label=_("Steps"))

    def _body(self) -> Node:
        desk, host = self._desk, self._app.host
        if desk.draft.secret and self._agreed_to != desk.number:
            self.leave()
            self._step = None
            return self._sheet(Sheet(_("This game is not over"), self._warning()), onward=False)
        if obstacle := self._obstacle():
            self._step = None
            return self._sheet(Sheet(_("One thing first"), obstacle), onward=False)
        if self._tab is Tab.PREVIEW:
            if not self._preview:
                settings, mode = self._app.settings, desk.draft.lesson.mode
                self._preview = screen_for(host, settings, desk.finished, mode, after=self._next())
                self._preview.enter()
            return el("div.editor-preview", self._preview.draw(), key=self._visits)
        if self._tab is Tab.PUBLISH:
            from trimato_ui.editor.publish import Publish

            self._publish = self._publish or Publish(host, desk.finished)
            self._publish.match = desk.finished
            return el("main.editor-publish", self._doubt(), self._publish.draw(), tabindex=-1, focus=True)
        self._step = self._step or STEPS[self._tab](host, desk)
        return self._sheet(self._step.draw(), onward=True)

    def _sheet(self, sheet: Sheet, *, onward: bool) -> Node:
        heading = el(
            "div.heading",
            el("h2", sheet.heading, tabindex=-1, focus=self._visits),
            sheet.note and el("p.muted", sheet.note),
            aria_live="polite",
        )
        felt = sheet.picture and el("div.felt", stage(sheet.picture))
        panel = el("div.panel", onward and self._tab is Tab.MOVES and self._broken_move(), sheet.panel)
        return el(
            f"main.editor-step.{'' if sheet.picture else 'plain'}",
            el("div.step-body", heading, felt, panel),
            onward and el("div.step-foot", self._next()),
            sheet.dialog,
            key=self._visits + 1,
        )

    def _next(self) -> Node:
        following = Tab(self._tab + 1)
        label = _("Next: %(step)s") % {"step": _(LABELS[following])}
        return button(label, partial(self._open, following), "primary")

    def _warning(self) -> Child:
        text = _("This draft comes from a game in play, so you would see hands that are still secret.")
        agree = partial(setattr, self, "_agreed_to", self._desk.number)
        return secrets_question(text, partial(self._app.host.go, ""), agree)

    def _obstacle(self) -> Node | None:
        desk = self._desk
        if self._tab >= Tab.MOVES and not desk.trial.match:
            text = _("This position cannot be played yet.")
            return finding(text, button(_("See why"), partial(self._open, Tab.POSITION)))
        if self._tab >= Tab.WORDS and desk.trial.fault:
            return self._broken_move()
        if self._tab >= Tab.PREVIEW and desk.draft.lesson.mode == "try":
            text, outcome = goal_finding(desk)
            if outcome is None:
                record = button(_("Record the solution"), partial(self._open, Tab.MOVES))
                return finding(text, record, button(_("Change the goal"), partial(self._open, Tab.WORDS)))
        return None

    def _broken_move(self) -> Node | None:
        match, fault = self._desk.trial
        if not match or not fault:
            return None
        stops, name = drafts.stops(match), watch_for(match.game).name
        cut = self._desk.draft.ending_at(stops[-1])
        # The engine writes tiles, cards and the opening in notation.
        pieces = {key: name(str(fault.values[key]).partition("@")[0]) for key in PIECES & fault.values.keys()}
        values = {"number": len(stops), "cause": explain(Fault(fault.sentence, **fault.values | pieces))}
        text = _("Move %(number)s no longer suits the position. %(cause)s") % values
        return finding(
            text, deliberate(button(_("Delete it and those after it"), partial(self._desk.change, cut)))
        )

    def _doubt(self) -> Node | None:
        if self._desk.draft.lesson.mode != "try":
            return None
        text, outcome = goal_finding(self._desk)
        change = button(_("Change the goal"), partial(self._open, Tab.WORDS))
        return None if outcome is Outcome.SOLVED else finding(text, change)

    def _notices(self) -> Child:
        desk, download = self._desk, self._app.host.download

        def dismiss(name: str) -> Node:
            return button(_("OK"), partial(self._dismissed.add, name))

        if desk.unreadable and "unreadable" not in self._dismissed:
            text = _("Your draft is damaged or needs a newer Trimato. It has been set aside.")
            export = partial(download, "draft.json", desk.unreadable, "application/json")
            return notice(text, button(_("Export"), export), dismiss("unreadable"))
        if desk.unsaved and "unsaved" not in self._dismissed:
            text = _("Storage is full or blocked, so this draft is not saved. Copy its link to keep it.")
            return notice(text, dismiss("unsaved"))
        if desk and self._set_aside is desk.draft:
            back = button(_("Bring it back"), partial(self._travel, desk.undo))
            close = button(_("OK"), partial(setattr, self, "_set_aside", None))
            return notice(_("Your earlier draft has been set aside."), back, close)
        return None
