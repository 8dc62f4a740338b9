"""A seat's card, with its name and score."""

from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import N_, _, number, remembered

BOTS = {"easy": N_("Easy bot"), "club": N_("Club bot"), "expert": N_("Expert bot")}


def seat_card(seat: Seat, score: int, sign: str, note: str, *extra: Child, current: bool = False) -> Node:
    return el(
        "li.seat",
        _standing(seat, score, sign, note),
        extra,
        key=seat.number + 1,
        style={"--seat": seat.colour},
        aria_current="true" if current else None,
    )


@remembered
def _standing(seat: Seat, score: int, sign: str, note: str) -> tuple[Node, ...]:
    bot = _(BOTS.get(seat.bot, BOTS["club"])) if seat.bot else ""
    return (
        emblem(seat),
        el("span.seat-name", seat.name, translate="no"),
        el("span.seat-note", " · ".join(filter(None, [note, "" if bot == seat.name else bot]))),
        el(
            "span.seat-score",
            el("span.visually-hidden", number(score)),
            # The style sheet counts up to it.
            el("span.counter", style={"--count": score}, aria_hidden=True),
            sign and el("span.sign", sign),
        ),
    )
