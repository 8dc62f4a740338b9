"""Installs the programs that these tests need, where it may."""

from pathlib import Path

from browser.harness.system import provide

BUS_LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
PROGRAMS = ("orca", "speech-dispatcher", "Xvfb", "xdotool", "openbox", "dbus-daemon", "pgrep", BUS_LAUNCHER)
PACKAGES = [
    *("orca", "at-spi2-core", "speech-dispatcher", "gsettings-desktop-schemas", "procps"),
    *("xvfb", "xdotool", "openbox", "dbus-x11"),
]

if __name__ == "__main__":
    provide(PROGRAMS, PACKAGES)
