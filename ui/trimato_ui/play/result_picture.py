"""A finished game as a picture to share: the winner, the final table, the scores and the highlights."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from trimato_ui.base.markup import Node, button, el
from trimato_ui.base.seating import Seating, winners_line
from trimato_ui.base.text import _, number, signed
from trimato_ui.games.table import Feat
from trimato_ui.play import menu
from trimato_ui.scenes.drawing import fitted, label, name_tag, panel
from trimato_ui.scenes.fitting import framed
from trimato_ui.scenes.names import IN_HEADLINE, shortened
from trimato_ui.scenes.shapes import CHALK, FELT, GOLD, IVORY, Box, Layout, Piece, Scene
from trimato_ui.scenes.svg import scene_svg

if TYPE_CHECKING:
    from trimato_ui.play.screen import PlayScreen

# Four to five, which messengers show whole.
WIDTH, HEIGHT = 560, 700
MARGIN = 20
INNER = WIDTH - 2 * MARGIN
SCORE_ROW, FEAT_ROW = 44, 27
MOST_FEATS = 3


def dialog(table: Layout, feats: Sequence[Feat], play: PlayScreen) -> Node:
    host, winners = play.host, play.table.winners
    picture = scene(play.ui.title, table, feats, play.seating, play.view.scores, winners, play.ui.score_sign)
    name = f"{play.view.game}.png"

    def hand_over(*, sending: bool) -> None:
        png = host.png(picture, WIDTH, HEIGHT, FELT)
        (host.share_file if sending else host.download)(name, png, "image/png")

    return menu.framed(
        play,
        _("Picture"),
        el(
            "div.result-picture", scene_svg(picture, WIDTH, HEIGHT, winners_line(play.seating, winners), FELT)
        ),
        el(
            "div.menu",
            host.shares_files and button(_("Send the picture"), partial(hand_over, sending=True), "primary"),
            button(
                _("Save the picture"),
                partial(hand_over, sending=False),
                "" if host.shares_files else "primary",
            ),
        ),
    )


def scene(
    title: str,
    table: Layout,
    feats: Sequence[Feat],
    seating: Seating,
    scores: Sequence[int],
    winners: Sequence[int],
    sign: str,
) -> Scene:
    headline = winners_line(shortened(seating, IN_HEADLINE), winners)
    pieces = [
        label("title", f"{title} · Trimato", (WIDTH / 2, 28), 16, CHALK),
        label("headline", headline, (WIDTH / 2, 64), fitted(headline, 36, INNER), GOLD),
    ]
    told = list({feat.title: feat for feat in reversed(feats)}.values())[::-1][:MOST_FEATS]
    feats_top = HEIGHT - MARGIN - FEAT_ROW * len(told)
    scores_top = feats_top - 8 - SCORE_ROW * ceil(len(seating) / 2)
    pieces += framed(table, Box(MARGIN, 92, INNER, scores_top - 100)).pieces
    for place, seat in enumerate(sorted(seating, key=lambda seat: -scores[seat.number])):
        box = Box(
            MARGIN + place % 2 * INNER / 2, scores_top + place // 2 * SCORE_ROW, INNER / 2, SCORE_ROW
        ).grown(-3)
        score, y = number(scores[seat.number]) + sign, box.centre[1]
        pieces += [
            panel(f"rank:{place}", box, stroke=GOLD if seat.number in winners else ""),
            *name_tag(seat, (box.x + 8, y), 18, box.width - 78, IVORY, among=seating),
            label(f"score:{place}", score, (box.right - 10, y), fitted(score, 24, 58), IVORY, "right"),
        ]
    pieces += [_feat(feat, feats_top + FEAT_ROW * (row + 0.6)) for row, feat in enumerate(told)]
    return Scene(tuple(pieces))


def _feat(feat: Feat, y: float) -> Piece:
    entry = feat.entry
    text = f"{feat.title} · {entry.text}" + ("" if entry.points is None else f" {signed(entry.points)}")
    return label(f"feat:{feat.title}", text, (WIDTH / 2, y), fitted(text, 17, INNER), CHALK)
