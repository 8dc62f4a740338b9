"""Connections between fake hosts. Nothing arrives until `deliver` is called."""

from collections import deque
from functools import partial

from trimato_ui.session.connection import Address, Status


class FakeWifi:
    # Whether it keeps its devices apart, as a guest network does.
    isolating = False
    places = (("192.168.1.2", 5000),)

    def __init__(self):
        self.ends = []

    def connect(self, host, listener, offer):
        self.ends.append(End(self, host, listener))
        return self.ends[-1]

    def deliver(self):
        while waiting := [end for end in self.ends if end.inbox and not end.is_cut]:
            end = waiting[0]
            call = end.inbox.popleft()
            if not end.closed:
                call()
                end.host.screen.draw()

    def end_of(self, host):
        return [end for end in self.ends if end.host is host][-1]


class End:
    def __init__(self, wifi, host, listener):
        self.wifi, self.host, self.listener = wifi, host, listener
        self.address = Address(f"user{len(wifi.ends)}", "p" * 22, "ab" * 32, wifi.places)
        self.inbox = deque([partial(listener.ready, self.address)])
        self.other = None
        self.is_cut = self.closed = False
        self.received = []

    def accept(self, answer):
        other = next(end for end in self.wifi.ends if end.address == answer)
        if not self.wifi.isolating and not other.closed:
            self.other, other.other = other, self
            for end in (self, other):
                end.inbox.append(partial(end.listener.changed, Status.OPEN))

    def send(self, text):
        if self.other and not self.closed:
            self.other.received.append(text)
            self.other.inbox.append(partial(self.other.listener.received, text))

    def close(self):
        self.closed = True
        if self.other:
            self.other.inbox.append(partial(self.other.listener.changed, Status.CLOSED))

    def cut(self):
        """What was on its way arrives after `mend`, even before the news that the connection is back."""
        for end in (self, self.other):
            end.is_cut = True
            end.listener.changed(Status.CUT)

    def mend(self):
        for end in (self, self.other):
            end.is_cut = False
            end.inbox.append(partial(end.listener.changed, Status.OPEN))
        self.wifi.deliver()
