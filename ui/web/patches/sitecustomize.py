"""Runs in the browser as Python starts, before Pyodide imports most of the standard library."""

import gc
import sys
from importlib import import_module
from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method unpacks a module just to name its file, and the import then unpacks it again."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


class LateColours:
    """Stands in for `_colorize`, which `traceback` imports at once and needs only to print an error."""

    __spec__ = None

    def __getattr__(self, name: str) -> object:
        if isinstance(sys.modules["_colorize"], LateColours):
            del sys.modules["_colorize"]
        return getattr(import_module("_colorize"), name)


def imports_done() -> None:
    """Every program must call this to turn the collector on. Its imports stay, so they are left out."""
    gc.freeze()
    gc.enable()


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
sys.modules["_colorize"] = LateColours()  # type: ignore[assignment]
gc.disable()  # Importing makes many objects and hardly any garbage.
