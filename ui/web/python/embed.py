"""The program that PyScript runs inside an embed."""

import traceback

from js import window

try:
    from trimato_ui.browser.embed import start

    start()
except Exception:  # PyScript would only log it, and leave the reader with a progress bar.
    window.trimato.fail(traceback.format_exc())
