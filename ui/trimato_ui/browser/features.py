"""Features that come as archives of their own, fetched on first use. The site builder packs them."""

import asyncio
from importlib import import_module
from pathlib import Path, PurePath
from zipfile import ZipFile

from pyodide.ffi import JsException
from pyscript import fetch, window

from trimato_ui.base.markup import Action
from trimato_ui.browser.events import guarded
from trimato_ui.session.host import Cancel


def path_of(feature: str) -> Path:
    return Path(f"/lib/trimato-{feature}.zip")


def load(feature: str, loaded: Action, failed: Action) -> Cancel | None:
    archive = path_of(feature)
    if archive.exists():
        return None

    def finished(task: asyncio.Task[bytes | None]) -> None:
        if task.cancelled():
            return
        if content := task.result():
            archive.write_bytes(content)
            _join_packages(archive)
        (loaded if content else failed)()

    task = asyncio.ensure_future(_download(getattr(window.trimato.features, feature)))
    task.add_done_callback(guarded(finished))
    return task.cancel


def _join_packages(archive: Path) -> None:
    """Each of our packages that the archive adds files to now looks there too."""
    with ZipFile(archive) as opened:
        files = [PurePath(name) for name in opened.namelist()]
    own = {file.parent for file in files if file.stem == "__init__"}
    for folder in {next(parent for parent in file.parents if parent not in own) for file in files}:
        import_module(".".join(folder.parts)).__path__.append(str(archive / folder))


async def _download(address: str) -> bytes | None:
    try:
        response = await fetch(address)
        return bytes(await response.bytearray()) if response.ok else None
    except JsException:
        return None
