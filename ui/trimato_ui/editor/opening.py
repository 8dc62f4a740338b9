"""The editor's addresses."""

import re

from trimato.errors import N_, RecordError
from trimato_ui.app import App
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.history import Desk
from trimato_ui.editor.screen import Editor
from trimato_ui.session.host import Screen

START = re.compile(r"&(?:amp;)?at=([0-9]{0,9})")


def open_editor(app: App, rest: str) -> Screen:
    """`rest` is empty, or a packed record with perhaps `&at=<moves played>`."""
    # The desk outlives the screen, so that undo does, and a draft that storage refuses.
    desk = app.desk = Desk(app.host.storage) if app.desk is None else app.desk
    desk.follow_storage()
    editor = Editor(app, desk)
    if rest:
        draft, at = drafts.opened(f"#r={rest}"), START.search(rest)
        if at and not 0 <= int(at[1] or -1) <= len(draft.record.moves):
            raise RecordError(N_("This link starts at a move that its game does not have."))
        editor.begin(draft.worded(start=int(at[1])) if at else draft, agreed=rest == app.agreed_to_edit)
        app.agreed_to_edit = ""
        # A reload must not open the link again, over the changes made since.
        app.host.rename("edit")
    return editor
