"""Devices that play a game by link, each with storage of its own."""

import json
from random import Random

import trimato
from support.host import FakeHost
from trimato import link
from trimato.record import POST, Player
from trimato_ui.session.table import Phase

NAMES = ["Ada", "Bo", "Cy", "Dag", "Eva", "Finn"]
ID = "0123456789abcdef"


def by_link(game, players=2, post_id=ID, **options):
    """A new game by link. `players` is their number, or for each its bot or None."""
    bots = [None] * players if isinstance(players, int) else players
    seats = tuple(Player(name, bot) for name, bot in zip(NAMES, bots, strict=False))
    record = trimato.new(game, players=len(seats), **options).record
    return trimato.Match(record._replace(players=seats, deals=(), extra={POST: {"id": post_id}}))


def turn_route(match):
    return f"turn={link.pack(match.dumps())}"


def opening(route, device=None):
    """A link opens in a new page, on a device with empty storage unless one is given."""
    return FakeHost(route, device and device.storage).wait()


def seated(match, name):
    return opening(turn_route(match)).click(f"I am {name}")


def after_a_turn(match, seed=0):
    """A copy in which the seat to move has had its turn."""
    match, random = trimato.load(match.dumps()), Random(seed)
    seat = match.to_move
    while match.to_move == seat:
        match.play(random.choice(match.legal_moves()))
    return match


def play_own_turns(host, random):
    """Go through all that is to be seen and played at this device. Gives the round ends that it showed."""
    shown = []
    while (table := host.table).phase not in (Phase.AWAY, Phase.RESULT):
        if table.phase is Phase.COVERED:
            host.click("I am" if table.shared else "Take my turn")
        elif table.phase is Phase.REVEAL:
            shown += {table.round_end.round} - set(shown)
            host.screen.holder.go_on()
        elif table.phase is Phase.BOT:
            host.answer().wait(5)
        else:
            host.screen._play([random.choice(table.view.legal_moves)])
    return shown


def sent(host):
    """Press the one Send, and give the route of the link in the message."""
    host.click("Send")
    return host.copied[-1].partition("#")[2]


def saves_of(host):
    return {key: json.loads(text) for key, text in host.storage.items.items() if key.startswith("game:")}
