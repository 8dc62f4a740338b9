"""The program that PyScript runs on the app's page."""

import traceback

from js import window

try:
    from trimato_ui.browser.start import start

    start()
except Exception:  # PyScript would only log it, and leave the player with a progress bar.
    window.trimato.fail(traceback.format_exc())
