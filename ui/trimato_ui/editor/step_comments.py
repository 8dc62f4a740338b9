"""Comments on a round's end are stored by their step's number, which another position can change."""

from trimato import Match
from trimato.lesson import ONLOOKER, Lesson
from trimato.record import Player
from trimato_ui.editor.draft import Draft, LooseComment, tried
from trimato_ui.showing.captions import caption_at
from trimato_ui.showing.timeline import Stop, Timeline


def realigned(before: Draft, after: Draft) -> Draft:
    """`after`, with each comment under its own event. One whose event has changed waits in `loose`."""
    words = after.lesson
    if after.record == before.record or after.record.moves != before.record.moves:
        return after
    if not (words.step_comments or after.loose or words.step is not None):
        return after
    comments, draft = list(after.loose), after._replace(loose=())
    for moves, texts in words.step_comments.items():
        for key, (step, event) in _steps(before, moves).items():
            if step in texts:
                comments.append(LooseComment(moves, key, event, texts[step]))
                draft = draft.commented(moves, "", step)
    steps = {moves: _steps(after, moves) for moves in {words.start, *(each.moves for each in comments)}}
    for comment in comments:
        step, event = steps[comment.moves].get(comment.step_key, (0, "gone"))
        if event == comment.event:
            draft = draft.commented(comment.moves, comment.text, step)
        else:
            draft = draft._replace(loose=(*draft.loose, comment))
    for key, (step, _event) in _steps(before, words.start).items():
        if step == words.step and key in steps[words.start]:
            draft = draft.worded(step=steps[words.start][key][0])
    return draft


def without(draft: Draft, comment: LooseComment) -> Draft:
    return draft._replace(loose=tuple(each for each in draft.loose if each != comment))


def put_back(draft: Draft, comment: LooseComment) -> Draft | None:
    """The draft with a loose comment at its step, whatever happens there now, if that step is free."""
    if found := _steps(draft, comment.moves).get(comment.step_key):
        present = draft.lesson.step_comments.get(comment.moves, {}).get(found[0], "")
        return None if present else without(draft, comment).commented(comment.moves, comment.text, found[0])
    return None


def _steps(draft: Draft, moves: int) -> dict[str, tuple[int, str]]:
    """By key, each step's number and what happens in it. A player's new name changes neither."""
    match = tried(draft.record).match
    if not match:
        return {}
    nameless = tuple(Player(str(seat)) for seat in range(len(match.players)))
    timeline = Timeline(Match(match.record._replace(players=nameless)), Lesson())

    def event(step: int) -> str:
        stop = Stop(moves, step)
        return (
            caption_at(timeline, stop, timeline.sight(stop, ONLOOKER)).headline
            if stop in timeline.stops
            else ""
        )

    return {key: (step, event(step)) for key, step in timeline.step_keys(moves).items()}
