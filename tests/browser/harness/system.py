"""Finding browsers, and installing them where that needs no password."""

import os
import shutil
import subprocess
from pathlib import Path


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
