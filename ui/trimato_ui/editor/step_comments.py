"""Comments on a round's end are stored by their step's number, which another position can change."""

from trimato.lesson import Lesson
from trimato_ui.editor.draft import Draft, LooseComment, tried
from trimato_ui.showing.timeline import Timeline


def realigned(before: Draft, after: Draft) -> Draft:
    """`after`, with each comment under its own event. One whose event is gone waits in `loose`."""
    words = after.lesson
    if after.record == before.record or after.record.moves != before.record.moves:
        return after
    if not (words.step_comments or after.loose or words.step is not None):
        return after
    old, new = _timeline(before), _timeline(after)
    comments, draft = list(after.loose), after._replace(loose=())
    for moves, texts in words.step_comments.items():
        keys = {step: key for key, step in _steps(old, moves).items()}
        for step in keys.keys() & texts.keys():
            comments.append(LooseComment(moves, keys[step], texts[step]))
            draft = draft.commented(moves, "", step)
    for comment in comments:
        now = _steps(new, comment.moves).get(comment.step_key)
        if now is None:
            draft = draft._replace(loose=(*draft.loose, comment))
        else:
            draft = draft.commented(comment.moves, comment.text, now)
    shown = [key for key, step in _steps(old, words.start).items() if step == words.step]
    return draft.worded(step=_steps(new, words.start).get(shown[0], words.step)) if shown else draft


def _timeline(draft: Draft) -> Timeline | None:
    match = tried(draft.record).match
    return Timeline(match, Lesson()) if match else None


def _steps(timeline: Timeline | None, moves: int) -> dict[str, int]:
    return timeline.step_keys(moves) if timeline else {}
