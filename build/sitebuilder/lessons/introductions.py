"""Each game in a minute: a replay to read while Python is on its way."""

from sitebuilder.lessons.positions import groups, position
from trimato import Match
from trimato.lesson import OPEN, Lesson, attach
from trimato_ui.base.text import _


def triominos() -> Match:
    deal = {"hands": groups("035 334 123 | 345 222 224"), "board": ["130@0,0"], "pile": ["233", "555"]}
    words = Lesson(
        title=_("Tri-Ominos in a minute"),
        text=_("Take turns to lay one tile. Whoever has the most points at the end wins."),
        eyes=OPEN,
        comments={
            1: _("A tile goes side by side with another, and the numbers must match where the corners meet."),
            2: _("A tile scores the sum of its numbers, so high ones are worth more."),
            4: _("Nothing fits, so Bo has to draw a tile. That costs points."),
            5: _("The new tile fits, so Bo lays it. But look at the gap!"),
            6: _("Six tiles around one point earn a big bonus. Laying your last tile ends the round."),
        },
    )
    return attach(position("triominos", deal, "035@0,1 345@1,1 334@2,1 draw 233@2,0 123@1,0"), words)


def tomatomat() -> Match:
    deal = {
        "machines": ["G2", "Y3", "B2", "R1"],
        "laid": [groups("| B1 | Y2 |"), groups("B2 R1 | R2 R1 | YT G1 | G1")],
        "decks": [["G2", "RT", "YP", "B1"], [], [], []],
        "round": 4,
        "to_move": 0,
    }
    words = Lesson(
        title=_("Tomatomat in a minute"),
        text=_(
            "Bid for the machines: whoever wins the most stars wins the game. You lay your cards face down."
        ),
        eyes=OPEN,
        comments={
            1: _("Coins are your bid. Those in the machine's colour count double."),
            2: _("A thief takes all coins of its colour at its slot, yours too. Nobody scores them."),
            3: _("A police card stops the thieves of its colour."),
            4: _("Once all cards are laid, they are turned over. The highest bid wins each machine."),
        },
    )
    return attach(position("tomatomat", deal, "G2@1 RT@2 YP@3 B1@4"), words)


INTRODUCTIONS = {"triominos": triominos, "tomatomat": tomatomat}
