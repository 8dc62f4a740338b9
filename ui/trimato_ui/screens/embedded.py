"""The one screen of an embed."""

import trimato
from trimato import link
from trimato.errors import Fault
from trimato_ui.host import Host, Screen
from trimato_ui.screens.problem import Problem
from trimato_ui.screens.watching import screen_for
from trimato_ui.settings import Settings
from trimato_ui.table import Bookmark
from trimato_ui.text import explain


def open_embed(host: Host, mode: str, packed: str, file: bytes) -> Screen:
    """The game is `packed` as in a link, or else a record's `file`."""
    try:
        match, state = Bookmark.read(trimato.load(link.unpack(packed) if packed else file))
        return screen_for(host, Settings(host.storage), match, mode, state=state)
    except Fault as fault:
        return Problem(explain(fault), way_home=False)
