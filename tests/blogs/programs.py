"""Installs the programs that these tests need, where it may."""

from pathlib import Path

from browser.harness.system import provide

WORDPRESS = Path("/usr/share/wordpress")
THEME = WORDPRESS / "wp-content/themes/twentytwentythree"
PROGRAMS = ("php", "mariadbd", "mariadb-install-db", "openssl", "hugo", WORDPRESS, THEME)
PACKAGES = [
    *("wordpress", "wordpress-theme-twentytwentythree", "mariadb-server", "hugo", "openssl"),
    *(f"php-{part}" for part in ("cli", "mysql", "xml", "mbstring", "curl")),
]

if __name__ == "__main__":
    provide(PROGRAMS, PACKAGES)
