"""The pad's keys: numbers, the tile being typed, bonuses, and one choice among a few."""

from collections.abc import Callable, Iterable
from functools import partial

from trimato.triominos.rules import Rules
from trimato.triominos.scoring import HEXAGONS
from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import _, signed
from trimato_ui.games.triominos.art import TINTS
from trimato_ui.pad import words

NUMBERS = tuple("012345")
DIGITS = tuple("0123456789")
CORNERS = 3
BONUS_KEYS = {"b": ("bridge",), "t": ("two_sides",), "h": HEXAGONS}


def number_keys(numbers: Iterable[str], typed: Callable[[str], object], *, tinted: bool = True) -> list[Node]:
    """A tile's numbers have the tints of its corners."""
    return [
        button(
            number,
            partial(typed, number),
            "pad-key.tinted" if tinted else "pad-key",
            style={"--tint": TINTS[int(number)]} if tinted else None,
        )
        for number in numbers
    ]


def slots(typed: str, erase: Action) -> Node:
    """The tile so far. Pressing it takes a number back."""
    corners = [(el("span.pad-slot", typed[corner : corner + 1]), " ") for corner in range(CORNERS)]
    return button(
        [corners, icon("erase")], erase, "pad-slots", aria_label=f"{' '.join(typed)} {erase_label()}"
    )


def erase_label() -> str:
    return _("Take the last number back")


def bonus_keys(
    rules: Rules, chosen: str | None, choose: Callable[[str | None], object] | None, whose: str = ""
) -> Node:
    """Pressing the chosen bonus takes it off again. Without `choose` the keys only keep their place."""
    offered = words.bonuses_on_offer(rules)
    if chosen in HEXAGONS and chosen not in offered and len(set(rules.hexagons)) == 1:
        chosen = HEXAGONS[0]

    def key(bonus: str, points: int) -> Node:
        name = _(words.BONUSES[bonus])
        short = f"× {HEXAGONS.index(bonus) + 1}" if bonus in HEXAGONS[1:] else name
        label = [f"{short} {signed(points)}", name if short != name else "", whose]
        node = button(
            [el("small", short), " ", el("strong", signed(points))],
            choose and partial(choose, None if bonus == chosen else bonus),
            "pad-bonus" if short == name else "pad-bonus.more",
            disabled=not choose,
            aria_pressed=bonus == chosen,
            aria_label=", ".join(filter(None, label)),
        )
        # The second half of a double tap would take it off again.
        return deliberate(node, bonus == chosen)

    keys = [key(bonus, points) for bonus, points in offered.items()]
    return el("div.pad-bonuses", keys, role="group", aria_label=_("Bonuses"))


def bonus_after(key: str, rules: Rules, chosen: str | None) -> str | None:
    """A letter goes through its bonuses, and then to none."""
    order = [*(bonus for bonus in BONUS_KEYS[key] if bonus in words.bonuses_on_offer(rules)), None]
    return order[order.index(chosen) + 1] if chosen and chosen in order else order[0]


def choice(label: Child, chosen: bool, choose: Action) -> Node:
    return button(label, choose, "pad-choice", aria_pressed=chosen)


def choices(title: str, *options: Child) -> Child:
    return [el("h3", title), el("div.pad-choices", options, role="toolbar", aria_label=title)]


def named(seat: Seat) -> Child:
    return emblem(seat), el("bdi", seat.name, translate="no")
