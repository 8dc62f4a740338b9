"""Markup that the editor's steps share, and what a step is."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from trimato import Match
from trimato.lesson import MAX_TEXT, ONLOOKER
from trimato_ui.base.markup import Action, Child, Node, el
from trimato_ui.base.seating import Seating, seat_players
from trimato_ui.base.text import _, signed
from trimato_ui.editor.draft import stops
from trimato_ui.editor.history import DraftHistory
from trimato_ui.games import ui_for
from trimato_ui.games.editing import Option, Thing
from trimato_ui.scenes.shapes import Picture
from trimato_ui.scenes.svg import art_svg
from trimato_ui.session.host import Host
from trimato_ui.showing.captions import caption_at
from trimato_ui.showing.timeline import Stop, Timeline


class StepLayout(NamedTuple):
    """What a step shows. Without a picture the panel has the whole width."""

    heading: str
    panel: Child
    picture: Picture | None = None
    dialog: Node | None = None
    note: str = ""
    # When this changes, the heading is brought into view.
    task: object = None


class EditorStep:
    """One of the editor's steps. It lives while its tab is open, and for one game."""

    def __init__(self, host: Host, history: DraftHistory) -> None:
        self.host = host
        self.history = history
        self.ui = ui_for(history.draft.game)
        self.editing = ui_for(history.draft.game).editing()
        self.prepare()

    def prepare(self) -> None:
        """Set up the step's own fields."""

    @property
    def seating(self) -> Seating:
        return seat_players(self.history.draft.record.players)

    def captions(self, match: Match) -> dict[int, str]:
        """A caption for each moment that an author can go to, by the number of moves played."""
        words, moments, seating = self.history.draft.lesson, match.moments, self.seating
        noted = (at for at in (words.start, *words.comments, *words.highlights) if at < len(moments))
        captions = {0: _("Before the first move")}
        for number, at in enumerate(sorted({*stops(match), *noted, len(moments) - 1})[1:], 1):
            public = [event for event in moments[at].events if event.private_to is None]
            told = [
                f"{entry.text} ({signed(entry.points)})" if entry.points else entry.text
                for entry in self.ui.words.log(public, match.rules, seating)
            ]
            captions[at] = f"{number}. {told[0] if told else '…'}"
        return captions

    def draw(self) -> StepLayout:
        raise NotImplementedError

    def press(self, key: str) -> bool:
        return False


def step_names(timeline: Timeline, moves: int) -> dict[Stop, str]:
    """The steps of the round's end that a move causes, from the move itself on. Empty for any other move."""
    stops = [stop for stop in timeline.stops if stop.moves == moves and stop.step is not None]
    return {
        stop: f"{number}. {caption_at(timeline, stop, timeline.sight(stop, ONLOOKER)).headline}"
        for number, stop in enumerate(stops, 1)
    }


def hand_note(total: str) -> str:
    return _("In hand: %(sum)s") % {"sum": total}


@lru_cache(400)
def drawn(thing: Thing) -> Node:
    """A thing's picture. It is the same node each time, which spares the page from comparing it."""
    return art_svg(thing.art, thing.label)


def option_button(option: Option, key: object) -> Node:
    told = _("%(card)s, used up") % {"card": option.thing.label} if option.spent else option.thing.label
    return el(
        "button.option.spent" if option.spent else "button.option",
        el("span", drawn(option.thing), aria_hidden=True),
        el("span.visually-hidden", told),
        option.note and el("small", option.note),
        type="button",
        key=key,
        aria_pressed=option.chosen,
        on_click=option.action,
    )


def text_field(
    label: str, text: str, change: Callable[[str], object], rows: int = 0, example: str = ""
) -> Node:
    attrs = {
        "value": text,
        "placeholder": example or None,
        "maxlength": MAX_TEXT,
        "dir": "auto",
        "on_input": lambda typed: change(typed[:MAX_TEXT]),
    }
    control = el("textarea", rows=rows, **attrs) if rows else el("input", type="text", **attrs)
    return el("label.written", el("span", label), control)


def radio(group: str, label: Child, checked: bool, choose: Action, look: str = "") -> Node:
    control = el("input", type="radio", name=group, checked=checked, on_input=lambda _value: choose())
    return el(f"label.check.{look}", control, el("span", label))


def finding(text: str, *buttons: Child, good: bool = False) -> Node:
    return el(f"div.finding.{'good' if good else 'bad'}", el("p", text), buttons)
