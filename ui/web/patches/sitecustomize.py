"""Runs in the browser as Python starts, before Pyodide imports most of the standard library."""

from zipimport import zipimporter


def get_filename(self: zipimporter, fullname: str) -> str:
    """The stock method unpacks a module just to name its file, and the import then unpacks it again."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


zipimporter.get_filename = get_filename  # type: ignore[method-assign]
