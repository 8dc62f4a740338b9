"""Starts one game inside an embed's frame."""

from pyscript import web, window

from trimato_ui.browser.events import guarded
from trimato_ui.browser.page import Page
from trimato_ui.library.library import Library
from trimato_ui.library.storage import MemoryStorage
from trimato_ui.watch.embedded import open_embed


@guarded
def start() -> None:
    page = Page(web.page["app"], Library(MemoryStorage()), MemoryStorage(), guest=True)
    page.speak()
    game = window.trimato.game
    screen = open_embed(page, game.mode, game.packed, bytes(game.file.to_bytes()))
    screen.enter()
    page.run(lambda: screen)
