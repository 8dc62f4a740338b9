"""A session description is three times as long as the address in it. Only the address goes into a QR code."""

import re

from trimato_ui.session.connection import MOST_PLACES, Address

# The middle starts DTLS, once it has the answer. A phone that started it would by then have backed off, and
# a second phone that scanned the same code would get in its way.
SET_UP = {"offer": "active", "answer": "passive"}
HOST_PRIORITY = 2_122_260_223


def read(description: str) -> Address:
    """From this browser's own description."""
    user, password, fingerprint = (
        re.findall(rf"^a={name}(\S+)", description, re.MULTILINE)[0]
        for name in ("ice-ufrag:", "ice-pwd:", "fingerprint:sha-256 ")
    )
    found = re.findall(r"^a=candidate:\S+ 1 (?:udp|UDP) \d+ (\S+) (\d+) typ host", description, re.MULTILINE)
    # IPv4 first, since a computer may have a great many IPv6 addresses.
    places = sorted(((host, int(port)) for host, port in found), key=lambda place: ":" in place[0])
    return Address(user, password, fingerprint.replace(":", "").lower(), tuple(places[:MOST_PLACES]))


def write(kind: str, address: Address) -> str:
    """The other device's "offer" or "answer"."""
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        f"a=ice-ufrag:{address.user}",
        f"a=ice-pwd:{address.password}",
        f"a=fingerprint:sha-256 {bytes.fromhex(address.fingerprint).hex(':').upper()}",
        f"a=setup:{SET_UP[kind]}",
        "a=sctp-port:5000",
        "a=max-message-size:262144",
        *(f"a={candidate}" for candidate in candidates(address)),
    ]
    return "".join(f"{line}\r\n" for line in lines)


def candidates(address: Address, attempt: int = 0) -> list[str]:
    """Each attempt names them anew, since Chromium ignores a candidate that it has given up on."""
    return [
        f"candidate:{attempt}x{index} 1 udp {HOST_PRIORITY - 256 * index} {host} {port} typ host"
        for index, (host, port) in enumerate(address.places)
    ]
