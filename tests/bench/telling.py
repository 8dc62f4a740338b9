"""Writing a replay's story: ten times the moves may take twelve times the time and the memory."""

import time
import tracemalloc
from functools import partial
from math import inf
from random import Random
from unittest.mock import patch

import trimato
from bench.report import Figure
from support.matches import play_randomly
from trimato import lesson
from trimato_ui.showing.stories import writer
from trimato_ui.showing.stories.telling import packed_story

SHORT, LONG, ROUNDS = 200, 2000, 3
EYES = {"an onlooker": lesson.ONLOOKER, "a seat": 0, "open hands": lesson.OPEN}


def seconds(match):
    began = time.process_time()
    packed_story(match)
    return time.process_time() - began


def megabytes(match):
    tracemalloc.start()
    packed_story(match)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


# A story past the limits is refused before it is packed, which would flatter the long one.
@patch.multiple(writer, MOST_BYTES=inf, MOST_FRAMES=inf)
def run():
    whole = play_randomly(trimato.new("triominos", 4, "standard", seed=1, target=10_000), Random(1), LONG)
    assert len(whole.moves) == LONG
    figures = []
    for name, eyes in EYES.items():
        replay = partial(lesson.attach, lesson=lesson.Lesson(mode="replay", eyes=eyes, sums=True))
        matches = replay(whole.after(SHORT)), replay(whole)
        runs = [[seconds(match) for match in matches] for _ in range(ROUNDS)]
        times, sizes = [min(each) for each in zip(*runs, strict=True)], [*map(megabytes, matches)]
        for (short, long), unit in ((times, "s"), (sizes, "MB")):
            figures += [
                Figure(f"{LONG:,} moves for {name}", long, unit),
                Figure(f"the same / {SHORT} moves", long / short, at_most=12),
            ]
    return figures
