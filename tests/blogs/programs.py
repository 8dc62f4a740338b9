"""Installs the programs that these tests need, where it may."""

import os
import shutil
import subprocess
from pathlib import Path

WORDPRESS = Path("/usr/share/wordpress")
THEME = WORDPRESS / "wp-content/themes/twentytwentythree"
COMMANDS = ("php", "mariadbd", "mariadb-install-db", "openssl", "hugo")
PACKAGES = [
    *("wordpress", "wordpress-theme-twentytwentythree", "mariadb-server", "hugo", "openssl"),
    *(f"php-{part}" for part in ("cli", "mysql", "xml", "mbstring", "curl")),
]


def missing():
    absent = [name for name in COMMANDS if not shutil.which(name)]
    return absent + [str(path) for path in (WORDPRESS, THEME) if not path.exists()]


if __name__ == "__main__" and missing():
    if os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-yqq", "--no-install-recommends", *PACKAGES], check=True, env=quiet
        )
    else:
        print(f"Without root and apt, these cannot be installed: {' '.join(PACKAGES)}")
