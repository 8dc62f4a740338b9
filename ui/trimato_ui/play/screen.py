"""The play screen: it draws the game's flow, and takes its keys."""

from trimato_ui.base.markup import Node, el
from trimato_ui.play import layout, menu, panels
from trimato_ui.play.flow import Play
from trimato_ui.play.tools import read_aloud, tools
from trimato_ui.session.table import Phase
from trimato_ui.widgets.buttons import press_by_key


class PlayScreen(Play):
    def draw(self) -> Node:
        page = self._page()
        return el(
            "div.game-screen", page, el("div.notices", self.notices()), self.dialog and self.dialog(self)
        )

    def panel(self) -> panels.Panel:
        return panels.panel_for(self)

    def _page(self) -> Node:
        if self.table.phase is Phase.RESULT:
            from trimato_ui.play import result

            return result.draw(self)
        if self.table.phase is Phase.TURN and self.lies_flat:
            from trimato_ui.play import flat

            return flat.draw(self)
        return layout.draw(self, self.panel())

    def press(self, key: str) -> bool:
        if self.dialog or not self.settings.get("keys", True):
            return False
        if key in menu.KEYS:
            self.open(menu.KEYS[key])
            return True
        if self.table.phase is not Phase.TURN:
            return False
        controls = *tools(self), *self.turn.commands(), read_aloud(self)
        return press_by_key(controls, key) or self.turn.press(key)
