"""The way into the editor: its current draft, or the record in its address."""

from trimato.errors import N_, RecordError
from trimato_ui.editor import draft as drafts
from trimato_ui.editor.history import DraftHistory
from trimato_ui.editor.screen import Editor
from trimato_ui.session.routes import Edit
from trimato_ui.session.session import Session


def open_editor(session: Session, history: DraftHistory, route: Edit) -> Editor:
    history.arrive()
    editor = Editor(session, history)
    if route.packed:
        draft = drafts.opened(f"#r={route.packed}")
        if route.at is not None:
            if route.at > len(draft.record.moves):
                raise RecordError(N_("This link starts at a move that its game does not have."))
            draft = draft.worded(start=route.at)
        editor.begin(draft, agreed=route == session.agreed_to_edit)
        session.agreed_to_edit = None
        editor.offer_own_draft()
    editor.arrive(route.step)
    return editor
