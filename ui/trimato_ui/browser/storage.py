"""The browser's storage, under this site's own prefix."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from trimato_ui.session.host import StorageError


class LocalStorage:
    """Where storage is blocked, even naming `localStorage` throws."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get(self, key: str) -> str | None:
        try:
            value = window.localStorage.getItem(self._prefix + key)
        except (JsException, AttributeError):
            return None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        try:
            window.localStorage.setItem(self._prefix + key, value)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(self._prefix + key)
