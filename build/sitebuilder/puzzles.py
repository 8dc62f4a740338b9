"""Each daily puzzle, drawn ahead of time. js/early/puzzle.js shows it while Python is on its way."""

import json
from collections.abc import Mapping
from datetime import timedelta
from gettext import NullTranslations

from sitebuilder.early import as_html
from sitebuilder.messages import SOURCE_LANGUAGE
from sitebuilder.output import Output
from trimato.daily import bank
from trimato.daily.entry import PLAYERS
from trimato.puzzle import Puzzle
from trimato.record import Player
from trimato_ui.base import text
from trimato_ui.base.markup import el
from trimato_ui.base.seating import seat_players
from trimato_ui.puzzles.parts import difficulty
from trimato_ui.scenes.shapes import Layout
from trimato_ui.scenes.svg import view_box
from trimato_ui.showing.attempt import Attempt
from trimato_ui.showing.stills import hands_layout
from trimato_ui.showing.stories.writer import Frame, Panel, Story
from trimato_ui.widgets.buttons import Control, command, tool
from trimato_ui.widgets.seats import seat_card

# In pixels, as phones and wide screens have them. The page takes the nearest.
SIZES = {
    "felt": [(378, 420), (360, 320), (900, 640)],
    "hands": [(378, 70), (900, 76)],
    "middle": [(378, 94), (900, 104)],
}


def context() -> dict[str, object]:
    """What the page needs to find a day's drawing, and the seats and buttons that keep their room."""
    days = {game: len(bank.lines_of(game)) for game in bank.games()}
    seats = [seat_card(seat, 0, "", "") for seat in seat_players([Player(name) for name in PLAYERS])]
    hint = Control(text._("Hint"), None, "i", "hint")
    return {
        "banks": {"first": bank.FIRST_DAY.isoformat(), "days": days},
        "puzzle_seats": as_html(el("ol.seats", seats, aria_hidden=True)),
        "puzzle_buttons": as_html(el("div.actions", el("div.tools", tool(hint)), command(hint, 0))),
    }


def add_drawings(output: Output, translators: Mapping[str, NullTranslations]) -> None:
    """A released day keeps its puzzle, so these addresses need no hash."""
    for game in bank.games():
        days = [
            bank.Daily(game, bank.FIRST_DAY + timedelta(index), line)
            for index, line in enumerate(bank.lines_of(game))
        ]
        attempts = [Attempt(Puzzle(daily.match())) for daily in days]
        words = {}
        for language, translations in translators.items():
            text.use(translations)
            words[language] = [*map(_words, days, map(_layouts, attempts))]
        text.use(translators[SOURCE_LANGUAGE])
        for index, attempt in enumerate(attempts):
            parts, button = _layouts(attempt), bool(attempt.turn and attempt.turn.commands())
            said = {language: each[index] for language, each in words.items()}
            drawing = {"story": _story(parts), "parts": [*parts], "button": button, "words": said}
            output.add_online(f"puzzles/{game}/{index}.json", json.dumps(drawing, ensure_ascii=False))


def _layouts(attempt: Attempt) -> dict[str, Layout]:
    hands, rack = attempt.sight.hands, attempt.rack()
    return {
        "felt": attempt.felt().scene,
        **({"hands": hands_layout(attempt.timeline.replays, hands)} if hands else {}),
        **({"middle": rack.scene} if rack else {}),
    }


def _words(daily: bank.Daily, layouts: Mapping[str, Layout]) -> dict[str, str]:
    scenes = {part: layout(*SIZES[part][0]) for part, layout in layouts.items()}
    told = [line for scene in scenes.values() for line in (*scene.description, *scene.secret_description)]
    told += [f"{hit.secret_label}." for hit in scenes["middle"].hits] if "middle" in scenes else []
    return {"task": daily.task(text._), "difficulty": difficulty(daily), "position": " ".join(told)}


def _story(layouts: Mapping[str, Layout]) -> str:
    """A frame for each part of the screen, with a panel for each of its sizes."""
    story = Story("")
    for part, layout in layouts.items():
        panels = []
        for width, height in SIZES[part]:
            scene = layout(width, height)
            if scene.framing and scene.framing.zooms:
                # A board is the same at every size.
                panels = [Panel("", height, scene.framing.bounds, 0, scene.pieces)]
                break
            panels.append(Panel("", height, view_box(scene, width, height), 0, scene.pieces))
        story.frames.append(Frame(tuple(panels)))
    return story.packed()
