"""Stories as tests read them, and snippets without theirs."""

import json
import re
from pathlib import Path

from trimato import link
from trimato_ui.showing.stories.telling import packed_story

V1 = Path(__file__).parents[1] / "fixtures" / "stories" / "v1"


def told(match):
    return json.loads(link.unpack(packed_story(match)))


def without_story(html):
    """What is left needs a press and Python, as snippets did before stories."""
    return re.sub(r""" story="[^"]*"|&(#38;)?story=[\w.-]*""", "", html)


def words(story, frame):
    return [story["texts"][number] for number in frame["words"]]


def areas(story, frame):
    """The label of each area, with where it leads."""
    numbers = [area for panel in frame["panels"] for area in story["panels"][panel][6]]
    labels = [story["texts"][story["areas"][number][4]] for number in numbers]
    return list(zip(labels, frame.get("targets", []), strict=True))


def drawn(story, panel):
    """Each piece of a panel as its outlines and texts."""
    arts = [story["arts"][story["pieces"][piece][0]] for piece in story["panels"][panel][4]]
    return [[story["shapes"][shape][1] for shape in art] for art in arts]


def shown(story, frame):
    """All that a frame draws and says."""
    panels = [story["panels"][panel] for panel in frame["panels"]]
    described = [[story["texts"][line] for line in panel[5]] for panel in panels]
    standings = [[story["texts"][each] for each in seat[:2]] for seat in frame["standings"]]
    pictures = [drawn(story, panel) for panel in frame["panels"]]
    return words(story, frame), described, standings, pictures, [label for label, _ in areas(story, frame)]
