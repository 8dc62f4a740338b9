"""The ways into a game by link: its set-up, a link and its save. One game is one save, named by its id."""

from collections.abc import Sequence

import trimato
from trimato import by_link, link
from trimato.errors import N_, RecordError
from trimato.record import Record
from trimato_ui.holder.by_link.game import Arrival, LinkTable
from trimato_ui.holder.by_link.sending import LinkPlay
from trimato_ui.session.routes import SavedGame
from trimato_ui.session.saves import Save
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark


def start(session: Session, record: Record, here: Sequence[int]) -> None:
    """A new game. Unless it is told who is `here`, that is the first person."""
    table = _new_table(session, Bookmark(by_link.start(record)))
    table.claim(here or table.people[:1])
    table.owed = True
    session.go_to(_kept(session, table))


def open_link(session: Session, packed: str) -> Screen:
    """Raises RecordError, and then nothing has changed."""
    return _received(session, Bookmark.read(trimato.load(link.unpack(packed))))


def open_save(session: Session, name: str) -> Screen:
    """A second save of the game, as a backup or a racing tab can leave, is joined to the first."""
    saved = session.saves.read(name)
    post_id = saved.match.record.post_id or ""
    if name == post_id or not session.saves.has(post_id):
        screen = _play(session, _table(session, saved), Arrival.SAME)
    else:
        screen = _received(session, saved)
    if name != post_id and screen.is_saved:
        session.saves.remove(name)
    return screen


def _received(session: Session, sent: Bookmark) -> LinkPlay:
    post_id = sent.match.record.post_id
    if not post_id:
        raise RecordError(N_("This is no turn link: its game has no id. Ask for the link again."))
    known = session.saves.has(post_id)
    table = _table(session, session.saves.read(post_id)) if known else _new_table(session, sent)
    arrival = table.receive(sent.match)
    table.receive_lines(sent.state)
    return _play(session, table, arrival)


def _new_table(session: Session, sent: Bookmark) -> LinkTable:
    """Whoever sent an export, its seats and its place are theirs. Only arranged pieces come along."""
    return _table(session, Bookmark(sent.match, {"notes": sent.state.get("notes")}))


def _table(session: Session, bookmark: Bookmark) -> LinkTable:
    return LinkTable.at(bookmark, session.saves.steps_for(bookmark.match.game))


def _kept(session: Session, table: LinkTable) -> Save:
    return session.saves.put(table, table.match.record.post_id)


def _play(session: Session, table: LinkTable, arrival: Arrival) -> LinkPlay:
    table.await_player()
    save = _kept(session, table)
    session.host.rename(SavedGame(save.name))
    return LinkPlay(session, save, table, arrival)
