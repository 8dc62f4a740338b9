"""The latest game's public table, as a story of one frame that Resume shows before Python is up."""

from contextlib import suppress

from trimato_ui.base.seating import seat_players
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.holder.saving import Saving
from trimato_ui.play.protocols import Companion
from trimato_ui.session.host import Storage, StorageError
from trimato_ui.session.table import Table
from trimato_ui.session.table_view import Phase

# One key for all games: the save's name, a space, and the story. js/early/table.js reads it.
KEY = "resume"
HEIGHT = 340


class Resuming(Companion):
    """The frame is made when the players leave or look away, so that no tap waits for it."""

    def __init__(self, storage: Storage, saving: Saving) -> None:
        self._storage, self._saving = storage, saving
        self._framed = ""

    def hidden(self) -> None:
        storage, saving, stamp = self._storage, self._saving, self._saving.stamp
        if not stamp or str(stamp) == self._framed:
            return
        kept = (storage.get(KEY) or "").partition(" ")[0]
        with suppress(StorageError):
            if saving.table.phase is Phase.RESULT:
                if kept == saving.name:
                    storage.set(KEY, "")
            elif stamp >= (saving.stamp_of(kept) or stamp):
                storage.set(KEY, f"{saving.name} {public_frame(saving.table, str(stamp))}")
                self._framed = str(stamp)


def public_frame(table: Table, stamp: str) -> str:
    """What an onlooker sees, whoever is looking now. It is good only for the save with this `stamp`."""
    from trimato_ui.showing.captions import Caption
    from trimato_ui.showing.stories.layout import WIDTH, panel, standings
    from trimato_ui.showing.stories.writer import Frame, Story

    ui, view, end = ui_for(table.match.game), table.public_view, table.round_end
    story = Story(stamp, title=ui.title)
    story.seating = seating = seat_players(table.match.players)
    if end:
        reveal = ui.round_end.reveal(end, table.step, seating)
        label, layout, caption = reveal.title, reveal.scene, Caption(reveal.headline)
    else:
        felt, seat = ui.turn(view, seating, {}).felt(), seating[view.to_move or 0]
        label, layout = felt.label, felt.scene
        caption = Caption(_("%(name)s is to move") % {"name": seat.name}, seat=seat)
    scene = layout(WIDTH, HEIGHT)._replace(hits=())
    story.frames.append(Frame((panel(label, scene, HEIGHT),), caption, standings(view, end, table.scores)))
    return story.packed()
