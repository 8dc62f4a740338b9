"""A replay or a diagram as a story: a frame for each stop."""

from trimato import Match, lesson
from trimato_ui.base.text import _
from trimato_ui.showing.captions import caption_at
from trimato_ui.showing.stories import layout
from trimato_ui.showing.stories.writer import MOST_FRAMES, Frame, Story, TooLarge
from trimato_ui.showing.timeline import Timeline


def tell_replay(story: Story, match: Match) -> None:
    words = lesson.read(match)
    timeline, eyes = Timeline(match, words), lesson.eyes_for(match, words)
    story.seating, stops = timeline.seating, [timeline.opening()]
    if words.mode == "replay":
        stops, story.first = timeline.stops, timeline.index_of(words.start)
        story.labels = {
            "back": _("Step back"),
            "forward": _("Step forward"),
            "run": _("Play through"),
            "pause": _("Pause"),
            "slider": _("Step"),
            "position": _("Step %(step)s of %(steps)s"),
        }
    if len(stops) > MOST_FRAMES:
        raise TooLarge
    # Each sight holds the game so far, so none is kept.
    height = layout.total_height(timeline, max(len(timeline.sight(stop, eyes).hands) for stop in stops))
    for stop in stops:
        sight = timeline.sight(stop, eyes)
        panels = tuple(panel for *_source, panel in layout.panels(timeline, sight, height, sight.felt))
        caption = caption_at(timeline, stop, sight)
        story.frames.append(
            Frame(
                panels,
                caption,
                layout.standings(sight.view, sight.round_end, sight.scores),
                seconds=caption.seconds,
            )
        )
