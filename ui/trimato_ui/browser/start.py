"""Starts the app on its own page."""

import gc

from pyscript import web, window

from trimato_ui.app import App
from trimato_ui.browser.events import always, guarded
from trimato_ui.browser.page import Page
from trimato_ui.browser.storage import SharedMemory, WebStorage
from trimato_ui.library.library import Library
from trimato_ui.session import routes
from trimato_ui.session.screen import Screen


@guarded
def start() -> None:
    library = Library(WebStorage(lambda: window.localStorage), SharedMemory())
    page = Page(web.page["app"], library, WebStorage(lambda: window.sessionStorage))
    page.speak()
    app = App(page)

    @guarded
    def follow_address() -> None:
        if page.failed:
            app.screen = Screen()
            page.recover()
        app.open(routes.parse(window.location.hash.removeprefix("#")))

    def move_on(_event: object) -> None:
        follow_address()
        page.draw()
        # The screen that was left holds its whole game in a cycle. Python's incremental collector gets to
        # those too slowly, and WebAssembly never gives memory back.
        gc.collect()

    always("hashchange", window, move_on)
    follow_address()
    page.run(lambda: app.screen)
