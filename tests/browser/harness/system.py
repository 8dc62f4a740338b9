"""Finding and running other programs, and installing them where that needs no password."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest


def is_snap(program):
    """Ubuntu's browsers are snaps, behind a link to `snap` or a script that calls such a link."""
    file = Path(program).resolve()
    with file.open("rb") as opened:
        start = opened.read(4096)
    return file.name == "snap" or (start.startswith(b"#!") and b"/snap/bin/" in start)


def which(*names):
    """The first of these programs that is no snap. A snap cannot see the tests' temporary folders."""
    paths = (shutil.which(name, path=folder) for name in names for folder in os.get_exec_path())
    return next((path for path in paths if path and not is_snap(path)), None)


def succeeds(*command):
    return subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}).returncode == 0


def apt_install(*packages):
    can_use_apt = shutil.which("apt-get") and os.geteuid() == 0
    install = "apt-get", "install", "-y", "--no-install-recommends"
    return bool(can_use_apt) and succeeds("apt-get", "update") and succeeds(*install, *packages)


def missing(programs):
    """Those of these commands and absolute paths that are not there."""
    return [str(each) for each in programs if not (each.exists() if isinstance(each, Path) else which(each))]


def provide(programs, packages):
    if missing(programs) and not apt_install(*packages):
        print(f"These could not be installed, which takes root and apt: {' '.join(packages)}")


def skip_without(programs, target):
    if absent := missing(programs):
        pytest.skip(f"Not installed: {', '.join(absent)}. As root, `make {target}` installs them.")


def at_home(home):
    """An environment in which a program keeps its files in `home`, and speaks English."""
    folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CACHE", "CONFIG", "DATA")}
    return os.environ | folders | {"HOME": str(home), "LANGUAGE": "en_GB", "LC_ALL": "C.UTF-8"}


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen():
    options = "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"
    with running(which("Xvfb"), *options, stdout=subprocess.PIPE) as screen:
        number = screen.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
