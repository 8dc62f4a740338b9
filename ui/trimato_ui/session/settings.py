"""What a device remembers between games."""

import json
from contextlib import suppress
from typing import TypeVar

from trimato_ui.library.library import Library

KEY = "settings"

T = TypeVar("T")


class Settings:
    """Settings are only conveniences, so damaged or blocked storage quietly gives the defaults."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._values: dict[str, object] = {}
        self.read()

    def get(self, name: str, default: T) -> T:
        value = self._values.get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        # Another tab may have changed another setting.
        self.read()
        self._values[name] = value
        self._library.set(KEY, json.dumps(self._values))

    def read(self) -> None:
        with suppress(ValueError, TypeError):
            self._values |= json.loads(self._library.get(KEY) or "{}")
