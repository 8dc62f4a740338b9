"""A seat's card, with its name and score."""

from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Child, Node, el
from trimato_ui.base.seating import Seat, Seating
from trimato_ui.base.text import N_, _, number, remembered
from trimato_ui.scenes.names import IN_HEADLINE, longest_word, short_name

BOTS = {"easy": N_("Easy bot"), "club": N_("Club bot"), "expert": N_("Expert bot")}


# The room for a name on a phone's strip of cards, in letters' heights.
ON_STRIP = 7.2


def seat_card(
    seat: Seat, score: int, sign: str, note: str, *extra: Child, current: bool = False, among: Seating = ()
) -> Node:
    """A very long name is shortened, so that it stays unlike those `among`."""
    return el(
        "li.seat",
        _standing(seat, among, score, sign, note),
        extra,
        key=seat.number + 1,
        style={"--seat": seat.colour, "--letters": longest_word(short_name(seat, among, ON_STRIP))},
        aria_current="true" if current else None,
    )


@remembered
def _standing(seat: Seat, among: Seating, score: int, sign: str, note: str) -> tuple[Node, ...]:
    bot = _(BOTS.get(seat.bot, BOTS["club"])) if seat.bot else ""
    name, short = (short_name(seat, among, room) for room in (IN_HEADLINE, ON_STRIP))
    names = name if short == name else [el("span.roomy", name), el("span.crowded", short)]
    mark = bot and el("span.bot-mark", icon("bot"))
    level = bot not in ("", seat.name) and el("span.seat-bot", " · " * bool(note) + bot)
    return (
        emblem(seat),
        el("span.seat-name" if note or level else "span.seat-name.alone", names, mark, translate="no"),
        el("span.seat-note", note, level),
        el(
            "span.seat-score",
            el("span.visually-hidden", number(score)),
            # The style sheet counts up to it.
            el("span.counter", style={"--count": score}, aria_hidden=True),
            sign and el("span.sign", sign),
        ),
    )
