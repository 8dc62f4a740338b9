"""The ways into a game by link: its set-up, a link and its save. One game is one save, named by its id."""

from contextlib import suppress
from functools import partial

import trimato
from trimato import Match, by_link, link
from trimato.errors import N_, RecordError
from trimato.record import Record
from trimato_ui.holder.by_link.game import Arrival, Delivery, LinkGame
from trimato_ui.holder.by_link.sending import Sending
from trimato_ui.holder.opening import saving_holder
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.routes import TurnLink
from trimato_ui.session.saves import Save
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark, Table


def start(session: Session, record: Record, earlier: LinkGame | None = None) -> None:
    """A new game, at which the first person sits here. In a rematch, those of the `earlier` game do."""
    match = by_link.start(record, earlier.match.record.post_id if earlier else None)
    game = _new_game(session, Bookmark(match, earlier.table.for_rematch() if earlier else {}))
    game.table.seats, game.claimed = earlier.table.here if earlier else game.table.people[:1], True
    game.delivery = Delivery.OWED
    session.go_to(_kept(session, game))


def open_link(session: Session, packed: str) -> Screen:
    """Raises RecordError, and then nothing has changed."""
    return _received(session, Bookmark.read(trimato.load(link.unpack(packed))))


def open_save(session: Session, name: str) -> Screen:
    """A second save of the game, as a backup or a racing tab can leave, is joined to the first."""
    saved = session.saves.bookmark(name)
    post_id = saved.match.record.post_id or ""
    if name == post_id or not session.saves.has(post_id):
        screen = _play(session, _game(session, saved), Arrival.SAME)
    else:
        screen = _received(session, saved)
    if name != post_id and any(each.saves_game for each in screen.holder.companions):
        session.saves.remove(name)
    return screen


def _received(session: Session, sent: Bookmark) -> PlayScreen:
    post_id = sent.match.record.post_id
    if not post_id:
        raise RecordError(N_("This is no turn link: its game has no id. Ask for the link again."))
    known = session.saves.has(post_id)
    game = _game(session, session.saves.bookmark(post_id)) if known else _new_game(session, sent)
    arrival = game.receive(sent.match)
    game.receive_lines(sent.state)
    if not known and (before := _table_before(session, sent.match)):
        game.table.restore(before.for_rematch())
        game.claim(before.here)
        arrival = Arrival.REMATCH
    return _play(session, game, arrival)


def _table_before(session: Session, match: Match) -> Table | None:
    """That of the game of which this is the rematch, if someone here played in it."""
    with suppress(RecordError):
        earlier = _game(session, session.saves.bookmark(by_link.rematch_of(match) or ""))
        if earlier.match.players == match.record.players and earlier.table.here:
            return earlier.table
    return None


def _new_game(session: Session, sent: Bookmark) -> LinkGame:
    """Whoever sent an export, its seats and its place are theirs. Only arranged pieces come along."""
    return _game(session, Bookmark(sent.match, {"notes": sent.state.get("notes")}))


def _game(session: Session, bookmark: Bookmark) -> LinkGame:
    return LinkGame(bookmark, session.saves.steps_for(bookmark.match.game))


def _kept(session: Session, game: LinkGame) -> Save:
    return session.saves.put(game.table, game.match.record.post_id)


def _play(session: Session, game: LinkGame, arrival: Arrival) -> PlayScreen:
    game.await_player()
    game.note_hand_on_show()
    save = _kept(session, game)
    session.host.rename(TurnLink(game.packed))
    holder = saving_holder(session, save, partial(start, session, earlier=game))
    holder.companions.insert(0, Sending(session.host, holder, game, arrival))
    return PlayScreen(session.host, session.settings, holder)
