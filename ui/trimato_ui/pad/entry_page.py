"""The pages on which one entry is made with care: a round's end, a correction, an insertion."""

from abc import ABC, abstractmethod
from functools import partial

from trimato.triominos.pad.entries import Adjust, Draw, EndRound, Entry, Pass, Place
from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import N_, _
from trimato_ui.pad import keys, lines
from trimato_ui.pad.round_form import EndingForm, RoundForm
from trimato_ui.pad.scorer import Scorer
from trimato_ui.pad.turn_form import TurnForm
from trimato_ui.widgets.buttons import Control
from trimato_ui.widgets.speech import toolbar

KINDS = {
    Place.kind: N_("Tile"),
    Draw.kind: N_("Draw"),
    Pass.kind: N_("Pass"),
    Adjust.kind: N_("Points"),
    EndRound.kind: N_("End of round"),
}


class EntryPage(ABC):
    """A form, what the engine makes of it, and the button that puts it into the pad."""

    editing = True

    def __init__(self, scorer: Scorer, index: int, form: TurnForm | RoundForm, title: str, verb: str) -> None:
        self._scorer = scorer
        self._index = index
        self._form = form
        self._title = title
        self._verb = verb
        # Orca says nothing of a heading that takes the focus from a page that has gone.
        scorer.said = title

    def draw(self) -> Node:
        head = el(
            "div.pad-head",
            el("h2", self._title, tabindex=-1, focus=True),
            deliberate(button(icon("close"), self._scorer.back, "round", aria_label=_("Cancel"))),
        )
        step = self._step
        onward = button(step.label, step.action, "primary", disabled=not step.action)
        fields = el("div.pad-fields", self._above(), self._form.fields(), self._below(), self._outcome())
        controls = el("div.pad-controls", self._form.keypad(), deliberate(onward, step.label))
        return el(
            "main.pad-form.closable",
            toolbar(head),
            fields,
            toolbar(controls),
            key=self._title,
            on_close=self._scorer.back,
        )

    def press(self, key: str) -> bool:
        if key == "Escape":
            self._scorer.back()
        elif key in ("=", "+") and (action := self._step.action):
            action()
        else:
            return self._form.press(key)
        return True

    @abstractmethod
    def _put(self, entry: Entry) -> None: ...

    def _above(self) -> Child:
        return None

    def _below(self) -> Child:
        return None

    @property
    def _step(self) -> Control:
        entry = self._form.entry
        return self._form.next_step or Control(self._verb, partial(self._finish, entry) if entry else None)

    def _finish(self, entry: Entry) -> None:
        self._put(entry)
        self._scorer.back()

    def _outcome(self) -> Child:
        if not (entry := self._form.entry):
            return None
        line = self._scorer.pad.preview(self._index, entry)
        return el(f"div.{lines.look(line)}.outcome", lines.told(self._scorer, line))


class Ending(EntryPage):
    """The end of the round in play."""

    def __init__(self, scorer: Scorer) -> None:
        title = _("End of round %(round)s") % {"round": scorer.pad.round}
        super().__init__(scorer, len(scorer.pad.lines), EndingForm(scorer), title, _("Score the round"))

    def _put(self, entry: Entry) -> None:
        self._scorer.change(partial(self._scorer.pad.insert, self._index, entry))


class PlainPoints(EntryPage):
    def __init__(self, scorer: Scorer) -> None:
        form = TurnForm(scorer, Adjust(scorer.pad.to_move or 0, 0))
        super().__init__(scorer, len(scorer.pad.lines), form, _("Add or take off points"), _("Save"))

    def _put(self, entry: Entry) -> None:
        self._scorer.change(partial(self._scorer.pad.insert, self._index, entry))


class AnyEntry(EntryPage):
    """An entry whose kind can be chosen. Going to another kind and back loses nothing."""

    def __init__(self, scorer: Scorer, index: int, entry: Entry | None, title: str, verb: str) -> None:
        blank = Place(scorer.pad.standing_before(index).to_move or 0, "")
        self._turn = TurnForm(scorer, blank if isinstance(entry, EndRound | None) else entry)
        self._round = RoundForm(scorer, index, entry if isinstance(entry, EndRound) else None)
        super().__init__(
            scorer, index, self._round if isinstance(entry, EndRound) else self._turn, title, verb
        )

    def _above(self) -> Child:
        kinds = [
            keys.choice(_(label), kind == self._form.kind, partial(self._choose, kind))
            for kind, label in KINDS.items()
        ]
        return keys.choices(_("What happened?"), kinds)

    def _choose(self, kind: str) -> None:
        if kind == EndRound.kind:
            self._form = self._round
        else:
            self._form, self._turn.kind = self._turn, kind


class Insertion(AnyEntry):
    def __init__(self, scorer: Scorer, index: int) -> None:
        super().__init__(scorer, index, None, _("Insert an entry"), _("Insert"))

    def _put(self, entry: Entry) -> None:
        self._scorer.change(partial(self._scorer.pad.insert, self._index, entry), _("Inserted."))


class Correction(AnyEntry):
    def __init__(self, scorer: Scorer, index: int) -> None:
        super().__init__(scorer, index, scorer.pad.lines[index].entry, _("Correct an entry"), _("Save"))

    def _put(self, entry: Entry) -> None:
        self._scorer.change(partial(self._scorer.pad.replace, self._index, entry), _("Corrected."))

    def _below(self) -> Child:
        return el(
            "div.pad-else",
            deliberate(button(_("Insert before"), self._insert)),
            deliberate(button(_("Remove"), self._remove)),
        )

    def _insert(self) -> None:
        self._scorer.pages[-1] = Insertion(self._scorer, self._index)

    def _remove(self) -> None:
        self._scorer.change(partial(self._scorer.pad.remove, self._index), _("Removed. Undo brings it back."))
        self._scorer.back()


def correct(scorer: Scorer, index: int) -> None:
    scorer.turn_to(Correction(scorer, index))
