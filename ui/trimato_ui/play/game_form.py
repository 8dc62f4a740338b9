"""The players and the rules of a game, as a form that starts as it was left."""

from collections.abc import Mapping

from trimato.record import Player, read_game
from trimato_ui.base.markup import Action, Child, Node, button, el
from trimato_ui.base.text import _
from trimato_ui.play.line_up import LineUp
from trimato_ui.play.ways import BY_LINK, USUAL_WAY, WAYS, ways_row
from trimato_ui.session.settings import Settings
from trimato_ui.showing.editions import Editions


class GameForm:
    """Its parts go into the `main` of a `div.sheet.setup`. Raises RecordError for an unknown game.

    Without `bots` there are only people, round one table, and so no use for `how`.
    """

    def __init__(self, settings: Settings, game: str, *, bots: bool = True) -> None:
        self.game = read_game(game)
        self._settings = settings
        self._line_ups = {
            name: LineUp(self.game.seats, settings.get(way.setting, list[object]()), way.newcomer, bots=bots)
            for name, way in WAYS.items()
        }
        last_way = settings.get("way", USUAL_WAY)
        self._way = last_way if bots and last_way in WAYS else USUAL_WAY
        self._rules_key = f"rules:{self.game.name}"
        self._editions = Editions(self.game.name, settings.get(self._rules_key, dict[str, object]()))
        self._remembered = self._dump()

    @property
    def line_up(self) -> LineUp:
        return self._line_ups[self._way]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.line_up.players

    @property
    def options(self) -> dict[str, object]:
        """The preset and what differs from it. Raises RecordError while there is a `problem`."""
        return self._editions.rules.read()

    @property
    def by_link(self) -> bool:
        return self._way == BY_LINK

    @property
    def problem(self) -> str:
        if self.by_link and sum(not player.bot for player in self.players) < 2:
            return _("A game by link needs at least two people.")
        return self._editions.rules.problem

    def remember(self) -> None:
        """Keep what has changed for next time. A screen calls this when it is left or hidden, too."""
        now = self._dump()
        for name, value in now.items():
            if value != self._remembered[name]:
                self._settings.set(name, value)
        self._remembered = now

    def take(self, typed: Mapping[str, object]) -> None:
        """A way and its players, by their settings' names, in place of those that are remembered."""
        for name, way in WAYS.items():
            if way.setting in typed:
                self._line_ups[name].take(typed[way.setting])
        self._way = next((name for name in WAYS if name == typed.get("way")), self._way)

    def how(self, *, focus: bool = True) -> Node:
        return ways_row(self._way, self._choose_way, focus=focus)

    def who(self, *extras: Child, focus: bool = False) -> Node:
        heading = el("h2", _("Who is playing?"), tabindex=-1, focus=focus)
        return el("section", heading, self.line_up.draw(), extras)

    def rules(self, *extras: Child) -> Node:
        return el("section.which-rules", el("h2", _("Which rules?")), self._editions.draw(*extras))

    def start_button(self, label: str, start: Action, problem: str = "") -> Node:
        problem = problem or self.problem
        return el(
            "div.start",
            problem and el("p.error", problem, role="alert"),
            button(label, start, "primary", disabled=bool(problem)),
        )

    def _choose_way(self, way: str) -> None:
        self._line_ups[way].follow(self.line_up)
        self._way = way

    def _dump(self) -> dict[str, object]:
        line_ups = {WAYS[name].setting: line_up.dump() for name, line_up in self._line_ups.items()}
        return {"way": self._way, **line_ups, self._rules_key: self._editions.dump()}
