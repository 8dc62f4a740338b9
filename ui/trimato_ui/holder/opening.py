"""A saved game's holder, with its companions."""

from collections.abc import Callable

from trimato import Match
from trimato.record import Record
from trimato_ui.holder.local import LocalHolder
from trimato_ui.holder.phones.middle import Middle
from trimato_ui.holder.phones.phones import Phones
from trimato_ui.holder.players import Players
from trimato_ui.holder.resuming import Resuming
from trimato_ui.holder.saving import Saving
from trimato_ui.play.screen import PlayScreen
from trimato_ui.session.saves import Save
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark


def open_game(session: Session, save: Save, phones: Phones) -> PlayScreen:
    def rematch(record: Record) -> None:
        bookmark = Bookmark(Match(record), save.content.for_rematch())
        following = session.saves.put(session.saves.table_at(bookmark))
        phones.follow(save, following)
        session.go_to(following)

    holder = saving_holder(session, save, rematch)
    # Before Saving, whose buttons end with Home.
    holder.companions.insert(-2, Middle(phones, holder, save))
    return PlayScreen(session.host, session.settings, holder)


def saving_holder(session: Session, save: Save, rematch: Callable[[Record], object]) -> LocalHolder:
    holder = LocalHolder(session.host, save.content, rematch)
    holder.companions += [Players(holder), Saving(session, save), Resuming(session.host.library, save)]
    return holder
