"""Who plays: a row for each seat, with a name and whether a person or a bot sits there."""

from collections.abc import Callable, Sequence
from functools import partial

from trimato.record import MAX_NAME, Player
from trimato_ui.base.icons import emblem, icon
from trimato_ui.base.markup import Child, Node, button, el
from trimato_ui.base.seating import Seat, default_name
from trimato_ui.base.text import N_, _
from trimato_ui.widgets.buttons import remove_player
from trimato_ui.widgets.fields import select
from trimato_ui.widgets.seats import BOTS

LEVELS = {
    "easy": N_("Makes mistakes. Right for children and first games."),
    "club": N_("Plays well, but you can beat it."),
    "expert": N_("Thinks ahead and forgets nothing. Hard to beat."),
}
# One for each seat.
BOT_NAMES = (N_("Gizmo"), N_("Robo"), N_("Pixel"), N_("Turbo"), N_("Widget"), N_("Sprocket"))
PERSON, BOT = Player(""), Player("", "club")


class LineUp:
    """The players as they were typed. A `newcomer` fills each seat that is missing or added.

    `remembered` is what `dump` gave last time, perhaps for a game with more seats.
    """

    def __init__(
        self, seats: Sequence[int], remembered: object, newcomer: Player, *, bots: bool = True
    ) -> None:
        self._seats = seats
        self._newcomer = newcomer
        self._bots = bots
        self._typed = self._seated(remembered)
        # Told of a seat that goes, so that whatever else was typed for it can go too.
        self.on_remove: Callable[[int], object] = lambda seat: None
        self._renamed = False
        self._added: int | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone, with a name."""
        return tuple(
            Player(player.name.strip()[:MAX_NAME] or unnamed, player.bot)
            for player, unnamed in zip(self._typed, self._unnamed(), strict=True)
        )

    def dump(self) -> list[dict[str, str | None]]:
        return [{"name": player.name, "bot": player.bot} for player in self._typed]

    def take(self, typed: object) -> None:
        """Replace the players by those of another `dump`, as if they had been typed here."""
        first, self._typed = self._typed[0], self._seated(typed)
        self._renamed = self._typed[0].name != first.name

    def follow(self, other: "LineUp") -> None:
        """Take over from another line-up. Its first name comes along if it is new, or we have none."""
        first, ours = other._typed[0], self._typed[0]
        missing = first.name.strip() and all(player.name != first.name for player in self._typed)
        if missing and not first.bot and not ours.bot and (other._renamed or not ours.name):
            self._typed[0] = first
        self._added, self._renamed = None, False

    def draw(self) -> Child:
        rows = [self._row(seat, unnamed) for seat, unnamed in enumerate(self._unnamed())]
        full = len(rows) == self._seats[-1]
        return [el("ol.players", rows), button([icon("plus"), _("Add a player")], self._add, disabled=full)]

    def _seated(self, dumped: object) -> list[Player]:
        players = [player for player in _read(dumped) if self._bots or not player.bot] or [PERSON]
        return players[: self._seats[-1]] + [self._newcomer] * (self._seats[0] - len(players))

    def _row(self, seat: int, unnamed: str) -> Node:
        player, values = self._typed[seat], {"number": seat + 1}
        kinds = {None: _("Person")} | {level: _(label) for level, label in BOTS.items()}
        return el(
            "li",
            emblem(Seat(seat, player.name)),
            el(
                "input",
                type="text",
                value=player.name,
                placeholder=unnamed,
                maxlength=MAX_NAME,
                autocomplete="off",
                autocapitalize="words",
                dir="auto",
                aria_label=_("Name of player %(number)s") % values,
                focus=len(self._typed) if seat == self._added else None,
                on_input=partial(self._rename, seat),
            ),
            self._bots
            and select(
                kinds,
                player.bot,
                partial(self._set_bot, seat),
                aria_label=_("Who plays seat %(number)s") % values,
            ),
            len(self._typed) > self._seats[0]
            and remove_player(seat, len(self._typed), partial(self._remove, seat)),
            player.bot and el("small.level", _(LEVELS[player.bot])),
        )

    def _unnamed(self) -> list[str]:
        """What each seat is called if it is left empty. No bot takes a name that is in use."""
        taken = {player.name.strip().casefold() for player in self._typed}
        names = []
        for seat, player in enumerate(self._typed):
            wishes = map(_, BOT_NAMES[seat:] + BOT_NAMES[:seat]) if player.bot else ()
            names.append(next((name for name in wishes if name.casefold() not in taken), default_name(seat)))
            taken.add(names[-1].casefold())
        return names

    def _rename(self, seat: int, name: str) -> None:
        self._typed[seat] = self._typed[seat]._replace(name=name)
        self._renamed |= seat == 0

    def _set_bot(self, seat: int, bot: str | None) -> None:
        self._typed[seat] = self._typed[seat]._replace(bot=bot)

    def _add(self) -> None:
        # A bot has its name already, so it needs no keyboard.
        self._added = None if self._newcomer.bot else len(self._typed)
        self._typed.append(self._newcomer)

    def _remove(self, seat: int) -> None:
        self._added = None
        del self._typed[seat]
        self.on_remove(seat)


def _read(remembered: object) -> list[Player]:
    return [
        Player(entry["name"][:MAX_NAME], entry["bot"] if entry.get("bot") in list(BOTS) else None)
        for entry in (remembered if isinstance(remembered, list) else [])
        if isinstance(entry, dict) and isinstance(entry.get("name"), str)
    ]
