"""From a match to its packed story."""

from trimato import Match, lesson
from trimato.link import pack
from trimato_ui.showing.stories.puzzle import tell_puzzle
from trimato_ui.showing.stories.replay import tell_replay
from trimato_ui.showing.stories.writer import Story, TooLarge


def packed_story(match: Match) -> str:
    """The story of a match in its lesson's mode, or "" where readers need Python. Raises RecordError."""
    words = lesson.read(match)
    if words.mode == "play":
        return ""
    story = Story(pack(match.dumps()), words.mode, words.title)
    try:
        (tell_puzzle if words.mode == "try" else tell_replay)(story, match)
        return story.packed()
    except TooLarge:
        return ""
