"""The one screen of an embed."""

import trimato
from trimato import link
from trimato.by_link import disclosed
from trimato.errors import Fault
from trimato_ui.base.text import explain
from trimato_ui.session.host import Host
from trimato_ui.session.screen import Screen
from trimato_ui.session.settings import Settings
from trimato_ui.session.table import Bookmark
from trimato_ui.watch.modes import screen_for
from trimato_ui.widgets.problem import Problem


def open_embed(host: Host, mode: str, packed: str, file: bytes) -> Screen:
    """The game is `packed` as in a link, or else a record's `file`."""
    try:
        match, state = Bookmark.read(trimato.load(link.unpack(packed) if packed else file))
        return screen_for(host, Settings(host.library), disclosed(match), mode, state=state)
    except Fault as fault:
        return Problem(explain(fault), way_home=False)
