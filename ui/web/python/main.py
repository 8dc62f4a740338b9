"""The program that PyScript runs on the app's page."""

import traceback

from js import window
from sitecustomize import imports_done

try:
    from trimato_ui.browser.start import start

    imports_done()
    start()
except Exception:  # PyScript would only log it, and leave the player with a progress bar.
    window.trimato.fail(traceback.format_exc())
