"""The tips of a first game. A device shows each for one move, and never again."""

from collections.abc import Mapping

from trimato_ui.session.settings import Settings


class Tips:
    def __init__(self, settings: Settings, game: str) -> None:
        self._settings = settings
        self._key = f"tips_seen_{game}"
        self._name = ""
        self.text = ""

    @property
    def wanted(self) -> bool:
        return self._settings.get("tips", True)

    def offer(self, tips: Mapping[str, str]) -> None:
        """Show the first of these that is new here."""
        fresh = (tip for tip in tips.items() if self.wanted and tip[0] not in self._seen)
        self._name, self.text = next(fresh, ("", ""))

    def put_away(self) -> None:
        """Its reader has moved, or said so. A tip that was only interrupted comes back."""
        if self._name:
            self._settings.set(self._key, [*self._seen, self._name])
        self._name = self.text = ""

    @property
    def _seen(self) -> list[object]:
        return self._settings.get(self._key, list[object]())
