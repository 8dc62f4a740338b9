"""A saved game's holder, with its companions."""

from collections.abc import Callable

from trimato import Match
from trimato.record import Record
from trimato_ui.holder.local import LocalHolder
from trimato_ui.holder.players import Players
from trimato_ui.holder.resuming import Resuming
from trimato_ui.holder.saving import Saving
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.saves import Save
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark


def open_game(session: Session, save: Save) -> PlayScreen:
    def rematch(record: Record) -> None:
        session.start(Bookmark(Match(record), save.content.for_rematch()))

    return PlayScreen(session.host, session.settings, saving_holder(session, save, rematch))


def saving_holder(session: Session, save: Save, rematch: Callable[[Record], object]) -> LocalHolder:
    holder = LocalHolder(session.host, save.content, rematch)
    holder.companions += [Players(holder), Saving(session, save), Resuming(session.host.library, save)]
    return holder
