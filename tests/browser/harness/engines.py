"""Finds and starts Firefox and WebKit. Run as a module, it installs what is missing, or says what is."""

import os
import sys
from contextlib import contextmanager

from selenium import webdriver

from browser.harness.system import apt_install, at_home, virtual_screen, which
from sitebuilder.project import BuildError
from sitebuilder.toolchain import from_conda_forge

ENGINES = ("firefox", "webkit")
DEBIAN_PACKAGES = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
NEEDS = {"firefox": ("firefox", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox"


def find(program):
    if program == "firefox":
        return which("firefox-esr", "firefox", MAC_FIREFOX)
    if program == "geckodriver" and not which(program):
        try:
            return from_conda_forge(program, "geckodriver=0.37")
        except BuildError as error:
            print(error, file=sys.stderr)
    return which(program)


def obstacle(engine):
    """Why this engine cannot be tested here, or None."""
    missing = next((program for program in NEEDS[engine] if not find(program)), None)
    if missing is None:
        return None
    return f"{engine} is NOT TESTED: it needs {missing} on the PATH, not as a snap. See docs/developing.md."


def is_required():
    return os.environ.get("CI", "").lower() in ("true", "1")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(find("firefox"))
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    service = webdriver.FirefoxService(str(find("geckodriver")), env=at_home(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    with virtual_screen() as display:
        # There is no graphics card to ask, and no desktop session.
        plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GDK_BACKEND": "x11"}
        environment = at_home(home) | plain | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


def start(engine, home):
    """A context that holds a running browser, which keeps its files in `home`."""
    return {"firefox": firefox, "webkit": webkit}[engine](home)


def main():
    if wanted := [package for program, package in DEBIAN_PACKAGES.items() if not find(program)]:
        apt_install(*wanted)
    obstacles = list(filter(None, map(obstacle, ENGINES)))
    for text in obstacles:
        print(text, file=sys.stderr)
    return 1 if obstacles and is_required() else 0


if __name__ == "__main__":
    sys.exit(main())
