"""The editor's screen: its steps, undo and redo, and what stands in a step's way."""

from enum import IntEnum
from functools import partial

from trimato.errors import N_, RecordError
from trimato.puzzle import Outcome
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.text import _, explain
from trimato_ui.editor import draft as drafts
from trimato_ui.editor import step_comments
from trimato_ui.editor.draft import Draft, LooseComment
from trimato_ui.editor.draft_list import DraftList, name_of
from trimato_ui.editor.history import DraftHistory
from trimato_ui.editor.moves import MovesStep
from trimato_ui.editor.parts import EditorStep, StepLayout, finding
from trimato_ui.editor.position import PositionStep
from trimato_ui.editor.publish import Publish
from trimato_ui.editor.saves import position_of
from trimato_ui.editor.start import Start
from trimato_ui.editor.words import WordsStep, goal_finding
from trimato_ui.games import ui_for
from trimato_ui.session.routes import Edit, Home, Route
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.watch.modes import screen_for
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.dialogs import dialog, notice, secrets_question
from trimato_ui.widgets.saving import TroubleNotice
from trimato_ui.widgets.stage import stage


class Tab(IntEnum):
    POSITION = 1
    MOVES = 2
    WORDS = 3
    PREVIEW = 4
    PUBLISH = 5

    @property
    def route(self) -> Edit:
        return Edit(step="" if self is Tab.POSITION else self.name.lower())


LABELS = dict(zip(Tab, [N_("Position"), N_("Moves"), N_("Words"), N_("Preview"), N_("Publish")], strict=True))
STEPS: dict[Tab, type[EditorStep]] = {Tab.POSITION: PositionStep, Tab.MOVES: MovesStep, Tab.WORDS: WordsStep}


class Editor(Screen):
    def __init__(self, session: Session, history: DraftHistory) -> None:
        self._session = session
        self._history = history
        self._tab = Tab.POSITION
        self._start = None if history else Start(self.begin)
        self._list: DraftList | None = None
        self._listing = False
        self._step: EditorStep | None = None
        self._preview: Screen | None = None
        self._publish: Publish | None = None
        self._set_aside: Draft | None = None
        self._trouble = TroubleNotice(session.host)
        self._refusal = ""
        # The name and the title of the draft that an opened link was made from.
        self._own: tuple[str, str] | None = None
        # Counts the times that a step was opened, whose heading then takes the focus.
        self._visits = 0
        # The number of the draft whose secret hands may be shown.
        self._agreed_to: int | None = None

    def begin(self, draft: Draft, *, agreed: bool = False) -> None:
        self._switch(partial(self._history.replace, draft))
        self._agreed_to = self._history.number if agreed else None

    def offer_own_draft(self) -> None:
        """An author who opens their own link wants the draft that it came from."""
        position = position_of(self._history.draft)
        for name, envelope in {} if self._history.slot else self._history.others().items():
            if envelope and envelope.summary.get("position") == position:
                self._own = name, name_of(envelope)
                return

    def arrive(self, step: str) -> None:
        """Go to the step that the address names, if any."""
        self._tab = Tab.__members__.get(step.upper(), self._tab)
        self._session.host.rename(self._tab.route)

    def follow(self, route: Route | None) -> bool:
        if not isinstance(route, Edit) or route.packed:
            return False
        tab = Tab.__members__.get(route.step.upper(), Tab.POSITION)
        if tab is not self._tab:
            self._show(tab)
        return True

    def draw(self) -> Node:
        notices = el("div.notices", self._notices())
        start = [self._start.draw(), self._drafts.earlier()] if self._start else None
        if not self._history:
            heading = el("h2", _("Make a puzzle or a lesson"), tabindex=-1, focus=True)
            page = el("main.editor-start", heading, start)
            return el("div.sheet", bar(_("Editor"), ""), page, notices)
        body = self._body()
        close = partial(setattr, self, "_start", None)
        return el(
            f"div.editor.{self._history.draft.game}-draft.{self._tab.name.lower()}-step",
            el("section.editor-top", self._bar(), self._tabs(), aria_label=_("Editor")),
            body,
            notices,
            bool(start) and dialog(_("A new draft"), close, el("div.editor-start", start)),
            self._listing
            and dialog(_("Drafts"), partial(setattr, self, "_listing", False), self._drafts.draw()),
            style={"--seats": len(self._history.draft.record.players)},
        )

    def press(self, key: str) -> bool:
        if self._history and key in ("Undo", "Redo"):
            self._travel(self._history.undo if key == "Undo" else self._history.redo)
            return True
        if self._preview:
            return self._preview.press(key)
        return bool(self._step and self._session.settings.get("keys", True) and self._step.press(key))

    def hidden(self) -> None:
        self._agreed_to = None
        if self._preview:
            self._preview.hidden()

    def shown(self) -> None:
        if self._preview:
            self._preview.shown()

    def storage_changed(self) -> None:
        self._list = None
        if self._history.follow_storage():
            self._start = self._step = None
            self.leave()

    def leave(self) -> None:
        if self._preview:
            self._preview.leave()
        self._preview = None

    def _resume(self, name: str) -> None:
        try:
            self._switch(partial(self._history.open, name))
        except RecordError as fault:
            self._refusal, self._listing = explain(fault), False

    def _switch(self, to_other_draft: Action) -> None:
        history, left = self._history, self._history.slot
        to_other_draft()
        self._jump(Tab.MOVES if history.draft.record.moves else Tab.POSITION)
        self._start, self._listing, self._agreed_to = None, False, None
        self._set_aside = history.draft if left and left is not history.slot else None

    def _new(self) -> None:
        self._start, self._list = Start(self.begin), None

    def _open(self, tab: Tab) -> None:
        """Each step has an address, so that a reload stays on it and Back leads to the step before."""
        moves = tab is not self._tab
        self._show(tab)
        if moves:
            self._session.host.go(tab.route)

    def _jump(self, tab: Tab) -> None:
        """Like `_open`, in place of the present address: a reload must not open a link again."""
        self._show(tab)
        self._session.host.rename(tab.route)

    def _show(self, tab: Tab) -> None:
        self.leave()
        self._tab, self._step, self._set_aside, self._own = tab, None, None, None
        self._visits += 1

    def _travel(self, travel: Action) -> None:
        game = self._history.draft.game
        travel()
        self.leave()
        if self._history.draft.game != game:
            self._jump(Tab.POSITION)
        elif self._tab is not Tab.MOVES:
            self._step = None

    def _bar(self) -> Node:
        history = self._history

        def travel(name: str, label: str, action: Action, possible: bool) -> Node:
            go = partial(self._travel, action)
            return button(
                icon(name), go, "round.quiet", aria_label=label, title=label, aria_disabled=not possible
            )

        return bar(
            _("Editor"),
            ui_for(history.draft.game).title,
            travel("undo", _("Undo"), history.undo, history.can_undo),
            travel("redo", _("Redo"), history.redo, history.can_redo),
            button(icon("list"), self._open_list, "round.quiet", aria_label=_("Drafts"), title=_("Drafts")),
            button(_("New"), self._new, "quiet"),
        )

    @property
    def _drafts(self) -> DraftList:
        self._list = self._list or DraftList(self._session.host, self._history, self._resume)
        return self._list

    def _open_list(self) -> None:
        self._listing, self._list = True, None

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
        history, host = self._history, self._session.host
        if history.draft.secret and self._agreed_to != history.number:
            self.leave()
            self._step = None
            return self._laid_out(StepLayout(_("This game is not over"), self._warning()), onward=False)
        if obstacle := self._obstacle():
            self._step = None
            return self._laid_out(StepLayout(_("One thing first"), obstacle), onward=False)
        if self._tab is Tab.PREVIEW:
            if not self._preview:
                settings, mode = self._session.settings, history.draft.lesson.mode
                self._preview = screen_for(host, settings, history.finished, mode, after=self._next())
                self._preview.enter()
            return el("div.editor-preview", self._preview.draw(), key=self._visits)
        if self._tab is Tab.PUBLISH:
            self._publish = self._publish or Publish(host, history.finished)
            self._publish.match = history.finished
            return el(
                "main.editor-publish",
                self._unplayed() or self._doubt(),
                self._loose_comments(),
                self._publish.draw(),
                tabindex=-1,
                focus=True,
            )
        self._step = self._step or STEPS[self._tab](host, history)
        return self._laid_out(self._step.draw(), onward=True)

    def _laid_out(self, layout: StepLayout, *, onward: bool) -> Node:
        heading = el(
            "div.heading",
            el("h2", layout.heading, tabindex=-1, focus=(self._visits, layout.task)),
            layout.note and el("p.muted", layout.note),
            aria_live="polite",
        )
        felt = layout.picture and el("div.felt", stage(layout.picture))
        panel = el("div.panel", onward and [self._reminder(), self._loose_comments()], layout.panel)
        return el(
            f"main.editor-step.{'' if layout.picture else 'plain'}",
            el("div.step-body", heading, felt, panel),
            onward and el("div.step-foot", self._next()),
            layout.dialog,
            key=self._visits + 1,
        )

    def _next(self) -> Node:
        following = Tab(self._tab + 1)
        label = _("Next: %(step)s") % {"step": _(LABELS[following])}
        return deliberate(button(label, partial(self._open, following), "primary"), following)

    def _warning(self) -> Child:
        text = _("This draft comes from a game in play, so you would see hands that are still secret.")
        agree = partial(setattr, self, "_agreed_to", self._history.number)
        return secrets_question(text, partial(self._session.host.go, Home()), agree)

    def _obstacle(self) -> Node | None:
        history = self._history
        if self._tab >= Tab.MOVES and not history.playthrough.match:
            text = _("This position cannot be played yet.")
            return finding(text, button(_("See why"), partial(self._open, Tab.POSITION)))
        if self._tab >= Tab.WORDS and history.playthrough.fault:
            return self._broken_move()
        if self._tab >= Tab.PREVIEW and history.draft.lesson.mode == "try":
            text, outcome = goal_finding(history)
            if outcome is None or (outcome is Outcome.MISSED and self._tab is Tab.PUBLISH):
                record = button(_("Record the solution"), partial(self._open, Tab.MOVES))
                return finding(
                    text, record, button(_("Change the goal or the start"), partial(self._open, Tab.WORDS))
                )
        return None

    def _broken_move(self) -> Node | None:
        match, fault = self._history.playthrough
        if not match or not fault:
            return None
        stops = drafts.stops(match)
        cut = self._history.draft.ending_at(stops[-1])
        values = {"number": len(stops), "cause": explain(ui_for(match.game).editing().reworded(fault))}
        text = _("Move %(number)s no longer suits the position. %(cause)s") % values
        return finding(
            text, deliberate(button(_("Delete it and those after it"), partial(self._history.change, cut)))
        )

    def _reminder(self) -> Node | None:
        return self._broken_move() if self._tab is Tab.MOVES else self._unplayed()

    def _loose_comments(self) -> Child:
        history, draft = self._history, self._history.draft
        text = _("The step that you commented on has changed or gone, so readers will not see: “%(comment)s”")

        def told(comment: LooseComment) -> Node:
            kept, deleted = step_comments.put_back(draft, comment), step_comments.without(draft, comment)
            return finding(
                text % {"comment": comment.text},
                kept and button(_("It still holds"), partial(history.change, kept)),
                deliberate(button(_("Delete the comment"), partial(history.change, deleted))),
            )

        return not history.playthrough.fault and [told(comment) for comment in draft.loose]

    def _unplayed(self) -> Node | None:
        history = self._history
        text = self._tab > Tab.MOVES and ui_for(history.draft.game).editing().unplayed(history.notes)
        return finding(text, button(_("Back to the moves"), partial(self._open, Tab.MOVES))) if text else None

    def _doubt(self) -> Node | None:
        draft = self._history.draft
        if draft.lesson.mode == "replay" and not draft.record.moves:
            text = _("No moves are recorded, so this replay has only one step.")
            return finding(text, button(_("Back to the moves"), partial(self._open, Tab.MOVES)))
        if draft.lesson.mode != "try":
            return None
        text, outcome = goal_finding(self._history)
        change = button(_("Change the goal or the start"), partial(self._open, Tab.WORDS))
        return None if outcome is Outcome.SOLVED else finding(text, change)

    def _notices(self) -> Child:
        history = self._history
        if self._refusal:
            return notice(self._refusal, button(_("OK"), partial(setattr, self, "_refusal", "")))
        if history.slot and (trouble := self._trouble.draw(history.slot)):
            return trouble
        if self._own and not history.slot:
            name, called = self._own
            return notice(
                _("You have a draft with this position: %(name)s.") % {"name": called},
                button(_("Open that draft"), partial(self._resume, name)),
                button(_("Keep this one"), partial(setattr, self, "_own", None)),
            )
        if history and self._set_aside is history.draft:
            back = button(_("Bring it back"), partial(self._travel, history.undo))
            close = button(_("OK"), partial(setattr, self, "_set_aside", None))
            return notice(_("Your earlier draft has been set aside."), back, close)
        return None
