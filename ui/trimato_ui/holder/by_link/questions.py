"""The dialogs of a game by link: who is here, which of two versions counts, and a link to copy by hand."""

from collections.abc import Callable, Collection
from functools import partial

from trimato import Match, copies
from trimato.changes import Change
from trimato_ui.base.icons import emblem
from trimato_ui.base.markup import Action, Child, Node, button, deliberate, el
from trimato_ui.base.seating import Seat, keeping_names
from trimato_ui.base.text import _, ngettext
from trimato_ui.games.log import change_line, log_of
from trimato_ui.holder.by_link.game import LinkGame
from trimato_ui.play.screen import PlayScreen
from trimato_ui.play.ways import TRUST
from trimato_ui.scenes.shapes import FELT
from trimato_ui.scenes.svg import scene_svg
from trimato_ui.widgets.dialogs import dialog, warning
from trimato_ui.widgets.fields import checkbox, copy_status
from trimato_ui.widgets.log import Entry, log_line

PICTURE = 320, 170


class WhoIsHere:
    def __init__(self) -> None:
        # The seats that are ticked, once someone has said that they are several.
        self._several: set[int] | None = None

    def draw(self, play: PlayScreen, game: LinkGame, answered: Action) -> Node:
        def claim(seats: Collection[int]) -> None:
            game.claim(seats)
            answered()

        looked = _(
            "This device has shown a hand. If you take another person's seat, everyone's log will say so."
        )
        choices = self._one(play, game, claim) if self._several is None else self._many(play, game, claim)
        return warning(
            _("Who is here?"),
            partial(play.open, None),
            el("p", keeping_names(_standing(play, game), play.seating)),
            bool(game.shown) and el("p", el("strong", looked)),
            el("div.claims", choices, key=self._several is None),
            not game.claimed and el("p.muted", _(TRUST)),
        )

    def _one(self, play: PlayScreen, game: LinkGame, claim: Callable[[Collection[int]], None]) -> Child:
        def offer(seat: Seat) -> Node:
            named = keeping_names(_("I am %(name)s") % {"name": seat.name}, play.seating)
            offered = button([emblem(seat), el("span", named)], partial(claim, [seat.number]))
            return deliberate(offered, secret=True)

        several = partial(setattr, self, "_several", set(game.table.here))
        return [
            [offer(play.seating[seat]) for seat in game.table.people],
            deliberate(button(_("Several of us"), several, "quiet")),
            deliberate(button(_("Just watching"), partial(claim, ()), "quiet")),
        ]

    def _many(self, play: PlayScreen, game: LinkGame, claim: Callable[[Collection[int]], None]) -> Child:
        ticked = self._several or set()

        def tick(seat: int, here: bool) -> None:
            self._several = ticked | {seat} if here else ticked - {seat}

        boxes = [
            checkbox(el("bdi", play.seating[seat].name, translate="no"), seat in ticked, partial(tick, seat))
            for seat in game.table.people
        ]
        done = button(_("We are here"), partial(claim, ticked), "primary", disabled=not ticked, focus=True)
        return [boxes, deliberate(done, secret=True)]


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
        theirs = copies.changes_by_step(other)
        changes = [change for step, change in copies.changes_by_step(line).items() if step not in theirs]
        told = [*(change_line(change, play.seating) for change in changes), *turns[:1]]
        later = len(turns) - 1
        more = ngettext("%(count)s more turn followed.", "%(count)s more turns followed.", later)
        return el(
            "section.version",
            el("h3", title),
            el("ul.log", [log_line(entry, play.seating) for entry in told]),
            not look_alike and _table_after(play, line, other),
            later > 0 and el("p.muted", more % {"count": later}),
            deliberate(button(label, choose)),
        )

    here, latest = game.match, game.lines[-1]
    parted = copies.agreed_moves(here, latest)
    # A version from an earlier turn was settled then. The menu still has it.
    others = [
        line for line in game.lines[::-1] if not game.undecided or copies.agreed_moves(here, line) == parted
    ]
    look_alike = _turns_since(play, here, latest)[:1] == _turns_since(play, latest, here)[:1] and (
        _table_after(play, here, latest) == _table_after(play, latest, here)
    )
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
        [card(line, here, _("The other version"), _("Go on with this one")) for line in others],
    )


def _table_after(play: PlayScreen, line: Match, other: Match) -> Node:
    """The table as an onlooker saw it after the turn at which a line parts from the other."""
    agreed = copies.agreed_moves(line, other)
    ends = (event.move for event in line.view(None).events if event.move > agreed and event.ends_turn)
    felt = play.ui.turn(line.after(next(ends, len(line.moves))).view(None), play.seating, {}).felt()
    scene = felt.scene(*PICTURE)
    return scene_svg(scene, *PICTURE, " ".join([felt.label, *scene.description]), FELT)


def _turns_since(play: PlayScreen, line: Match, other: Match) -> list[Entry]:
    """What an onlooker saw of a line, from the turn at which it parts from the other."""
    agreed = copies.agreed_moves(line, other)
    events = [
        event for event in line.view(None).events if event.move > agreed and not isinstance(event, Change)
    ]
    return [entry for entry in log_of(events, play.view, play.seating) if entry.seat is not None]


def copy_by_hand(play: PlayScreen, text: str, sent: Action) -> Node:
    def done() -> None:
        sent()
        play.open(None)

    return dialog(
        _("Link"),
        partial(play.open, None),
        el("p", copy_status(False)),
        el("textarea", value=text, readonly=True, rows=6, aria_label=_("Link")),
        deliberate(button(_("I have sent it"), done)),
    )
