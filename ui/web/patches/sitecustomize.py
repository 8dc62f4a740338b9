"""Runs in the browser as Python starts, before Pyodide imports most of the standard library."""

import sys
from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method unpacks a module just to name its file, and the import then unpacks it again."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


class Postponed:
    """Stands in for a module until something in it is used."""

    __spec__ = None

    def __init__(self, name: str) -> None:
        self.__name__ = name
        sys.modules[name] = self  # type: ignore[assignment]

    def __getattr__(self, attribute: str) -> object:
        if sys.modules.get(self.__name__) is self:  # type: ignore[comparison-overlap]
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), attribute)


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
# A terminal's colours are the dearest import of all, and only a traceback asks for them.
Postponed("_colorize")
