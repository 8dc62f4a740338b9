"""The words under a table, which the app and a story both show."""

from collections.abc import Sequence
from typing import NamedTuple

from trimato_ui.base.seating import Seat, winners_line
from trimato_ui.base.text import _, signed
from trimato_ui.showing.timeline import Sight, Stop, Timeline

# Seconds for a step when a replay runs by itself, and more for each letter of a comment.
PACE, READING = 1.4, 0.05


class Caption(NamedTuple):
    headline: str
    # The table's own remarks, and then the author's.
    lines: Sequence[str] = ()
    comment: str = ""
    seat: Seat | None = None
    look: str = ""

    @property
    def seconds(self) -> float:
        return PACE + READING * len(self.comment)

    @property
    def remarks(self) -> str:
        return " ".join(filter(None, self.lines))


def caption_at(timeline: Timeline, stop: Stop, sight: Sight) -> Caption:
    """What a replay or a diagram says at a stop."""
    match, seating = timeline.match, timeline.seating
    comment, sums = _authors_words(timeline, stop), timeline.sums(stop)
    if sight.refusal:
        return Caption(_("That does not fit"), [sight.refusal], comment)
    if sight.reveal:
        if match.over and stop == timeline.stops[-1]:
            return Caption(
                winners_line(seating, match.winners), _listed([sight.reveal.headline, *sums]), comment
            )
        return Caption(sight.reveal.headline, _listed(sums) or sight.reveal.lines, comment)
    if match.ended_early and stop == timeline.stops[-1]:
        return Caption(winners_line(seating, ()), (), comment)
    entry = next((entry for entry in reversed(sight.log) if not entry.aside), None)
    if entry and any(event.private_to is None for event in timeline.moments[stop.moves].events):
        headline = f"{entry.text}\xa0({signed(entry.points)})" if entry.points else entry.text
        seat = None if entry.seat is None else seating[entry.seat]
        return Caption(headline, _listed(sums) or ([] if comment else [entry.detail]), comment, seat)
    seat = seating[sight.view.to_move or 0]
    return Caption(_("%(name)s is to move") % {"name": seat.name}, (), comment, seat)


def _listed(sums: Sequence[str]) -> list[str]:
    """Sentences run on, but each sum has a line of its own."""
    return ["\n".join(sums)] if sums else []


def _authors_words(timeline: Timeline, stop: Stop) -> str:
    lesson = timeline.lesson
    if lesson.mode == "diagram":
        # One picture stands for the move and all that follows from it.
        texts = [lesson.text, lesson.comments.get(stop.moves), timeline.comment(stop)]
    else:
        first = stop == timeline.stops[timeline.index_of(lesson.start)]
        texts = [lesson.text if first else "", timeline.comment(stop)]
    return "\n".join(dict.fromkeys(filter(None, texts)))
