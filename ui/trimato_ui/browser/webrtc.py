"""A WebRTC data channel with no STUN, TURN or signalling server."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from trimato_ui.browser import sdp
from trimato_ui.browser.events import Listeners, after, options, settled
from trimato_ui.session.connection import Address, Listener, Status
from trimato_ui.session.host import Cancel

# The browser remembers every attempt, so after a while they come more slowly.
RETRY_SECONDS, QUICK_RETRIES, SLOW_RETRY_SECONDS = 2, 60, 10
# For the last message to get out.
LINGER_SECONDS = 1


class DataChannel:
    def __init__(self, listener: Listener, offer: Address | None) -> None:
        self._listener = listener
        self._other = offer
        self._status = Status.CONNECTING
        self._listeners = Listeners()
        self._stop_timer: Cancel = lambda: None
        self._attempts = 0
        self._peer: Any = None
        try:
            self._peer = peer = window.RTCPeerConnection.new(options(iceServers=[]))
        except (AttributeError, JsException):
            # A browser or an extension has switched WebRTC off.
            self._stop_timer = after(0, self._fail)
            return
        self._channel = peer.createDataChannel("trimato", options(negotiated=True, id=0))
        self._listeners.add(
            peer, {"icegatheringstatechange": self._gathered, "connectionstatechange": self._changed}
        )
        self._listeners.add(
            self._channel, {"open": self._changed, "close": self._changed, "message": self._received}
        )
        if offer:
            self._describe_other("offer", offer, self._describe_self)
        else:
            self._describe_self()

    def accept(self, answer: Address) -> None:
        self._other = answer
        self._describe_other("answer", answer, lambda: None)

    def send(self, text: str) -> None:
        if self._status is not Status.CLOSED and self._channel.readyState == "open":
            # It throws when its buffer is full or it is just closing. Its `close` event follows.
            with suppress(JsException):
                self._channel.send(text)

    def close(self) -> None:
        self._status = Status.CLOSED
        self._stop_timer()
        self._listeners.remove()
        if peer := self._peer:
            after(LINGER_SECONDS, lambda: peer.close())

    def _describe_self(self) -> None:
        if self._status is not Status.CLOSED:
            settled(self._peer.setLocalDescription(), lambda _: None, self._fail)

    def _describe_other(self, kind: str, other: Address, then: Callable[[], object]) -> None:
        description = options(type=kind, sdp=sdp.write(kind, other))
        settled(self._peer.setRemoteDescription(description), lambda _: then(), self._fail)

    def _gathered(self, _event: object) -> None:
        if self._peer.iceGatheringState == "complete":
            self._listener.ready(sdp.read(self._peer.localDescription.sdp))

    def _changed(self, _event: object) -> None:
        self._stop_timer()
        channel, peer = self._channel.readyState, self._peer.connectionState
        if "closed" in (channel, peer):
            self._fail()
            return
        if peer == "failed":
            self._stop_timer = after(RETRY_SECONDS, self._retry)
        status = Status.OPEN if peer == "connected" else Status.CUT
        if channel == "open" and status is not self._status:
            self._status = status
            self._listener.changed(status)

    def _retry(self) -> None:
        """After a quarter of a minute the browser gives up, unless it is told of the same places again."""
        assert self._other
        self._attempts += 1
        for candidate in sdp.candidates(self._other, self._attempts):
            adding = self._peer.addIceCandidate(options(candidate=candidate, sdpMid="0"))
            settled(adding, lambda _: None, lambda: None)
        wait = RETRY_SECONDS if self._attempts < QUICK_RETRIES else SLOW_RETRY_SECONDS
        self._stop_timer = after(wait, self._retry)

    def _received(self, event: Any) -> None:
        self._listener.received(event.data if isinstance(event.data, str) else "")

    def _fail(self) -> None:
        if self._status is not Status.CLOSED:
            self.close()
            self._listener.changed(Status.CLOSED)
