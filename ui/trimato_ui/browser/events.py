"""Calls from the browser into Python, which neither leak nor fail in silence."""

import traceback
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pyscript import when, window
from pyscript.ffi import create_proxy, to_js

from trimato_ui.base.markup import Action
from trimato_ui.session.host import Cancel


def options(**values: object) -> Any:
    return to_js(values)


NOT_PASSIVE = options(passive=False)


def guarded(handler: Callable[..., object]) -> Callable[..., None]:
    """An error shows the page's plain message. The game was saved with its last move."""

    def call(*arguments: object) -> None:
        try:
            handler(*arguments)
        except Exception:
            window.trimato.fail(traceback.format_exc())

    return call


def always(kind: str, target: Any, handler: Callable[[Any], object], *, capture: bool = False) -> None:
    """Add a listener that lasts as long as the page, since `when` never frees its handler."""
    when(kind, target, capture=capture)(guarded(handler))


def after(seconds: float, action: Action) -> Cancel:
    """A timer, whose proxy is freed whether it fires or is cancelled."""
    pending = True

    def cancel() -> None:
        nonlocal pending
        if pending:
            pending = False
            window.clearTimeout(ticket)
            proxy.destroy()

    def fire() -> None:
        cancel()
        action()

    proxy = create_proxy(guarded(fire))
    ticket = window.setTimeout(proxy, seconds * 1000)
    return cancel


class NextFrame:
    """What is to be done in the next frame. One proxy serves them all, since making one is dear."""

    def __init__(self) -> None:
        self._due: list[Action] = []
        self._requested = False
        self._request = partial(window.requestAnimationFrame, create_proxy(guarded(self._run)))

    def add(self, action: Action) -> None:
        if action not in self._due:
            self._due.append(action)
        if not self._requested:
            self._requested = True
            self._request()

    def discard(self, action: Action) -> None:
        if action in self._due:
            self._due.remove(action)

    def _run(self, _time: float) -> None:
        due, self._due, self._requested = self._due, [], False
        for action in due:
            action()


def settled(promise: Any, done: Callable[[Any], object], failed: Action) -> None:
    promise.then(guarded(done), guarded(lambda _: failed()))


class Listeners:
    """Handlers that end together."""

    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []

    def add(self, target: Any, handlers: Mapping[str, Callable[[Any], object]]) -> None:
        """Add handlers by event type. They share one proxy, which is the dear part of a listener."""
        proxy = create_proxy(guarded(lambda event: handlers[event.type](event)))
        add, remove = target.addEventListener, target.removeEventListener
        for kind in handlers:
            add(kind, proxy, NOT_PASSIVE)
        self._undo += [*(partial(remove, kind, proxy) for kind in handlers), proxy.destroy]

    def on_resize(self, element: Any, handler: Action) -> None:
        proxy = create_proxy(guarded(lambda *_: handler()))
        observer = window.ResizeObserver.new(proxy)
        observer.observe(element)
        self._undo += [observer.disconnect, proxy.destroy]

    def remove(self) -> None:
        for undo in self._undo:
            undo()
        self._undo = []
