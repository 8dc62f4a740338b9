"""A record in one of four modes. It needs no session, so a link, an embed and a preview all use it."""

from trimato import Match
from trimato import lesson as lessons
from trimato_ui.base.markup import Child
from trimato_ui.session.host import Host
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import NO_STATE, TableState
from trimato_ui.watch.viewer import Exits


def screen_for(
    host: Host,
    settings: Settings,
    match: Match,
    mode: str,
    *,
    exits: Exits | None = None,
    after: Child = None,
    state: TableState = NO_STATE,
) -> Screen:
    """`exits` go into the menu, and `after` is offered once a puzzle is solved. Raises RecordError."""
    lesson = lessons.read(match)._replace(mode=mode)
    # Imported late: an embed loads only the mode that it shows.
    if mode == "try":
        from trimato_ui.watch.trying import Try

        return Try(host, settings, match, exits, after)
    if mode == "play":
        from trimato_ui.watch.lesson_game import lesson_game

        return lesson_game(host, settings, match, lesson, exits)
    from trimato_ui.watch.replay import Diagram, Replay

    if mode == "diagram":
        return Diagram(host, settings, match, lesson, exits)
    return Replay(host, settings, match, lesson, exits, state)
