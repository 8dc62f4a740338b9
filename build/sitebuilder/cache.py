"""A per-user cache of tools and compiled files, keyed by their inputs and shared between checkouts."""

import base64
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from filelock import FileLock


def cache_root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "trimato")
    return Path(os.environ.get("TRIMATO_CACHE") or default).resolve()


def digest(parts: Iterable[bytes | str]) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def digest_files(files: Mapping[str, bytes]) -> str:
    return digest(part for name in sorted(files) for part in (name, files[name]))


def integrity(data: bytes) -> str:
    """A checksum as browsers take it, for a download or an inline script."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def lock(name: str) -> FileLock:
    cache_root().mkdir(parents=True, exist_ok=True)
    return FileLock(cache_root() / f"{name}.lock")


def cached(name: str, inputs: Iterable[bytes | str], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` made for these inputs. It is filled in place: environments cannot move."""
    folder = cache_root() / name / digest(inputs)
    finished = folder / ".finished"
    if not finished.exists():
        with lock(name):
            if not finished.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                fill(folder)
                finished.touch()
    return folder
