"""Setting a game up: who plays, and by which rules."""

from functools import partial

import trimato
from trimato.record import MAX_NAME, Player, Record, read_game
from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Node, button, el
from trimato_ui.base.seating import Seat, default_name
from trimato_ui.base.text import _
from trimato_ui.games import ui_for
from trimato_ui.session.screen import Screen
from trimato_ui.session.session import Session
from trimato_ui.session.table import Bookmark
from trimato_ui.showing.house_rules import HouseRules
from trimato_ui.widgets.bar import bar
from trimato_ui.widgets.buttons import remove_player
from trimato_ui.widgets.fields import checkbox, select
from trimato_ui.widgets.seats import BOTS


class SetUp(Screen):
    def __init__(self, session: Session, game: str) -> None:
        self._session = session
        self._game = read_game(game)
        self._ui = ui_for(self._game.name)
        self._rules = HouseRules(self._game.name)
        self._children = self._open_hands = False
        self._players = self._remembered()[: self._game.seats[-1]]
        self._players += [Player("")] * (self._game.seats[0] - len(self._players))
        self._added: int | None = None

    def draw(self) -> Node:
        problem = self._rules.problem
        return el(
            "div.sheet.setup",
            bar(self._ui.title, _("new game")),
            el(
                "main",
                el("section", el("h2", _("Who is playing?"), tabindex=-1, focus=True), self._seats()),
                el("section", el("h2", _("Which rules?")), self._presets(), self._extras()),
                el(
                    "div.start",
                    problem and el("p.error", problem, role="alert"),
                    button(_("Start the game"), self._start, "primary", disabled=bool(problem)),
                ),
            ),
        )

    def _remembered(self) -> list[Player]:
        return [
            Player(entry["name"][:MAX_NAME], entry["bot"] if entry.get("bot") in list(BOTS) else None)
            for entry in self._session.settings.get("players", list[object]())
            if isinstance(entry, dict) and isinstance(entry.get("name"), str)
        ]

    def _seats(self) -> list[Node | bool]:
        room = len(self._players) < self._game.seats[-1]
        return [
            el("ol.players", [self._seat(seat) for seat in range(len(self._players))]),
            room and button([icon("plus"), _("Add a player")], self._add),
        ]

    def _seat(self, seat: int) -> Node:
        player, values = self._players[seat], {"number": seat + 1}
        kinds = {None: _("Person")} | {level: _(label) for level, label in BOTS.items()}
        return el(
            "li",
            emblem(Seat(seat, player.name)),
            el(
                "input",
                type="text",
                value=player.name,
                placeholder=self._unnamed(seat),
                maxlength=MAX_NAME,
                autocomplete="off",
                autocapitalize="words",
                dir="auto",
                aria_label=_("Name of player %(number)s") % values,
                focus=len(self._players) if seat == self._added else None,
                on_input=lambda name: self._change(seat, player._replace(name=name)),
            ),
            select(
                kinds,
                player.bot,
                lambda bot: self._change(seat, player._replace(bot=bot)),
                aria_label=_("Who plays seat %(number)s") % values,
            ),
            len(self._players) > self._game.seats[0]
            and remove_player(seat, len(self._players), partial(self._remove, seat)),
        )

    def _presets(self) -> Node:
        choices = [
            el(
                "label.check.preset",
                el(
                    "input",
                    type="radio",
                    name="preset",
                    checked=name == self._rules.preset,
                    on_input=partial(self._choose, name),
                ),
                el("span", _(label)),
            )
            for name, label in self._ui.choices.presets.items()
        ]
        return el("div.presets", choices, role="radiogroup", aria_label=_("Rules"))

    def _extras(self) -> list[Node | None]:
        def open_hands(wanted: bool) -> None:
            self._open_hands = wanted

        open_label = _("Open hands"), el("small", _("No secrets and no covers between turns"))
        return [
            checkbox(
                [_("With children"), el("small", _(self._ui.choices.children_label))],
                self._children,
                self._with_children,
            ),
            checkbox(open_label, self._open_hands, open_hands) if self._ui.open_hand else None,
            el("details.house-rules", el("summary", _("House rules")), self._rules.form()),
        ]

    def _unnamed(self, seat: int) -> str:
        bot = self._players[seat].bot
        return _(BOTS[bot]) if bot else default_name(seat)

    def _change(self, seat: int, player: Player) -> None:
        self._players[seat] = player

    def _add(self) -> None:
        self._added = len(self._players)
        self._players.append(Player(""))

    def _remove(self, seat: int) -> None:
        self._added = None
        del self._players[seat]

    def _choose(self, preset: str, _value: object) -> None:
        self._children = self._ui.choices.children == {"preset": preset}
        self._rules.reset({"preset": preset})

    def _with_children(self, wanted: bool) -> None:
        self._children = wanted
        self._rules.reset(dict(self._ui.choices.children) if wanted else {})

    def _start(self) -> None:
        self._session.settings.set(
            "players", [{"name": player.name, "bot": player.bot} for player in self._players]
        )
        players = tuple(
            Player(player.name.strip()[:MAX_NAME] or self._unnamed(seat), player.bot)
            for seat, player in enumerate(self._players)
        )
        match = trimato.Match(Record(self._game, self._game.rule_book.read(self._rules.read()), players))
        self._session.start(Bookmark(match, {"open_hands": self._open_hands}))
