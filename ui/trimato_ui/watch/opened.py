"""The addresses that lead to a replay: a link with its record, and a saved game."""

from functools import partial

import trimato
from trimato import Match
from trimato import lesson as lessons
from trimato.by_link import disclosed, hides_hands
from trimato.lesson import Lesson
from trimato.link import pack, unpack
from trimato_ui.base.markup import Child, button
from trimato_ui.base.text import _
from trimato_ui.session.routes import Edit, Home, SavedGame, SavedReview, TurnLink
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark, Phase
from trimato_ui.watch.modes import screen_for
from trimato_ui.watch.replay import Replay
from trimato_ui.widgets.buttons import link_to


def open_link(session: Session, packed: str) -> Screen:
    """A link saves nothing, until the reader chooses to play on."""
    match, state = Bookmark.read(trimato.load(unpack(packed)))
    if hides_hands(match):
        session.host.go(TurnLink(packed), replace=True)
        return Screen()
    match = disclosed(match)
    # In its last showdown a match is over, but its players have not seen how.
    unfinished = session.saves.table_at(Bookmark(match, state)).phase is not Phase.RESULT

    def exits(shown: Bookmark) -> Child:
        goes_on = unfinished or not shown.match.winners
        return [
            goes_on and _play_on(session, shown),
            _edit(session, match, shown.match),
            link_to(_("Home"), Home()),
        ]

    return screen_for(
        session.host, session.settings, match, lessons.read(match).mode, exits=exits, state=state
    )


def open_replay(session: Session, name: str) -> Screen:
    table = session.saves.open(name).content
    match = without_lesson(disclosed(table.match))

    def exits(shown: Bookmark) -> Child:
        return [
            # A second game from the same deal would give an unfinished one's secrets away.
            match.over and not shown.match.winners and _play_on(session, shown),
            bool(match.winners) and link_to(_("Review"), SavedReview(name)),
            _edit(session, match, shown.match),
            link_to(_("Back to the game"), SavedGame(name)),
        ]

    return Replay(session.host, session.settings, match, Lesson(), exits, {"open_hands": table.open_hands})


def without_lesson(match: Match) -> Match:
    return lessons.attach(match, Lesson())


def play_on(session: Session, shown: Bookmark) -> None:
    """Go on from the moment on show, as a new saved game. Back leads to where the player was."""
    match = without_lesson(shown.match)
    if match.ended_early:
        match = Match(match.record.without_changes())
    session.start(shown._replace(match=match), replace=False)


def _play_on(session: Session, shown: Bookmark) -> Child:
    screen, go = session.screen, partial(play_on, session, shown)

    def ask_first() -> None:
        # A table that several people share opens under its cover, and any other with a hand.
        covered = session.saves.table_at(shown).shared
        screen.warn_before(go) if isinstance(screen, Replay) and not covered else go()

    return button(_("Play on from here"), ask_first)


def _edit(session: Session, match: Match, shown: Match) -> Child:
    """A lesson opens as its author left it, and a plain game at the moment on show."""
    screen = session.screen

    def go() -> None:
        at = None if lessons.read(match).authored else min(len(shown.moves), len(match.moves))
        route = Edit(pack(match.dumps()), at)
        session.agreed_to_edit = route if isinstance(screen, Replay) else None
        session.host.go(route)

    return button(_("Edit"), partial(screen.warn_before, go) if isinstance(screen, Replay) else go)
