"""Sound, which is off until someone wants it. It is offered once, where it would first be heard."""

from trimato_ui.base.icons import icon
from trimato_ui.base.markup import Node, button
from trimato_ui.base.text import _
from trimato_ui.session.host import Host
from trimato_ui.session.settings import Settings

# The offer stands for so many sounds.
OFFERED_FOR = 4


class Sound:
    def __init__(self, host: Host, settings: Settings) -> None:
        self._host, self._settings = host, settings
        self._unheard: list[str] = []

    def play(self, name: str) -> None:
        if self._settings.get("sound", False):
            self._host.sound(name)
        elif self._unheard or not (self._host.guest or self._settings.get("sound_offered", False)):
            if not self._unheard:
                self._settings.set("sound_offered", True)
            self._unheard.append(name)

    def offer(self) -> Node | None:
        if not 0 < len(self._unheard) <= OFFERED_FOR or self._settings.get("sound", False):
            return None
        label = _("Play sounds")
        # The key keeps the buttons after it in place, with their focus, when it comes or goes.
        return button(
            icon("sound"), self._switch_on, "round.offer", key="sound", aria_label=label, title=label
        )

    def _switch_on(self) -> None:
        self._settings.set("sound", True)
        self._host.sound(self._unheard[-1])
