"""The site's files, gathered in memory."""

from collections.abc import Mapping
from pathlib import Path

from sitebuilder.cache import digest_files


class Output:
    """Maps addresses, relative to the site, to contents.

    An asset's address holds a hash of its contents, so it can be cached for ever and never belongs
    to two versions.
    """

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.hashed: set[str] = set()
        self.online_only: set[str] = set()

    def add(self, address: str, data: bytes | str, *, hashed: bool = False) -> str:
        self.files[address] = data.encode() if isinstance(data, str) else data
        if hashed:
            self.hashed.add(address)
        return address

    def add_online(self, address: str, data: bytes | str) -> str:
        """A file that the offline app does without."""
        self.online_only.add(address)
        return self.add(address, data)

    def add_folder(self, files: Mapping[str, bytes]) -> str:
        """Assets that find each other by name; returns their folder."""
        folder = f"assets/{digest_files(files)}/"
        for name, data in files.items():
            self.add(folder + name, data, hashed=True)
        return folder

    def add_asset(self, name: str, data: bytes) -> str:
        return self.add_folder({name: data}) + name

    def add_file(self, path: Path) -> str:
        return self.add_asset(path.name, path.read_bytes())

    def write(self, folder: Path) -> None:
        for address, data in self.files.items():
            (folder / address).parent.mkdir(parents=True, exist_ok=True)
            (folder / address).write_bytes(data)
