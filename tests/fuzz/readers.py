"""What each reader owes any input: a match that can be used, or its own error in words."""

from copy import copy
from functools import cache
from xml.etree import ElementTree

import trimato
from fuzz import phones
from fuzz.inputs import sample_records
from support.host import FakeHost
from support.matches import viewers
from trimato import lesson
from trimato_ui.base.markup import to_text
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.showing.stills import still
from trimato_ui.watch.modes import screen_for

SIZE = (300, 240)
# Seconds on the host's own clock: enough for every reply in a puzzle.
TIMEOUT = 60


def check_usable(match):
    """All that the app does with a match that it has just opened."""
    saved = match.dumps()
    reloaded = trimato.load(saved.encode())
    assert reloaded.dumps() == saved
    assert reloaded.open_view() == match.open_view()
    for seat in viewers(match):
        assert reloaded.view(seat) == match.view(seat)
    assert bool(match.legal_moves()) != match.over
    if not match.over:
        reloaded.play(match.legal_moves()[0])
    try:
        found = lesson.read(match)
    except trimato.RecordError as error:
        check_worded(error)
    else:
        assert lesson.read(trimato.load(lesson.attach(match, found).dumps())) == found
        check_drawable(match, found)


def check_drawable(match, found):
    """The still, the replay where the lesson has something to say, and the puzzle with its own solution."""
    scene, alt = still(match, *SIZE)
    ElementTree.fromstring(to_text(scene_svg(scene, *SIZE, alt)).encode())
    host = FakeHost()
    replay = host.show(screen_for(host, host.app.settings, match, "replay")).screen
    for moves in [found.start, len(match.moves), *found.comments, *found.highlights][:6]:
        replay.go_to(replay.timeline.index_of(moves))
        host.everything()
    try:
        puzzle = host.show(screen_for(host, host.app.settings, match, "try")).screen
    except trimato.RecordError as error:
        check_worded(error)
        return
    host.everything()
    attempt = puzzle.attempt
    attempt.turn.play(puzzle.puzzle.advice(attempt.match) or attempt.match.legal_moves()[:1])
    host.wait(TIMEOUT).everything()


def check_worded(error):
    """One short line that a page or a terminal can show."""
    assert str(error).isprintable()
    assert 0 < len(str(error)) < 500


def read_record(data):
    return _open(lambda: trimato.load(data))


def read_link(data):
    return _open(lambda: trimato.load(data.decode(errors="replace")))


def read_notation(data):
    """The first byte picks a position, and each line after it is a move."""
    match = copy(positions()[sum(data[:1]) % len(positions())])
    start = match.moves
    for move in data[1:].decode(errors="replace").split("\n")[:20]:
        legal, before = match.legal_moves(), match.open_view()
        try:
            match.play(move)
        except trimato.IllegalMove as error:
            check_worded(error)
            assert move not in legal
            assert match.open_view() == before
        else:
            assert match.moves[-1] in legal
    if match.moves == start:
        return None
    check_usable(match)
    return match


@cache
def positions():
    return [trimato.load(text) for text in sample_records()]


def _open(load):
    try:
        match = load()
    except trimato.RecordError as error:
        check_worded(error)
        return None
    check_usable(match)
    return match


READERS = {"record": read_record, "notation": read_notation, "link": read_link, **phones.READERS}
