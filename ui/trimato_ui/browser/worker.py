"""The engine in a Web Worker, started with the first task, so that a search never stalls the page."""

import json
import pickle
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from trimato_ui.base.markup import Action
from trimato_ui.browser.events import Listeners, after, options
from trimato_ui.session.host import Cancel

# A worker that says nothing for so many seconds has failed. Starting one on an old phone takes a while.
TIMEOUT = 30
# It is counted in ticks, so that the time in which the page was suspended counts as one.
TICK = 2


class EngineWorker:
    def __init__(self) -> None:
        self._worker: Any = None
        self._listeners = Listeners()
        self._tickets = count(1)
        self._waiting: dict[int, tuple[Callable[[Any], object], Action, Cancel]] = {}

    def think(self, task: Callable[[], Any], answered: Callable[[Any], object], failed: Action) -> Cancel:
        """Neither callback is called before this returns, nor after cancelling."""
        ticket, timeout = next(self._tickets), TIMEOUT
        try:
            self._worker = self._worker or self._start()
            self._worker.postMessage(options(ticket=ticket, task=to_js(pickle.dumps(task))))
        except JsException:
            timeout = 0
        watchdog = _watchdog(timeout, self._fail)
        self._waiting[ticket] = answered, failed, watchdog

        def cancel() -> None:
            watchdog()
            self._waiting.pop(ticket, None)

        return cancel

    def _start(self) -> Any:
        runtime = window.trimato.runtime
        address = runtime.worker
        # A sandboxed frame has no origin, and may start a worker from a data: address alone.
        if window.origin == "null":
            address = "data:text/javascript," + window.encodeURIComponent(f"import {json.dumps(address)}")
        worker = window.Worker.new(address, options(type="module"))
        self._listeners.add(worker, {"message": self._answer, "error": self._crashed})
        worker.postMessage(runtime)
        return worker

    def _answer(self, event: Any) -> None:
        if hasattr(event.data, "error"):
            self._fail()
        elif waiting := self._waiting.pop(event.data.ticket, None):
            answered, _, watchdog = waiting
            watchdog()
            answered(pickle.loads(event.data.answer.to_bytes()))

    def _crashed(self, event: Any) -> None:
        event.preventDefault()
        self._fail()

    def _fail(self) -> None:
        """The next task starts a new worker."""
        if self._worker:
            self._worker.terminate()
        self._listeners.remove()
        waiting, self._waiting, self._worker = self._waiting, {}, None
        for _, failed, watchdog in waiting.values():
            watchdog()
            failed()


def _watchdog(seconds: float, bark: Action) -> Cancel:
    timer: list[Cancel] = []

    def tick(left: float) -> None:
        timer[:] = [after(min(left, TICK), partial(tick, left - TICK) if left > TICK else bark)]

    tick(seconds)
    return lambda: timer[0]()
