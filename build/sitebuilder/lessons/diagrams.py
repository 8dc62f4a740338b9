"""Diagrams and replays for the rules that articles explain with arithmetic."""

from sitebuilder.lessons.positions import groups, position, to_show
from trimato import Match
from trimato.lesson import OPEN
from trimato_ui.base.text import _


def _table(hands: str, laid: str, moves: str = "", pile: str = "", preset: str = "classic") -> Match:
    deal = {"hands": groups(hands), "board": laid.split(), "pile": pile.split()}
    return position("triominos", deal, moves, preset)


def triominos() -> dict[str, Match]:
    return {
        "aim": to_show(
            _table("012 345 | 044 113", "444@0,0 434@1,0", "534@1,-1"),
            title=_("A tile scores its corners"),
            highlights={1: ("1,-1",)},
        ),
        "misfit": to_show(
            _table("445 012 | 044 113", "444@0,0 123@3,-1"),
            title=_("Every corner must match"),
            misfit="454@1,0",
        ),
        "bridge": to_show(
            _table("344 012 | 044 113", "444@0,0 123@3,-1", "434@1,0", preset="standard"),
            title=_("A bridge"),
            highlights={1: ("1,0",)},
        ),
        "draws": to_show(
            _table("013 114 | 055 334", "555@0,0 525@1,0", "draw draw 245@2,0", "033 245 111"),
            title=_("What drawing costs"),
            eyes=0,
        ),
        "out": to_show(
            _table("113 134 | 223 055 445", "123@0,0", "113@-1,0 322@0,1 134@-2,0"),
            "replay",
            title=_("A round's end, step by step"),
            eyes=OPEN,
        ),
        "hands": to_show(
            _table("015 045 | 224 001", "055@0,0 555@0,1 535@1,1", "045@1,0"),
            title=_("Counting the hands"),
            step=1,
        ),
    }


def tomatomat() -> dict[str, Match]:
    deal = {
        "machines": ["B2", "Y3", "R1", "GY2"],
        "laid": [groups("B2 | B1 | R2 |"), groups("R2 G1 | R2 R1 | RT Y1 | G1")],
        "decks": [["RT", "RP"], [], [], []],
        "round": 4,
        "to_move": 0,
    }
    match = position("tomatomat", deal, "RT@2 RP@3")
    return {
        "aim": to_show(match, title=_("Counting at each machine")),
        "turn": to_show(match, "replay", title=_("A last turn and its showdown"), eyes=OPEN),
    }
