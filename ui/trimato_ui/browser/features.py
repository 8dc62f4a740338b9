"""Features that come as archives of their own, fetched on first use. The site builder packs them."""

import asyncio
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import fetch, window

import trimato_ui
from trimato_ui.base.markup import Action
from trimato_ui.browser.events import guarded
from trimato_ui.session.host import Cancel


def load(feature: str, loaded: Action, failed: Action) -> Cancel | None:
    archive = Path(f"/lib/trimato-{feature}.zip")
    if archive.exists():
        return None

    def finished(task: asyncio.Task[bytes | None]) -> None:
        if task.cancelled():
            return
        if content := task.result():
            archive.write_bytes(content)
            trimato_ui.__path__.append(f"{archive}/trimato_ui")
        (loaded if content else failed)()

    task = asyncio.ensure_future(_download(getattr(window.trimato.features, feature)))
    task.add_done_callback(guarded(finished))
    return task.cancel


async def _download(address: str) -> bytes | None:
    try:
        response = await fetch(address)
        return bytes(await response.bytearray()) if response.ok else None
    except JsException:
        return None
