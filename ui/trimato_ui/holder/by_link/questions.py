"""The dialogs of a game by link: who is here, which of two versions counts, and a link to copy by hand."""

from collections.abc import Collection
from functools import partial

from trimato import Match, copies
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import keeping_names
from trimato_ui.base.text import _, ngettext
from trimato_ui.holder.by_link.game import LinkGame
from trimato_ui.play.screen import PlayScreen
from trimato_ui.play.ways import TRUST
from trimato_ui.widgets.dialogs import dialog, warning
from trimato_ui.widgets.fields import copy_status
from trimato_ui.widgets.log import Entry, log_line


def who_is_here(play: PlayScreen, game: LinkGame, answered: Action) -> Node:
    def claim(seats: Collection[int]) -> None:
        game.claim(seats)
        answered()

    def offer(words: str, seat: int, seats: Collection[int]) -> Node:
        named = keeping_names(words % {"name": play.seating[seat].name}, play.seating)
        return deliberate(
            button([emblem(play.seating[seat]), el("span", named)], partial(claim, seats)), secret=True
        )

    others = [seat for seat in game.table.people if seat not in game.table.here]
    return warning(
        _("Who is here?"),
        partial(play.open, None),
        el("p", keeping_names(_standing(play, game), play.seating)),
        el(
            "div.claims",
            [offer(_("I am %(name)s"), seat, [seat]) for seat in game.table.people],
            bool(game.table.here)
            and [offer(_("%(name)s plays here too"), seat, [*game.table.here, seat]) for seat in others],
            deliberate(button(_("Just watching"), partial(claim, ()), "quiet")),
        ),
        not game.claimed and el("p.muted", _(TRUST)),
    )


def _standing(play: PlayScreen, game: LinkGame) -> str:
    """It does not tell how the game ended, which the table is about to show."""
    seat = game.match.to_move
    if seat is None:
        return _("This game of %(game)s is over.") % {"game": play.title}
    return _("In this game of %(game)s, %(name)s is to move.") % {
        "game": play.title,
        "name": play.seating[seat].name,
    }


def which_line(play: PlayScreen, game: LinkGame, answered: Action) -> Node:
    def card(line: Match, other: Match, title: str, label: str) -> Child:
        def choose() -> None:
            game.choose(line)
            answered()

        turns = _turns_since(play, line, other)
        later = len(turns) - 1
        more = ngettext("%(count)s more turn followed.", "%(count)s more turns followed.", later)
        return el(
            "section.version",
            el("h3", title),
            el("ul.log", [log_line(entry, play.seating) for entry in turns[:1]]),
            later > 0 and el("p.muted", more % {"count": later}),
            deliberate(button(label, choose)),
        )

    here, latest = game.match, game.lines[-1]
    look_alike = _turns_since(play, here, latest)[:1] == _turns_since(play, latest, here)[:1]
    advice = _(
        "The same turn was played twice, in different ways. "
        "Agree with the others which one counts. The other is kept, in the menu."
    )
    return warning(
        _("Two links disagree"),
        partial(play.open, None),
        el("p", advice),
        look_alike and el("p", _("They look alike, because what differs is face down.")),
        card(here, latest, _("The game here"), _("Keep this one")),
        [card(line, here, _("The other version"), _("Go on with this one")) for line in game.lines[::-1]],
    )


def _turns_since(play: PlayScreen, line: Match, other: Match) -> list[Entry]:
    """What an onlooker saw of a line, from the turn at which it parts from the other."""
    agreed = copies.agreed_moves(line, other)
    events = [event for event in line.view(None).events if event.move > agreed]
    return [entry for entry in play.ui.words.log(events, line.rules, play.seating) if entry.seat is not None]


def link_to_copy(play: PlayScreen, link: str) -> Node:
    field = el("input.link", type="text", readonly=True, value=link, aria_label=_("Link"))
    return dialog(_("Link"), partial(play.open, None), el("p", copy_status(False)), field)
