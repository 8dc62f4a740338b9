"""Choosing the rules: an edition or the children's game, each with the house rules typed for it."""

from collections.abc import Mapping
from functools import partial

from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.text import _, ngettext
from trimato_ui.games import ui_for
from trimato_ui.showing.house_rules import HouseRules
from trimato_ui.widgets.choices import choice_card
from trimato_ui.widgets.fields import checkbox

CHILDREN = "children"


class Editions:
    """Every edition has a form of its own, so that going to another and back loses nothing.

    `remembered` is what `dump` gave last time. Whatever makes no sense in it is ignored.
    """

    def __init__(self, game: str, remembered: Mapping[str, object]) -> None:
        self._choices = choices = ui_for(game).choices
        self._options: dict[str, Mapping[str, object]] = {name: {"preset": name} for name in choices.presets}
        # The children's game may be one of the editions.
        self._children = next(
            (n for n, given in self._options.items() if given == choices.children), CHILDREN
        )
        self._options[self._children] = choices.children
        self._forms = {name: HouseRules(game) for name in self._options}
        typed = remembered.get("typed")
        for name, form in self._forms.items():
            form.reset(self._options[name])
            if isinstance(typed, dict) and isinstance(changes := typed.get(name), dict):
                form.retype(changes)
        self._chosen = self._for_adults = next(iter(self._options))
        for last in (remembered.get("for_adults"), remembered.get("chosen")):
            if isinstance(last, str) and last in self._options:
                self._choose(last)
        self._cleared: dict[str, Mapping[str, object]] = {}

    @property
    def rules(self) -> HouseRules:
        return self._forms[self._chosen]

    def dump(self) -> dict[str, object]:
        typed = {name: form.changes for name, form in self._forms.items() if form.changes}
        return {"chosen": self._chosen, "for_adults": self._for_adults, "typed": typed}

    def draw(self, *extras: Child) -> Child:
        """`extras` are further choices, which go above the house rules."""
        children = _("With children"), el("small", _(self._choices.children_label))
        cards = [self._card(name) for name in self._choices.presets]
        return [
            checkbox(children, self._chosen == self._children, self._with_children),
            el("div.presets", cards, role="radiogroup", aria_label=_("Rules")),
            extras,
            el("details.house-rules", el("summary", _("House rules")), self._clearing(), self.rules.form()),
        ]

    def _card(self, preset: str) -> Node:
        chosen = preset == self.rules.preset
        name = self._chosen if chosen else preset
        form, count = self._forms[name], len(self._forms[name].changes)
        tag = ngettext("%(count)s house rule", "%(count)s house rules", count) % {"count": count}
        return choice_card(
            "preset",
            [_(self._choices.presets[preset]), " ", bool(count) and el("span.own-rules", tag)],
            "" if form.problem else " ".join(self._choices.outline(form.read())),
            chosen,
            partial(self._choose, preset),
        )

    def _clearing(self) -> Node | None:
        if self.rules.changes:
            return deliberate(button(_("Clear the house rules"), self._clear), "clear")
        if self._chosen in self._cleared:
            bring_back = partial(self.rules.retype, self._cleared[self._chosen])
            return deliberate(button(_("Bring the house rules back"), bring_back), "back")
        # It keeps its place, so that the field being typed in does not move.
        return button(_("Clear the house rules"), None, disabled=True)

    def _clear(self) -> None:
        self._cleared[self._chosen] = self.rules.changes
        self.rules.reset(self._options[self._chosen])

    def _choose(self, name: str) -> None:
        self._chosen = name
        if name != self._children:
            self._for_adults = name

    def _with_children(self, wanted: bool) -> None:
        self._choose(self._children if wanted else self._for_adults)
