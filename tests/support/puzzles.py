"""Playing a daily puzzle on a FakeHost."""

from trimato.tomatomat.notation import read_move
from trimato.triominos.notation import read_placement


def play(host, moves):
    """One turn of the reader's, and the reply to it."""
    if host.screen.daily.game == "tomatomat":
        host.press("Escape")
        for move in moves:
            host.tap("slot", read_move(move).slot)
        return host.click("Turn face down")
    if placement := read_placement(moves[0]):
        return host.tap("tile", placement.tile).tap("place", placement.cell).wait(3)
    return host.click("Pass").wait(3)


def solve(host):
    while host.screen.attempt.turn:
        play(host, host.screen.puzzle.advice(host.screen.attempt.match))
    return host


def miss(host):
    """At Tomatomat: every answer turns two slots, so one heap is never enough."""
    return play(host, [f"{card}@1" for card in host.screen.attempt.turn.view.hand])
