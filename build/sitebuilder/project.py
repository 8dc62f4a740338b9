"""Where the project's sources are."""

import json
import os
import tomllib
from pathlib import Path

from trimato import RecordError, link

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
ENGINE = ROOT / "engine" / "trimato"
INTERFACE = ROOT / "ui" / "trimato_ui"
WEB = ROOT / "ui" / "web"
PATCHES = WEB / "patches"
LOCALES = ROOT / "ui" / "locales"
SITE = ROOT / "_site"

VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
OLDEST_BROWSERS: dict[str, str] = json.loads((BUILD / "browsers.json").read_text("utf-8"))


class BuildError(Exception):
    """A cause that the person building can mend; shown without a traceback."""


def site_address() -> str:
    """Where the site will be published, with its slash. Empty if that is not known."""
    given = os.environ.get("TRIMATO_SITE", "").strip()
    try:
        return given and link.site_address(given)
    except RecordError as fault:
        raise BuildError(f"TRIMATO_SITE is {given!r}. {fault}") from None


def files_under(folder: Path) -> list[Path]:
    """Source files in a fixed order, without what tools leave behind."""
    litter = {"__pycache__", "node_modules", ".DS_Store"}
    paths = (path for path in folder.rglob("*") if litter.isdisjoint(path.relative_to(folder).parts))
    return sorted(path for path in paths if path.is_file())
