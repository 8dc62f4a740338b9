"""The picture for places that run no script: the table, with its title, its task and an invitation to tap."""

from textwrap import wrap

from trimato import Match, lesson
from trimato_ui.base.markup import Node
from trimato_ui.base.text import N_, _
from trimato_ui.games import ui_for
from trimato_ui.games.replays import task_for
from trimato_ui.scenes.drawing import fitted, label, panel
from trimato_ui.scenes.shapes import FELT, INK, TOMATO, Box, Piece, Scene
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.showing.stills import LETTER, PAPER, still

WIDTH, TABLE = 560, 400
MARGIN, BUTTON = 14, 52
TITLE, TASK, LEADING = 26, 19, 1.3
MOST_ROWS = 12
INVITATIONS = {
    "try": N_("Tap to solve it"),
    "replay": N_("Tap to step through it"),
    "play": N_("Tap to play on"),
    "diagram": N_("Tap to open it"),
}


def title(match: Match) -> str:
    return lesson.read(match).title or ui_for(match.game).title


def task(match: Match) -> str:
    """The author's words, or else what a puzzle asks."""
    words = lesson.read(match)
    return words.text or (task_for(ui_for(match.game).replays(), words.goal) if words.mode == "try" else "")


def invitation(match: Match) -> str:
    return _(INVITATIONS[lesson.read(match).mode])


def caption(match: Match, link: str) -> str:
    """All that has to stand under the picture."""
    return "\n".join(filter(None, [title(match), task(match), f"{invitation(match)}: {link}"]))


def scene(match: Match) -> tuple[Scene, float, str]:
    """The scene, to be drawn on felt, with its height and its alternative text."""
    rows = [
        (row, size)
        for text, size in ((title(match), TITLE), (task(match), TASK))
        for row in _rows(text, size)
    ]
    words: list[Piece] = []
    top: float = MARGIN
    for index, (row, size) in enumerate(rows):
        middle = WIDTH / 2, top + size * LEADING / 2
        words.append(label(f"row:{index}", row, middle, fitted(row, size, WIDTH - 2 * MARGIN), INK))
        top += size * LEADING
    top += MARGIN
    table, alt = still(match, WIDTH, TABLE)
    button = Box(WIDTH / 6, top + TABLE + MARGIN, WIDTH * 2 / 3, BUTTON)
    pieces = (
        *(piece._replace(y=piece.y + top) for piece in table.pieces),
        panel("head", Box(0, 0, WIDTH, top), PAPER),
        *words,
        panel("invitation", button, TOMATO),
        label(
            "tap",
            invitation(match),
            button.centre,
            fitted(invitation(match), TITLE, button.width - MARGIN),
            "#ffffff",
        ),
    )
    return table._replace(pieces=pieces), round(button.bottom + MARGIN), alt


def picture(match: Match) -> Node:
    drawn, height, alt = scene(match)
    return scene_svg(drawn, WIDTH, height, alt, FELT)


def _rows(text: str, size: float) -> list[str]:
    return wrap(text, int((WIDTH - 2 * MARGIN) / size / LETTER), max_lines=MOST_ROWS, placeholder=" …")
