"""Text under keys, as a browser keeps it."""

from typing import Protocol


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """The stored text, or None, also when storage is blocked."""

    def set(self, key: str, value: str) -> None:
        """Raises StorageError."""

    def remove(self, key: str) -> None: ...

    def list_keys(self) -> list[str]: ...


class MemoryStorage:
    """Keeps things until the page closes."""

    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def list_keys(self) -> list[str]:
        return list(self.items)
