"""Which screen a route leads to. Each screen is imported when it is first needed."""

from functools import cached_property
from typing import TYPE_CHECKING, assert_never

from trimato.errors import Fault, NeedsNewerTrimato
from trimato.record import Record
from trimato_ui.base.text import _, explain
from trimato_ui.library.library import UNWRAPPED_KEYS
from trimato_ui.session import routes
from trimato_ui.session.host import Host
from trimato_ui.session.routes import Route
from trimato_ui.session.saves import Saves
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import RevealSteps
from trimato_ui.widgets.problem import Problem

if TYPE_CHECKING:
    from trimato_ui.editor.history import DraftHistory
    from trimato_ui.holder.phones.joining import Joining
    from trimato_ui.holder.phones.phones import Phones
    from trimato_ui.pad.pads import Pads


class App(Session):
    def __init__(self, host: Host) -> None:
        super().__init__(host, Saves(host.library, _steps_for))
        if any(host.library.get(key) is not None for key in UNWRAPPED_KEYS):
            from trimato_ui.importing.upgrade import upgrade

            upgrade(self.saves, host.library)

    def open(self, route: Route | None) -> None:
        self.host.library.retry()
        if self.screen.follow(route):
            return
        self.show(Screen())
        try:
            self.show(self._screen_for(route))
        except Fault as fault:
            self.show(Problem(explain(fault), needs_update=isinstance(fault, NeedsNewerTrimato)))

    def start_by_link(self, record: Record) -> None:
        from trimato_ui.holder.by_link import opening

        opening.start(self, record)

    def _screen_for(self, route: Route | None) -> Screen:
        match route:
            case None:
                return Problem(_("There is nothing at this address. It may be cut off."))
            case routes.Home():
                return Screen()
            case routes.NewGame(game):
                from trimato_ui.play.setup import SetUp

                return SetUp(self.settings, game, self.start, self.start_by_link, self.host.take_import())
            case routes.SavedGame(name):
                from trimato_ui.holder.opening import open_game

                save = self.saves.open(name)
                by_link = save.content.match.record.post_id
                return self._by_link(route) if by_link else open_game(self, save, self.phones)
            case routes.Join(packed):
                return self._joining.screen_for(packed)
            case routes.TurnLink():
                return self._by_link(route)
            case routes.Import():
                from trimato_ui.importing.opening import open_import

                return open_import(self, self.host.take_import())
            case routes.Results():
                from trimato_ui.results.screen import ResultsScreen

                return ResultsScreen(self.host.library)
            case routes.Link(packed):
                from trimato_ui.watch.opened import open_link

                return open_link(self, packed)
            case routes.SavedReplay(name):
                from trimato_ui.watch.opened import open_replay

                return open_replay(self, name)
            case routes.SavedReview(name):
                from trimato_ui.review.screen import open_review

                return open_review(self, name)
            case routes.Edit():
                from trimato_ui.editor.opening import open_editor

                return open_editor(self, self.history, route)
            case routes.Pad():
                return self._pads.screen_for(route)
            case routes.Puzzles():
                from trimato_ui.puzzles.pages import open_puzzles

                return open_puzzles(self, route)
            case _:
                assert_never(route)

    def _by_link(self, route: routes.TurnLink | routes.SavedGame) -> Screen:
        from trimato_ui.holder.by_link.opening import open_link, open_save

        return (
            open_link(self, route.packed)
            if isinstance(route, routes.TurnLink)
            else open_save(self, route.name)
        )

    @cached_property
    def phones(self) -> "Phones":
        from trimato_ui.holder.phones.phones import Phones

        return Phones(self.host)

    @cached_property
    def _joining(self) -> "Joining":
        from trimato_ui.holder.phones.joining import Joining

        return Joining(self.host, self.settings)

    @cached_property
    def _pads(self) -> "Pads":
        from trimato_ui.pad.pads import Pads

        return Pads(self)

    @cached_property
    def history(self) -> "DraftHistory":
        """It outlives the editor's screen, so that undo does."""
        from trimato_ui.editor.history import DraftHistory

        return DraftHistory(self.host.library, self.host.tab)


def _steps_for(game: str) -> RevealSteps:
    from trimato_ui.games import ui_for

    return ui_for(game).round_end.steps
