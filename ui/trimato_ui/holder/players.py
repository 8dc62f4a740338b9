"""The companion that lets a game follow its players: another name, a bot in a seat, or an early end."""

from functools import partial

from trimato.record import MAX_CHANGES, MAX_NAME, Player
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat
from trimato_ui.base.text import _
from trimato_ui.holder.local import LocalHolder
from trimato_ui.play.protocols import Companion
from trimato_ui.play.screen import PlayScreen
from trimato_ui.widgets.dialogs import dialog, warning
from trimato_ui.widgets.fields import name_field, select
from trimato_ui.widgets.seats import BOTS


class Players(Companion):
    def __init__(self, holder: LocalHolder) -> None:
        self._holder = holder
        # As they stand in the dialog. The game gets them on Save, so that typing is one change.
        self._typed: list[Player] = []

    def buttons(self, play: PlayScreen) -> Child:
        match = self._holder.table.match
        has_room = len(match.changes) + 2 * len(match.players) <= MAX_CHANGES
        return (
            not match.over
            and has_room
            and [
                button(_("Players"), partial(self.edit, play)),
                button(_("End the game"), partial(play.open, self._end_question)),
            ]
        )

    def edit(self, play: PlayScreen) -> None:
        self._typed = list(self._holder.table.match.players)
        play.open(self._form)

    def _form(self, play: PlayScreen) -> Node:
        only_bots = all(player.bot for player in self._typed) and bool(self._holder.table.people)
        return dialog(
            _("Players"),
            partial(play.open, None),
            el(
                "div.stack",
                el("p", _("A bot can take over for someone who has left, and give the seat back later.")),
                el("ol.players.stack", [self._row(seat) for seat in play.seating]),
                el("p.muted", _("The log will say what you changed.")),
                only_bots and el("p.error", _("At least one player has to be a person."), role="alert"),
                deliberate(button(_("Save"), partial(self._save, play), "primary", disabled=only_bots)),
            ),
        )

    def _row(self, seat: Seat) -> Node:
        player, values = self._typed[seat.number], {"number": seat.number + 1}
        kinds = {None: _("Person")} | {level: _(label) for level, label in BOTS.items()}
        return el(
            "li",
            emblem(seat),
            name_field(seat.number, player.name, partial(self._rename, seat.number)),
            select(
                kinds,
                player.bot if player.bot in kinds else "club",
                partial(self._set_bot, seat.number),
                aria_label=_("Who plays seat %(number)s") % values,
            ),
        )

    def _rename(self, seat: int, name: str) -> None:
        self._typed[seat] = self._typed[seat]._replace(name=name[:MAX_NAME])

    def _set_bot(self, seat: int, bot: str | None) -> None:
        self._typed[seat] = self._typed[seat]._replace(bot=bot)

    def _save(self, play: PlayScreen) -> None:
        self._holder.set_players(self._typed)
        play.open(None)

    def _end_question(self, play: PlayScreen) -> Node:
        def end() -> None:
            self._holder.end()
            play.open(None)

        close = partial(play.open, None)
        by_link = self._holder.table.match.record.post_id
        return warning(
            _("End the game now?"),
            close,
            el("p", _("Nobody wins, and the game counts for nobody.")),
            by_link and el("p", _("It ends for everyone, and the hands stay hidden.")),
            el(
                "div.menu",
                deliberate(button(_("Keep playing"), close, focus=True)),
                deliberate(button(_("End the game"), end)),
            ),
        )
