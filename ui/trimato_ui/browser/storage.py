"""The browser's storage under this site's own prefix, and the memory that Python shares with Home."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from trimato_ui.library.storage import StorageError


class WebStorage:
    """`find` gives `localStorage` or its like. Where storage is blocked, even naming it throws."""

    def __init__(self, find: Callable[[], Any]) -> None:
        self._find = find
        self._prefix: str = window.trimato.prefix

    def get(self, key: str) -> str | None:
        try:
            value = self._find().getItem(self._prefix + key)
        except (JsException, AttributeError):
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            self._find().setItem(self._prefix + key, value)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            self._find().removeItem(self._prefix + key)

    def list_keys(self) -> list[str]:
        try:
            keys: list[str] = window.Object.keys(self._find()).to_py()
        except (JsException, AttributeError):
            return []
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


class SharedMemory:
    def __init__(self) -> None:
        self._map = window.trimato.memory

    def get(self, key: str) -> str | None:
        value = self._map.get(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        self._map.set(key, value)

    def remove(self, key: str) -> None:
        self._map.delete(key)

    def list_keys(self) -> list[str]:
        return list(self._map.keys())
