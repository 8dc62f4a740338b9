"""The latest game's public table, as a story of one frame that Resume shows before Python is up."""

from contextlib import suppress

from trimato_ui.base.seating import seat_players
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.library.library import Library
from trimato_ui.library.storage import StorageError
from trimato_ui.play.protocols import Companion
from trimato_ui.session.saves import Save
from trimato_ui.session.table import Table
from trimato_ui.session.table_view import Phase

# One key for all games: the save's name, a space, and the story. js/early/table.js reads it.
KEY = "resume"
HEIGHT = 340


class Resuming(Companion):
    """The frame is made when the players leave or look away, so that no tap waits for it."""

    def __init__(self, library: Library, save: Save) -> None:
        self._library, self._save = library, save
        self._framed = ""

    def hidden(self) -> None:
        storage, save, stamp = self._library.storage, self._save, self._save.stamp
        if not stamp or stamp == self._framed:
            return
        kept = (storage.get(KEY) or "").partition(" ")[0]
        # A tab that has been lying about must not take the frame from a game that was played since.
        latest = next((key for key in self._library.recent if key in (save.key, f"game:{kept}")), save.key)
        if save.content.phase is Phase.RESULT:
            if kept == save.name:
                storage.remove(KEY)
        elif latest == save.key:
            with suppress(StorageError):
                storage.set(KEY, f"{save.name} {public_frame(save.content, stamp)}")
                self._framed = stamp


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
