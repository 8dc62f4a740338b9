"""The games of the example article: four of its own, and ready ones from the gallery."""

from gettext import NullTranslations
from itertools import count

import trimato
from sitebuilder.lessons import diagrams, triominos
from sitebuilder.lessons.positions import groups, position, to_try
from sitebuilder.lessons.triominos import OPEN_RING
from trimato import Match
from trimato.lesson import OPEN, Goal, Lesson, attach
from trimato_ui.base.text import _

TILES_LAID = 8


def context(_translations: NullTranslations) -> dict[str, object]:
    return {"games": games(), "ready": diagrams.triominos() | triominos.lessons()}


def games() -> dict[str, Match]:
    """By mode."""
    return {"diagram": _gap(), "replay": _gift(), "try": _theft(), "play": _game()}


def _gap() -> Match:
    match = position("triominos", {"hands": groups("123 | 455"), "board": OPEN_RING.split(), "pile": []})
    words = Lesson(
        mode="diagram",
        text=_("Only the 1-2-3 fits the gap."),
        alt=_("Five tiles around one point, with a gap for the sixth"),
        highlights={0: ("1,0",)},
    )
    return attach(match, words)


def _gift() -> Match:
    first, *rest = OPEN_RING.split()
    deal = {"hands": groups("035 334 123 224 | 345 233 015 114"), "board": [first], "pile": []}
    words = Lesson(
        title=_("Bo's gift"),
        text=_("Five moves, with both hands open."),
        eyes=OPEN,
        comments={
            2: _("Three tiles share one 3. No danger yet."),
            3: _("Ada lays the fourth tile, and waits."),
            4: _("Bo lays the fifth. Eight points look better than none."),
            5: _("Thank you, Bo: 6 for the tile and 50 for the hexagon."),
        },
        highlights={4: ("1,0", "123")},
    )
    return attach(position("triominos", deal, " ".join([*rest, "123@1,0"])), words)


def _theft() -> Match:
    deal = {
        "machines": ["G2", "R3", "B1", "BY2"],
        "laid": [groups("|||"), groups("G2 | B2 B1 Y1 | Y2 | R2 G1")],
        "decks": [["BT", "R1"], [], [], []],
        "round": 4,
    }
    return to_try(
        position("tomatomat", deal | {"to_move": 0}, "BT@2 R1@2"),
        Goal("points", 3),
        eyes=OPEN,
        title=_("One coin, three stars"),
        text=_("You hold one small coin and a blue thief. Win three stars."),
        hint=_("Where would Bo miss blue coins most?"),
        success=_("The thief leaves Bo with 1, and your red coin counts double."),
    )


def _even_start() -> Match:
    """The first deal in which nobody has had to draw, and Ada has a choice."""
    for seed in count():
        match = trimato.new("triominos", ["Ada", "Bo"], seed=seed)
        for _move in range(TILES_LAID):
            match.play(match.legal_moves()[0])
        if "draw" not in match.moves and len(match.view(0).legal_moves) > 1:
            break
    return match


def _game() -> Match:
    match = _even_start()
    ada, bo = match.players
    words = Lesson(
        mode="play",
        title=_("Your turn"),
        text=_("Take over Ada's tiles and finish the round against the club bot."),
        start=len(match.moves),
    )
    return attach(Match(match.record._replace(players=(ada, bo._replace(bot="club")))), words)
