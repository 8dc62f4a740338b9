"""The addresses that lead to a replay: a link with its record, and a saved game."""

from functools import partial

import trimato
from trimato import Match
from trimato import lesson as lessons
from trimato.lesson import Lesson
from trimato.link import pack, unpack
from trimato_ui.app import App
from trimato_ui.base.markup import Child, button, link
from trimato_ui.base.text import _
from trimato_ui.session.host import Screen
from trimato_ui.session.saves import table_at
from trimato_ui.session.table import Bookmark, Phase
from trimato_ui.watch.modes import screen_for
from trimato_ui.watch.replay import Replay


def open_link(app: App, packed: str) -> Screen:
    """It saves nothing, until the reader chooses to play on."""
    match, state = shared = Bookmark.read(trimato.load(unpack(packed)))
    # In its last showdown a match is over, but its players have not seen how.
    unfinished = table_at(shared).phase is not Phase.RESULT

    def exits(shown: Bookmark) -> Child:
        goes_on = unfinished or not shown.match.over
        return [goes_on and _play_on(app, shown), _edit(app, match, shown.match), link(_("Home"), "#")]

    return screen_for(app.host, app.settings, match, lessons.read(match).mode, exits=exits, state=state)


def open_replay(app: App, name: str) -> Screen:
    table = app.shelf.open(name).table
    match = without_lesson(table.match)

    def exits(shown: Bookmark) -> Child:
        return [
            # A second game from the same deal would give an unfinished one's secrets away.
            match.over
            and [not shown.match.over and _play_on(app, shown), link(_("Review"), f"#review/{name}")],
            _edit(app, match, shown.match),
            link(_("Back to the game"), f"#game/{name}"),
        ]

    return Replay(app.host, app.settings, match, Lesson(), exits, {"open_hands": table.open_hands})


def without_lesson(match: Match) -> Match:
    return lessons.attach(match, Lesson())


def play_on(app: App, shown: Bookmark) -> None:
    """As a new saved game. Back leads to where the player was."""
    app.host.go(f"game/{app.shelf.add(shown._replace(match=without_lesson(shown.match))).name}")


def _play_on(app: App, shown: Bookmark) -> Child:
    return button(_("Play on from here"), partial(play_on, app, shown))


def _edit(app: App, match: Match, shown: Match) -> Child:
    """A lesson opens as its author left it, and a plain game at the moment on show."""
    screen = app.screen

    def go() -> None:
        at = "" if lessons.read(match).authored else f"&at={min(len(shown.moves), len(match.moves))}"
        address = f"{pack(match.dumps())}{at}"
        app.agreed_to_edit = address if isinstance(screen, Replay) else ""
        app.host.go(f"edit/r={address}")

    return button(_("Edit"), partial(screen.warn_before, go) if isinstance(screen, Replay) else go)
