"""Score pads of played matches, as someone at the table would have kept them."""

from pathlib import Path

from support.host import FakeHost, name_of, plain
from trimato import ScorePad
from trimato.triominos.board import Board
from trimato.triominos.events import Drew, HandsShown, Passed, Placed, RoundBegan
from trimato.triominos.pad.entries import Draw, EndRound, Pass, Place
from trimato.triominos.rules import RULE_BOOK
from trimato_ui.library.envelope import unwrap

FIXTURES = Path(__file__).parents[1] / "fixtures" / "pad-v1"


def bonus_seen(contact):
    if contact.hexagons:
        return ["hexagon", "hexagon2", "hexagon3"][len(contact.hexagons) - 1]
    return "two_sides" if contact.sides > 1 else "bridge" if contact.bridge else None


def entries_of(match):
    """Each entry with its event. Hands are given as tiles in odd rounds, and as sums in even ones."""
    for event in match.view(None).events:
        match event:
            case RoundBegan():
                board = Board()
            case Placed(placement=placement):
                numbers = "".join(map(str, placement.numbers))
                yield Place(event.seat, numbers, bonus_seen(board.contact(placement.cell))), event
                board = board.with_tile(placement)
            case Drew():
                yield Draw(event.seat), event
            case Passed():
                yield Pass(event.seat), event
            case HandsShown():
                yield EndRound(event.hands if event.round % 2 else event.hand_worths, event.went_out), event


def pad_of(match):
    pad = ScorePad([player.name for player in match.players], **RULE_BOOK.write(match.rules))
    for entry, _ in entries_of(match):
        match entry:
            case Place():
                pad.place(entry.seat, entry.tile, entry.bonus)
            case Draw():
                pad.draw(entry.seat)
            case Pass():
                pad.pass_turn(entry.seat)
            case EndRound():
                pad.end_round(entry.hands, entry.out)
    return pad


def started(edition="Standard", names=("Ada", "Bo"), storage=None):
    host = FakeHost("pad", storage)
    for seat, name in enumerate(names, 1):
        if seat > 2:
            host.click("Add a player")
        host.enter(f"Name of player {seat}", name)
    return host.enter(edition, "on").click("Start scoring")


def saved(host):
    return ScorePad.loads(unwrap(host.storage.items[host.route.replace("/", ":")]).record)


def tap(host, *labels):
    """Buttons by their whole name."""
    for label in labels:
        *_, found = (node for node in host.buttons() if name_of(node) == label)
        found.attrs["on-click"]()
    return host.wait()


def totals(host):
    return [plain(card.text) for card in host.having("pad-total")]
