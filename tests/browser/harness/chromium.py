"""Finds Chromium. Run as a module, it installs one if there is none."""

import os
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from browser.harness.system import apt_install, succeeds, which

DEVICES = {
    "small": {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}

# Each new profile would spend a second of processor time on the popups of its address bar.
UNWANTED = "WebUIOmniboxPopup WebUIOmniboxAimPopup"
# Our list takes the place of Playwright's, so it repeats those that affect a page or call home.
UNWANTED += " AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync"
UNWANTED += " DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay"
UNWANTED += " MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch"
UNWANTED += " ThirdPartyStoragePartitioning"
# Most tests are over before optimising the interpreter has paid off. Benchmarks leave it on.
UNOPTIMISED = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


def system_chromium():
    return os.environ.get("TRIMATO_CHROMIUM") or which("chromium")


def launch_options(*arguments):
    """Without a system Chromium, Playwright uses its own download."""
    program = {"executable_path": system_chromium()} if system_chromium() else {"channel": "chromium"}
    # Names ending in .test reach our loopback servers as other sites, and without a secure context.
    names = "--host-resolver-rules=MAP *.test 127.0.0.1"
    features = "--disable-features=" + ",".join(UNWANTED.split())
    return program | {"args": ["--disable-gpu", "--disable-quic", names, features, *arguments]}


def has_playwright_download():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install():
    if system_chromium() or has_playwright_download():
        return True
    if succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"):
        return True
    return apt_install("chromium")


if __name__ == "__main__" and not install():
    sys.exit("The tests need Chromium: put `chromium` on the PATH, or its path in TRIMATO_CHROMIUM.")
