"""A connection to another device on the same network, as a host provides it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

MOST_PLACES = 6


class Address(NamedTuple):
    """All that another device needs to reach this one, and to know that it is this one."""

    user: str
    password: str
    # The SHA-256 of its certificate, in hex.
    fingerprint: str
    # Host names or IP addresses, with their UDP ports.
    places: tuple[tuple[str, int], ...]


class Status(Enum):
    CONNECTING = auto()
    OPEN = auto()
    # It was open, and may come back by itself.
    CUT = auto()
    CLOSED = auto()


class Listener(NamedTuple):
    # With this device's own address.
    ready: Callable[[Address], object]
    changed: Callable[[Status], object]
    received: Callable[[str], object]


class Connection(Protocol):
    """Texts arrive once each and in order, also across a cut."""

    def accept(self, answer: Address) -> None:
        """For the device that made the offer."""

    def send(self, text: str) -> None:
        """Dropped unless the connection is open or cut."""

    def close(self) -> None:
        """The listener hears nothing more."""
