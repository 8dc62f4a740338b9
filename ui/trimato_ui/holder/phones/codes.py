"""The two codes of a pairing: the middle's invitation, which is a link, and the phone's answer."""

import re
from typing import NamedTuple, TypeVar

from trimato import jsontext, link
from trimato.errors import N_, Fault, NeedsNewerTrimato, RecordError
from trimato.game import GAMES
from trimato_ui.base.seating import COLOURS
from trimato_ui.holder.phones import typed_json
from trimato_ui.session.connection import MOST_PLACES, Address
from trimato_ui.session.routes import Join

# Of the codes and of all messages, which have the shape of the games' views and events.
VERSION = 1
# With room for a message around the code.
LONGEST = 10_000

ICE = "[A-Za-z0-9+/]"
ADDRESS = re.compile(f"{ICE}{{4,}} {ICE}{{22,}} [0-9a-f]{{64}}")
# An mDNS name or an IP address. Any other name would be looked up at a server.
HOST = re.compile(r"[0-9a-fA-F-]{36}\.local|[0-9]{1,3}(\.[0-9]{1,3}){3}|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}")

CUT_OFF = N_("This code is cut off or altered. Scan it again, or copy all of it.")
NO_CODE = N_("This is no code for joining a table.")


class Invitation(NamedTuple):
    game: str
    seat: int
    name: str
    address: Address


class Answer(NamedTuple):
    # The `user` of the invitation's address.
    to: str
    address: Address


Code = TypeVar("Code", Invitation, Answer)
OTHER_KIND = {
    "Invitation": N_(
        "This is the code for a phone. Open it there, and bring the phone's own code back here."
    ),
    "Answer": N_("This is a phone's code. Use the one that the device in the middle shows."),
}


def write(code: Invitation | Answer, site: str) -> str:
    packed = link.pack(typed_json.write([VERSION, type(code).__name__, code]))
    # An answer is no link, or a camera app would open it in a new tab, away from the game.
    return f"{site}#{Join(packed)}" if isinstance(code, Invitation) else f"Trimato/r={packed}"


def read(kind: type[Code], text: str) -> Code:
    """From a text that holds the code, however it was wrapped on its way. Raises Fault."""
    match _unpacked(text):
        case [int(version), *_] if version > VERSION and kind is Invitation:
            raise NeedsNewerTrimato(N_("This table needs a newer Trimato. Update and try again."))
        case [int(version), *_] if version != VERSION:
            raise Fault(N_("The two devices have different versions of Trimato. Update both on Home."))
        case [_, str(name), content] if name == kind.__name__:
            return _checked(kind, content)
        case [_, str(name), _] if name in OTHER_KIND:
            raise Fault(OTHER_KIND[name])
    raise Fault(NO_CODE)


def _unpacked(text: str) -> object:
    if len(text) > LONGEST or not link.is_in(text):
        raise Fault(NO_CODE)
    try:
        return jsontext.read(link.unpack(text))
    except NeedsNewerTrimato:
        raise
    except RecordError:
        raise Fault(CUT_OFF) from None


def _checked(kind: type[Code], content: object) -> Code:
    try:
        code = typed_json.Reader().read(kind, content)
    except typed_json.Misfit:
        raise Fault(CUT_OFF) from None
    address = code.address
    if not (
        ADDRESS.fullmatch(" ".join(address[:3]))
        and 0 < len(address.places) <= MOST_PLACES
        and all(HOST.fullmatch(host) and 0 < port < 2**16 for host, port in address.places)
    ) or (isinstance(code, Invitation) and not (code.game in GAMES and 0 <= code.seat < len(COLOURS))):
        raise Fault(CUT_OFF)
    return code
