"""A lesson for each rule of Tri-Ominos, and the pictures between them."""

from collections.abc import Sequence

from sitebuilder.lessons.positions import groups, position, to_try
from trimato import Match
from trimato.lesson import Goal
from trimato.triominos.board import Board, Placement
from trimato.triominos.tiles import turns
from trimato.triominos.view import TriominosView
from trimato_ui.base.markup import Node
from trimato_ui.base.text import _
from trimato_ui.games.triominos import art, board
from trimato_ui.games.triominos.replays import highlighted
from trimato_ui.games.triominos.words import tile_name
from trimato_ui.scenes.shapes import FELT, Scene
from trimato_ui.scenes.svg import art_svg, scene_svg
from trimato_ui.showing.stills import with_hands

OPEN_RING = "130@0,0 035@0,1 345@1,1 334@2,1 233@2,0"


def _table(hands: str, laid: str, moves: str, pile: str = "") -> Match:
    return position("triominos", {"hands": groups(hands), "board": laid.split(), "pile": pile.split()}, moves)


def lessons() -> dict[str, Match]:
    return {
        "opening": to_try(
            _table("013 222 455 444 | 333 145 024 255", "", "444@0,0", pile="344 001"),
            Goal("bonus", "triple"),
            highlights={0: ("0,0",)},
            title=_("Open the game"),
            text=_("You hold the best tile at the table. Put it in the middle."),
            hint=_("A triple beats any other tile, even one with a higher sum."),
            success=_("12 for the tile and 10 for the triple. A fine start!"),
        ),
        "matching": to_try(
            _table("012 144 255 345 | 044 113 235", "444@0,0 434@1,0", "534@1,-1"),
            Goal("points", 12),
            title=_("Find the better tile"),
            text=_("Two of your tiles fit. Place the one that scores more."),
            hint=_("Look for a side with a 3 and a 4."),
            success=_("Both corners match, and 3 + 4 + 5 makes 12."),
        ),
        "mirror": to_try(
            _table("124 135 234 | 112 045 223", "123@0,0", "513@-1,0"),
            Goal("points", 9),
            title=_("The right way round"),
            text=_("Each of your tiles shares two numbers with the one on the board. Only one fits."),
            hint=_("Try the side with the 1 and the 3."),
            success=_("That one fits. The other two would have to be flipped."),
        ),
        "bonuses": to_try(
            _table("022 123 455 | 011 244 155", OPEN_RING, "123@1,0"),
            Goal("bonus", "hexagon"),
            title=_("Close the hexagon"),
            text=_("Your biggest tile fits, but a small one is worth far more."),
            hint=_("The gap needs a 1, a 2 and a 3."),
            success=_("6 for the tile and 50 for the hexagon!"),
        ),
        "drawing": to_try(
            _table("013 114 | 055 334 002", "555@0,0 525@1,0", "draw draw 245@2,0", pile="033 245 111 024"),
            Goal("moves"),
            title=_("Nothing fits"),
            text=_("Draw until you get a tile that fits, then place it."),
            hint=_("The second tile you draw has a 2 and a 5."),
            success=_("Two draws cost 10, and the tile scored 11. Just about worth it!"),
        ),
        "going-out": to_try(
            _table("113 134 | 223 055 445", "123@0,0", "113@-1,0 322@0,1 134@-2,0"),
            Goal("bonus", "going_out"),
            title=_("Out in two turns"),
            text=_("Both your tiles fit the same place. Which must go first, so that the other can follow?"),
            hint=_("The smaller tile leaves a new side with a 1 and a 3."),
            success=_("You are out! That is 25, and 23 more from Bo's hand."),
        ),
        "blocked": to_try(
            _table("015 045 | 224", "055@0,0 555@0,1 535@1,1", "045@1,0"),
            Goal("points", 11),
            title=_("Keep the lower hand"),
            text=_("After your move nothing will fit. Bo's last tile adds up to 8. Keep less than that."),
            hint=_("Get rid of your bigger tile."),
            success=_("9 for the tile, and 2 because your 6 is lower than Bo's 8."),
        ),
    }


def pictures() -> dict[str, Node]:
    turned = {f"turned{index}": way for index, way in enumerate(turns("124"))} | {"flipped": (1, 4, 2)}
    return {name: art_svg(art.tile(numbers), tile_name(numbers)) for name, numbers in turned.items()} | {
        "board": _picture(f"005@-2,0 010@-1,0 {OPEN_RING}", _("Seven tiles whose corners match"), 400, 230),
        "clash": _clash(),
        "hexagon": _bonus(OPEN_RING, "123@1,0", _("Six tiles in a ring around one point")),
        "two_sides": _bonus("130@0,0 233@2,0", "123@1,0", _("A tile between two others")),
        "bridge": _bonus("444@0,0 123@3,-1", "434@1,0", _("A tile whose tip reaches another tile")),
    }


def _picture(laid: str, label: str, width: int, height: int, *marks: str) -> Node:
    return _svg(highlighted(board.scene(_checked(laid)), marks), label, width, height)


def _bonus(laid: str, move: str, label: str) -> Node:
    return _picture(f"{laid} {move}", label, 200, 200, move.partition("@")[2])


def _clash() -> Node:
    laid, wrong = _checked("444@0,0 123@3,-1"), Placement((4, 5, 4), (1, 0))
    scene = board.scene(laid, offer=board.Offer(attempt=board.Refused(wrong, Board(laid).clashes(wrong))))
    return _svg(scene, _("A tile whose tip reaches another tile"), 400, 200)


def _checked(laid: str) -> Sequence[Placement]:
    """The engine refuses a picture whose corners do not match."""
    view = _table("111 | 222", laid, "").view(None)
    assert isinstance(view, TriominosView)
    return view.board


def _svg(scene: Scene, label: str, width: int, height: int) -> Node:
    close = with_hands(lambda *size: scene, lambda *size: Scene(()), 0, width, height)
    return scene_svg(close, width, height, label, FELT)
