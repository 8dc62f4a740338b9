"""The set-up as the app draws it, for use while Python is still on its way. js/early/ works it."""

import json
from typing import NamedTuple

from markupsafe import Markup

from sitebuilder.lessons.introductions import INTRODUCTIONS
from trimato import Match
from trimato.game import game_named
from trimato.link import pack
from trimato.record import MAX_NAME
from trimato_ui.base.markup import Node
from trimato_ui.base.seating import default_name
from trimato_ui.base.text import _
from trimato_ui.library.library import Library
from trimato_ui.library.storage import MemoryStorage
from trimato_ui.play.line_up import BOT_NAMES, LEVELS
from trimato_ui.play.setup import SetUp
from trimato_ui.play.ways import USUAL_WAY, WAYS
from trimato_ui.session.settings import Settings
from trimato_ui.showing.stories.telling import packed_story
from trimato_ui.widgets.seats import BOTS

# What only the app's own patching understands.
NOT_HTML = ("on-", "focus", "key", "style")


class EarlySetUp(NamedTuple):
    """`page` has a row for every seat. `facts` are what a script needs to show the right ones, as JSON."""

    page: Markup
    facts: str
    # How to play, for whoever presses Start early.
    story: str
    record: str


def set_ups() -> dict[str, EarlySetUp]:
    return {game: _set_up(game, introduction()) for game, introduction in INTRODUCTIONS.items()}


def _set_up(game: str, introduction: Match) -> EarlySetUp:
    seats, settings = game_named(game).seats, Settings(Library(MemoryStorage()))
    settings.set(WAYS[USUAL_WAY].setting, [{"name": ""}] * seats[-1])
    page = SetUp(settings, game, lambda bookmark: None, lambda record: None).draw()
    return EarlySetUp(
        as_html(page),
        json.dumps(line_up_facts(game), ensure_ascii=False),
        packed_story(introduction),
        pack(introduction.dumps()),
    )


def line_up_facts(game: str) -> dict[str, object]:
    seats = game_named(game).seats
    return {
        "fewest": seats[0],
        "most": seats[-1],
        "longestName": MAX_NAME,
        "ways": {name: {"setting": way.setting, "newcomer": way.newcomer.bot} for name, way in WAYS.items()},
        "kinds": [None, *BOTS],
        "levels": {level: _(words) for level, words in LEVELS.items()},
        "botNames": [_(name) for name in BOT_NAMES],
        "seatNames": [default_name(seat) for seat in range(seats[-1])],
    }


def as_html(node: Node | str) -> Markup:
    """Without handlers, and without what is folded away."""
    if isinstance(node, str):
        return Markup.escape(node)
    attrs = Markup().join(
        Markup(' {}="{}"').format(name, "" if value is True else value)
        for name, value in node.attrs.items()
        if not name.startswith(NOT_HTML)
    )
    children = node.children[:1] if node.tag == "details" else node.children
    pattern = "<{0}{1}>" if node.tag == "input" else "<{0}{1}>{2}</{0}>"
    return Markup(pattern).format(node.tag, attrs, Markup().join(map(as_html, children)))
